"""The daemon and the command on stacks of 128 KiB, which is what musl gives a thread."""

import json
import subprocess
import unittest

from offline.samples import SAMPLES
from offline.test_command import COMMAND
from support.daemon import Daemon

SMALL_STACK = ["sh", "-c", 'ulimit -s 128 && exec "$@"', "sh"]
BRACKETS = "[" * 2000


def chain(count):
    nodes = [{"id": i} for i in range(count)]
    nodes[0]["type"], nodes[-1]["type"] = "entrance", "boss"
    return {"rules": "free", "nodes": nodes, "edges": [{"from": i - 1, "to": i} for i in range(1, count)]}


def nested_tables(count):
    tables = [{"id": i, "entries": [{"table": i + 1} if i + 1 < count else {"id": "gem"}]} for i in range(count)]
    return {"table": 0, "tables": tables}


CASES = [
    ("dungeon", BRACKETS, 400),
    ("dungeon", json.dumps({"rooms": BRACKETS}), 400),
    ("dungeon", json.dumps({"seed": 1, "graph": chain(3000), "omitTiles": True}), 200),
    ("graph/validate", json.dumps({"graph": chain(20000)}), 200),
    ("loot", json.dumps(nested_tables(32)), 200),
    ("loot", json.dumps(nested_tables(1024)), 413),
    *((operation, path.read_text(), 200) for operation, path in SAMPLES),
]


class SmallStackTest(unittest.TestCase):
    def test_the_daemon(self):
        with Daemon(prefix=SMALL_STACK) as daemon:
            for operation, body, status in CASES:
                self.assertEqual(daemon.post(f"/{operation}", body).status, status, body[:80])
            self.assertEqual(daemon.get(f"/dungeon?rooms={'%5B' * 2000}").status, 400)

    def test_the_command(self):
        for operation, body, status in CASES:
            result = subprocess.run([*SMALL_STACK, COMMAND, operation], input=body.encode(), capture_output=True)
            self.assertEqual(result.returncode, 0 if status == 200 else 1, body[:80])


if __name__ == "__main__":
    unittest.main()
