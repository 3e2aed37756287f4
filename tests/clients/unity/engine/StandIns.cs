// The parts of Unity's API, other than networking, that the client and its example call, for Mono.
using System;
using System.Collections.Generic;
using System.Web.Script.Serialization;

namespace UnityEngine
{
    // Like Unity's, it writes every public field, and keeps the initial value of a field that the JSON lacks.
    public static class JsonUtility
    {
        public static string ToJson(object value) => Serializer().Serialize(value);
        public static T FromJson<T>(string json) => Serializer().Deserialize<T>(json);

        private static JavaScriptSerializer Serializer() => new JavaScriptSerializer { MaxJsonLength = int.MaxValue };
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

    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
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
