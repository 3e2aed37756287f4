"""Large requests, slow clients and crowds must not keep small requests out."""
import json
import resource
import select
import socket
import unittest
from pathlib import Path

from support.daemon import Daemon, program, wait_until
from support.wire import (BODY_LIMIT, LARGE, MEDIUM, SMALL, WireTest, head, paused, post, read_reply,
                          read_until_closed)

MB = 1000 * 1000


def dropped(daemon, reason):
    return daemon.metric(f'dungeond_connections_dropped_total{{reason="{reason}"}}')


def is_readable(connection, seconds=0):
    watcher = select.poll()
    watcher.register(connection, select.POLLIN)
    return bool(watcher.poll(seconds * 1000))


class Queue(WireTest):
    def send_at_once(self, daemon, requests):
        """The daemon is paused meanwhile, so the order of events does not depend on this script's speed."""
        with paused(daemon):
            return [self.send(daemon, post("/dungeon", request)) for request in requests]

    def test_small_requests_overtake_large_ones(self):
        daemon = self.start(Daemon("--threads", 2, "--access-log"))
        connections = self.send_at_once(daemon, [LARGE] * 12 + [SMALL] * 2)
        self.assertEqual({read_reply(connection).status for connection in connections}, {200})
        wait_until(lambda: daemon.stdout().count("\n") == len(connections), "every reply is logged")
        self.assertRegex(daemon.stdout().splitlines()[-1], r'"bytes":\d{7}')

    def test_a_crowd_of_small_requests_each_get_their_own_reply(self):
        daemon = self.start(Daemon("--threads", 1))
        connections = [self.send(daemon) for _ in range(40)]
        wait_until(lambda: daemon.metric("dungeond_connections") > len(connections), "all are accepted")
        with paused(daemon):
            for seed, connection in enumerate(connections):
                connection.sendall(head("GET", f"/dungeon?seed={seed}", "Connection: close"))
            for connection in connections[1::4]:
                connection.shutdown(socket.SHUT_WR)
            for connection in connections[2::4]:
                connection.close()
        for seed, connection in enumerate(connections):
            if seed % 4 != 2:
                self.assertEqual(read_reply(connection).json()["seed"], str(seed))
            connection.close()
        wait_until(lambda: daemon.metric("dungeond_connections") == 1, "only the scrape is connected")

    def test_all_but_the_first_few_results_of_a_crowd_are_written_together(self):
        daemon = self.start(Daemon("--threads", 1, "--access-log"))
        connections = [self.send(daemon) for _ in range(20)]
        wait_until(lambda: daemon.metric("dungeond_connections") > len(connections), "all are accepted")
        with paused(daemon):
            for connection, path in zip(connections, ["/deck", "/healthz"] * 10):
                connection.sendall(head("GET", path))
        self.assertEqual({read_reply(connection).status for connection in connections}, {200})
        daemon.stop()
        routes = [json.loads(line)["route"] for line in daemon.stdout().splitlines()]
        self.assertEqual(routes[-8:], ["healthz"] + ["deck"] * 7)

    def test_a_full_queue_refuses_only_large_requests(self):
        daemon = self.start(Daemon("--threads", 1, "--queue", 1))
        *large, small = map(read_reply, self.send_at_once(daemon, [LARGE] * 12 + [SMALL]))
        self.assertEqual(small.status, 200)
        served = [reply for reply in large if reply.status == 200]
        self.assertGreaterEqual(len(served), 2)
        self.assertLess(len(served), len(large))
        for reply in large:
            if reply.status != 200:
                self.assert_problem(reply, 503, "overloaded", "queue")
                self.assertEqual(reply.headers["Retry-After"], "1")
        self.assertEqual(daemon.post("/dungeon", MEDIUM).status, 200)

    def test_clients_may_leave_while_they_wait(self):
        daemon = self.start(Daemon("--threads", 1))
        for connection in self.send_at_once(daemon, [LARGE, MEDIUM, MEDIUM]):
            connection.close()
        self.assertEqual(daemon.post("/dungeon", MEDIUM).status, 200)
        wait_until(lambda: daemon.metric("dungeond_connections") == 1, "only the scrape is connected")
        self.assertEqual(daemon.metric("dungeond_buffered_bytes"), 0)


class Deadlines(WireTest):
    def test_idle_trickling_and_deaf_clients_are_dropped(self):
        daemon = self.start(Daemon("--timeout", 2))
        idle = self.send(daemon)
        deaf = self.send(daemon, post("/dungeon", LARGE))
        trickling = [self.send(daemon, b"GET /"), self.send(daemon, b"GET / HTTP/1.1\r\nPadding: "),
                     self.send(daemon, head("POST", "/deck", "Content-Length: 100000"))]

        def all_closed():
            for connection in trickling:
                try:
                    if not is_readable(connection):
                        connection.sendall(b"a")
                except ConnectionError:
                    pass
            return all(map(is_readable, trickling))

        wait_until(all_closed, "the trickling clients are dropped")
        self.assertEqual([read_until_closed(connection) for connection in [idle, *trickling]], [b""] * 4)
        self.assertGreaterEqual(dropped(daemon, "slow_request"), 2)
        wait_until(lambda: dropped(daemon, "slow_reader") == 1, "the deaf client is dropped")
        wait_until(lambda: daemon.metric("dungeond_buffered_bytes") == 0, "its reply is freed")
        self.assertLess(len(read_until_closed(deaf)), MB)

    def test_each_request_renews_the_deadline(self):
        daemon = self.start(Daemon("--timeout", 2))
        busy, idle = self.send(daemon), self.send(daemon)
        for _ in range(2):
            while not is_readable(idle, 0.05):
                busy.sendall(head("GET", "/healthz"))
                self.assertEqual(read_reply(busy).status, 200)
            idle = self.send(daemon)


class Crowds(WireTest):
    def test_thousands_of_open_connections(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        if 0 <= most < 4096:
            self.skipTest("needs 4096 open files")
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most))
        daemon = self.start(Daemon("--threads", 2, "--timeout", 600))
        resource.setrlimit(resource.RLIMIT_NOFILE, (4096, most))
        crowd = [self.send(daemon, b"GET /healthz HTTP/1.1\r\n") for _ in range(3000)]
        self.assertEqual(daemon.post("/dungeon", SMALL).status, 200)
        for connection in crowd:
            connection.sendall(b"Host: localhost\r\n\r\n")
        self.assertEqual({read_reply(connection).status for connection in crowd}, {200})

    def test_a_newcomer_replaces_the_stalest_connection(self):
        daemon = self.start(Daemon("--threads", 1, "--max-connections", 4, "--timeout", 600))
        oldest, *others = [self.send(daemon) for _ in range(4)]
        self.assertEqual(dropped(daemon, "evicted"), 1)
        self.assertEqual(read_until_closed(oldest), b"")
        for connection in others:
            connection.sendall(head("GET", "/healthz"))
            self.assertEqual(read_reply(connection).status, 200)

    def test_few_open_files_lower_the_connection_limit(self):
        daemon = self.start(Daemon("--threads", 1, "--timeout", 600,
                                   prefix=["sh", "-c", 'ulimit -n 64 && exec "$@"', "sh"]))
        for _ in range(120):
            self.send(daemon)
        self.assertEqual(daemon.post("/dungeon", SMALL).status, 200)


class Buffers(WireTest):
    def test_unread_replies_are_bounded(self):
        daemon = self.start(Daemon("--threads", 1, "--buffer-mib", 32, "--timeout", 600))
        deaf = [self.send(daemon, post("/dungeon", LARGE)) for _ in range(4)]
        wait_until(lambda: all(map(is_readable, deaf)), "each has its answer")
        self.assertTrue(MB < daemon.metric("dungeond_buffered_bytes") <= 32 << 20)
        self.assertEqual([daemon.post("/dungeon", request).status for request in [SMALL, MEDIUM]], [200, 200])
        refused = [reply for reply in map(read_reply, deaf) if reply.status != 200]
        self.assertIn(len(refused), [2, 3])
        self.assert_problem(refused[0], 503, "overloaded", "buffers")
        self.assertEqual(daemon.post("/dungeon", LARGE).status, 200)

    def test_unfinished_bodies_are_bounded(self):
        daemon = self.start(Daemon("--threads", 1, "--buffer-mib", 4, "--timeout", 600))
        unfinished = head("POST", "/deck", f"Content-Length: {BODY_LIMIT}") + b"{".rjust(BODY_LIMIT - 1)
        first = self.send(daemon, unfinished)
        wait_until(lambda: daemon.metric("dungeond_buffered_bytes") == BODY_LIMIT, "the body is held")
        self.assert_problem(read_reply(self.send(daemon, unfinished + b"}")), 503, "overloaded", "buffers")
        self.assertEqual(daemon.post("/dungeon", SMALL).status, 200)
        first.sendall(b"}")
        self.assertEqual(read_reply(first).status, 200)


@unittest.skipUnless(Path("/proc/self/status").exists(), "needs /proc")
@unittest.skipIf(b"san_init" in Path(program()).read_bytes(), "a sanitizer keeps memory of its own")
class Memory(WireTest):
    def test_the_largest_floor_fits_and_its_memory_returns(self):
        daemon = self.start(Daemon("--threads", 2))
        self.assertLess(daemon.memory(), 10 * MB)
        for _ in range(3):
            reply = daemon.post("/dungeon", LARGE)
        self.assertEqual(len(reply.json()["placements"]), 100000)
        self.assertLess(daemon.memory("VmHWM"), 128 * MB)
        wait_until(lambda: daemon.memory() < 10 * MB, "the memory has returned")


if __name__ == "__main__":
    unittest.main()
