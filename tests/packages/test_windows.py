"""The Windows package under Wine, beside the native build. PACKAGE names the unpacked archive."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from offline.samples import SAMPLES

SOURCE = Path(os.environ["SOURCE_DIR"])
PACKAGE = Path(os.environ["PACKAGE"])
NATIVE = [Path(os.environ["BUILD_DIR"], "dungeongen")]
WINDOWS = ["wine", PACKAGE / "dungeongen.exe"]
PICTURED = [path for path in sorted(SOURCE.glob("docs/images/*.json")) if not path.name.endswith(".sheet.json")
            and "floors" not in json.loads(path.read_bytes())]
# No ANSI code page holds all of these.
FOREIGN = "é 地下 😀"


def run(program, *arguments, given=b"", folder=SOURCE):
    result = subprocess.run([*program, *arguments], input=given, capture_output=True, cwd=folder, timeout=300,
                            check=False)
    return result.returncode, result.stdout, result.stderr


def headers(name):
    return run(["objdump", "-p"], PACKAGE / name)[1].decode()


class WindowsTest(unittest.TestCase):
    def expect_the_same(self, *arguments, status=0, **options):
        with self.subTest(arguments=arguments):
            expected = run(NATIVE, *arguments, **options)
            self.assertEqual(expected[0], status, expected[2])
            self.assertEqual(run(WINDOWS, *arguments, **options), expected)

    def scratch(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()), FOREIGN)
        folder.mkdir()
        return folder

    def test_every_operation(self):
        for operation, path in SAMPLES:
            self.expect_the_same(operation, path)

    def test_version_2_over_seeds_and_formats(self):
        self.assertTrue(PICTURED)
        for path in [path for operation, path in SAMPLES if operation == "dungeon"] + PICTURED:
            request = {**json.loads(path.read_bytes()), "version": 2}
            for form in ("json", "text", "svg", "tiled", "tmx"):
                body = json.dumps({**request, "seed": form}).encode()
                self.expect_the_same("-", "--format", form, given=body)
            request.pop("seed", None)
            survey = json.dumps({"dungeon": request, "count": 50}).encode()
            self.expect_the_same("survey", "-", "--format", "json", "--threads", "3", given=survey)

    def test_arguments_are_utf_8_and_a_seed_is_no_wildcard(self):
        for seed in (FOREIGN, "*", 'a "b" \\'):
            self.expect_the_same("--seed", seed, "--rooms", "3")

    def test_file_names_are_utf_8(self):
        request = self.scratch() / f"{FOREIGN}.json"
        request.write_text('{"seed": "a"}')
        self.expect_the_same(request)
        self.expect_the_same(f"no {FOREIGN}.json", status=4)

    def test_input_is_bytes(self):
        self.expect_the_same(given=b'{"seed": "a",\r\n"rooms": 3}\x1a', status=1)

    def test_refusals(self):
        self.expect_the_same("--rooms", "2.5", status=1)
        self.expect_the_same("--threads", status=2)
        self.expect_the_same("--rooms", "9", "--grid-width", "2", "--grid-height", "2", "--seed", "a", status=3)

    def test_a_request_without_a_seed_gets_a_new_one(self):
        seeds = {json.loads(run(WINDOWS, "--rooms", "2")[1])["seed"] for _ in range(2)}
        self.assertEqual(len(seeds), 2)

    def test_import_reads_every_encoding_and_linked_tilesets(self):
        folder = self.scratch()
        shutil.copytree(SOURCE / "tests/import/saved", folder, dirs_exist_ok=True)
        for name in ("zlib.tmx", "gzip.tmj", "csv.tmx", "json-tileset.tmx"):
            self.expect_the_same("import", (folder / name).rename(folder / f"{FOREIGN}{name}"))

    def test_import_expands_wildcards_as_a_shell_does(self):
        rooms = PACKAGE / "examples/rooms"
        names = [path.relative_to(PACKAGE) for kind in ("*.txt", "*.tmx") for path in sorted(rooms.glob(kind))]
        expected = run(NATIVE, "import", *names, folder=PACKAGE)
        self.assertEqual(expected[0], 0)
        found = run(WINDOWS, "import", "examples\\rooms\\*.txt", "examples/rooms/*.tmx", folder=PACKAGE)
        self.assertEqual(found[:2], expected[:2])
        self.expect_the_same("import", "none/*.tmx", status=4)

    def test_the_library_in_a_host_with_threads_and_locales(self):
        for request in ('{"seed": 1, "layout": "corridors", "roomShare": 0.25}', '{"rooms": 2.5}'):
            status, reply, _ = run(["wine", PACKAGE / "host.exe"], request)
            self.assertEqual(status, 0)
            self.assertEqual(reply.replace(b"\r\n", b"\n"), b"".join(run(NATIVE, given=request.encode())[1:]))

    def test_the_example_builds_a_mission_in_drawn_rooms(self):
        status, level, _ = run(["wine", PACKAGE / "example.exe"])
        self.assertEqual(status, 0)
        self.assertRegex(level, rb'(?s)%.*K key "iron"')

    def test_it_needs_only_what_windows_has(self):
        for name in ("dungeongen.exe", "dungeond.dll"):
            needed = re.findall(r"DLL Name: (\S+)", headers(name))
            self.assertIn("KERNEL32.dll", needed)
            for library in needed:
                self.assertRegex(library, r"^(KERNEL32|ADVAPI32|api-ms-win-crt-.*)\.dll$")

    def test_the_library_exports_only_its_functions(self):
        exported = re.findall(r"^\t\[ *\d+\] (\w+)$", headers("dungeond.dll"), re.MULTILINE)
        self.assertCountEqual(exported, (SOURCE / "src/library/exports.txt").read_text().split())

    def test_it_carries_the_licences(self):
        notices = (PACKAGE / "THIRD-PARTY-NOTICES.txt").read_text()
        for holder in ("Lehtinen", "Frank Denis", "Expat maintainers", "Mark Adler", "mingw-w64", "Zig contributors"):
            self.assertIn(holder, notices)


if __name__ == "__main__":
    unittest.main()
