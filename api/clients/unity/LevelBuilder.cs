using System.Collections;
using Dungeond;
using UnityEngine;
using UnityEngine.Tilemaps;

/// <summary>An example: paints a level on a Tilemap, and puts the player and some chests in it.</summary>
public class LevelBuilder : MonoBehaviour
{
    public string url = "http://localhost:8080";
    public string seed = "cellar";
    public Tilemap tilemap;
    public TileBase wall, floor, door;
    public TileBase solid, warp;
    public GameObject chest;
    public Transform player;

    public IEnumerator Start()
    {
        var request = new DungeonRequest { seed = seed, rooms = 12 };
        request.items.Add(new Dungeond.Item { id = "chest", width = 2, height = 2, placement = "wall" });
        return new DungeondClient(url).CreateDungeon(request, Build, problem => Debug.LogError(problem.detail));
    }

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
