"""The shipped nginx configuration in front of two real daemons. Only addresses and folders are replaced."""
import http.client
import itertools
import os
import re
import socket
import subprocess
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.daemon import PATIENCE, Client, Daemon, wait_until
from support.wire import BODY_LIMIT, MEDIUM, PLAY_BODY_LIMIT, SMALL, WireTest, head, read_reply

SERVED = 'dungeond_requests_total{route="dungeon",status="200"}'


class Players(Client):
    """Each connection comes from another loopback address, as the rate limit is by address."""
    numbers = itertools.count()

    def connection(self):
        source = f"127.0.1.{next(self.numbers) % 250 + 1}"
        return http.client.HTTPConnection(self.host, self.port, PATIENCE, (source, 0))


def is_up(client):
    try:
        return client.get("/healthz").status == 200
    except ConnectionError:
        return False


class Nginx(WireTest):
    def setUp(self):
        self.replicas = [self.start(Daemon("--threads", 1)) for _ in range(2)]
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.front = Players(probe.getsockname()[1])
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        self.log = folder / "access.log"
        config = Path(os.environ["SOURCE_DIR"], "deploy/nginx.conf").read_text()
        for shipped, here in [
            (" /tmp/", f" {folder}/"),
            ("/dev/stdout", str(self.log)),
            ("listen 8080", f"listen 127.0.0.1:{self.front.port}"),
            ("dungeond-1:8080", f"127.0.0.1:{self.replicas[0].port}"),
            ("dungeond-2:8080", f"127.0.0.1:{self.replicas[1].port}"),
        ]:
            self.assertIn(shipped, config)
            config = config.replace(shipped, here)
        (folder / "nginx.conf").write_text(config)
        errors = self.enterContext((folder / "errors").open("w"))
        command = ["nginx", "-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off;"]
        subprocess.run([*command, "-t", "-q"], check=True)
        nginx = self.enterContext(subprocess.Popen(command, stderr=errors))
        self.addCleanup(nginx.terminate)
        wait_until(lambda: is_up(self.front), "nginx answers")

    def get_and_settle(self, path):
        """nginx sends a reply, then stores it, then logs it; another of its workers can overtake the last two."""
        reply = self.front.get(path)
        line = re.compile(rf" GET {reply.status} {len(reply.body)} \S+ {reply.headers['X-Cache']}\n")
        wait_until(lambda: line.search(self.log.read_text()), "nginx has logged the reply")
        return reply

    def test_both_replicas_give_the_same_bytes(self):
        bodies = {self.front.post("/dungeon", SMALL).body for _ in range(100)}
        self.assertTrue(all(replica.metric(SERVED) > 0 for replica in self.replicas))
        for replica in self.replicas:
            self.assertEqual(bodies, {replica.post("/dungeon", SMALL).body})

    def test_only_seeded_replies_are_cached(self):
        first, second = (self.get_and_settle("/deck?seed=secret") for _ in range(2))
        self.assertEqual((first.headers["X-Cache"], second.headers["X-Cache"]), ("MISS", "HIT"))
        self.assertEqual(first.body, second.body)
        known = {"If-None-Match": first.headers["ETag"]}
        self.assertEqual(self.front.get("/deck?seed=secret", known).status, 304)
        self.assertNotEqual(self.get_and_settle("/deck").body, self.front.get("/deck").body)
        self.assertIn("HIT", self.log.read_text())
        self.assertNotIn("secret", self.log.read_text())

    def test_one_address_is_limited_and_others_are_not(self):
        connection = self.send(self.front)
        for count in range(20000):
            if count % 500 == 499:  # nginx ends a connection after 1,000 requests
                connection = self.send(self.front)
            connection.sendall(head("GET", "/deck?seed=a"))
            if (reply := read_reply(connection)).status != 200:
                break
        self.assertGreaterEqual(count, 200)
        self.assertEqual((reply.status, reply.json()["code"]), (429, "rate_limited"))
        self.assertEqual(reply.headers["Retry-After"], "1")
        self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")
        self.assertEqual(self.front.get("/deck?seed=a").status, 200)

    def test_the_body_limit_is_the_daemons(self):
        for path, limit in [("/deck", BODY_LIMIT), ("/deck/play", PLAY_BODY_LIMIT)]:
            self.assertEqual(self.front.post(path, '{"seed": 1}'.rjust(limit)).status, 200)
            over = "{}".rjust(limit + 1)
            self.assertEqual(self.front.post(path, over).json(), self.replicas[0].post(path, over).json())

    def test_metrics_are_not_public(self):
        self.assertEqual(self.front.get("/metrics").status, 404)

    def test_no_request_fails_while_each_replica_restarts(self):
        known = [(request, self.replicas[0].post("/dungeon", request).body) for request in [SMALL, MEDIUM]]
        done = threading.Event()

        def play():
            for request, body in itertools.islice(itertools.cycle(known), 100000):
                reply = self.front.post("/dungeon", request)
                self.assertEqual((reply.status, reply.body == body), (200, True))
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


if __name__ == "__main__":
    unittest.main()
