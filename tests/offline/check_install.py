"""Usage: check_install.py PREFIX. The installed daemon, command and library give the same bytes."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from offline.samples import FOLDER, SAMPLES
from support.daemon import Daemon

PREFIX = Path(sys.argv.pop())


def output(*command, **variables):
    return subprocess.check_output(command, cwd="/", env={**os.environ, **variables})


class InstallTest(unittest.TestCase):
    def setUp(self):
        self.daemon = Daemon(executable=PREFIX / "bin/dungeond")
        self.addCleanup(self.daemon.__exit__)

    def test_the_command(self):
        for operation, path in SAMPLES:
            # The command shows a survey as histograms unless asked for the reply.
            flags = ["--format", "json"] if operation == "survey" else []
            self.assertEqual(output(PREFIX / "bin/dungeongen", operation, path, *flags),
                             self.daemon.post(f"/{operation}", path.read_bytes()).body)

    def test_a_program_built_through_pkg_config(self):
        flags = output("pkg-config", "--cflags", "--libs", "dungeond",
                       PKG_CONFIG_PATH=str(PREFIX / "lib/pkgconfig")).split()
        source = (FOLDER / "offline.c").read_text()
        literals = re.findall(r'"(?:\\.|[^"])*"', source[source.index("request[] ="):source.index("int main")])
        expected = self.daemon.post("/dungeon?format=text", "".join(map(json.loads, literals)).encode()).body
        self.assertIn(b'K key "iron"', expected)
        with tempfile.TemporaryDirectory() as folder:
            for compiler in (["cc", "-std=c99"], ["c++", "-x", "c++"]):
                program = Path(folder, compiler[0])
                output(*compiler, "-Wall", "-Wextra", "-Werror", FOLDER / "offline.c", *flags, "-o", program)
                self.assertEqual(output(program, LD_LIBRARY_PATH=str(PREFIX / "lib")), expected)

    def test_the_files_beside_the_programs(self):
        for name in ("openapi.json", "dungeond-tiles.png"):
            self.assertEqual((PREFIX / "share/dungeond" / name).read_bytes(), self.daemon.get(f"/{name}").body)
        for name in ("dungeond", "dungeongen"):
            self.assertIn(".SH NAME", (PREFIX / f"share/man/man1/{name}.1").read_text())


if __name__ == "__main__":
    unittest.main()
