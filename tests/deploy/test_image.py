"""Runs the image whose buildah container is named by $CONTAINER."""
import json
import os
import signal
import subprocess
import unittest

from support.daemon import PATIENCE, Daemon
from support.wire import MEDIUM, SMALL

CONTAINER = os.environ["CONTAINER"]


def inside(port, *command):
    """The container shares the host's network, so it is given a free port."""
    return ["buildah", "run", "--env", f"DUNGEOND_PORT={port}", CONTAINER, "--", *command]


def output_of(command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Image(unittest.TestCase):
    config = json.loads(output_of(["buildah", "inspect", CONTAINER]))["Docker"]["config"]

    def test_the_user_is_not_root_and_can_change_nothing(self):
        self.assertEqual(output_of(inside(0, "id", "-u")), "65532\n")
        self.assertEqual(output_of(inside(0, "find", "/usr", "-writable", "-not", "-type", "l")), "")

    def test_holds_no_build_tools_and_no_curl(self):
        script = "for tool in dungeond gcc make curl; do command -v $tool; done; true"
        self.assertEqual(output_of(inside(0, "sh", "-c", script)), "/usr/local/bin/dungeond\n")

    def test_holds_what_reloads_presets_in_kubernetes(self):
        script = "for tool in kill pidof readlink sleep; do command -v $tool; done"
        self.assertEqual(len(output_of(inside(0, "sh", "-c", script)).split()), 4)

    def test_serves_passes_its_health_check_and_stops(self):
        kind, *health_check = self.config["Healthcheck"]["Test"]
        self.assertEqual(kind, "CMD")
        [entry_point] = self.config["Entrypoint"]
        # buildah does not pass signals on, so the shell tells the daemon's process id.
        contained = Daemon(prefix=inside(0, "sh", "-c", 'echo $$ && exec "$0"'), executable=entry_point)
        with contained, Daemon() as native:
            try:
                self.assertTrue(contained.url.startswith("http://0.0.0.0:"))
                for request in [SMALL, MEDIUM]:
                    reply = contained.post("/dungeon", request)
                    self.assertEqual((reply.status, reply.body), (200, native.post("/dungeon", request).body))
                subprocess.run(inside(contained.port, *health_check), check=True)
            finally:
                os.kill(int(contained.stdout()), signal.SIGTERM)
            self.assertEqual(contained.process.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
