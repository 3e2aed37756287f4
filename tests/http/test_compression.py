"""--compress: gzip for those who accept it, and headers that keep caches from mixing the two forms."""
import gzip
import unittest

from support.daemon import Daemon, wait_until
from support.presets import PresetTest
from support.wire import LARGE, MEDIUM, SMALL, head, post, read_reply

GZIP = {"Accept-Encoding": "gzip"}
LEVEL = "/dungeon?seed=a"
# Small enough for an I/O thread to make, and too large for it to compress.
WIDE = "/dungeon?seed=a&rooms=12&roomWidth=50&roomHeight=50"


class Compression(PresetTest):
    def assert_packed(self, reply, plain):
        self.assertEqual((reply.status, reply.headers["Content-Encoding"]), (200, "gzip"))
        self.assertEqual(reply.headers["Content-Type"], plain.headers["Content-Type"])
        self.assertTrue(gzip.decompress(reply.body) == plain.body)
        self.assertLess(len(reply.body), len(plain.body) / 2)

    def test_it_is_off_by_default(self):
        headers = self.start(Daemon()).get(LEVEL, GZIP).headers
        self.assertEqual((headers["Content-Encoding"], headers["Vary"]), (None, None))

    def test_replies_of_every_size_and_source(self):
        self.write(room={})
        daemon = self.serve("--compress")
        for path in [LEVEL, LEVEL + "&format=svg", WIDE, "/presets/room?seed=a", "/openapi.json", "/"]:
            with self.subTest(path):
                self.assert_packed(daemon.get(path, GZIP), daemon.get(path))
        for request in [SMALL, MEDIUM, LARGE]:
            self.assert_packed(daemon.post("/dungeon", request, GZIP), daemon.post("/dungeon", request))
        self.assertEqual(daemon.metric("dungeond_buffered_bytes"), 0)

    def test_what_is_left_plain(self):
        daemon = self.start(Daemon(env={"DUNGEOND_COMPRESS": "1"}))
        self.assertEqual(daemon.get(LEVEL, GZIP).headers["Content-Encoding"], "gzip")
        huge = "/dungeon?seed=a&rooms=10000&roomWidth=50&roomHeight=50"
        self.assertGreater(int(daemon.request("HEAD", huge, None, GZIP).headers["Content-Length"]), 32 << 20)
        for path in ["/healthz", "/dungeond-tiles.png", "/dungeon?rooms=0"]:
            self.assertIsNone(daemon.get(path, GZIP).headers["Content-Encoding"], path)

    def test_weights(self):
        daemon = self.start(Daemon("--compress"))
        accepting = ["gzip", "GZip", "x-gzip", "br, gzip, deflate", "deflate,gzip;q=0.001", "gzip ; Q=1.0", "*",
                     "identity;q=0.5, gzip;q=0.5", "*;q=0, gzip", "identity;q=0, *;q=0.1", ",, gzip ,"]
        refusing = ["", "identity", "br", "gzip;q=0", "gzip;q=0.000, br", "*;q=0", "*, gzip;q=0", "gzipped", "notgzip",
                    "gzip;q=0.5, identity", "gzip;q=0.2, *;q=0.3", "gzip;q=", "gzip;q=x", ";", "br;x=gzip"]
        for value in accepting + refusing:
            coding = daemon.get(LEVEL, {"Accept-Encoding": value}).headers["Content-Encoding"]
            self.assertEqual(coding, "gzip" if value in accepting else None, value)
        for second, coding in {"br": "gzip", "identity": None}.items():
            request = head("GET", LEVEL, "Accept-Encoding: gzip;q=0.5", f"Accept-Encoding: {second}")
            self.assertEqual(read_reply(self.send(daemon, request)).headers["Content-Encoding"], coding)

    def test_each_form_has_its_own_tag(self):
        self.write(room={})
        daemon = self.serve("--compress", "--cors-origins", "https://game.example")
        for path in [LEVEL, WIDE, "/presets/room?seed=a"]:
            plain, packed = daemon.get(path).headers, daemon.get(path, GZIP).headers
            self.assertEqual(packed["ETag"], f'W/{plain["ETag"][:-1]}-gzip"')
            for accept, own, other in [({}, plain, packed), (GZIP, packed, plain)]:
                self.assertEqual(daemon.get(path, accept | {"If-None-Match": other["ETag"]}).status, 200)
                unchanged = daemon.get(path, accept | {"If-None-Match": own["ETag"]})
                self.assertEqual((unchanged.status, unchanged.headers["ETag"]), (304, own["ETag"]))
                self.assertEqual({own["Vary"], unchanged.headers["Vary"]}, {"Origin, Accept-Encoding"})
            announced = daemon.request("HEAD", path, None, GZIP).headers
            self.assertEqual(announced["Content-Length"], packed["Content-Length"])
        self.assertEqual(self.start(Daemon("--compress")).get(LEVEL).headers["Vary"], "Accept-Encoding")

    def test_a_large_reply_needs_a_worker_and_goes_plain_without_one(self):
        daemon = self.start(Daemon("--compress", "--threads", 1, "--queue", 0, "--drain-seconds", 0))
        plain = daemon.get(WIDE)
        self.send(daemon, post("/survey", {"count": 1000000}))
        wait_until(lambda: daemon.metric("dungeond_busy_workers"), "the worker is busy")
        reply = daemon.get(WIDE, GZIP)
        self.assertEqual((reply.status, reply.headers["Content-Encoding"], reply.headers["ETag"], reply.body),
                         (200, None, plain.headers["ETag"], plain.body))
        self.assert_packed(daemon.get(LEVEL, GZIP), daemon.get(LEVEL))


if __name__ == "__main__":
    unittest.main()
