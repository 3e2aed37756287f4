// The example paints the daemon's level, whichever way it gets it.
using System.Collections.Generic;
using System.Linq;
using Dungeond;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Checks;

public static class ExampleTest
{
    public static void Check(string url, bool offline)
    {
        var builder = new LevelBuilder
        {
            url = url, offline = offline,
            tilemap = new Tilemap(), chest = new GameObject(), key = new GameObject(), player = new Transform(),
            wall = Tile('#'), floor = Tile('.'), door = Tile('+'), solid = Tile('%'), warp = Tile('<'),
        };
        Run(builder.Start());
        Dungeon level = JsonUtility.FromJson<Dungeon>(Post("dungeon", JsonUtility.ToJson(builder.Mission())));
        Expect(level.rooms.Count == 6 && level.rooms.All(room => room.template == "pillars" || room.template == "cross"),
            "drawn rooms");
        Expect(level.keys.Select(key => key.id).SequenceEqual(new[] { "hook", "crown" }) && level.warnings.Count == 0,
            "a mission");

        char[][] expected = level.tiles.rows.Select(row => row.Replace(',', '.').Replace('L', '+').ToCharArray()).ToArray();
        Link warp = level.links.Single(link => link.warp);
        expected[warp.fromY][warp.fromX] = expected[warp.toY][warp.toX] = '<';
        // The screen shows the greatest y at the top.
        IEnumerable<string> screen = builder.tilemap.Tiles.GroupBy(cell => cell.Key.y).OrderByDescending(row => row.Key)
            .Select(row => string.Concat(row.OrderBy(cell => cell.Key.x).Select(cell => cell.Value?.Symbol ?? ' ')));
        Expect(screen.SequenceEqual(expected.Select(row => new string(row))) && screen.Any(row => row.Contains('%')),
            "the tilemap to show the level the right way up, with its pillars and its warp");

        Expect(builder.player.position.Equals(Point(level, level.entrance.x + 0.5f, level.entrance.y + 0.5f)),
            "the player at the entrance");
        Expect(builder.key.Copies.SequenceEqual(level.keys.Select(key => Point(level, key.x + 0.5f, key.y + 0.5f))),
            "each key on its tile");
        IEnumerable<Vector3> middles = level.placements.Select(each => Point(level, each.x + 1, each.y + 1));
        Expect(level.placements.Count > 0 && builder.chest.Copies.SequenceEqual(middles), "a chest amid each footprint");
    }

    private static TileBase Tile(char symbol) => new TileBase { Symbol = symbol };

    private static Vector3 Point(Dungeon level, float x, float y) => new Vector3 { x = x, y = level.tiles.height - y };
}
