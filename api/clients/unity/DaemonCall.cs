using System;
using System.Text;
using UnityEngine.Networking;

namespace Dungeond
{
    /// <summary>A call over HTTP: a POST, or a GET if there is no body.</summary>
    internal sealed class DaemonCall : PendingCall
    {
        private readonly string url;
        private readonly int timeoutSeconds;
        private readonly bool wantsJson;

        public DaemonCall(string url, string apiKey, int timeoutSeconds, string path, string body, bool wantsJson)
        {
            this.url = url;
            this.timeoutSeconds = timeoutSeconds;
            this.wantsJson = wantsJson;
            UnityWebRequest web = null;
            try
            {
                // UnityWebRequest.Post(url, text) would percent-encode the JSON.
                web = new UnityWebRequest(url + "/" + path,
                    body == null ? UnityWebRequest.kHttpVerbGET : UnityWebRequest.kHttpVerbPOST);
                web.downloadHandler = new DownloadHandlerBuffer();
                web.timeout = timeoutSeconds;
                if (body != null)
                {
                    web.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(body));
                    web.SetRequestHeader("Content-Type", "application/json");
                }
                if (!string.IsNullOrEmpty(apiKey))
                {
                    web.SetRequestHeader("Authorization", "Bearer " + apiKey);
                }
                web.SendWebRequest().completed += operation => Collect(web);
            }
            // Unity throws for plain HTTP, for a malformed URL and for a key that cannot be a header.
            catch (Exception refusal) when (
                refusal is InvalidOperationException || refusal is ArgumentException || refusal is FormatException)
            {
                web?.Dispose();
                FailBecause(refusal.Message, 0);
            }
        }

        private void Collect(UnityWebRequest web)
        {
            using (web)
            {
                string type = web.GetResponseHeader("Content-Type") ?? "";
                if (web.result == UnityWebRequest.Result.Success ? IsReply(type)
                    : web.result == UnityWebRequest.Result.ProtocolError && Is(type, "application/problem+json"))
                {
                    Finish((int)web.responseCode, web.downloadHandler.text);
                }
                else
                {
                    string error = web.error ?? "something else answered, with the type \"" + type + "\"";
                    FailBecause(error, (int)web.responseCode);
                }
            }
        }

        // A proxy or a hotel's login page answers 200 with HTML, which is none of the formats.
        private bool IsReply(string type) => wantsJson ? Is(type, "application/json") : !Is(type, "text/html");

        private static bool Is(string type, string wanted) => type.StartsWith(wanted, StringComparison.Ordinal);

        private void FailBecause(string error, int status)
            => Fail("No reply from dungeond at " + url + ": " + Explain(error).TrimEnd('.') + ".", status);

        // Unity tells these apart only by its messages.
        private string Explain(string error)
        {
            switch (error)
            {
                case "Insecure connection not allowed":
                    return "this project does not allow plain HTTP. Use HTTPS, or set Project Settings > Player > "
                        + "Other Settings > Allow downloads over HTTP";
                case "Request timeout":
                    return "the call timed out after " + timeoutSeconds + " seconds";
                case "Cannot connect to destination host":
                    return "the connection was refused, or the host cannot be reached";
                default:
                    return error;
            }
        }
    }
}
