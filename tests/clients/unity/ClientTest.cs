// Runs the Unity client against real daemons. Its argument is the folder of sample requests.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net;
using System.Reflection;
using Dungeond;
using UnityEngine;
using UnityEngine.Tilemaps;

public static class ClientTest
{
    private delegate IEnumerator Call<TRequest, TReply>(TRequest request, Action<TReply> done, Action<Problem> failed);

    private static readonly string Url = Environment.GetEnvironmentVariable("OPEN_DAEMON");
    private static string samples;
    private static int passed;

    public static void Main(string[] arguments)
    {
        samples = arguments[0];
        CheckThatUnityCanSerializeTheModels();
        var client = new DungeondClient(Url + "/");
        CheckSamples<DungeonRequest, Dungeon>("dungeon-*", "dungeon", client.CreateDungeon);
        CheckSamples<RunRequest, DungeonRun>("run", "run", client.CreateRun);
        CheckSamples<SurveyRequest, Survey>("survey", "survey", client.TakeSurvey);
        CheckSamples<PlacementsRequest, Furnishing>("placements", "placements", client.CreatePlacements);
        CheckSamples<LootRequest, Loot>("loot", "loot", client.RollLoot);
        foreach (string kind in new[] { "pairs", "standard", "custom" })
        {
            CheckSamples<DeckRequest, Deck>("deck-" + kind, "deck", client.CreateDeck);
        }
        CheckSamples<ReplayRequest, Replay>("deck-replay", "deck/replay", client.ReplayDeck);
        CheckSamples<PlayRequest, Play>("deck-play", "deck/play", client.PlayDeck);
        CheckSamples<ValidateRequest, Validation>("graph-validate", "graph/validate", client.ValidateGraph);
        foreach (string layout in new[] { "grow", "templates", "corridors" })
        {
            CheckRoundTrip<DungeonRequest, Dungeon>(
                "{\"seed\": \"é\\\"😀\", \"layout\": \"" + layout + "\"}", "dungeon", client.CreateDungeon);
        }
        CheckFailures(client);
        CheckTheExample();
        CheckTheExampleOnAMission();
        Console.WriteLine(passed + " passed, 0 failed");
    }

    private static void Expect(bool holds, string what)
    {
        if (!holds)
        {
            throw new Exception("Expected " + what);
        }
        passed++;
    }

    private static void Run(IEnumerator coroutine)
    {
        while (coroutine.MoveNext()) { }
    }

    private static string Post(string route, string json)
    {
        using (var web = new WebClient { Encoding = System.Text.Encoding.UTF8, Proxy = null })
        {
            return web.UploadString(Url + "/" + route, json);
        }
    }

    // JsonUtility silently skips what it cannot serialize, so the stand-in's success alone would prove nothing.
    private static void CheckThatUnityCanSerializeTheModels()
    {
        Type[] models = typeof(Dungeon).Assembly.GetExportedTypes()
            .Where(type => type.Namespace == "Dungeond" && type != typeof(DungeondClient)).ToArray();
        Type[] allowed = models.Concat(new[] { typeof(string), typeof(int), typeof(bool), typeof(float), typeof(double) })
            .SelectMany(type => new[] { type, typeof(List<>).MakeGenericType(type) }).ToArray();
        foreach (Type model in models)
        {
            object fresh = Activator.CreateInstance(model);
            Func<FieldInfo, bool> fits = field => allowed.Contains(field.FieldType) && field.GetValue(fresh) != null;
            Expect(model.IsSerializable && model.GetProperties().Length == 0 && model.GetFields().All(fits),
                model.Name + " to hold only fields that JsonUtility supports");
        }
    }

    private static void CheckSamples<TRequest, TReply>(string names, string route, Call<TRequest, TReply> call)
    {
        string[] files = Directory.GetFiles(samples, names + ".json");
        Expect(files.Length > 0, "a sample named " + names);
        foreach (string file in files)
        {
            CheckRoundTrip(File.ReadAllText(file), route, call);
        }
    }

    // The class spells out every field. That must give the reply of the short request, and lose none of it.
    private static void CheckRoundTrip<TRequest, TReply>(string json, string route, Call<TRequest, TReply> call)
    {
        TRequest request = JsonUtility.FromJson<TRequest>(json);
        object reply = null;
        Run(call(request, done => reply = done, problem => Debug.LogError(problem.detail)));
        string expected = Post(route, json);
        Expect(Post(route, JsonUtility.ToJson(request)) == expected, "the defaults to change nothing in " + json);
        Expect(Holds(reply, JsonUtility.FromJson<object>(expected)), "every value of the reply to " + json);
    }

    // A field that the reply leaves out, as version 1 does with the later ones, must keep its default.
    private static bool Holds(object model, object json)
    {
        if (json is IDictionary<string, object> members)
        {
            Type type = model.GetType();
            object fresh = Activator.CreateInstance(type);
            return members.Keys.All(name => type.GetField(name) != null) && type.GetFields().All(field =>
                members.ContainsKey(field.Name)
                    ? Holds(field.GetValue(model), members[field.Name])
                    : JsonUtility.ToJson(field.GetValue(model)) == JsonUtility.ToJson(field.GetValue(fresh)));
        }
        if (json is IList values)
        {
            var list = (IList)model;
            return list.Count == values.Count && Enumerable.Range(0, list.Count).All(i => Holds(list[i], values[i]));
        }
        return JsonUtility.ToJson(model) == JsonUtility.ToJson(json);
    }

    private static Problem ProblemOf(DungeondClient client, DungeonRequest request)
    {
        Problem found = null;
        Run(client.CreateDungeon(request, level => { }, problem => found = problem));
        return found;
    }

    private static void CheckFailures(DungeondClient client)
    {
        Problem problem = ProblemOf(client, new DungeonRequest { rooms = 0 });
        Expect(problem.status == 400 && problem.code == "out_of_range" && problem.pointer == "/rooms", "a range error");

        var keyed = new DungeondClient(Environment.GetEnvironmentVariable("KEYED_DAEMON"));
        Expect(ProblemOf(keyed, new DungeonRequest()).code == "unauthorized", "a refusal without the key");
        keyed.ApiKey = Environment.GetEnvironmentVariable("API_KEY");
        Expect(ProblemOf(keyed, new DungeonRequest()) == null, "a level with the key");

        var absent = new DungeondClient(Environment.GetEnvironmentVariable("NO_DAEMON"));
        Expect(ProblemOf(absent, new DungeonRequest()).code == DungeondClient.NoReply, "no reply from a closed port");
    }

    private static void CheckTheExampleOnAMission()
    {
        var builder = new LevelBuilder
        {
            tilemap = new Tilemap(), chest = new GameObject(), player = new Transform(),
            solid = new TileBase { Symbol = '%' }, warp = new TileBase { Symbol = '<' },
        };
        string request = File.ReadAllText(Path.Combine(samples, "dungeon-mission.json"));
        Dungeon level = JsonUtility.FromJson<Dungeon>(Post("dungeon", request));
        builder.Build(level);
        Func<char, int> painted = symbol => builder.tilemap.Tiles.Count(cell => cell.Value?.Symbol == symbol);
        Expect(painted('%') > 0 && painted('%') == string.Concat(level.tiles.rows).Count(tile => tile == '%'), "each solid tile");
        Expect(painted('<') == 2, "both ends of the warp");
    }

    private static void CheckTheExample()
    {
        var builder = new LevelBuilder
        {
            url = Url, tilemap = new Tilemap(), chest = new GameObject(), player = new Transform(),
            wall = new TileBase { Symbol = '#' }, floor = new TileBase { Symbol = '.' }, door = new TileBase { Symbol = '+' },
        };
        Run(builder.Start());
        Dungeon level = JsonUtility.FromJson<Dungeon>(Post("dungeon", @"{""seed"": ""cellar"", ""rooms"": 12,
            ""items"": [{""id"": ""chest"", ""width"": 2, ""height"": 2, ""placement"": ""wall""}]}"));

        // The screen shows the greatest y at the top.
        IEnumerable<string> screen = builder.tilemap.Tiles.GroupBy(cell => cell.Key.y).OrderByDescending(row => row.Key)
            .Select(row => string.Concat(row.OrderBy(cell => cell.Key.x).Select(cell => cell.Value?.Symbol ?? ' ')));
        Expect(screen.SequenceEqual(level.tiles.rows), "the tilemap to show the level the right way up");
        int top = level.tiles.height;
        Expect(builder.player.position.Equals(new Vector3 { x = level.entrance.x + 0.5f, y = top - level.entrance.y - 0.5f }),
            "the player at the entrance");
        IEnumerable<Vector3> middles = level.placements.Select(each => new Vector3 { x = each.x + 1, y = top - each.y - 1 });
        Expect(level.placements.Count > 0 && builder.chest.Copies.SequenceEqual(middles), "a chest amid each footprint");
    }
}
