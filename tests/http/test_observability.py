"""The metrics and the access log."""
import json
import tempfile
import unittest
from datetime import datetime

from support.daemon import Daemon, wait_until
from support.wire import MEDIUM, WireTest


class Observability(WireTest):
    def test_metrics_add_up_over_threads(self):
        daemon = self.start(Daemon("--threads", 3))
        replies = [daemon.get("/dungeon") for _ in range(5)]
        replies += [daemon.post("/dungeon", MEDIUM), daemon.get("/dungeon?rooms=0")]
        daemon.get("/elsewhere")
        for series, value in [
            ('dungeond_requests_total{route="dungeon",status="200"}', 6),
            ('dungeond_requests_total{route="dungeon",status="400"}', 1),
            ('dungeond_requests_total{route="unknown",status="404"}', 1),
            ('dungeond_request_duration_seconds_bucket{route="dungeon",le="+Inf"}', 7),
            ('dungeond_request_duration_seconds_count{route="dungeon"}', 7),
            ('dungeond_response_bytes_total{route="dungeon"}', sum(len(reply.body) for reply in replies)),
        ]:
            self.assertEqual(daemon.metric(series), value, series)
        self.assertGreater(daemon.metric('dungeond_request_duration_seconds_sum{route="dungeon"}'), 0)
        self.assertIn("text/plain; version=0.0.4", daemon.get("/metrics").headers["Content-Type"])
        self.assertEqual(daemon.stdout(), "")

    def test_a_log_line(self):
        daemon = self.start(Daemon(env={"DUNGEOND_ACCESS_LOG": "true"}))
        reply = daemon.get("/deck?seed=a")
        line = json.loads(wait_until(daemon.stdout, "the line is written"))
        datetime.strptime(line.pop("time"), "%Y-%m-%dT%H:%M:%S.%fZ")
        self.assertGreaterEqual(line.pop("microseconds"), 0)
        self.assertEqual(line, {"client": "127.0.0.1", "method": "GET", "route": "deck", "status": 200,
                                "bytes": len(reply.body)})

    def test_neither_holds_what_a_client_sent(self):
        with tempfile.NamedTemporaryFile("w") as keys:
            print("secret-key", file=keys, flush=True)
            daemon = self.start(Daemon("--access-log", "--api-keys", keys.name))
        key = {"Authorization": "Bearer secret-key"}
        daemon.get("/dungeon?seed=secret-seed", key)
        daemon.post("/deck", {"seed": "secret-seed", "secret-field": 1}, key)
        daemon.request("secret-method", '/secret"path', None, {"User-Agent": "secret-agent"})
        daemon.get("/deck", {"Authorization": "Bearer secret-guess"})
        metrics = daemon.get("/metrics", key).body.decode()
        daemon.stop()
        statuses = [json.loads(line)["status"] for line in daemon.stdout().splitlines()]
        self.assertEqual(statuses, [200, 400, 404, 401, 200])
        self.assertNotIn("secret", metrics + daemon.stdout() + daemon.stderr())


if __name__ == "__main__":
    unittest.main()
