"""Each recipe gives, on many seeds, what docs/recipes.md says of it. The levels are asked for as presets."""

import collections
import json
import os
import subprocess
import unittest
from pathlib import Path

from support.daemon import PATIENCE, Daemon

RECIPES = Path(os.environ["SOURCE_DIR"], "api/examples/recipes")
COMMAND = Path(os.environ["BUILD_DIR"], "dungeongen")
SEEDS = range(1, 41)


def open_links(level, room):
    return [link for link in level["links"] if room in (link["from"], link["to"]) and not link["secret"]]


def placed(level, item):
    return [placement for placement in level["placements"] if placement["item"] == item]


def cycles(level):
    rooms = [room for room in level["rooms"] if room["type"] != "secret"]
    return sum(not link["secret"] for link in level["links"]) - len(rooms) + 1


class RecipesTest(unittest.TestCase):
    def clean_replies(self, name):
        """All different, with no warning and no missing item."""
        with Daemon("--presets", str(RECIPES)) as daemon:
            replies = [daemon.get(f"/presets/{name}?seed={seed}") for seed in SEEDS]
        self.assertEqual([reply.body for reply in replies if reply.status != 200], [])
        found = [reply.json() for reply in replies]
        floors = [floor for reply in found for floor in reply.get("floors", [reply])]
        self.assertEqual([each["warnings"] for each in found + floors if "warnings" in each], [])
        self.assertEqual([missing for floor in floors for missing in floor["unplaced"]], [])
        self.assertEqual(len({tuple(floor["tiles"]["rows"]) for floor in floors}), len(floors))
        return found

    def test_isaac_has_one_screen_for_each_room_and_prizes_at_dead_ends(self):
        for level in self.clean_replies("isaac"):
            self.assertEqual(collections.Counter(room["type"] for room in level["rooms"]),
                             {"entrance": 1, "normal": 8, "boss": 1, "shop": 1, "treasure": 1, "secret": 1})
            self.assertEqual((level["grid"]["cellWidth"], level["grid"]["cellHeight"]), (15, 9))
            for room in level["rooms"]:
                self.assertEqual((room["templateX"], room["templateY"]), (15 * room["gridX"], 9 * room["gridY"]))
                if room["type"] in ("boss", "shop", "treasure"):
                    self.assertEqual(len(open_links(level, room["id"])), 1)
            self.assertEqual((len(placed(level, "prize")), len(placed(level, "wares"))), (2, 3))

    def test_zelda_is_won_by_small_keys_then_the_bow_then_the_boss_key(self):
        for level in self.clean_replies("zelda"):
            keys = {key["room"]: key["id"] for key in level["keys"]}
            self.assertEqual([keys[room] for room in dict.fromkeys(level["solution"]) if room in keys],
                             ["small key", "small key", "bow", "boss key"])
            self.assertEqual([link["needs"] for link in open_links(level, level["boss"]["room"])], [["boss key"]])
            self.assertEqual(sum(link["shortcut"] for link in level["links"]), 1)

    def test_the_roguelike_fits_a_terminal_and_its_stairs_share_a_tile(self):
        for run in self.clean_replies("roguelike"):
            floors = run["floors"]
            self.assertEqual({(floor["tiles"]["width"], floor["tiles"]["height"]) for floor in floors}, {(80, 24)})
            self.assertEqual([(floor["exit"]["x"], floor["exit"]["y"]) for floor in floors[:-1]],
                             [(floor["entrance"]["x"], floor["entrance"]["y"]) for floor in floors[1:]])
            self.assertEqual([len(placed(floor, "amulet")) for floor in floors], [0] * 9 + [1])
            self.assertEqual({trap["room"] for floor in floors for trap in placed(floor, "trap")}, {-1})

    def test_the_caves_end_in_a_locked_lair_and_repeat_no_relic(self):
        for run in self.clean_replies("caves"):
            floors = run["floors"]
            self.assertEqual([(cycles(floor), len(floor["keys"])) for floor in floors],
                             [(1, 0), (1, 0), (2, 0), (0, 1)])
            relics = {drop["id"] for floor in floors for shrine in placed(floor, "shrine") for drop in shrine["loot"]}
            self.assertEqual(len(relics), 4)

    def test_the_turn_reshuffles_all_but_the_exhausted_card(self):
        request = json.loads((RECIPES / "decks/turn.json").read_text(encoding="utf-8"))
        for seed in SEEDS:
            reply = subprocess.run([COMMAND, "deck/play", "-"], input=json.dumps({**request, "seed": seed}).encode(),
                                   stdout=subprocess.PIPE, timeout=PATIENCE, check=True)
            piles = {pile["id"]: pile["cards"] for pile in json.loads(reply.stdout)["piles"]}
            self.assertEqual({name: len(cards) for name, cards in piles.items()},
                             {"deck": 2, "hand": 5, "discard": 0, "exhausted": 1})
            self.assertLessEqual({5, 6, 7}, set(piles["hand"]))


if __name__ == "__main__":
    unittest.main()
