"""nginx with its cache and temporary files on a small tmpfs. Needs root, to mount that."""
import errno
import unittest
from concurrent.futures import ThreadPoolExecutor

from proxy import ProxyTest
from support.wire import BODY_LIMIT, LARGE, SMALL, head, post, read_reply

DISK_BYTES = 4 << 20


def level(seed, rooms):
    return f"/dungeon?seed=hush-{seed}&rooms={rooms}"


class FullDisk(ProxyTest):
    def tearDown(self):
        self.assertNotIn("hush", self.log.read_text())

    def assert_whole(self, path):
        reply = self.front.get(path)
        self.assertEqual((reply.status, reply.body == self.replicas[0].get(path).body), (200, True))
        return reply

    def fill_the_disk(self):
        with self.assertRaises(OSError) as raised:
            (self.disk / "filler").write_bytes(bytes(DISK_BYTES))
        self.assertEqual(raised.exception.errno, errno.ENOSPC)

    def test_maps_that_overfill_the_cache_arrive_whole(self):
        self.start_proxy(disk_bytes=DISK_BYTES)
        with ThreadPoolExecutor(2) as pool:
            replies = list(pool.map(self.assert_whole, [level(seed, 1000) for seed in range(32)]))
        self.assertEqual({reply.headers["X-Cache"] for reply in replies}, {"MISS", None})
        self.wait_for_log("cache whole=no")

    def test_a_full_cache_serves_what_it_has_and_stores_again_when_it_can(self):
        self.start_proxy(disk_bytes=DISK_BYTES)
        self.assert_whole(level("early", 10))
        self.fill_the_disk()
        self.assertEqual(self.assert_whole(level("early", 10)).headers["X-Cache"], "HIT")
        for rooms in [2, 10, 100, 1000]:
            self.assertIsNone(self.assert_whole(level("late", rooms)).headers["X-Cache"])
        (self.disk / "filler").unlink()
        self.assertEqual([self.assert_whole(level("late", 1000)).headers["X-Cache"] for _ in range(2)],
                         ["MISS", "HIT"])

    def test_a_map_too_large_to_cache_needs_no_disk(self):
        self.start_proxy(disk_bytes=DISK_BYTES)
        self.fill_the_disk()
        reply = self.assert_whole(level("vast", 10000) + "&roomWidth=30&roomHeight=30")
        self.assertGreater(len(reply.body), 10_000_000)
        self.assertEqual(reply.headers["X-Cache"], "MISS")

    def test_slow_readers_need_no_disk(self):
        self.start_proxy(disk_bytes=DISK_BYTES)
        self.fill_the_disk()
        path = level("slow", 10000)
        waiting = [self.send(self.front, request) for request in [post("/dungeon", LARGE), head("GET", path)]]
        known = [self.replicas[0].post("/dungeon", LARGE), self.replicas[0].get(path)]
        for connection, direct in zip(waiting, known):
            self.assertGreater(len(direct.body), DISK_BYTES)
            self.assertTrue(read_reply(connection).body == direct.body)

    def test_a_body_with_no_room_is_refused_and_small_ones_pass(self):
        self.start_proxy(disk_bytes=DISK_BYTES)
        self.fill_the_disk()
        self.assert_problem(self.front.post("/deck?seed=hush", "{}".rjust(BODY_LIMIT)), 503, "overloaded")
        self.assertEqual(self.front.post("/dungeon", SMALL).status, 200)


if __name__ == "__main__":
    unittest.main()
