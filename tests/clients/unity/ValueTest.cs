// A client, online or offline, gives the daemon's values and refusals.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Dungeond;
using UnityEngine;
using static Checks;

public static class ValueTest
{
    private delegate IEnumerator Call<TRequest, TReply>(TRequest request, Action<TReply> done, Action<Problem> failed);

    public static void Check(DungeondClient client)
    {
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
        CheckFormats(client);
        CheckRefusals(client);
        CheckCallsAtOnce(client);
    }

    // JsonUtility silently skips what it cannot serialize, so the stand-in's success alone would prove nothing.
    public static void CheckThatUnityCanSerializeTheModels()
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
        string[] files = Directory.GetFiles(Samples, names + ".json");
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
        object reply = ReplyOf<TReply>((done, failed) => call(request, done, failed));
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

    private static void CheckFormats(DungeondClient client)
    {
        var dungeon = new DungeonRequest { seed = "é<😀" };
        var run = JsonUtility.FromJson<RunRequest>(File.ReadAllText(Path.Combine(Samples, "run.json")));
        run.only = 2;
        foreach (string format in Formats)
        {
            Expect(ReplyOf<string>((done, failed) => client.RenderDungeon(dungeon, format, done, failed))
                == Post("dungeon?format=" + format, JsonUtility.ToJson(dungeon)), "the daemon's dungeon as " + format);
            Expect(ReplyOf<string>((done, failed) => client.RenderRun(run, format, done, failed))
                == Post("run?format=" + format, JsonUtility.ToJson(run)), "the daemon's run as " + format);
        }
    }

    private static void CheckRefusals(DungeondClient client)
    {
        var island = new DungeonRequest { graph = { nodes = { new GraphNode { id = "é", type = "entrance" } } } };
        CheckRefusal<DungeonRequest, Dungeon>(island, "dungeon", client.CreateDungeon, "invalid_graph");
        CheckRefusal<DungeonRequest, Dungeon>(
            new DungeonRequest { rooms = 0 }, "dungeon", client.CreateDungeon, "out_of_range");
        CheckRefusal<DeckRequest, Deck>(new DeckRequest { kind = "tarot" }, "deck", client.CreateDeck, "invalid_value");
        CheckRefusal<LootRequest, Loot>(new LootRequest(), "loot", client.RollLoot, "missing_field");
        CheckRefusal<DungeonRequest, string>(new DungeonRequest(), "dungeon?format=png",
            (request, done, failed) => client.RenderDungeon(request, "svg&seed=1", done, failed), "invalid_value");
    }

    private static void CheckRefusal<TRequest, TReply>(
        TRequest request, string route, Call<TRequest, TReply> call, string code)
    {
        Problem problem = ProblemOf<TReply>((done, failed) => call(request, done, failed));
        Expect(problem.code == code, code + ", not " + problem.code);
        Expect(Holds(problem, JsonUtility.FromJson<object>(Post(route, JsonUtility.ToJson(request)))),
            "the daemon's problem, not " + problem.detail);
    }

    private static void CheckCallsAtOnce(DungeondClient client)
    {
        var texts = new string[8];
        Run(texts.Select((_, i) => client.RenderDungeon(
            new DungeonRequest { seed = "s" + i }, "text", text => texts[i] = text, Unexpected)).ToArray());
        Expect(texts.SequenceEqual(texts.Select((_, i) => Post("dungeon?format=text", "{\"seed\": \"s" + i + "\"}"))),
            "each of several calls to get its own level");
    }
}
