// Every failure reaches the error callback with its cause, and no request is left undisposed.
using System;
using System.Collections;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Threading.Tasks;
using Dungeond;
using UnityEngine.Networking;
using static Checks;

public static class FailureTest
{
    public static void CheckHttp()
    {
        var keyed = new DungeondClient(Environment.GetEnvironmentVariable("KEYED_DAEMON"));
        Expect(LevelProblem(keyed).code == "unauthorized", "a refusal without the key");
        keyed.ApiKey = Environment.GetEnvironmentVariable("API_KEY");
        Expect(ReplyOf<Dungeon>((done, failed) => keyed.CreateDungeon(new DungeonRequest(), done, failed)).rooms.Count == 10,
            "a level with the key");
        keyed.ApiKey += "\n";
        ExpectNoReply(LevelProblem(keyed), "invalid characters");

        ExpectNoReply(LevelProblem(new DungeondClient(ClosedUrl)), "refused");
        ExpectNoReply(LevelProblem(new DungeondClient("http://127.0.0.1:port")), "127.0.0.1:port");
        UnityWebRequest.AllowsHttp = false;
        ExpectNoReply(LevelProblem(new DungeondClient(Url)), "Allow downloads over HTTP");
        UnityWebRequest.AllowsHttp = true;

        WithServer(null, client =>
        {
            client.TimeoutSeconds = 1;
            ExpectNoReply(LevelProblem(client), "timed out after 1 seconds");
        });
        CheckOtherServers();
        CheckAStoppedCoroutine();
    }

    public static void CheckAMissingLibrary(string remedy)
    {
        Problem problem = LevelProblem(DungeondClient.Offline());
        ExpectNoReply(problem, "library is missing");
        ExpectNoReply(problem, remedy);
    }

    private static Problem LevelProblem(DungeondClient client)
        => ProblemOf<Dungeon>((done, failed) => client.CreateDungeon(new DungeonRequest(), done, failed));

    private static void ExpectNoReply(Problem problem, string cause)
    {
        Expect(problem.code == DungeondClient.NoReply && problem.detail.Contains(cause), cause + " in " + problem.detail);
        Expect(UnityWebRequest.Undisposed == 0, "no request to be left after " + cause);
    }

    private static void CheckOtherServers()
    {
        string page = Response("200 OK", "text/html", "<p>Log in");
        WithServer(page, client => ExpectNoReply(LevelProblem(client), "text/html"));
        WithServer(page, client => ExpectNoReply(
            ProblemOf<string>((done, failed) => client.RenderDungeon(new DungeonRequest(), "svg", done, failed)),
            "text/html"));
        WithServer(Response("200 OK", "application/json", "{\"seed\" 1"),
            client => ExpectNoReply(LevelProblem(client), "JSON"));
        WithServer(Response("200 OK", "application/json", ""), client => ExpectNoReply(LevelProblem(client), "empty"));
        WithServer(Response("502 Bad Gateway", "text/html", "<p>"), client =>
        {
            Problem problem = LevelProblem(client);
            ExpectNoReply(problem, "502");
            Expect(problem.status == 502, "a proxy's status");
        });
    }

    // Unity stops a coroutine by never touching it again.
    private static void CheckAStoppedCoroutine()
    {
        IEnumerator stopped = new DungeondClient(Url).CreateDungeon(
            new DungeonRequest(), level => Expect(false, "no callback from a stopped coroutine"), Unexpected);
        Expect(stopped.MoveNext() && UnityWebRequest.Undisposed == 1, "a request to be under way");
        Run();
        Expect(UnityWebRequest.Undisposed == 0, "a stopped coroutine's request to be disposed of");
    }

    private static string Response(string status, string type, string body)
        => $"HTTP/1.1 {status}\r\nContent-Type: {type}\r\nContent-Length: {body.Length}\r\nConnection: close\r\n\r\n{body}";

    // Gives the check a client of a server that sends one response, or with null, none.
    private static void WithServer(string response, Action<DungeondClient> check)
    {
        var listener = new TcpListener(IPAddress.Loopback, 0);
        listener.Start();
        Task<Socket> served = listener.AcceptSocketAsync().ContinueWith(accepted =>
        {
            var received = new byte[1 << 16];
            int count;
            do
            {
                count = accepted.Result.Receive(received);
            } while (count > 0 && received[count - 1] != '}');
            accepted.Result.Send(Encoding.UTF8.GetBytes(response ?? ""));
            return accepted.Result;
        });
        check(new DungeondClient("http://" + listener.LocalEndpoint));
        served.Result.Close();
        listener.Stop();
    }
}
