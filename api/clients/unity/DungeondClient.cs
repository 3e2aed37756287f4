using System;
using System.Collections;
using System.Globalization;
using System.Text;
using UnityEngine;

namespace Dungeond
{
    /// <summary>
    /// Calls the daemon, or the library inside the game. Each method is a coroutine that ends by calling one of its two
    /// actions, on the main thread.
    /// </summary>
    public sealed class DungeondClient
    {
        /// <summary>The <c>code</c> of a failure that did not come from the daemon, such as a lost connection.</summary>
        public const string NoReply = "no_reply";

        public string ApiKey = "";
        public int TimeoutSeconds = 30;

        // Null when offline.
        private readonly string url;

        public DungeondClient(string url)
        {
            this.url = url.TrimEnd('/');
        }

        private DungeondClient()
        {
        }

        /// <summary>Answers inside the game, with the daemon's values and errors. It has no key and no timeout.</summary>
        public static DungeondClient Offline() => new DungeondClient();

        /// <summary>Whether <see cref="Offline"/> can work: the project has the library for this platform.</summary>
        public static bool HasLibrary() => DungeondLibrary.Loads();

        public IEnumerator CreateDungeon(DungeonRequest request, Action<Dungeon> done, Action<Problem> failed)
            => Post("dungeon", request, done, failed);

        public IEnumerator CreateRun(RunRequest request, Action<DungeonRun> done, Action<Problem> failed)
            => Post("run", request, done, failed);

        public IEnumerator TakeSurvey(SurveyRequest request, Action<Survey> done, Action<Problem> failed)
            => Post("survey", request, done, failed);

        public IEnumerator CreatePlacements(PlacementsRequest request, Action<Furnishing> done, Action<Problem> failed)
            => Post("placements", request, done, failed);

        public IEnumerator RollLoot(LootRequest request, Action<Loot> done, Action<Problem> failed)
            => Post("loot", request, done, failed);

        public IEnumerator CreateDeck(DeckRequest request, Action<Deck> done, Action<Problem> failed)
            => Post("deck", request, done, failed);

        public IEnumerator ReplayDeck(ReplayRequest request, Action<Replay> done, Action<Problem> failed)
            => Post("deck/replay", request, done, failed);

        public IEnumerator PlayDeck(PlayRequest request, Action<Play> done, Action<Problem> failed)
            => Post("deck/play", request, done, failed);

        public IEnumerator ValidateGraph(ValidateRequest request, Action<Validation> done, Action<Problem> failed)
            => Post("graph/validate", request, done, failed);

        /// <summary>The format is "text", "svg", "tiled" or "tmx".</summary>
        public IEnumerator RenderDungeon(DungeonRequest request, string format, Action<string> done, Action<Problem> failed)
            => Await(() => StartPost("dungeon", request, format ?? ""), text => text, done, failed);

        /// <summary>"tiled" and "tmx" need the request's <c>only</c>.</summary>
        public IEnumerator RenderRun(RunRequest request, string format, Action<string> done, Action<Problem> failed)
            => Await(() => StartPost("run", request, format ?? ""), text => text, done, failed);

        public IEnumerator ListPresets(Action<PresetList> done, Action<Problem> failed)
            => Await(() => url == null ? NoPresetsCall.EmptyList() : Send("presets", null, ""),
                JsonUtility.FromJson<PresetList>, done, failed);

        /// <summary>A null floor keeps the preset's own.</summary>
        public IEnumerator CreateDungeonFromPreset(
            string name, string seed, int? floor, Action<Dungeon> done, Action<Problem> failed)
            => Await(() => StartPreset(name, seed, floor, ""),
                text => OfKind<Dungeon>(text, level => level.rooms.Count > 0, "a dungeon. Call CreateRunFromPreset."),
                done, failed);

        /// <summary>The floor is the run's <c>only</c>: 0 is every floor, and null keeps the preset's own.</summary>
        public IEnumerator CreateRunFromPreset(
            string name, string seed, int? floor, Action<DungeonRun> done, Action<Problem> failed)
            => Await(() => StartPreset(name, seed, floor, ""),
                text => OfKind<DungeonRun>(text, run => run.floors.Count > 0, "a run. Call CreateDungeonFromPreset."),
                done, failed);

        public IEnumerator RenderPreset(
            string name, string seed, int? floor, string format, Action<string> done, Action<Problem> failed)
            => Await(() => StartPreset(name, seed, floor, format ?? ""), text => text, done, failed);

        private IEnumerator Post<TReply>(string route, object request, Action<TReply> done, Action<Problem> failed)
            => Await(() => StartPost(route, request, ""), JsonUtility.FromJson<TReply>, done, failed);

        private PendingCall StartPost(string route, object request, string format)
        {
            string body = JsonUtility.ToJson(request);
            return url == null
                ? new LibraryCall(route, format, body)
                : Send(route + Query(Pair("format", format)), body, format);
        }

        private PendingCall StartPreset(string name, string seed, int? floor, string format)
        {
            if (url == null)
            {
                return NoPresetsCall.NotFound();
            }
            string query = Query(
                Pair("seed", seed), Pair("floor", floor?.ToString(CultureInfo.InvariantCulture)), Pair("format", format));
            return Send("presets/" + Escape(name ?? "") + query, null, format);
        }

        private PendingCall Send(string path, string body, string format)
            => new DaemonCall(url, ApiKey, TimeoutSeconds, path, body, wantsJson: format == "");

        private static string Query(params string[] pairs)
        {
            string query = string.Concat(pairs);
            return query == "" ? "" : "?" + query.Substring(1);
        }

        private static string Pair(string name, string value)
            => string.IsNullOrEmpty(value) ? "" : "&" + name + "=" + Escape(value);

        // Half of a surrogate pair would throw. It becomes U+FFFD first, as it does in a posted request.
        private static string Escape(string text)
            => Uri.EscapeDataString(Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text)));

        // JsonUtility would read a run as an empty dungeon, and the other way round.
        private static TReply OfKind<TReply>(string text, Func<TReply, bool> isOfKind, string kind)
        {
            TReply reply = JsonUtility.FromJson<TReply>(text);
            return isOfKind(reply) ? reply : throw new ArgumentException("The preset is not " + kind);
        }

        private static IEnumerator Await<TReply>(
            Func<PendingCall> start, Func<string, TReply> read, Action<TReply> done, Action<Problem> failed)
        {
            PendingCall call = start();
            while (!call.IsDone)
            {
                yield return null;
            }
            Problem problem = Read(call, read, out TReply reply);
            if (problem == null)
            {
                done(reply);
            }
            else
            {
                failed(problem);
            }
        }

        // Returns null if there is a reply.
        private static Problem Read<TReply>(PendingCall call, Func<string, TReply> read, out TReply reply)
        {
            reply = default(TReply);
            string failure = call.Failure ?? (call.Text == "" ? "The reply is empty." : null);
            if (failure == null)
            {
                try
                {
                    if (call.Status != 200)
                    {
                        return JsonUtility.FromJson<Problem>(call.Text);
                    }
                    reply = read(call.Text);
                    return null;
                }
                catch (ArgumentException malformed)
                {
                    failure = "The reply is not the expected JSON. " + malformed.Message;
                }
            }
            return new Problem { status = call.Status, code = NoReply, detail = failure };
        }
    }
}
