"""API keys, CORS and TLS."""
import http.client
import shutil
import ssl
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support.daemon import PATIENCE, Daemon, Reply, environment, program
from support.wire import BODY_LIMIT, HEADER_LIMIT, MEDIUM, SMALL, WireTest, head, read_reply, read_until_closed

GAME = "https://game.example"
ALLOW_ORIGIN = "Access-Control-Allow-Origin"


class AccessTest(WireTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Keys(AccessTest):
    def setUp(self):
        super().setUp()
        keys = self.folder / "keys"
        keys.write_bytes("\ufefffirst-key\r\n# retired-key\r\n\r\n  second/key==  ".encode())
        self.daemon = self.start(Daemon("--api-keys", keys))

    def test_each_key_works(self):
        for value in ["Bearer first-key", "bearer  second/key=="]:
            self.assertEqual(self.daemon.post("/dungeon", SMALL, {"Authorization": value}).status, 200)

    def test_nothing_else_does(self):
        for value in ["", "Bearer", "Bearer ", "Bearer first-ke", "Bearer first-keys", "Bearer FIRST-KEY",
                      "Bearer first-key x", "Bearer retired-key", "Bearer #", "first-key", "Basic first-key"]:
            with self.subTest(value):
                reply = self.daemon.post("/dungeon", SMALL, {"Authorization": value})
                self.assert_problem(reply, 401, "unauthorized")
                self.assertTrue(reply.headers["WWW-Authenticate"].startswith("Bearer"))

    def test_what_is_open(self):
        for path, status in [("/healthz", 200), ("/", 200), ("/openapi.json", 200), ("/metrics", 401),
                             ("/deck", 401)]:
            self.assertEqual(self.daemon.get(path).status, status, path)
        self.assertEqual(self.daemon.request("OPTIONS", "/deck", None, {"Origin": GAME}).status, 204)

    def test_a_page_can_read_its_401(self):
        self.assertEqual(self.daemon.get("/deck", {"Origin": GAME}).headers[ALLOW_ORIGIN], "*")

    def test_shared_caches_may_not_keep_replies(self):
        reply = self.daemon.get("/deck?seed=a", {"Authorization": "Bearer first-key"})
        self.assertEqual(reply.headers["Cache-Control"], "private, max-age=86400")


class Cors(WireTest):
    def test_any_origin_by_default_and_on_errors(self):
        daemon = self.start(Daemon())
        for path, body, status in [("/dungeon", SMALL, 200), ("/dungeon", MEDIUM, 200), ("/deck", "{", 400),
                                   ("/x", "", 404), ("/", "", 405), ("/deck", " " * (BODY_LIMIT + 1), 413)]:
            reply = daemon.post(path, body, {"Origin": GAME})
            self.assertEqual((reply.status, reply.headers[ALLOW_ORIGIN]), (status, "*"))
            self.assertEqual(reply.headers["Access-Control-Expose-Headers"], "ETag, Retry-After")

    def test_a_cached_copy_suits_a_browser(self):
        self.assertEqual(self.start(Daemon()).get("/deck?seed=a").headers[ALLOW_ORIGIN], "*")

    def test_preflight(self):
        daemon = self.start(Daemon())
        asked = {"Origin": GAME, "Access-Control-Request-Method": "POST",
                 "Access-Control-Request-Headers": "authorization,x-unity-version"}
        for path in ["/dungeon", "/misspelt"]:
            reply = daemon.request("OPTIONS", path, None, asked)
            self.assertEqual((reply.status, reply.headers[ALLOW_ORIGIN]), (204, "*"))
            self.assertIn("POST", reply.headers["Access-Control-Allow-Methods"])
            self.assertEqual(reply.headers["Access-Control-Allow-Headers"], "authorization,x-unity-version")

    def test_a_list_of_origins(self):
        daemon = self.start(Daemon("--cors-origins", f"http://localhost:3000, {GAME}"))
        for origin, allowed in [(GAME, True), ("http://localhost:3000", True), (GAME + ".org", False),
                                (GAME[:-1], False), ("null", False), ("", False)]:
            with self.subTest(origin):
                headers = daemon.get("/deck?seed=a", {"Origin": origin}).headers
                self.assertEqual(headers[ALLOW_ORIGIN], origin if allowed else None)
                self.assertEqual(headers["Vary"], "Origin")

    def test_none(self):
        daemon = self.start(Daemon("--cors-origins", "none"))
        self.assertIsNone(daemon.get("/deck?seed=a", {"Origin": GAME}).headers[ALLOW_ORIGIN])


@unittest.skipUnless(shutil.which("openssl"), "needs openssl to make a certificate")
class Tls(AccessTest):
    def setUp(self):
        super().setUp()
        cert, key = self.folder / "cert.pem", self.folder / "key.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
                        "-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key],
                       check=True, capture_output=True)
        self.flags = ["--tls-cert", cert, "--tls-key", key]
        self.trust = ssl.create_default_context(cafile=cert)

    def secure(self, connection):
        secured = self.trust.wrap_socket(connection, server_hostname="127.0.0.1")
        self.addCleanup(secured.close)
        return secured

    def client_hello(self):
        output = ssl.MemoryBIO()
        with self.assertRaises(ssl.SSLWantReadError):
            self.trust.wrap_bio(ssl.MemoryBIO(), output, server_hostname="127.0.0.1").do_handshake()
        return output.read()

    def test_a_pause_in_the_handshake_costs_no_cpu(self):
        daemon = self.start(Daemon("--threads", 1, *self.flags))
        scraper = self.secure(self.send(daemon))

        def cpu_seconds():
            scraper.sendall(head("GET", "/metrics"))
            return float(read_reply(scraper).body.split(b"\nprocess_cpu_seconds_total ")[1].split()[0])

        def rests():
            before = cpu_seconds()
            time.sleep(0.5)
            return cpu_seconds() - before < 0.02

        hello = self.client_hello()
        silent, _, answered = (self.send(daemon, sent) for sent in [b"", hello[:20], hello])
        self.assertTrue(answered.recv(1))
        self.assertTrue(any(rests() for _ in range(10)))
        late = self.secure(silent)
        late.sendall(head("GET", "/healthz"))
        self.assertEqual(read_reply(late).status, 200)
        daemon.stop()

    def test_a_paused_handshake_has_a_deadline(self):
        daemon = self.start(Daemon("--timeout", 1, *self.flags))
        self.assertEqual(read_until_closed(self.send(daemon, self.client_hello()[:20])), b"")

    def test_the_header_limit(self):
        daemon = self.start(Daemon(*self.flags))
        padding = HEADER_LIMIT - len(head("GET", "/deck?"))
        for extra, status in [(-500, 200), (0, 200), (1, 431), (16000, 431), (30000, 431), (40000, 414)]:
            connection = self.secure(self.send(daemon))
            connection.sendall(head("GET", "/deck?" + "&" * (padding + extra)))
            self.assertEqual(read_reply(connection).status, status, extra)

    def test_https_gives_the_same_bytes(self):
        plain = self.start(Daemon())
        secure = self.start(Daemon(*self.flags))
        self.assertTrue(secure.url.startswith("https://"))
        self.assertNotIn(b"HTTP", read_until_closed(self.send(secure, head("GET", "/healthz"))))

        connection = http.client.HTTPSConnection(secure.host, secure.port, timeout=PATIENCE,
                                                 context=self.trust)
        self.addCleanup(connection.close)
        for path, body in [("/dungeon?seed=a", ""), ("/dungeon?seed=a&rooms=3000", ""),
                           ("/deck", '{"seed": 1}'.rjust(200000))]:
            connection.request("POST", path, body)
            self.assertEqual(Reply.read(connection.getresponse()).body, plain.post(path, body).body)
        subprocess.run([program(), "--health-check", f"--port={secure.port}", *self.flags], check=True,
                       env=environment())


if __name__ == "__main__":
    unittest.main()
