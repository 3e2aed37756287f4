"""Runs and surveys as the command shows them."""

import contextlib
import json
import os
import pty
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

COMMAND = Path(os.environ["BUILD_DIR"], "dungeongen")
RUN = {"seed": "<a&b> id='x", "items": [{"id": "url(#urn)"}], "floors": [{"rooms": 3, "count": 4}, {"locks": 1}]}
SURVEY = {"count": 700, "where": [{"metric": "bossDepth", "min": 5}],
          "dungeon": {"items": [{"id": "urn", "max": 3, "minDepth": 4, "required": True}]}}


def call(operation, request, *flags, stderr=subprocess.PIPE):
    return subprocess.run([COMMAND, operation, "-", *flags], input=json.dumps(request), stdout=subprocess.PIPE,
                          stderr=stderr, encoding="utf-8", check=False)


class CommandTest(unittest.TestCase):
    def output(self, *arguments):
        result = call(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_text_shows_every_floor_with_its_exit(self):
        floors = json.loads(self.output("run", RUN))["floors"]
        texts = re.split(r"^== Floor \d.*\n", self.output("run", RUN, "--format", "text"), flags=re.MULTILINE)[1:]
        self.assertEqual(len(texts), 5)
        for floor, text in zip(floors[:-1], texts):
            self.assertEqual(text.splitlines()[floor["exit"]["y"]][floor["exit"]["x"]], ">")

    def test_svg_shows_every_floor_with_ids_of_its_own(self):
        root = ElementTree.fromstring(self.output("run", RUN, "--format", "svg"))
        self.assertEqual([group.get("data-floor") for group in root.findall("{*}g")], list("12345"))
        ids = [element.get("id") for element in root.iter() if element.get("id")]
        self.assertEqual(len(ids), len(set(ids)))
        used = {value[1:] for element in root.iter() for name, value in element.items() if name.endswith("href")}
        self.assertTrue(used and used <= set(ids))
        self.assertIn(RUN["seed"], root.findtext("{*}title"))
        self.assertIn("url(#urn)", "".join(root.itertext()))

    def test_a_tiled_map_holds_one_floor(self):
        self.assertIn("only", call("run", RUN, "--format", "tiled").stderr)
        tiled = json.loads(self.output("run", RUN, "--format", "tiled", "--only", "2"))
        self.assertEqual(tiled["width"], json.loads(self.output("run", RUN))["floors"][1]["tiles"]["width"])

    def test_any_number_of_threads_gives_one_result(self):
        endless = {"count": 1000000, "dungeon": {"rooms": 300}}
        for request, status in ((SURVEY, 0), (endless, 1)):
            results = [call("survey", request, "--format", "json", "--threads", count) for count in ("1", "2", "7")]
            self.assertEqual({(each.returncode, each.stdout, each.stderr) for each in results},
                             {(status, results[0].stdout, results[0].stderr)})

    def test_histograms_hold_the_figures_of_the_reply(self):
        reply = json.loads(self.output("survey", SURVEY, "--format", "json"))
        text = self.output("survey", SURVEY)
        depths = next(part for part in text.split("\n\n") if part.startswith("bossDepth"))
        self.assertEqual([[int(word) for word in row.split()[:2]] for row in depths.splitlines()[1:] if "#" in row],
                         [[bar["value"], bar["count"]] for bar in reply["metrics"][0]["histogram"]])
        self.assertIn(f"{reply['refusals'][0]['count']} refused as impossible", text)
        self.assertIn(f"{reply['matches']} of the seeds", text)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_a_terminal_shows_progress_and_is_left_clear(self):
        screen, terminal = pty.openpty()
        result = call("survey", {"count": 40}, "--threads", "2", stderr=terminal)
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as stream:
            while part := stream.read(4096):
                shown += part
        self.assertEqual(result.stdout, self.output("survey", {"count": 40}))
        self.assertRegex(shown, rb"\d+% +\d+ of 40 seeds\r\x1b\[K$")

    def test_threads_are_checked(self):
        for operation, count in (("survey", "0"), ("survey", "many"), ("run", "2")):
            result = call(operation, {}, "--threads", count)
            self.assertEqual(result.returncode, 2)
            self.assertIn("--threads", result.stderr)


if __name__ == "__main__":
    unittest.main()
