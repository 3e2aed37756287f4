"""Runs packaging/unity on made-up libraries, at the top of the checkout."""

import struct
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

INTEL, ARM = 0x01000007, 0x0100000C
LIBRARIES = {
    "linux-x86_64/libdungeond.so": b"\x7fELF for Intel",
    "linux-arm64/libdungeond.so": b"\x7fELF for ARM",
    "windows-x86_64/dungeond.dll": b"MZ library",
    "windows-x86_64/dungeongen.exe": b"MZ program",
    "macos-x86_64/libdungeond.dylib": struct.pack("<III", 0xFEEDFACF, INTEL, 3) + b"Intel" * 4000,
    "macos-arm64/libdungeond.dylib": struct.pack("<III", 0xFEEDFACF, ARM, 0) + b"ARM",
}


class Packaging(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.output = self.folder / "unity.tgz"
        self.plugins = self.folder / "package/Runtime/Plugins"

    def pack(self, libraries, version="1.2.3"):
        for name in libraries:
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(LIBRARIES[name])
        (self.folder / "notices").write_text("A notice.\n")
        return subprocess.run(["packaging/unity", self.folder, self.folder / "notices", version, self.output],
                              capture_output=True, text=True)

    def unpack(self, libraries):
        self.assertEqual(self.pack(libraries).stderr, "")
        with tarfile.open(self.output) as tar:
            tar.extractall(self.folder)
        subprocess.run([sys.executable, Path(__file__).with_name("check_package.py"), self.folder / "package"],
                       check=True)
        return {path.name: path.read_bytes() for path in self.plugins.glob("*/*") if path.suffix != ".meta"}

    def test_each_system_gets_one_library(self):
        plugins = self.unpack(LIBRARIES)
        universal = plugins.pop("libdungeond.dylib")
        self.assertEqual(plugins, {"libdungeond.so": b"\x7fELF for Intel", "dungeond.dll": b"MZ library"})
        self.assertEqual(struct.unpack_from(">II", universal), (0xCAFEBABE, 2))
        slices = {cpu: (offset % (1 << bits), universal[offset:offset + size])
                  for cpu, _, offset, size, bits in struct.iter_unpack(">5I", universal[8:48])}
        self.assertEqual(slices, {INTEL: (0, LIBRARIES["macos-x86_64/libdungeond.dylib"]),
                                  ARM: (0, LIBRARIES["macos-arm64/libdungeond.dylib"])})

    def test_a_lone_macos_library_names_its_cpu(self):
        name = "macos-arm64/libdungeond.dylib"
        self.assertEqual(self.unpack([name]), {"libdungeond.dylib": LIBRARIES[name]})
        self.assertIn("CPU: ARM64", (self.plugins / "macOS/libdungeond.dylib.meta").read_text())

    def test_the_same_input_gives_the_same_bytes(self):
        self.pack(LIBRARIES)
        first = self.output.read_bytes()
        self.output.unlink()
        self.pack(LIBRARIES)
        self.assertEqual(self.output.read_bytes(), first)
        self.assertEqual(first[4:8], bytes(4), "gzip's time")

    def test_bad_input_is_named(self):
        self.assertIn("has no library", self.pack(["linux-arm64/libdungeond.so"]).stderr)
        self.assertIn("needs a version", self.pack(LIBRARIES, "1.2").stderr)
        self.assertFalse(self.output.exists())


unittest.main()
