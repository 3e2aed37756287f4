"""The daemon keeps the flags and variables of each release."""
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.daemon import PATIENCE, Daemon, environment, program, wait_until

RANGES = {"port": (0, 65535), "threads": (1, 128), "queue": (0, 100000), "max-connections": (1, 1000000),
          "buffer-mib": (1, 1000000), "timeout": (1, 86400), "drain-seconds": (0, 86400)}
DEFAULTS = {"bind": "127.0.0.1", "port": "8080", "queue": "64", "max-connections": "8192", "buffer-mib": "256",
            "timeout": "30", "drain-seconds": "8", "cors-origins": r"\*"}
OTHERS = ["bind", "cors-origins", "access-log", "api-keys", "tls-cert", "tls-key", "presets", "presets-only",
          "compress"]
ORIGIN = "https://game.example"
KEY = "a-key-that-is-long-enough"


def variable(name):
    return "DUNGEOND_" + name.upper().replace("-", "_")


def as_flags(settings):
    return [f"--{name}={value}" for name, value in settings.items()], {}


def as_variables(settings):
    return [], {variable(name): str(value) for name, value in settings.items()}


def run(flags, variables=None):
    return subprocess.run([program(), *flags], env=environment(**{"DUNGEOND_PORT": "0", **(variables or {})}),
                          capture_output=True, text=True, timeout=PATIENCE)


class FlagsTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_help_states_the_released_defaults(self):
        text = run(["--help"]).stdout
        for name, default in DEFAULTS.items():
            self.assertRegex(text, rf"--{name} .*\(default: {default}\)")

    def test_numbers_keep_their_ranges(self):
        for name, ends in RANGES.items():
            for value in ends:
                self.assertEqual(run([f"--{name}", str(value), "--version"]).returncode, 0, name)

    def test_each_setting_is_read_from_its_flag_and_its_variable(self):
        for form in (as_flags, as_variables):
            for name in [*RANGES, *OTHERS]:
                bad = str(self.folder / "missing")
                other = {"tls-cert": {"tls-key": __file__}, "tls-key": {"tls-cert": __file__}}.get(name, {})
                result = run(*form({name: bad} | other))
                self.assertNotEqual(result.returncode, 0, name)
                self.assertIn(bad, result.stderr, name)
                self.assertNotIn("unknown option", result.stderr)

    def test_settings_keep_their_effects(self):
        keys = self.folder / "keys"
        keys.write_text(KEY + "\n")
        for form in (as_flags, as_variables):
            flags, variables = form({"bind": "127.0.0.1", "threads": 1, "api-keys": keys, "cors-origins": ORIGIN,
                                     "access-log": "true"})
            with Daemon(*flags, env=variables) as daemon:
                refused = daemon.get("/deck")
                self.assertEqual((refused.status, refused.json()["code"]), (401, "unauthorized"))
                reply = daemon.get("/deck", {"Authorization": f"Bearer {KEY}", "Origin": ORIGIN})
                self.assertEqual((reply.status, reply.headers["Access-Control-Allow-Origin"]), (200, ORIGIN))
                wait_until(lambda: daemon.stdout().count("\n") == 2, "both replies are logged")
                self.assertCountEqual([json.loads(line)["status"] for line in daemon.stdout().splitlines()],
                                      [401, 200])
                self.assertEqual(run(["--health-check", f"--port={daemon.port}"]).returncode, 0)

    def test_the_settings_for_presets_keep_their_effects(self):
        (self.folder / "crypt.json").write_text("{}")
        for form in (as_flags, as_variables):
            flags, variables = form({"threads": 1, "presets": self.folder, "presets-only": "true", "compress": "true"})
            with Daemon(*flags, env=variables) as daemon:
                reply = daemon.get("/presets/crypt?seed=a", {"Accept-Encoding": "gzip"})
                self.assertEqual((reply.status, reply.headers["Content-Encoding"]), (200, "gzip"))
                self.assertEqual(daemon.get("/presets").json()["presets"][0]["name"], "crypt")
                self.assertEqual(daemon.get("/dungeon").json()["code"], "not_found")


if __name__ == "__main__":
    unittest.main()
