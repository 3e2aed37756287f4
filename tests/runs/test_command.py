"""Runs, surveys and played decks as the command shows them."""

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
    return subprocess.run([COMMAND, operation, "-", *flags], input=json.dumps(request, separators=(",", ":")),
                          stdout=subprocess.PIPE, stderr=stderr, encoding="utf-8", check=False)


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

    def test_rows_keep_to_the_steps_by_which_a_metric_grows(self):
        tables = [{"id": "t", "entries": [{"id": "gem", "min": 7, "max": 7}]}]
        request = {"dungeon": {"tables": tables, "items": [
            {"id": "urn", "per": "dungeon", "min": 3, "max": 42, "walkable": True, "table": "t"}]}}
        metrics = {each["metric"]: each["histogram"]
                   for each in json.loads(self.output("survey", request, "--format", "json"))["metrics"]}
        parts = {part.partition(": ")[0]: [row.split()[:2] for row in part.splitlines()[1:]]
                 for part in self.output("survey", request).split("\n\n")}
        self.assertEqual([label for label, _ in parts["width"]], [str(bar["value"]) for bar in metrics["width"]])
        self.assertEqual([label for label, _ in parts["loot:gem"][:2]], ["0-28", "35-63"])
        for name in ("width", "item:urn", "loot:gem"):
            self.assertEqual(sum(int(count) for _, count in parts[name]), 1000)
            for label, count in parts[name]:
                ends = [int(end) for end in label.split("-")]
                self.assertEqual(int(count),
                                 sum(bar["count"] for bar in metrics[name] if ends[0] <= bar["value"] <= ends[-1]))

    def test_a_terminal_shows_progress_and_is_left_clear(self):
        screen, terminal = pty.openpty()
        result = call("survey", {"count": 40}, "--threads", "2", stderr=terminal)
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as stream:
            while part := stream.read(4096):
                shown += part
        self.assertEqual(result.stdout, self.output("survey", {"count": 40}))
        *_, last_bar, blanks, rest = shown.split(b"\r")
        self.assertRegex(last_bar, rb"\d+% +\d+ of 40 seeds$")
        self.assertEqual([blanks.strip(b" "), rest], [b"", b""])
        self.assertGreaterEqual(len(blanks), len(last_bar))

    def test_a_game_may_have_100000_moves_with_every_field_written_out(self):
        defaults = {"count": 1, "cards": [], "shuffle": False, "refill": ""}
        moves = [{"from": "deck", "to": "discard", **defaults}, {"from": "discard", "to": "deck", **defaults}] * 50000
        piles = json.loads(self.output("deck/play", {"seed": 1, "pairs": 2, "moves": moves}))["piles"]
        self.assertEqual(piles, [{"id": "deck", "cards": [0, 1, 2, 3]}, {"id": "discard", "cards": []}])

    def test_threads_are_checked(self):
        for operation, count in (("survey", "0"), ("survey", "many"), ("run", "2")):
            result = call(operation, {}, "--threads", count)
            self.assertEqual(result.returncode, 2)
            self.assertIn("--threads", result.stderr)


if __name__ == "__main__":
    unittest.main()
