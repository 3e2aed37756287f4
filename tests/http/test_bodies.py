"""How a body may arrive, and what happens to one that is too large or badly framed."""
import json
import unittest

from support.daemon import Daemon, wait_until
from support.wire import (BODY_LIMIT, PLAY_BODY_LIMIT, SMALL, WireTest, head, microhttpd_major_version, read_reply,
                          read_until_closed)

BODY = json.dumps(SMALL).encode()


class Bodies(WireTest):
    def setUp(self):
        self.daemon = self.start(Daemon("--threads", 1))
        self.expected = self.daemon.post("/dungeon", BODY).body
        self.assertIn(b'"rooms"', self.expected)

    def test_content_type_is_not_looked_at(self):
        for label in ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"]:
            self.assertEqual(self.daemon.post("/dungeon", BODY, {"Content-Type": label}).body, self.expected)

    def test_chunks(self):
        self.assertEqual(self.daemon.post("/dungeon", (bytes([byte]) for byte in BODY)).body, self.expected)

    def test_a_post_with_no_length_is_empty(self):
        self.assertEqual(read_reply(self.send(self.daemon, head("POST", "/deck"))).status, 200)

    def test_the_limit_is_exact(self):
        full = BODY.rjust(BODY_LIMIT)
        self.assertEqual(self.daemon.post("/dungeon", full).body, self.expected)
        self.assertEqual(self.daemon.post("/dungeon", iter([full])).body, self.expected)
        for body in [full + b" ", iter([full, b" "])]:
            self.assert_problem(self.daemon.post("/dungeon", body), 413, "body_too_large", str(BODY_LIMIT))

    def test_a_game_of_cards_has_a_limit_of_its_own(self):
        full = b'{"seed": 1}'.rjust(PLAY_BODY_LIMIT)
        self.assertIn("piles", self.daemon.post("/deck/play", full).json())
        for body in [full + b" ", iter([full, b" "])]:
            self.assert_problem(self.daemon.post("/deck/play", body), 413, "body_too_large", str(PLAY_BODY_LIMIT))

    def test_a_client_that_writes_everything_first_gets_its_413(self):
        self.assert_problem(self.daemon.post("/dungeon", b" " * (8 * BODY_LIMIT)), 413, "body_too_large")

    def test_a_hopeless_body_is_not_waited_for(self):
        for headers in [[f"Content-Length: {BODY_LIMIT + 1}", "Expect: 100-continue"],
                        [f"Content-Length: {1 << 40}"]]:
            connection = self.send(self.daemon, head("POST", "/dungeon", *headers))
            self.assertTrue(read_until_closed(connection).startswith(b"HTTP/1.1 413 "))

    def test_endless_chunks_are_cut_off(self):
        with self.assertRaises(ConnectionError):
            self.daemon.post("/dungeon", (b" " * (1 << 20) for _ in range(128)))

    def test_expect_continue(self):
        request = head("POST", "/dungeon", f"Content-Length: {len(BODY)}", "Expect: 100-continue")
        connection = self.send(self.daemon, request)
        self.assertTrue(connection.recv(100).startswith(b"HTTP/1.1 100 "))
        connection.sendall(BODY)
        self.assertEqual(read_reply(connection).body, self.expected)

    def test_get_takes_no_body(self):
        self.assert_problem(self.daemon.request("GET", "/dungeon", BODY), 400, "malformed_request", "POST")

    def test_an_unclear_length_ends_the_connection(self):
        # From 1.0 the library itself refuses a coding that it does not know, as RFC 9112 6.1 recommends.
        for headers, status in [(["Content-Length: 5", "Transfer-Encoding: chunked"], 400),
                                (["Content-Length: 0", "Content-Length: 5"], 400),
                                (["Transfer-Encoding: gzip"], 501 if microhttpd_major_version() else 400)]:
            with self.subTest(headers):
                sent = read_until_closed(self.send(self.daemon, head("POST", "/deck", *headers)))
                self.assertTrue(sent.startswith(b"HTTP/1.1 %d " % status), sent)

    def test_a_browsers_cookies_fit(self):
        reply = self.daemon.post("/dungeon", BODY, {"Cookie": "a=" + "b" * 7000})
        self.assertEqual(reply.body, self.expected)

    def test_broken_http_leaves_the_daemon_serving(self):
        for request in [
            b"\x16\x03\x01\x00\x05hello\r\n\r\n",
            b"GET\r\n\r\n",
            b"GET HTTP/1.1\r\n\r\n",
            b"GET /healthz HTTP/9.9\r\n\r\n",
            head("GET", "/" + "a" * 40000),
            head("GET", "/healthz", "Padding: " + "a" * 40000),
            head("GET", "/healthz", "no colon"),
            head("POST", "/deck", "Content-Length: -1"),
            head("POST", "/deck", "Transfer-Encoding: chunked") + b"1\r\n{\r\nxyz\r\n",
        ]:
            with self.subTest(request[:40]):
                self.assertNotIn(b" 200 ", read_until_closed(self.send(self.daemon, request)))
        self.assertEqual(self.daemon.post("/dungeon", BODY).body, self.expected)

    def test_an_abandoned_upload_is_freed(self):
        upload = head("POST", "/dungeon", f"Content-Length: {BODY_LIMIT}") + b" " * (BODY_LIMIT // 2 + 1)
        connection = self.send(self.daemon, upload)
        wait_until(lambda: self.daemon.metric("dungeond_buffered_bytes") == BODY_LIMIT, "the body is held")
        connection.close()
        wait_until(lambda: self.daemon.metric("dungeond_buffered_bytes") == 0, "the body is freed")


if __name__ == "__main__":
    unittest.main()
