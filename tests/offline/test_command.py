"""The dungeongen command: its arguments, input, errors and exit statuses."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_DIR"])
COMMAND = Path(os.environ["BUILD_DIR"], "dungeongen")


def run(*words, piped=b"", stdout=subprocess.PIPE):
    return subprocess.run([COMMAND, *words], input=piped, stdout=stdout, stderr=subprocess.PIPE, check=False)


class CommandTest(unittest.TestCase):
    def output(self, *words, piped=b""):
        result = run(*words, piped=piped)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout

    def failure(self, status, *words, piped=b""):
        result = run(*words, piped=piped)
        self.assertEqual((result.returncode, result.stdout), (status, b""))
        return result.stderr.decode()

    def test_every_way_to_give_a_request_agrees(self):
        request = b'{"seed": "-1", "rooms": 3, "roomWidth": 5}'
        expected = self.output("dungeon", "-", piped=request)
        self.assertEqual([room["width"] for room in json.loads(expected)["rooms"]], [5, 5, 5])
        self.assertEqual(self.output(piped=request), expected)
        self.assertEqual(self.output("--format", "json", piped=request), expected)
        self.assertEqual(self.output("--seed", "-1", "--rooms", "3", "--room-width", "5"), expected)
        self.assertEqual(self.output("--seed=-1", "dungeon", "--ROOMS=3", "--roomWidth", "5"), expected)
        self.assertEqual(self.output("--seed", "-1", "-", "--room-width=5", piped=b'{"rooms": 3}'), expected)
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(request)
            self.assertEqual(self.output(file.name), expected)
            self.assertEqual(self.output("dungeon", "--", file.name), expected)

    def test_import_takes_only_files(self):
        self.assertIn("needs at least one file", self.failure(2, "import"))
        self.assertIn("import takes only files", self.failure(2, "import", "a.txt", "--legend", "b.txt"))
        self.assertIn("-a.txt: This cannot be read", self.failure(4, "import", "--", "-a.txt"))
        self.assertIn(b"dungeongen import FILE...", self.output("import", "--help"))

    def test_flags_leave_a_script_s_input_alone(self):
        self.assertEqual(json.loads(self.output("--seed", "a", piped=b"b\nc\n"))["seed"], "a")

    def test_warnings_go_to_standard_error_in_every_format(self):
        request = rb'{"seed": 1, "items": [{"id": "a", "roomTypes": ["\u001bvault"]}]}'
        for name in ("json", "text", "svg", "tiled", "tmx"):
            result = run("-", "--format", name, piped=request)
            self.assertEqual(result.returncode, 0)
            self.assertRegex(result.stderr,
                             rb'^dungeongen: warning: unknown_room_type at /items/0/\S+ .*"\?vault".*\n$')

    def test_a_value_is_taken_as_typed(self):
        for seed in ("a-b=c", "--x", "é\x1b\"%20+"):
            self.assertEqual(json.loads(self.output("deck", f"--seed={seed}"))["seed"], seed)

    def test_every_boolean_field_stands_without_a_value(self):
        schemas = json.loads((SOURCE / "api/openapi.json").read_bytes())["components"]["schemas"]
        switches = [name for schema, body in schemas.items() if schema.endswith("Request")
                    for name, field in body["properties"].items() if field.get("type") == "boolean"]
        self.assertIn("omitTiles", switches)
        for name in switches:
            request = {"seed": "a", "layout": "templates"}
            for words, value in (([f"--{name}"], True), ([f"--{name}", "false"], False)):
                self.assertEqual(self.output(*words, "-", piped=json.dumps(request).encode()),
                                 self.output(piped=json.dumps({**request, name: value}).encode()))

    def test_help_and_version(self):
        self.assertTrue(self.output("--help").startswith(b"Usage: dungeongen"))
        self.assertRegex(self.output("--version"), rb"^dungeongen \d+\.\d+\.\d+\n$")
        self.assertEqual(self.output("--version", "1", "--seed", "a"), self.output("--seed", "a"))

    def test_a_refusal_is_a_problem_on_standard_error(self):
        for status, code, words, piped in (
            (1, "out_of_range", ["--rooms", "0"], b""),
            (1, "unknown_field", ["--roms", "3"], b""),
            (1, "duplicate_field", ["-", "--rooms", "3"], b'{"rooms": 4}'),
            (1, "malformed_json", [], b"{"),
            (1, "body_too_large", [], b"{}" + b" " * (3 << 20)),
            (3, "impossible", ["--rooms", "50", "--grid-width", "2", "--grid-height", "2"], b""),
        ):
            self.assertEqual(json.loads(self.failure(status, *words, piped=piped))["code"], code)

    def test_a_bad_command_line_names_the_word(self):
        for words, phrase in (
            (["--seed"], '"--seed" needs a value'),
            (["--room-width", "--rooms", "3"], '"--room-width" needs a value'),
            (["-s", "a"], '"-s" is not a flag'),
            (["dungon"], '"dungon" is neither an operation nor a file'),
            (["dungon", "a.json"], '"dungon" is not an operation'),
            (["deck", "a.json", "b.json"], '"b.json" is a second file'),
            (["--rooms=1"] * 65, "too many"),
        ):
            self.assertIn(phrase, self.failure(2, *words))

    def test_an_unreadable_file_is_named_without_its_control_characters(self):
        self.assertIn('"a?[2J.json" cannot be read: No such file', self.failure(4, "a\x1b[2J.json"))
        self.assertIn("Is a directory", self.failure(4, "dungeon", str(SOURCE)))

    @unittest.skipUnless(Path("/dev/full").exists(), "needs /dev/full")
    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            self.assertEqual(run("deck", stdout=full).returncode, 4)


if __name__ == "__main__":
    unittest.main()
