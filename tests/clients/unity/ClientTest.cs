// Runs the Unity client beside real daemons. The arguments: the folder of sample requests, and the parts to run.
using System;
using System.Linq;
using Dungeond;
using UnityEngine.Networking;
using static Checks;

public static class ClientTest
{
    public static void Main(string[] arguments)
    {
        Samples = arguments[0];
        foreach (string part in arguments.Skip(1))
        {
            Passed = 0;
            Check(part);
            Expect(UnityWebRequest.Undisposed == 0, "every request to be disposed of");
            Console.WriteLine(part + ": " + Passed + " passed, 0 failed");
        }
    }

    private static void Check(string part)
    {
        switch (part)
        {
            case "online":
                ValueTest.CheckThatUnityCanSerializeTheModels();
                ValueTest.Check(new DungeondClient(Url + "/"));
                FailureTest.CheckHttp();
                ExampleTest.Check(Url, offline: false);
                break;
            case "presets":
                PresetTest.CheckOnline();
                break;
            case "offline":
                Expect(DungeondClient.HasLibrary(), "the library to load");
                ValueTest.Check(DungeondClient.Offline());
                PresetTest.CheckOffline();
                ExampleTest.Check(ClosedUrl, offline: true);
                break;
            case "no-library":
            case "not-linked":
                Expect(!DungeondClient.HasLibrary(), "no library");
                FailureTest.CheckAMissingLibrary(part == "no-library" ? "com.dungeond.client" : "DUNGEOND_LINKED");
                ExampleTest.Check(Url, offline: true);
                break;
            case "no-threads":
                Expect(!DungeondClient.Offline().CreateDeck(new DeckRequest(), deck => { }, Unexpected).MoveNext(),
                    "an answer within the frame");
                break;
            default:
                throw new ArgumentException("There is no part named " + part);
        }
    }
}
