"""SIGTERM finishes every accepted request that it has time for. Stopping a Daemon asserts that it exits 0."""
import contextlib
import http.client
import signal
import socket
import time
import unittest

from support.daemon import PATIENCE, Daemon, wait_until
from support.wire import (LARGE, MEDIUM, SLOW, SMALL, WireTest, head, paused, post, read_reply,
                          read_until_closed)

PATIENT = "--timeout", 600, "--drain-seconds", 600


def refuses_connections(daemon):
    try:
        daemon.socket().close()
    except ConnectionError:
        return True
    return False


def read_body_slowly(connection, between_reads=lambda: None):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        pieces = []
        while piece := response.read(1 << 16):
            pieces.append(piece)
            time.sleep(0.002)
            between_reads()
        return b"".join(pieces)


class Shutdown(WireTest):
    def test_a_pipelined_request_does_not_cut_the_last_reply(self):
        daemon = self.start(Daemon("--threads", 1, *PATIENT))
        expected = daemon.post("/dungeon", LARGE).body
        request = post("/dungeon", LARGE)
        once, always = (self.send(daemon, request[:-1]) for _ in range(2))
        daemon.process.terminate()
        wait_until(lambda: refuses_connections(daemon), "the port is closed")
        for connection in [once, always]:
            connection.sendall(request[-1:])
        once.recv(1, socket.MSG_PEEK)
        once.sendall(head("GET", "/healthz"))
        self.assertTrue(read_body_slowly(once) == expected)

        def pipeline():
            with contextlib.suppress(ConnectionError):  # once the whole reply is in the client's buffer
                always.sendall(head("GET", "/healthz"))

        self.assertTrue(read_body_slowly(always, pipeline) == expected)
        self.assertEqual(daemon.process.wait(PATIENCE), 0)

    def test_a_connection_is_not_idle_while_its_reply_is_on_the_way(self):
        daemon = self.start(Daemon("--threads", 1, *PATIENT))
        request = {**MEDIUM, "rooms": 100}
        expected = daemon.post("/dungeon", request).body
        reader = self.send(daemon, post("/dungeon", request), receive_buffer=2048)
        reader.recv(1, socket.MSG_PEEK)
        idle = self.send(daemon)
        daemon.process.terminate()
        self.assertEqual(read_until_closed(idle), b"")
        reader.sendall(head("GET", "/healthz"))
        self.assertIn(expected, read_until_closed(reader))

    def test_a_client_that_left_in_mid_request_does_not_delay_the_exit(self):
        daemon = self.start(Daemon(*PATIENT))
        with paused(daemon):
            self.send(daemon, post("/dungeon", SMALL)[:-1]).close()
        daemon.stop()

    def test_requests_in_every_stage_are_finished(self):
        daemon = self.start(Daemon("--threads", 1, *PATIENT))
        large, small = (daemon.post("/dungeon", request).body for request in [LARGE, SMALL])
        request = post("/dungeon", SMALL)
        idle = self.send(daemon)
        unread = self.send(daemon, post("/dungeon", LARGE))
        wait_until(lambda: daemon.metric("dungeond_buffered_bytes") > 0, "a reply is waiting")
        partial = {cut: self.send(daemon, request[:cut]) for cut in [30, len(request) - 5]}
        queued = [self.send(daemon, post("/dungeon", LARGE)) for _ in range(3)]

        daemon.process.terminate()
        wait_until(lambda: refuses_connections(daemon), "the port is closed")
        self.assertEqual(read_until_closed(idle), b"")
        daemon.process.terminate()

        for cut, connection in partial.items():
            connection.sendall(request[cut:])
            reply = read_reply(connection)
            self.assertEqual((reply.body, reply.headers["Connection"]), (small, "close"))
        for connection in [unread, *queued]:
            self.assertTrue(read_reply(connection).body == large)
        self.assertEqual(daemon.process.wait(PATIENCE), 0)

    def test_connections_in_the_backlog_are_served(self):
        daemon = self.start(Daemon())
        daemon.process.send_signal(signal.SIGSTOP)
        waiting = [self.send(daemon, post("/dungeon", SMALL)) for _ in range(50)]
        daemon.process.terminate()
        daemon.process.send_signal(signal.SIGCONT)
        self.assertEqual({read_reply(connection).status for connection in waiting}, {200})

    def test_a_stalled_client_delays_the_exit_only_until_its_deadline(self):
        daemon = self.start(Daemon("--timeout", 1, "--drain-seconds", 600))
        self.send(daemon, post("/dungeon", SMALL)[:-1])
        daemon.process.send_signal(signal.SIGINT)
        self.assertEqual(daemon.process.wait(PATIENCE), 0)


class OutOfTime(WireTest):
    """Each daemon has far more to do or wait for than PATIENCE allows."""

    def test_what_is_queued_or_running_gets_a_503(self):
        for seconds in (0, 1):
            daemon = self.start(Daemon("--threads", 1, "--timeout", 600, env={"DUNGEOND_DRAIN_SECONDS": str(seconds)}))
            survey = {"count": 200000, "dungeon": SMALL | {"seed": ""}}
            requests = [post("/survey", survey), post("/dungeon", SLOW)] + [post("/survey", survey)] * 62
            connections = []
            for request in requests:
                connections.append(self.send(daemon, request))
                wait_until(lambda: daemon.metric("dungeond_busy_workers"), "the first runs")
            wait_until(lambda: daemon.metric("dungeond_queued_requests") == len(requests) - 1, "the rest are queued")
            daemon.process.terminate()
            for connection in connections[-50:] if seconds else connections:
                reply = read_reply(connection)
                self.assert_problem(reply, 503, "overloaded", "stopping")
                self.assertEqual((reply.headers["Retry-After"], reply.headers["Connection"]), ("1", "close"))
            self.assertEqual(daemon.process.wait(PATIENCE), 0)

    def test_slow_clients_are_cut_off(self):
        daemon = self.start(Daemon("--threads", 1, "--timeout", 600, "--drain-seconds", 1))
        self.send(daemon, post("/dungeon", LARGE)).recv(1, socket.MSG_PEEK)
        self.send(daemon, post("/dungeon", SMALL), receive_buffer=2048).recv(1, socket.MSG_PEEK)
        for cut in (10, -1):
            self.send(daemon, post("/dungeon", SMALL)[:cut])
        daemon.stop()


if __name__ == "__main__":
    unittest.main()
