"""Work whose client has left, or seems to have, gives way to all other work and to a stop."""
import json
import socket
import unittest

from support.daemon import Daemon, wait_until
from support.wire import MEDIUM, SLOW, WireTest, paused, post, read_reply


def replies(daemon, status):
    return daemon.metric(f'dungeond_requests_total{{route="dungeon",status="{status}"}}')


def wait_for_load(daemon, running, queued):
    wait_until(lambda: daemon.metric("dungeond_busy_workers") == running
               and daemon.metric("dungeond_queued_requests") == queued, f"{running} run and {queued} wait")


class Deserted(WireTest):
    def test_a_crowd_that_left_keeps_nobody_out(self):
        daemon = self.start(Daemon("--threads", 2))
        with paused(daemon):
            for _ in range(66):
                self.send(daemon, post("/dungeon", SLOW)).close()
        self.assertEqual(daemon.post("/dungeon", MEDIUM).status, 200)
        wait_for_load(daemon, 0, 0)
        self.assertGreaterEqual(replies(daemon, 503), 60)

    def test_running_work_gives_way(self):
        for queue in [0, 1]:
            with self.subTest(queue=queue):
                daemon = self.start(Daemon("--threads", 1, "--queue", queue))
                first = self.send(daemon, post("/dungeon", SLOW))
                wait_for_load(daemon, 1, 0)
                first.shutdown(socket.SHUT_WR)
                self.assertEqual(daemon.post("/dungeon", MEDIUM).status, 200)
                self.assert_problem(read_reply(first), 503, "overloaded", "half-closed")

    def test_queued_work_frees_its_place_and_the_rest_is_untouched(self):
        daemon = self.start(Daemon("--threads", 1, "--queue", 3))
        medium = daemon.post("/dungeon", MEDIUM).body
        running = self.send(daemon, post("/dungeon", SLOW))
        wait_for_load(daemon, 1, 0)
        with paused(daemon):
            staying, *leaving = (self.send(daemon, post("/dungeon", MEDIUM)) for _ in range(3))
        wait_for_load(daemon, 1, 3)
        with paused(daemon):
            for connection in leaving:
                connection.shutdown(socket.SHUT_WR)
            newcomers = [self.send(daemon, post("/dungeon", MEDIUM)) for _ in leaving]
        self.assertEqual([read_reply(connection).status for connection in leaving], [503, 503])
        self.assertEqual(read_reply(running).status, 200)
        self.assertTrue(all(read_reply(connection).body == medium for connection in [staying, *newcomers]))

    def test_a_stop_does_not_wait_for_it(self):
        daemon = self.start(Daemon("--threads", 1, "--access-log"))
        connections = [self.send(daemon, post("/dungeon", SLOW)) for _ in range(3)]
        wait_for_load(daemon, 1, 2)
        for connection in connections:
            connection.close()
        daemon.stop()
        lines = map(json.loads, daemon.stdout().splitlines())
        self.assertEqual({line["status"] for line in lines if line["route"] == "dungeon"}, {503})

    def test_an_idle_daemon_answers_a_client_that_only_stopped_sending(self):
        daemon = self.start(Daemon("--threads", 1, "--queue", 0))
        expected = daemon.post("/dungeon", MEDIUM).body
        for _ in range(10):
            with paused(daemon):
                early = self.send(daemon, post("/dungeon", MEDIUM))
                early.shutdown(socket.SHUT_WR)
            self.assertTrue(read_reply(early).body == expected)
        late = self.send(daemon, post("/dungeon", SLOW))
        wait_for_load(daemon, 1, 0)
        late.shutdown(socket.SHUT_WR)
        self.assertEqual(read_reply(late).status, 200)


if __name__ == "__main__":
    unittest.main()
