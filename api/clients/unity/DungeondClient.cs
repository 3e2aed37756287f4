using System;
using System.Collections;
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

        private IEnumerator Post<TReply>(string route, object request, Action<TReply> done, Action<Problem> failed)
            => Await(() => StartPost(route, request, ""), JsonUtility.FromJson<TReply>, done, failed);

        private PendingCall StartPost(string route, object request, string format)
        {
            string body = JsonUtility.ToJson(request);
            if (url == null)
            {
                return new LibraryCall(route, format, body);
            }
            string query = format == "" ? "" : "?format=" + Uri.EscapeDataString(format);
            return new DaemonCall(url, ApiKey, TimeoutSeconds, route + query, body, wantsJson: format == "");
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
                    failure = "The reply is not dungeond's JSON: " + malformed.Message;
                }
            }
            return new Problem { status = call.Status, code = NoReply, detail = failure };
        }
    }
}
