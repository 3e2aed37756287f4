namespace Dungeond
{
    /// <summary>Presets live on a server, so offline these are the answers of a daemon that has none.</summary>
    internal sealed class NoPresetsCall : PendingCall
    {
        private NoPresetsCall(int status, string text) => Finish(status, text);

        public static PendingCall EmptyList() => new NoPresetsCall(200, @"{""presets"":[]}");

        public static PendingCall NotFound() => new NoPresetsCall(404,
            @"{""title"":""Not Found"",""status"":404,""code"":""not_found"","
            + @"""detail"":""There is no preset of this name. /presets lists them.""}");
    }
}
