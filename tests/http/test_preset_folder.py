"""The daemon and dungeongen judge a folder of presets alike, and name each bad file."""
import os
import re
import subprocess
import unittest
from pathlib import Path

from support.daemon import PATIENCE, environment, program
from support.presets import PresetTest
from support.wire import BODY_LIMIT

SOURCE = Path(os.environ["SOURCE_DIR"])
COMMAND = Path(program()).with_name("dungeongen")


def run(*words):
    return subprocess.run(words, capture_output=True, text=True, errors="replace", timeout=PATIENCE,
                          env=environment(DUNGEOND_PORT="0"))


class Folder(PresetTest):
    def assert_refused(self, status, *patterns):
        """`status` is that of dungeongen. There is one line for each pattern."""
        for words, wanted in [((program(), "--presets"), 1), ((COMMAND, "presets"), status)]:
            result = run(*words, self.folder)
            self.assertEqual((result.returncode, result.stdout), (wanted, ""), result.stderr)
            self.assertEqual(len(result.stderr.splitlines()), len(patterns), result.stderr)
            for pattern in patterns:
                self.assertRegex(result.stderr, re.escape(str(self.folder)) + pattern)

    def test_every_bad_file_is_named_with_the_usual_error(self):
        bad = {
            "broken": (b'{"rooms": ', '"malformed_json"'),
            "empty": (b"", '"malformed_json".*empty'),
            "utf16": ("{}".encode("utf-16"), '"invalid_encoding"'),
            "list": (b"[]", '"wrong_type"'),
            "large": (b"{}" + b" " * (BODY_LIMIT - 1), '"body_too_large"'),
            "misspelt": ({"roms": 3}, '"unknown_field","pointer":"/roms".*Did you mean'),
            "seeded": ({"seed": 0}, '"unusable_field","pointer":"/seed"'),
            "seeded_run": ({"seed": "a", "floors": [{}]}, '"unusable_field","pointer":"/seed"'),
            "cramped": ({"rooms": 50, "gridWidth": 2, "gridHeight": 2}, '"impossible"'),
            "overfull": ({"items": [{"id": "a", "min": 500, "required": True}]}, '"impossible"'),
            "late": ({"only": 1, "floors": [{}, {"rooms": 50, "gridWidth": 2, "gridHeight": 2}]}, "Floor 2"),
        }
        self.write(good=b"{}" + b" " * (BODY_LIMIT - 2), **{name: content for name, (content, _) in bad.items()})
        self.assert_refused(1, *(rf"/{name}\.json: {{.*{error}.*}}\n" for name, (_, error) in bad.items()))

    def test_bad_names(self):
        for name in ["two words.json", "a.b.json", "LOUD.JSON", "n" * 65 + ".json", "line\n\x1b.json"]:
            with self.subTest(name):
                (self.folder / name).write_text("{}")
                self.assert_refused(1, "/" + re.escape(re.sub("[\n\x1b]", "?", name)) + ": a preset's name is 1 to 64")
                (self.folder / name).unlink()

    def test_what_cannot_be_read(self):
        (self.folder / "folder.json").mkdir()
        os.mkfifo(self.folder / "pipe.json")
        (self.folder / "dangling.json").symlink_to("nothing")
        self.assert_refused(4, "/folder.json: is not a regular", "/pipe.json: is not a regular",
                            "/dangling.json: cannot be read")
        self.folder /= "missing"
        self.assert_refused(4, ": cannot be read")

    def test_the_most_presets(self):
        self.write(**{f"p{number}": {"rooms": 1} for number in range(1024)})
        self.assertEqual(len(self.serve().get("/presets").json()["presets"]), 1024)
        self.write(more={})
        self.assert_refused(1, ": has 1025 presets, and the presets limit is 1024")

    def test_other_files_are_left_alone(self):
        for name in ["README.md", "a.json~", "a.json.swp", ".#a.json", "._a.json", "request.schema.json"]:
            (self.folder / name).write_text("not a request")
        self.assertEqual(self.serve().get("/presets").json(), {"presets": []})
        result = run(COMMAND, "presets", self.folder)
        self.assertEqual(result.returncode, 1)
        self.assertIn("has no presets", result.stderr)

    def test_the_command_lists_a_sound_folder_and_warns(self):
        self.write(run={"floors": [{}]},
                   shallow={"layout": "templates", "sealDoors": True, "templates": [{"id": "a", "maxFloor": 5}]})
        daemon = self.serve()
        revisions = [daemon.get(f"/presets/{name}").headers["Preset-Revision"] for name in ("run", "shallow")]
        result = run(COMMAND, "presets", "--", self.folder)
        self.assertEqual((result.returncode, result.stdout), (0, "run run {}\nshallow dungeon {}\n".format(*revisions)))
        for text in (result.stderr, daemon.stderr()):
            self.assertIn("shallow.json: warning: impossible at /templates: Every floor from 6 is refused.", text)

    def test_bad_command_lines(self):
        for words in [(COMMAND, "presets"), (COMMAND, "presets", "a", "b"), (COMMAND, "presets", "a", "--seed"),
                      (program(), "--presets-only")]:
            self.assertEqual(run(*words).returncode, 2, words)

    def test_the_table_of_limits_is_that_of_the_code(self):
        limits = re.findall(r"LIMIT_(\w+) = (\d+)(?: << (\d+))?", (SOURCE / "src/presets/preset_set.h").read_text())
        rows = re.findall(r"^\| ([\w ]+) \| ([\d,]+) \|", (SOURCE / "docs/presets.md").read_text(), re.MULTILINE)
        self.assertEqual({name.upper().replace(" ", "_"): int(value.replace(",", "")) for name, value in rows},
                         {name: int(value) << int(shift or 0) for name, value, shift in limits})


if __name__ == "__main__":
    unittest.main()
