using System;
using System.Threading.Tasks;

namespace Dungeond
{
    /// <summary>A call into the native library, on another thread where there are threads.</summary>
    internal sealed class LibraryCall : PendingCall
    {
        public LibraryCall(string operation, string format, string body)
        {
#if UNITY_WEBGL && !UNITY_EDITOR
            Run(operation, format, body);
#else
            Task.Run(() => Run(operation, format, body));
#endif
        }

        private void Run(string operation, string format, string body)
        {
            try
            {
                int status = DungeondLibrary.Call(operation, format, body, out string reply);
                Finish(status, reply);
            }
            // An exception that left the task would be seen by nobody, and the coroutine would wait for ever.
            catch (Exception failure)
            {
                string advice = DungeondLibrary.IsLoadFailure(failure)
                    ? "The dungeond library is missing, or is not for this platform. " + DungeondLibrary.Remedy
                    : "The call to the dungeond library failed.";
                Fail(advice + " (" + failure.GetType().Name + ": " + failure.Message + ")");
            }
        }
    }
}
