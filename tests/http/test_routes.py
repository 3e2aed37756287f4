"""Paths, methods, query strings and caching."""
import unittest
from concurrent.futures import ThreadPoolExecutor

from support.daemon import Daemon
from support.wire import MEDIUM, SMALL, WireTest, head, microhttpd_major_version, read_reply, read_until_closed


class Routes(WireTest):
    def setUp(self):
        self.daemon = self.start(Daemon("--threads", 2))

    def test_health(self):
        reply = self.daemon.get("/healthz")
        self.assertEqual((reply.status, reply.json()), (200, {"status": "ok"}))

    def test_each_operation_has_its_route(self):
        for path, request, field in [
            ("/dungeon", SMALL, "tiles"),
            ("/placements", {"rows": ["####", "#..#", "####"], "items": [{"id": "urn"}]}, "unplaced"),
            ("/loot", {"tables": [{"id": "t", "entries": [{"id": "gem"}]}], "table": "t"}, "drops"),
            ("/deck", None, "cards"),
            ("/deck/replay", {"seed": 1, "flips": [0]}, "faceUp"),
            ("/deck/play", {"seed": 1, "moves": [{"to": "hand"}]}, "piles"),
            ("/graph/validate", {"graph": {"nodes": [{"id": "a"}]}}, "violations"),
            ("/run", {"floors": [{"count": 2}]}, "floors"),
            ("/survey", {"count": 3}, "metrics"),
        ]:
            with self.subTest(path):
                reply = self.daemon.post(path, request)
                self.assertEqual(reply.headers["Content-Type"], "application/json; charset=utf-8")
                self.assertIn(field, reply.json())

    def test_get_equals_post(self):
        for url, request in [
            ("/dungeon?seed=a%20b+c%26%C3%A9&&rooms=5&", {"seed": "a b c&é", "rooms": 5}),
            ("/dungeon?seed=a&rooms=3000", {"seed": "a", "rooms": 3000}),
            ("/deck?seed=7&kind=standard", {"seed": 7, "kind": "standard"}),
        ]:
            with self.subTest(url):
                reply = self.daemon.get(url)
                self.assertEqual(reply.status, 200)
                self.assertEqual(reply.body, self.daemon.post(url.partition("?")[0], request).body)

    def test_post_takes_query_fields_too(self):
        reply = self.daemon.post("/dungeon?format=text&rooms=3", {"seed": "a"})
        self.assertEqual(reply.headers.get_content_type(), "text/plain")
        self.assertEqual(reply.body, self.daemon.get("/dungeon?format=text&rooms=3&seed=a").body)

    def test_bad_queries(self):
        self.assert_problem(self.daemon.get("/dungeon?rooms=2&rooms=3"), 400, "duplicate_field")
        self.assert_problem(self.daemon.get("/dungeon?roms=2"), 400, "unknown_field", "rooms")
        self.assert_problem(self.daemon.get("/dungeon?" + "a=1&" * 65), 413, "limit_exceeded", "query fields")
        for query in ["seed=a%00b", "seed%00x=a", "seed=%ff", "%ff=1", "=1"]:
            with self.subTest(query):
                reply = self.daemon.get("/dungeon?" + query)
                self.assertEqual((reply.status, reply.json()["status"]), (400, 400))

    def test_a_stray_percent_sign_is_itself(self):
        for sent, seed in [("100%", "100%"), ("%", "%"), ("%4", "%4"), ("50%+off%21", "50% off!"),
                           ("%zz%41", "%zzA"), ("%%41", "%A"), ("%2541", "%41"), ("a=b?c%2B", "a=b?c+")]:
            with self.subTest(sent):
                self.assertEqual(self.daemon.get(f"/deck?seed={sent}").json()["seed"], seed)
        self.assert_problem(self.daemon.get("/deck?seed%=a"), 400, "unknown_field")

    def test_any_number_of_query_fields_gets_a_reply(self):
        self.assert_problem(self.daemon.get("/deck?" + "seed=1&" * 64), 400, "duplicate_field")
        for count in [65, 300, 3000]:
            self.assert_problem(self.daemon.get("/deck?" + "a=1&" * count), 413, "limit_exceeded", "query")
        self.assertEqual(self.daemon.get("/deck?" + "&" * 3000 + "seed=a").json()["seed"], "a")
        self.assertEqual(self.daemon.get("/healthz?" + "a=1&" * 300).status, 200)

    def test_a_head_near_the_limit_is_served_or_refused(self):
        for name, sizes, make in [
            ("header", range(15000, 16600, 13), lambda size: head("GET", "/deck", "Padding: " + "a" * size)),
            ("cookie", range(7500, 8300, 7), lambda size: head("GET", "/deck", "Cookie: a=" + "b" * size)),
            ("query", range(15000, 16600, 13), lambda size: head("GET", "/deck?seed=a" + "&" * size)),
            ("headers", range(180, 400), lambda count: head("GET", "/deck", *["A: b"] * count)),
        ]:
            with self.subTest(name):
                statuses = []
                for size in sizes:
                    with self.send(self.daemon, make(size)) as connection:
                        statuses.append(read_reply(connection).status)
                self.assertEqual(statuses, sorted(statuses, key=lambda status: status != 200))
                self.assertEqual(set(statuses), {200, 414, 431} if name == "query" else {200, 431})
        reply = read_reply(self.send(self.daemon, head("GET", "/deck?seed=a", "Padding: " + "a" * 16000)))
        self.assert_problem(reply, 431, "limit_exceeded", "header bytes")

    def test_unknown_paths(self):
        for path in ["/nothing", "/dungeons", "/dungeon/", "/deck/re", "/../healthz", "*", "/deck%2Freplay",
                     "/health%5a", "/health%257a", "/healthz%3F", "http://healthz/x",
                     "ftp://localhost/healthz", "//localhost/healthz"]:
            with self.subTest(path):
                self.assert_problem(self.daemon.get(path), 404, "not_found")

    def test_a_nul_or_a_broken_escape_does_not_end_a_path(self):
        for path in ["/dungeon%00x", "/healthz%", "/health%7"]:
            with self.subTest(path):
                reply = self.daemon.get(path)
                if microhttpd_major_version():
                    self.assertEqual(reply.status, 400)  # from the library itself
                else:
                    self.assert_problem(reply, 404, "not_found")

    def test_other_spellings_of_a_path(self):
        for target, plain in [
            ("http://localhost/healthz", "/healthz"),
            ("HTTPS://[::1]:8080/deck?seed=a/b", "/deck?seed=a/b"),
            ("http://localhost", "/"),
            ("http://localhost?seed=/healthz", "/"),
            ("/health%7a", "/healthz"),
            ("/%68ealth%7A", "/healthz"),
            ("/openapi%2Ejson", "/openapi.json"),
            ("http://localhost/%64eck?seed=a", "/deck?seed=a"),
        ]:
            with self.subTest(target):
                reply = read_reply(self.send(self.daemon, head("GET", target)))
                self.assertEqual((reply.status, reply.body), (200, self.daemon.get(plain).body))

    def test_wrong_methods_and_options_name_the_right_ones(self):
        for path, wrong, allowed in [
            ("/dungeon", "PUT", "GET, HEAD, POST, OPTIONS"),
            ("/loot", "GET", "POST, OPTIONS"),
            ("/healthz", "POST", "GET, HEAD, OPTIONS"),
            ("/", "DELETE", "GET, HEAD, OPTIONS"),
        ]:
            with self.subTest(path):
                reply = self.daemon.request(wrong, path)
                self.assert_problem(reply, 405, "method_not_allowed", allowed)
                self.assertEqual(reply.headers["Allow"], allowed)
                reply = self.daemon.request("OPTIONS", path)
                self.assertEqual((reply.status, reply.headers["Allow"]), (204, allowed))

    def test_head_has_the_headers_of_get_and_no_body(self):
        whole = self.daemon.get("/deck?seed=a")
        sent = read_until_closed(self.send(self.daemon, head("HEAD", "/deck?seed=a", "Connection: close")))
        self.assertTrue(sent.endswith(b"\r\n\r\n"))
        self.assertIn(f"Content-Length: {len(whole.body)}\r\n".encode(), sent)
        self.assertIn(f"ETag: {whole.headers['ETag']}\r\n".encode(), sent)

    def test_a_seeded_get_can_be_cached(self):
        for url in ["/dungeon?seed=a", "/dungeon?seed=a&rooms=3000", "/deck?seed=0"]:
            first = self.daemon.get(url)
            tag = first.headers["ETag"]
            self.assertEqual(first.headers["Cache-Control"], "public, max-age=86400")
            for tags in [tag, f'"other", W/{tag}', "*"]:
                with self.subTest(url=url, tags=tags):
                    again = self.daemon.get(url, {"If-None-Match": tags})
                    self.assertEqual((again.status, again.headers["ETag"]), (304, tag))
        for url in ["/deck?seed=1", "/dungeon?seed=a&format=text"]:
            self.assertEqual(self.daemon.get(url, {"If-None-Match": tag}).status, 200)

    def test_nothing_else_can_be_cached(self):
        anything = {"If-None-Match": "*"}
        for reply in [self.daemon.get(url, anything) for url in ["/dungeon", "/deck?seed=", "/healthz"]] + [
            self.daemon.post("/dungeon", SMALL, anything)
        ]:
            self.assertEqual((reply.status, reply.headers["ETag"]), (200, None))
            self.assertEqual(reply.headers["Cache-Control"], "no-store")

    def test_a_connection_outlives_refusals_and_304(self):
        connection = self.send(self.daemon)
        for request, status in [
            (head("GET", "/nothing"), 404),
            (head("PUT", "/deck", "Content-Length: 2") + b"{}", 405),
            (head("GET", "/deck?seed=a", "If-None-Match: *"), 304),
            (head("GET", "/dungeon?rooms=3000"), 200),
            (head("GET", "/healthz"), 200),
        ]:
            connection.sendall(request)
            self.assertEqual(read_reply(connection).status, status)

    def test_pipelined_requests_are_answered_in_order(self):
        requests = head("GET", "/dungeon?seed=one&rooms=3000") + head("GET", "/deck?seed=two")
        requests += head("GET", "/deck?seed=three", "Connection: close")
        sent = read_until_closed(self.send(self.daemon, requests))
        self.assertLess(sent.index(b'"one"'), sent.index(b'"two"'))
        self.assertLess(sent.index(b'"two"'), sent.index(b'"three"'))

    def test_pages_and_pictures_are_confined(self):
        for url in ["/?seed=a", "/dungeon?format=svg"]:
            headers = self.daemon.get(url).headers
            self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
            self.assertIn("default-src 'none'; script-src 'self';", headers["Content-Security-Policy"])

    def test_static_files_are_revalidated(self):
        reply = self.daemon.get("/openapi.json")
        self.assertIn("/dungeon", reply.json()["paths"])
        self.assertEqual(reply.headers["Cache-Control"], "no-cache")
        again = self.daemon.get("/openapi.json", {"If-None-Match": reply.headers["ETag"]})
        self.assertEqual(again.status, 304)


class SameBytes(unittest.TestCase):
    def test_after_others_among_others_and_after_a_restart(self):
        requests = [SMALL, MEDIUM, {**SMALL, "seed": "other"}, {"rooms": -1}, {**MEDIUM, "seed": "other"}]
        with Daemon("--threads", 1) as daemon:
            first = [daemon.post("/dungeon", request).body for request in requests]
            self.assertEqual(len(set(first)), len(requests))
            self.assertTrue([daemon.post("/dungeon", request).body for request in requests] == first)
            tag = daemon.get("/deck?seed=a").headers["ETag"]
        with Daemon("--threads", 4, "--port", daemon.port) as daemon, ThreadPoolExecutor(8) as clients:
            again = clients.map(lambda request: daemon.post("/dungeon", request).body, requests * 20)
            self.assertTrue(list(again) == first * 20)
            self.assertEqual(daemon.get("/deck?seed=a").headers["ETag"], tag)


if __name__ == "__main__":
    unittest.main()
