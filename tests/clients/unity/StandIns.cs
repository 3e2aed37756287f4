// The parts of Unity's API that the client and its example call, so that both can run under Mono.
using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Web.Script.Serialization;

namespace UnityEngine
{
    // Like Unity's, it writes every public field, and keeps the initial value of a field that the JSON lacks.
    public static class JsonUtility
    {
        public static string ToJson(object value) => new JavaScriptSerializer().Serialize(value);
        public static T FromJson<T>(string json) => new JavaScriptSerializer().Deserialize<T>(json);
    }

    public struct Vector3
    {
        public float x, y;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3 { x = a.x + b.x, y = a.y + b.y };
        public static Vector3 operator /(Vector3 a, float d) => new Vector3 { x = a.x / d, y = a.y / d };
    }

    public struct Vector3Int
    {
        public int x, y, z;
        public Vector3Int(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        public static Quaternion identity => new Quaternion();
    }

    public class Transform
    {
        public Vector3 position;
    }

    public class GameObject
    {
        public readonly List<Vector3> Copies = new List<Vector3>();
    }

    public class MonoBehaviour
    {
        public static void Instantiate(GameObject original, Vector3 position, Quaternion rotation)
            => original.Copies.Add(position);
    }

    public static class Debug
    {
        public static void LogError(object message) => throw new Exception(message.ToString());
    }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase
    {
        public char Symbol;
    }

    public class Tilemap
    {
        public readonly Dictionary<Vector3Int, TileBase> Tiles = new Dictionary<Vector3Int, TileBase>();
        public void ClearAllTiles() => Tiles.Clear();
        public void SetTile(Vector3Int position, TileBase tile) => Tiles[position] = tile;
        public Vector3 GetCellCenterWorld(Vector3Int cell) => new Vector3 { x = cell.x + 0.5f, y = cell.y + 0.5f };
    }
}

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

    public sealed class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError }

        public const string kHttpVerbPOST = "POST";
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
        }

        public void SetRequestHeader(string name, string value)
        {
            if (name == "Content-Type") { request.ContentType = value; } else { request.Headers[name] = value; }
        }

        public string GetResponseHeader(string name) => response?.Headers[name];

        public object SendWebRequest()
        {
            request.Timeout = timeout * 1000;
            try
            {
                using (Stream body = request.GetRequestStream())
                {
                    body.Write(uploadHandler.data, 0, uploadHandler.data.Length);
                }
                response = (HttpWebResponse)request.GetResponse();
                result = Result.Success;
            }
            catch (WebException failure)
            {
                response = (HttpWebResponse)failure.Response;
                result = response == null ? Result.ConnectionError : Result.ProtocolError;
                error = failure.Message;
            }
            if (response != null)
            {
                responseCode = (long)response.StatusCode;
                downloadHandler.text = new StreamReader(response.GetResponseStream()).ReadToEnd();
            }
            return this;
        }

        public void Dispose() => response?.Dispose();
    }
}
