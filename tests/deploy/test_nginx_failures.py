"""What clients and logs get when nginx refuses a request, or no replica answers it."""
import re
import unittest

from proxy import SOURCE, ProxyTest
from support.wire import BODY_LIMIT, HEADER_LIMIT, PLAY_BODY_LIMIT, head, paused, post, read_reply

SEED = "hush-hush"
PATH = f"/deck?seed={SEED}"
THROUGH_AND_AROUND_THE_CACHE = [head("GET", PATH, f"Referer: http://localhost/?seed={SEED}"),
                                post(PATH, {}), post("/deck/play", {"seed": SEED})]


class Failures(ProxyTest):
    def tearDown(self):
        self.assertNotIn(SEED, self.log.read_text())

    def ask(self, request):
        return read_reply(self.send(self.front, request))

    def assert_refusal(self, reply, status, code):
        self.assert_problem(reply, status, code)
        self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")
        self.assertEqual(reply.headers["Retry-After"], "1" if status in (429, 503) else None)
        self.assertIn("Retry-After", reply.headers["Access-Control-Expose-Headers"])
        self.assertEqual("Allow" in reply.headers, status == 405)

    def test_the_log_names_a_replica_that_is_down(self):
        self.start_proxy()
        self.replicas[0].stop()
        for number in range(20):
            self.assertEqual(self.front.get(f"{PATH}{number}").status, 200)
            self.assertEqual(self.front.post(PATH, {}).status, 200)
        down, up = (f"127.0.0.1:{replica.port}" for replica in self.replicas)
        self.wait_for_log(f'cache whole=yes tried="{down}, {up}" got="502, 200"')
        self.wait_for_log(f'- whole=yes tried="{down}, {up}" got="502, 200"')

    def test_with_every_replica_down(self):
        self.start_proxy()
        for replica in self.replicas:
            replica.stop()
        for request in THROUGH_AND_AROUND_THE_CACHE:
            self.assert_refusal(self.ask(request), 503, "overloaded")
        self.wait_for_log(" POST 503 ")
        self.wait_for_log('got="502, 502"')

        preflight = self.ask(head("OPTIONS", PATH, "Origin: http://localhost", "Access-Control-Request-Method: POST",
                                  "Access-Control-Request-Headers: content-type"))
        self.assertEqual(preflight.status, 204)
        self.assertEqual(preflight.headers["Access-Control-Allow-Origin"], "*")
        self.assertEqual(preflight.headers["Access-Control-Allow-Headers"], "content-type")

    def test_with_every_replica_stuck(self):
        self.start_proxy(changes=[("proxy_read_timeout 120s", "proxy_read_timeout 1s")])
        with paused(self.replicas[0]), paused(self.replicas[1]):
            for connection in [self.send(self.front, request) for request in THROUGH_AND_AROUND_THE_CACHE]:
                self.assert_refusal(read_reply(connection), 503, "overloaded")
        self.wait_for_log('got="504, 504"')

    def test_faulty_requests(self):
        self.start_proxy()
        chunked = "Transfer-Encoding: chunked"
        for request, status, code in [
            (f"GET {PATH} HTTP/1.1\r\n\r\n".encode(), 400, "malformed_request"),
            (f"GET {PATH} HTTP/2.0\r\n\r\n".encode(), 400, "malformed_request"),
            (f"{SEED}\r\n\r\n".encode(), 400, "malformed_request"),
            (head("GET", f"/%zz?seed={SEED}"), 400, "malformed_request"),
            (head("POST", PATH, "Content-Length: many"), 400, "malformed_request"),
            (head("POST", PATH, "Transfer-Encoding: gzip"), 400, "malformed_request"),
            (head("POST", PATH, chunked) + b"zz\r\n", 400, "malformed_request"),
            (head("GET", PATH, chunked) + b"zz\r\n", 400, "malformed_request"),
            (head("GET", f"/metrics?seed={SEED}"), 404, "not_found"),
            (head("GET", f"/problems/rate?seed={SEED}"), 404, "not_found"),
            (head("TRACE", PATH), 405, "method_not_allowed"),
            (head("POST", PATH, "Content-Length: 9000000"), 413, "body_too_large"),
            (head("POST", PATH, chunked) + b"900000\r\n{", 413, "body_too_large"),
            (head("POST", f"/metrics?seed={SEED}", "Content-Length: 9000000"), 413, "body_too_large"),
            (head("GET", PATH + "a" * HEADER_LIMIT), 431, "limit_exceeded"),
            (head("GET", PATH, "Cookie: " + "a" * HEADER_LIMIT), 431, "limit_exceeded"),
            (head("GET", PATH, *(f"X-{n}: " + "a" * 1000 for n in range(20))), 431, "limit_exceeded"),
        ]:
            with self.subTest(request[:100]):
                self.assert_refusal(self.ask(request), status, code)

    def test_conditions_that_a_replica_ignores_get_no_page_from_the_cache(self):
        self.start_proxy()
        body = self.front.get(PATH).body
        for headers in [{"If-Match": '"other"'}, {"Range": "bytes=999999-"}]:
            reply = self.front.get(PATH, headers)
            self.assertEqual((reply.status, reply.body), (200, body))

    def test_the_limits_are_the_daemons(self):
        self.start_proxy()
        for path, limit in [("/deck", BODY_LIMIT), ("/deck/play", PLAY_BODY_LIMIT)]:
            self.assertEqual(self.front.post(f"{path}?seed={SEED}", "{}".rjust(limit)).status, 200)
            for length in [limit + 1, PLAY_BODY_LIMIT + 1]:
                over = "{}".rjust(length)
                self.assertEqual(self.front.post(path, over).json(), self.replicas[0].post(path, over).json())
        self.assertEqual(self.front.get(PATH, {"X-Long": "a" * (HEADER_LIMIT - 2000)}).status, 200)

    def test_one_address_is_limited_and_others_are_not(self):
        self.start_proxy()
        for request in THROUGH_AND_AROUND_THE_CACHE:
            for count in range(20000):
                if count % 500 == 0:  # nginx ends a connection after 1,000 requests
                    connection = self.send(self.front)
                connection.sendall(request)
                if (reply := read_reply(connection)).status != 200:
                    break
            if request is THROUGH_AND_AROUND_THE_CACHE[0]:
                self.assertGreaterEqual(count, 200)
            self.assert_refusal(reply, 429, "rate_limited")
        self.assertEqual(self.front.get(PATH).status, 200)


class Codes(unittest.TestCase):
    def test_each_is_in_a_table_of_the_manual_with_its_status(self):
        problems = re.findall(r"""return (\d+) '.*"code":"(\w+)\"""", (SOURCE / "deploy/nginx.conf").read_text())
        self.assertIn(("503", "overloaded"), problems)
        for status, code in problems:
            self.assertIn(f"| {status} | `{code}` |", (SOURCE / "docs/deployment.md").read_text())
            if code != "rate_limited":  # the only one that the daemon never gives
                self.assertIn(f"| {status} | `{code}` |", (SOURCE / "docs/api.md").read_text())


if __name__ == "__main__":
    unittest.main()
