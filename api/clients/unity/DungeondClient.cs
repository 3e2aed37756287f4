using System;
using System.Collections;
using System.Text;
using UnityEngine;
using UnityEngine.Networking;

namespace Dungeond
{
    /// <summary>Calls the daemon. Each method is a coroutine that ends by calling one of its two actions.</summary>
    public sealed class DungeondClient
    {
        /// <summary>The <c>code</c> of a failure that did not come from the daemon, such as a lost connection.</summary>
        public const string NoReply = "no_reply";

        public string ApiKey = "";
        public int TimeoutSeconds = 30;

        private readonly string url;

        public DungeondClient(string url)
        {
            this.url = url.TrimEnd('/');
        }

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

        private IEnumerator Post<TReply>(string route, object request, Action<TReply> done, Action<Problem> failed)
        {
            // UnityWebRequest.Post(url, text) would percent-encode the JSON.
            using (var web = new UnityWebRequest(url + "/" + route, UnityWebRequest.kHttpVerbPOST))
            {
                web.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(JsonUtility.ToJson(request)));
                web.downloadHandler = new DownloadHandlerBuffer();
                web.timeout = TimeoutSeconds;
                web.SetRequestHeader("Content-Type", "application/json");
                if (!string.IsNullOrEmpty(ApiKey))
                {
                    web.SetRequestHeader("Authorization", "Bearer " + ApiKey);
                }
                yield return web.SendWebRequest();

                if (web.result == UnityWebRequest.Result.Success && HasType(web, "application/json"))
                {
                    done(JsonUtility.FromJson<TReply>(web.downloadHandler.text));
                }
                else if (web.result == UnityWebRequest.Result.ProtocolError && HasType(web, "application/problem+json"))
                {
                    failed(JsonUtility.FromJson<Problem>(web.downloadHandler.text));
                }
                else
                {
                    string detail = "No reply from dungeond at " + url + ": " + (web.error ?? "not JSON");
                    failed(new Problem { status = (int)web.responseCode, code = NoReply, detail = detail });
                }
            }
        }

        private static bool HasType(UnityWebRequest web, string type)
            => (web.GetResponseHeader("Content-Type") ?? "").StartsWith(type, StringComparison.Ordinal);
    }
}
