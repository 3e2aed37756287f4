using System.Collections;
using Dungeond;
using UnityEngine;
using UnityEngine.Tilemaps;

/// <summary>An example: paints a level on a Tilemap, and puts the player, the keys and some chests in it.</summary>
public class LevelBuilder : MonoBehaviour
{
    [Tooltip("Needs no daemon. Where the project has no library for the platform, the URL is used.")]
    public bool offline = true;
    public string url = "http://localhost:8080";
    public string seed = "cellar";
    public Tilemap tilemap;
    public TileBase wall, floor, door;
    public TileBase solid, warp;
    public GameObject chest;
    [Tooltip("Optional.")]
    public GameObject key;
    public Transform player;

    public IEnumerator Start()
    {
        DungeondClient client = offline && DungeondClient.HasLibrary() ? DungeondClient.Offline() : new DungeondClient(url);
        return client.CreateDungeon(Mission(), Build, problem => Debug.LogError(problem.detail));
    }

    /// <summary>A mission in drawn rooms: the hook opens the way to the crown, and the crown the throne room.</summary>
    // The names that a game may well have too are written with their namespace.
    public DungeonRequest Mission() => new DungeonRequest
    {
        seed = seed,
        version = 2,
        keyTypes = { new Dungeond.KeyType { id = "hook" }, new Dungeond.KeyType { id = "crown" } },
        graph =
        {
            rules = "free",
            nodes =
            {
                new Dungeond.GraphNode { id = "gate", type = "entrance" },
                new Dungeond.GraphNode { id = "hall" },
                new Dungeond.GraphNode { id = "forge", gives = { "hook" } },
                new Dungeond.GraphNode { id = "ledge" },
                new Dungeond.GraphNode { id = "vault", gives = { "crown" } },
                new Dungeond.GraphNode { id = "throne", type = "boss" },
            },
            edges =
            {
                new Dungeond.GraphEdge { from = "gate", to = "hall" },
                new Dungeond.GraphEdge { from = "hall", to = "forge" },
                new Dungeond.GraphEdge { from = "hall", to = "ledge", needs = { "hook" } },
                new Dungeond.GraphEdge { from = "ledge", to = "vault", warp = true },
                new Dungeond.GraphEdge { from = "hall", to = "throne", needs = { "crown" } },
            },
        },
        legend = { new LegendSymbol { symbol = "O", tile = "solid" } },
        templates =
        {
            new Dungeond.Template
            {
                id = "pillars",
                rotate = true,
                rows =
                {
                    "#####+#####",
                    "#.........#",
                    "#..O...O..#",
                    "+.........+",
                    "#..O...O..#",
                    "#.........#",
                    "#####+#####",
                },
            },
            new Dungeond.Template
            {
                id = "cross",
                rows =
                {
                    "  ###+###  ",
                    "  #.....#  ",
                    "###.....###",
                    "#.........#",
                    "+....O....+",
                    "#.........#",
                    "###.....###",
                    "  #.....#  ",
                    "  ###+###  ",
                },
            },
        },
        items = { new Dungeond.Item { id = "chest", width = 2, height = 2, placement = "wall" } },
    };

    public void Build(Dungeon level)
    {
        tilemap.ClearAllTiles();
        for (int y = 0; y < level.tiles.height; y++)
        {
            for (int x = 0; x < level.tiles.width; x++)
            {
                tilemap.SetTile(Cell(level, x, y), TileFor(level.tiles.rows[y][x]));
            }
        }
        foreach (Link link in level.links)
        {
            // A wide door is all in the tiles. A warp has none there, and joins two floor tiles.
            if (link.warp)
            {
                tilemap.SetTile(Cell(level, link.fromX, link.fromY), warp);
                tilemap.SetTile(Cell(level, link.toX, link.toY), warp);
            }
        }
        foreach (Placement placed in level.placements)
        {
            Vector3 first = Center(level, placed.x, placed.y);
            Vector3 last = Center(level, placed.x + placed.width - 1, placed.y + placed.height - 1);
            Instantiate(chest, (first + last) / 2, Quaternion.identity);
        }
        if (key != null)
        {
            level.keys.ForEach(found => Instantiate(key, Center(level, found.x, found.y), Quaternion.identity));
        }
        player.position = Center(level, level.entrance.x, level.entrance.y);
    }

    // The daemon's y grows downwards, and Unity's upwards.
    private static Vector3Int Cell(Dungeon level, int x, int y) => new Vector3Int(x, level.tiles.height - 1 - y, 0);

    private Vector3 Center(Dungeon level, int x, int y) => tilemap.GetCellCenterWorld(Cell(level, x, y));

    private TileBase TileFor(char tile)
    {
        switch (tile)
        {
            case ' ': return null;
            case '#': return wall;
            case '%': return solid;
            case '.': case ',': return floor;
            default: return door;
        }
    }
}
