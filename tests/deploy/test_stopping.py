"""Holds the time that each supervisor allows for a stop to the daemon's own default."""
import os
import re
import subprocess
import unittest
from pathlib import Path

import yaml

from support.daemon import environment, program

SOURCE = Path(os.environ["SOURCE_DIR"])
SECONDS_TO_EXIT = 2  # once the drain has run out
DOCKER_DEFAULT_SECONDS = 10


def text_of(name):
    return (SOURCE / name).read_text()


class Stopping(unittest.TestCase):
    def setUp(self):
        usage = subprocess.check_output([program(), "--help"], text=True, env=environment())
        self.needed = int(re.search(r"--drain-seconds .*\(default: (\d+)\)", usage)[1]) + SECONDS_TO_EXIT

    def test_no_file_changes_the_default(self):
        for name in ["Dockerfile", "compose.yaml", "dungeond.service", "kubernetes.yaml"]:
            self.assertNotRegex(re.sub("#.*", "", text_of(f"deploy/{name}")), "(?i)drain.seconds")

    def test_kubernetes(self):
        pod = next(yaml.safe_load_all(text_of("deploy/kubernetes.yaml")))["spec"]["template"]["spec"]
        _, pause = pod["containers"][0]["lifecycle"]["preStop"]["exec"]["command"]
        self.assertEqual(pod["terminationGracePeriodSeconds"], int(pause) + self.needed)

    def test_compose(self):
        services = yaml.safe_load(text_of("deploy/compose.yaml"))["services"]
        periods = {service["stop_grace_period"] for service in services.values() if "build" in service}
        self.assertEqual(periods, {f"{self.needed}s"})

    def test_systemd(self):
        self.assertIn(f"\nTimeoutStopSec={self.needed}\n", text_of("deploy/dungeond.service"))

    def test_each_documented_docker_run(self):
        for name in ["deploy/Dockerfile", "docs/deployment.md"]:
            commands = re.findall(r"^[# ]*docker run .*", text_of(name), re.MULTILINE)
            self.assertTrue(commands, name)
            for command in commands:
                given = re.search(r"--stop-timeout[ =](\d+)", command)
                self.assertGreaterEqual(int(given[1]) if given else DOCKER_DEFAULT_SECONDS, self.needed)


if __name__ == "__main__":
    unittest.main()
