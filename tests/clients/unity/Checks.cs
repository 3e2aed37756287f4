// What the tests share: a main loop for coroutines, and the daemon's own answers.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using System.Threading;
using Dungeond;
using UnityEngine.Networking;

public static class Checks
{
    public delegate IEnumerator Start<TReply>(Action<TReply> done, Action<Problem> failed);

    public static readonly string Url = Environment.GetEnvironmentVariable("OPEN_DAEMON");
    public static readonly string ClosedUrl = Environment.GetEnvironmentVariable("NO_DAEMON");
    public static readonly string[] Formats = { "text", "svg", "tiled", "tmx" };
    public static string Samples;
    public static int Passed;

    public static void Expect(bool holds, string what)
    {
        if (!holds)
        {
            throw new Exception("Expected " + what);
        }
        Passed++;
    }

    public static void Unexpected(Problem problem) => throw new Exception(problem.code + ": " + problem.detail);

    // Plays frames until the coroutines and all transfers have ended.
    public static void Run(params IEnumerator[] coroutines)
    {
        List<IEnumerator> running = coroutines.ToList();
        while (running.Count > 0 || UnityWebRequestAsyncOperation.AnyIsRunning)
        {
            running.RemoveAll(coroutine => !coroutine.MoveNext());
            UnityWebRequestAsyncOperation.CompleteFinished();
            Thread.Sleep(1);
        }
    }

    public static TReply ReplyOf<TReply>(Start<TReply> start)
    {
        var replies = new List<TReply>();
        Run(start(replies.Add, Unexpected));
        return replies.Single();
    }

    public static Problem ProblemOf<TReply>(Start<TReply> start)
    {
        var problems = new List<Problem>();
        Run(start(reply => Expect(false, "a problem"), problems.Add));
        return problems.Single();
    }

    // Asks the daemon without the client. The body of a refusal is returned too.
    public static string Post(string route, string json)
    {
        using (var web = new WebClient { Encoding = Encoding.UTF8, Proxy = null })
        {
            try
            {
                return web.UploadString(Url + "/" + route, json);
            }
            catch (WebException refusal) when (refusal.Response != null)
            {
                return new StreamReader(refusal.Response.GetResponseStream()).ReadToEnd();
            }
        }
    }
}
