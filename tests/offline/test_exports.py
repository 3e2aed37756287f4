"""What the shared library shows to the programs that link it."""

import os
import re
import subprocess
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_DIR"])
LIBRARY = Path(os.environ["BUILD_DIR"], ".libs", "libdungeond.so")
LISTED = (SOURCE / "src/library/exports.txt").read_text().split()


def inspect(*command):
    return subprocess.run([*command, LIBRARY], capture_output=True, text=True, check=True).stdout


class ExportsTest(unittest.TestCase):
    def test_it_exports_the_listed_symbols_and_no_other(self):
        self.assertCountEqual(re.findall(r"\S+$", inspect("nm", "-D", "--defined-only"), re.MULTILINE), LISTED)

    def test_the_header_declares_the_listed_symbols(self):
        self.assertCountEqual(re.findall(r"(dungeond_\w+)\(", (SOURCE / "api/dungeond.h").read_text()), LISTED)

    def test_its_soname_and_needs(self):
        headers = inspect("objdump", "-p")
        self.assertRegex(headers, r"SONAME +libdungeond\.so\.1\n")
        self.assertRegex(headers, r"NEEDED +libjansson")
        self.assertNotIn("microhttpd", headers)


if __name__ == "__main__":
    unittest.main()
