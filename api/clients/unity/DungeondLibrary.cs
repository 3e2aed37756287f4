#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
#define LINKS_STATICALLY
#endif
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Dungeond
{
    /// <summary>The two functions of dungeond.h.</summary>
    internal static class DungeondLibrary
    {
#if LINKS_STATICALLY
        public const string Remedy = "Add libdungeond.a to the project, and the scripting define symbol DUNGEOND_LINKED.";
        private const string Name = "__Internal";
#else
        public const string Remedy = "Install the package com.dungeond.client, or put a build of it in Assets/Plugins.";
        private const string Name = "dungeond";
#endif

#if LINKS_STATICALLY && !DUNGEOND_LINKED
        // Here the linker resolves every import, so one would break the build of a game that only calls a daemon.
        private static int dungeond_call(byte[] operation, byte[] format, byte[] request, UIntPtr requestLength,
            out IntPtr reply, out UIntPtr replyLength) => throw new DllNotFoundException(Name);

        private static void dungeond_free(IntPtr reply) => throw new DllNotFoundException(Name);
#else
        // The reply is no string here, since the marshaller would free it with another allocator.
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        private static extern int dungeond_call(byte[] operation, byte[] format, byte[] request, UIntPtr requestLength,
            out IntPtr reply, out UIntPtr replyLength);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        private static extern void dungeond_free(IntPtr reply);
#endif

        public static bool IsLoadFailure(Exception failure)
            => failure is DllNotFoundException || failure is EntryPointNotFoundException
                || failure is BadImageFormatException;

        public static bool Loads()
        {
            try
            {
                dungeond_free(IntPtr.Zero);
                return true;
            }
            catch (Exception failure) when (IsLoadFailure(failure))
            {
                return false;
            }
        }

        /// <summary>Returns the HTTP status.</summary>
        public static int Call(string operation, string format, string body, out string text)
        {
            byte[] request = Encoding.UTF8.GetBytes(body);
            int status = dungeond_call(Terminated(operation), Terminated(format), request, (UIntPtr)request.Length,
                out IntPtr reply, out UIntPtr length);
            try
            {
                var bytes = new byte[(int)length];
                Marshal.Copy(reply, bytes, 0, bytes.Length);
                text = Encoding.UTF8.GetString(bytes);
                return status;
            }
            finally
            {
                dungeond_free(reply);
            }
        }

        private static byte[] Terminated(string text) => Encoding.UTF8.GetBytes(text + "\0");
    }
}
