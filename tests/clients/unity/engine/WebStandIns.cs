// UnityWebRequest for Mono. Like Unity's, it finishes in a later frame, throws some errors, and must be disposed of.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net;
using System.Threading.Tasks;

namespace UnityEngine.Networking
{
    public class UploadHandlerRaw
    {
        public readonly byte[] data;
        public UploadHandlerRaw(byte[] data) { this.data = data; }
    }

    public class DownloadHandlerBuffer
    {
        public string text = "";
    }

    public class UnityWebRequestAsyncOperation
    {
        private static readonly List<UnityWebRequestAsyncOperation> Running = new List<UnityWebRequestAsyncOperation>();
        private readonly Task transfer;

        public event Action<UnityWebRequestAsyncOperation> completed;

        internal UnityWebRequestAsyncOperation(Action transfer)
        {
            this.transfer = Task.Factory.StartNew(transfer, TaskCreationOptions.LongRunning);
            Running.Add(this);
        }

        public static bool AnyIsRunning => Running.Count > 0;

        // What the engine does in each frame.
        public static void CompleteFinished()
        {
            foreach (UnityWebRequestAsyncOperation operation in Running.Where(each => each.transfer.IsCompleted).ToArray())
            {
                Running.Remove(operation);
                operation.transfer.Wait();
                operation.completed?.Invoke(operation);
            }
        }
    }

    public sealed class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError }

        public const string kHttpVerbGET = "GET", kHttpVerbPOST = "POST";

        // For the tests: the player setting, and a count of the requests that hold native memory.
        public static bool AllowsHttp = true;
        public static int Undisposed;

        public UploadHandlerRaw uploadHandler;
        public DownloadHandlerBuffer downloadHandler;
        public int timeout;
        public Result result;
        public long responseCode;
        public string error;

        private readonly HttpWebRequest request;
        private HttpWebResponse response;

        public UnityWebRequest(string url, string method)
        {
            request = WebRequest.CreateHttp(url);
            request.Method = method;
            request.Proxy = null;
            Undisposed++;
        }

        public void SetRequestHeader(string name, string value)
        {
            if (value.Any(char.IsControl))
            {
                throw new InvalidOperationException("Header value contains invalid characters");
            }
            if (name == "Content-Type") { request.ContentType = value; } else { request.Headers[name] = value; }
        }

        public string GetResponseHeader(string name) => response?.Headers[name];

        public UnityWebRequestAsyncOperation SendWebRequest()
        {
            if (!AllowsHttp && request.RequestUri.Scheme == "http")
            {
                throw new InvalidOperationException("Insecure connection not allowed");
            }
            return new UnityWebRequestAsyncOperation(Transfer);
        }

        public void Dispose()
        {
            response?.Dispose();
            downloadHandler = null;
            Undisposed--;
        }

        private void Transfer()
        {
            request.Timeout = timeout * 1000;
            try
            {
                if (uploadHandler != null)
                {
                    request.ContentLength = uploadHandler.data.Length;
                    using (Stream body = request.GetRequestStream())
                    {
                        body.Write(uploadHandler.data, 0, uploadHandler.data.Length);
                    }
                }
                response = (HttpWebResponse)request.GetResponse();
                result = Result.Success;
            }
            catch (WebException failure)
            {
                response = (HttpWebResponse)failure.Response;
                result = response == null ? Result.ConnectionError : Result.ProtocolError;
                error = failure.Status == WebExceptionStatus.Timeout ? "Request timeout"
                    : failure.Status == WebExceptionStatus.ConnectFailure ? "Cannot connect to destination host"
                    : failure.Message;
            }
            if (response != null)
            {
                responseCode = (long)response.StatusCode;
                downloadHandler.text = new StreamReader(response.GetResponseStream()).ReadToEnd();
            }
        }
    }
}
