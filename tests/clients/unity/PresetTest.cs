// A preset gives what posting its file gives. Offline, the client is like a daemon that has none.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Dungeond;
using UnityEngine;
using static Checks;

public static class PresetTest
{
    private const string Seed = "a b+c&floor=9#%41/é😀";

    public static void CheckOnline()
    {
        var client = new DungeondClient(Url);
        IEnumerable<string> files = Directory.GetFiles(Path.Combine(Samples, "presets"), "*.json")
            .Select(Path.GetFileNameWithoutExtension).OrderBy(name => name, StringComparer.Ordinal);
        Expect(ReplyOf<PresetList>(client.ListPresets).presets.Select(preset => preset.name).SequenceEqual(files),
            "the daemon to list the sample presets");

        foreach (int? floor in new int?[] { null, 0, 2 })
        {
            ExpectPosted(
                ReplyOf<Dungeon>((done, failed) => client.CreateDungeonFromPreset("crypt", Seed, floor, done, failed)),
                Post("dungeon", Request("crypt", "floor", floor)));
            ExpectPosted(
                ReplyOf<DungeonRun>((done, failed) => client.CreateRunFromPreset("descent", Seed, floor, done, failed)),
                Post("run", Request("descent", "only", floor)));
        }
        foreach (string format in Formats)
        {
            Expect(ReplyOf<string>((done, failed) => client.RenderPreset("descent", Seed, 2, format, done, failed))
                == Post("run?format=" + format, Request("descent", "only", 2)), "a preset as " + format);
        }
        Func<string, string> seedOf = seed
            => ReplyOf<Dungeon>((done, failed) => client.CreateDungeonFromPreset("crypt", seed, null, done, failed)).seed;
        Expect(seedOf(null) != "", "a new seed for none");
        Expect(seedOf("a\ud83d") == "a\ufffd", "a seed that was cut within a character to work");

        Expect(LevelProblem(client, "crypt?seed=a").code == "not_found", "a name to stay a name");
        Expect(LevelProblem(client, "descent").detail.Contains("CreateRunFromPreset"), "a run not to pass for a dungeon");
        Expect(ProblemOf<DungeonRun>((done, failed) => client.CreateRunFromPreset("crypt", Seed, null, done, failed))
            .detail.Contains("CreateDungeonFromPreset"), "a dungeon not to pass for a run");
    }

    public static void CheckOffline()
    {
        var bare = new DungeondClient(Environment.GetEnvironmentVariable("KEYED_DAEMON"))
        {
            ApiKey = Environment.GetEnvironmentVariable("API_KEY"),
        };
        DungeondClient offline = DungeondClient.Offline();
        Expect(ReplyOf<PresetList>(offline.ListPresets).presets.Count == 0, "no presets");
        Problem[] problems =
        {
            LevelProblem(offline, "crypt"),
            ProblemOf<DungeonRun>((done, failed) => offline.CreateRunFromPreset("descent", Seed, 1, done, failed)),
            ProblemOf<string>((done, failed) => offline.RenderPreset("crypt", Seed, 1, "svg", done, failed)),
        };
        string expected = JsonUtility.ToJson(LevelProblem(bare, "absent"));
        Expect(problems.All(problem => JsonUtility.ToJson(problem) == expected), expected);
    }

    private static Problem LevelProblem(DungeondClient client, string name)
        => ProblemOf<Dungeon>((done, failed) => client.CreateDungeonFromPreset(name, Seed, null, done, failed));

    private static string Request(string preset, string floorField, int? floor)
    {
        var request = JsonUtility.FromJson<Dictionary<string, object>>(
            File.ReadAllText(Path.Combine(Samples, "presets", preset + ".json")));
        request["seed"] = Seed;
        if (floor != null)
        {
            request[floorField] = floor;
        }
        return JsonUtility.ToJson(request);
    }

    private static void ExpectPosted<TReply>(TReply reply, string posted)
        => Expect(JsonUtility.ToJson(reply) == JsonUtility.ToJson(JsonUtility.FromJson<TReply>(posted)),
            "the " + typeof(TReply).Name + " of the posted file");
}
