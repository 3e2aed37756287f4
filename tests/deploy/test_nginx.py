"""The shipped nginx configuration in front of two real daemons."""
import itertools
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

from proxy import ProxyTest
from support.daemon import Daemon, wait_until
from support.wire import MEDIUM, SLOW, SMALL, post, read_reply

SERVED = 'dungeond_requests_total{route="dungeon",status="200"}'


class Nginx(ProxyTest):
    def setUp(self):
        self.start_proxy()

    def test_both_replicas_give_the_same_bytes(self):
        bodies = {self.front.post("/dungeon", SMALL).body for _ in range(100)}
        self.assertTrue(all(replica.metric(SERVED) > 0 for replica in self.replicas))
        for replica in self.replicas:
            self.assertEqual(bodies, {replica.post("/dungeon", SMALL).body})

    def test_only_seeded_replies_are_cached(self):
        first, second = (self.front.get("/deck?seed=a") for _ in range(2))
        self.assertEqual((first.headers["X-Cache"], second.headers["X-Cache"]), ("MISS", "HIT"))
        self.assertEqual(first.body, second.body)
        self.assertEqual(self.front.get("/deck?seed=a", {"If-None-Match": first.headers["ETag"]}).status, 304)
        self.assertNotEqual(self.front.get("/deck").body, self.front.get("/deck").body)

    def test_what_is_not_cached_can_still_be_revalidated(self):
        for path, headers in [("/openapi.json", {}), ("/deck?seed=a", {"Authorization": "Bearer key"})]:
            tag = self.front.get(path, headers).headers["ETag"]
            self.assertEqual(self.front.get(path, headers | {"If-None-Match": tag}).status, 304)

    def test_the_replicas_errors_pass_unchanged(self):
        for path in ["/dungeon?seed=a&roms=1", "/elsewhere?seed=a", "/run?seed=a", "/deck?" + "a=1&" * 99]:
            reply, direct = self.front.get(path), self.replicas[0].get(path)
            self.assertGreaterEqual(reply.status, 400)
            self.assertEqual((reply.status, reply.body), (direct.status, direct.body))

    def test_no_request_fails_while_each_replica_restarts(self):
        known = [(request, self.replicas[0].post("/dungeon", request).body) for request in [SMALL, MEDIUM]]
        seeds = itertools.count()
        done = threading.Event()

        def play():
            for request, body in itertools.islice(itertools.cycle(known), 100000):
                reply = self.front.post("/dungeon", request)
                self.assertEqual((reply.status, reply.body == body), (200, True))
                self.assertEqual(self.front.get(f"/deck?seed={next(seeds)}").status, 200)
                if done.is_set():
                    return

        def let_serve(replica):
            goal = replica.metric(SERVED) + 100
            wait_until(lambda: any(player.done() for player in players) or replica.metric(SERVED) >= goal,
                       "the replica has served more")

        with ThreadPoolExecutor(6) as pool:
            players = [pool.submit(play) for _ in range(6)]
            try:
                for index in range(2):
                    let_serve(self.replicas[index])
                    self.replicas[index].stop()
                    let_serve(self.replicas[1 - index])
                    port = self.replicas[index].port
                    self.replicas[index] = self.start(Daemon("--threads", 1, "--port", port))
                    let_serve(self.replicas[index])
            finally:
                done.set()
        for player in players:
            player.result()


class Drain(ProxyTest):
    def test_what_a_stopping_replica_gives_up_goes_to_the_other(self):
        self.start_proxy("--drain-seconds", 0)
        waiting = []
        while self.replicas[0].metric("dungeond_queued_requests") < 2:
            waiting.append(self.send(self.front, post("/dungeon", SLOW)))
        self.replicas[0].stop()
        self.assertEqual({read_reply(connection).status for connection in waiting}, {200})
        self.wait_for_log('got="503, 200"')


if __name__ == "__main__":
    unittest.main()
