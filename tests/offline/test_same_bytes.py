"""The command gives the daemon's bytes."""

import unittest

from offline.samples import OPERATIONS, SAMPLES
from offline.test_command import run
from support.daemon import Daemon


class SameBytesTest(unittest.TestCase):
    def test_every_sample_in_every_format(self):
        self.assertEqual({operation for operation, _ in SAMPLES}, set(OPERATIONS))
        with Daemon() as daemon:
            for operation, path in SAMPLES:
                for form in ("json", "text", "svg", "tiled", "tmx") if operation == "dungeon" else ("json",):
                    with self.subTest(sample=path.name, format=form):
                        reply = daemon.post(f"/{operation}?format={form}", path.read_bytes())
                        self.assertEqual(reply.status, 200, reply.body)
                        self.assertEqual(run(operation, path, "--format", form).stdout, reply.body)

    def test_flags_are_a_query_string(self):
        with Daemon() as daemon:
            self.assertEqual(run("--seed", "a b", "--rooms", "12").stdout,
                             daemon.get("/dungeon?seed=a+b&rooms=12").body)
            self.assertEqual(run("deck", "--pairs", "0").stderr, daemon.get("/deck?pairs=0").body)


if __name__ == "__main__":
    unittest.main()
