"""Has promtool judge the metrics."""
import subprocess
import unittest

from support.daemon import Daemon
from support.wire import MEDIUM


class Prometheus(unittest.TestCase):
    def test_promtool_accepts_the_metrics_before_and_after_traffic(self):
        with Daemon() as daemon:
            for _ in range(2):
                metrics = daemon.get("/metrics").body
                self.assertIn(b"dungeond_build_info", metrics)
                subprocess.run(["promtool", "check", "metrics"], input=metrics, check=True)
                for path in ["/dungeon", "/deck/replay", "/elsewhere"]:
                    daemon.post(path, MEDIUM)


if __name__ == "__main__":
    unittest.main()
