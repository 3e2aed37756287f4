"""The command and the library keep what each release had."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from itertools import product
from pathlib import Path

from release import interface
from release.samples import ROWS, SAMPLES, seeded

BUILD = Path(os.environ["BUILD_DIR"])
RELEASES = interface.releases()
OLD_HEADER = Path(__file__).with_name("1.0.0") / "dungeond.h"
JSON_ONLY = {"format": {"enum": ["json"]}}


def run(program, *arguments, request=""):
    return subprocess.run([BUILD / program, *map(str, arguments)], input=request, capture_output=True, text=True)


class OfflineTest(unittest.TestCase):
    def output(self, program, *arguments, request=""):
        result = run(program, *arguments, request=request)
        self.assertEqual(result.returncode, 0, (arguments, result.stderr))
        self.assertTrue(result.stdout)
        return result.stdout

    def test_a_program_with_the_released_header_gets_what_the_command_prints(self):
        calls = [(release, operation, form) for release, record in RELEASES.items() for operation in SAMPLES[release]
                 for form in record["fields"].get(f"POST /{operation} query", JSON_ONLY)["format"]["enum"]]
        for release, operation, form in calls:
            request = json.dumps(seeded(release, operation)[0])
            self.assertEqual(self.output("tests/release/old_program", operation, form, request),
                             self.output("dungeongen", operation, "-", "--format", form, request=request))

    def test_that_program_sees_a_refusal(self):
        result = run("tests/release/old_program", "loot", "json", "{}")
        self.assertEqual((result.returncode, json.loads(result.stdout)["code"]), (1, "missing_field"))

    def test_the_library_keeps_its_soname_and_declarations(self):
        headers = subprocess.check_output(["objdump", "-p", BUILD / ".libs/libdungeond.so"], text=True)
        self.assertRegex(headers, r"SONAME +libdungeond\.so\.1\n")
        released = interface.declarations(OLD_HEADER)
        self.assertEqual(len(released), 2)
        released.update(*(record.get("functions", []) for record in RELEASES.values()))
        self.assertLessEqual(released, interface.declarations(Path(os.environ["SOURCE_DIR"], "api/dungeond.h")))

    def test_each_scalar_field_is_a_flag_in_both_spellings(self):
        for record, operation in product(RELEASES.values(), ("dungeon", "deck")):
            expected = self.output("dungeongen", operation, "--seed=a")
            for name, facts in record["fields"][f"GET /{operation} query"].items():
                for flag in {name, re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), name)}:
                    if name != "seed":
                        value = facts["default"] if "default" in facts else facts["enum"][0]
                        self.assertEqual(self.output("dungeongen", operation, "--seed", "a", f"--{flag}", value),
                                         expected, flag)

    def test_switches_need_no_value(self):
        arguments = ["--seed", "a", "--layout", "templates", "--seal-doors", "--omit-tiles"]
        self.assertEqual(json.loads(self.output("dungeongen", *arguments))["tiles"]["rows"], [])
        self.assertIn("--format", self.output("dungeongen", "--help"))
        self.assertRegex(self.output("dungeongen", "--version"), r"\d+\.\d+")

    def test_a_request_comes_from_a_file_or_a_pipe(self):
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            print('{"seed": "a"}', file=file, flush=True)
            self.assertEqual(self.output("dungeongen", file.name), self.output("dungeongen", request='{"seed": "a"}'))

    def test_it_imports_rooms_checks_presets_and_surveys_on_threads(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "crypt.json").write_text("{}")
            self.assertIn("crypt", self.output("dungeongen", "presets", folder))
            room = Path(folder, "cell.txt")
            room.write_text("\n".join(["[cell]", *ROWS, ""]))
            self.assertEqual(json.loads(self.output("dungeongen", "import", room))["templates"][0]["rows"], ROWS)
        self.assertIn("bossDepth", self.output("dungeongen", "survey", "--count", 2, "--threads", 2))

    def test_exit_statuses(self):
        for status, arguments in [(1, ["--rooms", "many"]), (2, ["--rooms"]), (3, ["--rooms", 2, "--loops", 5]),
                                  (4, [BUILD / "no-such-file.json"])]:
            self.assertEqual(run("dungeongen", *arguments).returncode, status, arguments)

    def test_a_body_can_be_too_large(self):
        result = run("dungeongen", request=" " * (64 << 20))
        self.assertEqual(json.loads(result.stderr)["code"], "body_too_large")


if __name__ == "__main__":
    unittest.main()
