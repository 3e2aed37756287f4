"""?format=text"""
import re
import unicodedata
import unittest

from formats.levels import AWKWARD_LEVEL, AWKWARD_SHOWN, FormatTest, footprint


def symbols_in(text):
    return {name: symbol for symbol, name in re.findall(r"^(\S) (\S+) \(\d+.*\)$", text, re.MULTILINE)}


class TextTest(FormatTest):
    format, content_type = "text", "text/plain"

    def test_the_map_is_the_tiles_with_items_and_marks_on_them(self):
        for dungeon, text in self.levels():
            rows = [list(row) for row in dungeon["tiles"]["rows"]]
            symbols = symbols_in(text)
            for placement in dungeon["placements"]:
                for x, y in footprint(placement):
                    rows[y][x] = symbols[placement["item"]]
            for symbol, marks in (
                ("@", [dungeon["entrance"]]),
                ("B", [dungeon["boss"]]),
                ("K", dungeon["keys"]),
            ):
                for mark in marks:
                    rows[mark["y"]][mark["x"]] = symbol
            self.assertEqual(
                text.split("\n")[: len(rows) + 1], ["".join(row).rstrip() for row in rows] + [""]
            )

    def test_the_legend_explains_every_symbol(self):
        for dungeon, text in self.levels():
            picture, legend = text.rsplit("\n\n", 1)
            self.assertLessEqual(
                set(picture) - set(" \n"), set(re.findall(r"(?:^|  )(\S) \w", legend, re.MULTILINE))
            )

    def test_the_legend_pairs_locks_with_keys_and_names_rooms(self):
        for dungeon, text in self.levels():
            locks = re.findall(r"lock (\d+) at (\d+),(\d+)  K its key at (\d+),(\d+)", text)
            self.assertEqual(len(locks), len(dungeon["keys"]))
            for key, (lock, x, y, key_x, key_y) in zip(dungeon["keys"], (map(int, each) for each in locks)):
                self.assertEqual((lock, key_x, key_y), (key["lock"], key["x"], key["y"]))
                self.assertEqual(dungeon["tiles"]["rows"][y][x], "L")
            for room in dungeon["rooms"]:
                if room["name"] or room["type"] in ("shop", "secret"):
                    self.assertIn("room {id} at {centerX},{centerY}: {type}".format(**room), text)

    def test_symbols_come_from_ids_and_outlast_seeds_and_appended_items(self):
        items = [
            {"id": name, "min": 0, "max": 1}
            for name in ("chest", "crate", "coin", "Key", "slime", "sword", "#")
        ]
        expected = {"chest": "c", "crate": "C", "coin": "o", "Key": "k", "slime": "s", "sword": "w", "#": "a"}
        for seed in range(3):
            for count in (2, len(items)):
                text = self.render({"seed": seed, "rooms": 1, "items": items[:count]})
                self.assertEqual(symbols_in(text), dict(list(expected.items())[:count]))

    def test_the_most_items_have_distinct_narrow_symbols(self):
        items = [{"id": f"SLBK{i}", "per": "dungeon"} for i in range(1024)]
        text = self.render({"seed": 1, "rooms": 3, "roomWidth": 40, "roomHeight": 40, "items": items})
        symbols = set(symbols_in(text).values())
        self.assertEqual(len(symbols - set(" #.,+SL@BK")), 1024)
        self.assertLessEqual(symbols, set(text.rsplit("\n\n", 1)[0]))
        for symbol in symbols:
            self.assertIn(unicodedata.category(symbol)[0], "LNPS")
            self.assertNotIn(unicodedata.east_asian_width(symbol), ("W", "F"))

    def test_the_legend_counts_copies_that_did_not_fit(self):
        request = {
            "seed": 1,
            "rooms": 1,
            "roomWidth": 3,
            "roomHeight": 3,
            "items": [{"id": "rug", "min": 20, "walkable": True}],
        }
        self.assertIn("r rug (7, 13 unplaced)\n", self.render(request))

    def test_users_text_cannot_steer_a_terminal(self):
        text = self.render(AWKWARD_LEVEL)
        self.assertTrue(text.replace("\n", "").isprintable())
        for field in ("seed", "name", "type", "item"):
            self.assertIn(f"{field} {AWKWARD_SHOWN}", text)


if __name__ == "__main__":
    unittest.main()
