"""SIGTERM finishes every accepted request. Stopping a Daemon asserts that it exits 0."""
import signal
import unittest

from support.daemon import PATIENCE, Daemon, wait_until
from support.wire import LARGE, SMALL, WireTest, post, read_reply, read_until_closed


def refuses_connections(daemon):
    try:
        daemon.socket().close()
    except ConnectionError:
        return True
    return False


class Shutdown(WireTest):
    def test_requests_in_every_stage_are_finished(self):
        daemon = self.start(Daemon("--threads", 1, "--timeout", 600))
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
        daemon = self.start(Daemon("--timeout", 1))
        self.send(daemon, post("/dungeon", SMALL)[:-1])
        daemon.process.send_signal(signal.SIGINT)
        self.assertEqual(daemon.process.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
