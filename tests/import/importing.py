"""Runs dungeongen import on files that a test writes."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_DIR"])
COMMAND = Path(os.environ["BUILD_DIR"], "dungeongen").resolve()
SAVED = Path(os.environ.get("SAVED_MAPS", SOURCE / "tests/import/saved")).resolve()


def rows_of(result, index=0):
    return result["templates"][index]["rows"]


def meanings(result):
    return {entry["symbol"]: {name: entry[name] for name in entry if name != "symbol"} for entry in result["legend"]}


class ImportCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        if not isinstance(content, (str, bytes)):
            content = json.dumps(content)
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def run_import(self, *names, piped=b""):
        return subprocess.run([COMMAND, "import", *names], cwd=self.folder, input=piped, capture_output=True,
                              timeout=60, check=False)

    def imported(self, *names, warnings=(), piped=b""):
        """The result of an import that gives exactly these warnings, each known by a part of it."""
        result = self.run_import(*names, piped=piped)
        lines = result.stderr.decode().splitlines()
        self.assertEqual((result.returncode, len(lines)), (0, len(warnings)), lines)
        for part, line in zip(warnings, lines):
            self.assertIn(part, line)
            self.assertIn(": warning: ", line)
        return json.loads(result.stdout)

    def assert_refused(self, names, *parts):
        result = self.run_import(*([names] if isinstance(names, str) else names))
        self.assertEqual((result.returncode, result.stdout), (1, b""), result.stderr)
        for part in parts:
            self.assertIn(part, result.stderr.decode(errors="replace"))
