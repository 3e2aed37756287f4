"""?format=svg"""
import re
import unittest
from collections import Counter
from xml.etree import ElementTree

from formats.levels import AWKWARD_LEVEL, AWKWARD_SHOWN, ITEMS, TABLES, FormatTest, chain, footprint, tiles_of

TILE = 16


def parse(source):
    svg = ElementTree.fromstring(source)
    for element in svg.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return svg


def layer(svg, name, tag):
    return svg.findall(f".//g[@class='{name}']//{tag}")


def segments(paths):
    """The straight lines of path data, as pairs of tiles."""
    for path in paths:
        for command, first, second in re.findall(r"([Mhvz])(-?\d*) ?(\d*)", path.get("d")):
            if command == "M":
                x, y = start = int(first) // TILE, int(second) // TILE
                continue
            step = int(first or 0) // TILE
            end = {"h": (x + step, y), "v": (x, y + step), "z": start}[command]
            yield (x, y), end
            x, y = end


def filled(paths):
    """The tiles inside, by SVG's nonzero rule."""
    winding = Counter()
    for (x, top), (_, bottom) in segments(paths):
        for y in range(min(top, bottom), max(top, bottom)):
            for left in range(x):
                winding[left, y] += 1 if bottom > top else -1
    return {tile for tile, turns in winding.items() if turns}


def stroked(paths, reach):
    return {
        (x, y)
        for (x1, y1), (x2, y2) in segments(paths)
        for x in range(min(x1, x2) - reach, max(x1, x2) + reach + 1)
        for y in range(min(y1, y2) - reach, max(y1, y2) + reach + 1)
    }


def tile_of(element):
    return int(element.get("x")) // TILE, int(element.get("y")) // TILE


def uses(svg, *names):
    return [use for use in layer(svg, "map", "use") if use.get("href").removeprefix("#glyph-") in names]


class SvgTest(FormatTest):
    format, content_type = "svg", "image/svg+xml"

    def pictures(self):
        return [(dungeon, parse(source)) for dungeon, source in self.levels()]

    def test_outlines_cover_exactly_the_tiles(self):
        for dungeon, svg in self.pictures():
            self.assertEqual(filled(layer(svg, "rooms", "path")), tiles_of(dungeon, "."))
            self.assertEqual(stroked(layer(svg, "corridors", "path"), 0), tiles_of(dungeon, ",+SL"))
            solid = filled(layer(svg, "walls", "path")) | stroked(layer(svg, "corridor-walls", "path"), 1)
            self.assertEqual(solid, tiles_of(dungeon, "#.,+SL"))

    def test_doors_and_marks_are_on_their_tiles(self):
        for dungeon, svg in self.pictures():
            for names, tile in ((("door", "upright-door"), "+"), (("secret-door",), "S"), (("lock",), "L")):
                self.assertEqual(set(map(tile_of, uses(svg, *names))), tiles_of(dungeon, tile))
            for name in ("entrance", "boss"):
                self.assertEqual(
                    list(map(tile_of, uses(svg, name))), [(dungeon[name]["x"], dungeon[name]["y"])]
                )

    def test_a_lock_and_its_key_share_a_colour_and_a_number(self):
        for dungeon, svg in self.pictures():
            numbers = {tile_of(text): int(text.text) for text in layer(svg, "marks", "text")}
            locks, keys = uses(svg, "lock"), uses(svg, "key")
            self.assertEqual(len({lock.get("fill") for lock in locks}), len(dungeon["keys"]))
            for key, drawn_lock, drawn_key in zip(dungeon["keys"], locks, keys):
                link = next(link for link in dungeon["links"] if link["lock"] == key["lock"])
                self.assertIn(
                    tile_of(drawn_lock), [(link["fromX"], link["fromY"]), (link["toX"], link["toY"])]
                )
                self.assertEqual(tile_of(drawn_key), (key["x"], key["y"]))
                self.assertEqual(drawn_lock.get("fill"), drawn_key.get("fill"))
                self.assertEqual(
                    [numbers[tile_of(drawn_lock)], numbers[tile_of(drawn_key)]], [key["lock"]] * 2
                )

    def test_items_have_their_footprints(self):
        for dungeon, svg in self.pictures():
            drawn = []
            for group in svg.findall(".//g[@class='items']/g"):
                width, height = (
                    round(int(group.find(".//rect").get(side)) / TILE) for side in ("width", "height")
                )
                drawn += [
                    (group.findtext("title"), *tile_of(use), width, height) for use in group.findall("use")
                ]
            fields = ("item", "x", "y", "width", "height")
            self.assertEqual(
                drawn, [tuple(map(placement.get, fields)) for placement in dungeon["placements"]]
            )

    def test_each_type_has_one_colour_on_every_seed_and_in_the_legend(self):
        colours = set()
        for dungeon, svg in self.pictures():
            legend = {
                entry.findtext("text").strip(): entry.find("g/rect").get("fill")
                for entry in svg.findall(".//g[@class='entry']/g/rect/../..")
            }
            for room, path in zip(dungeon["rooms"], layer(svg, "rooms", "path")):
                self.assertEqual(legend[room["type"]], path.get("fill"))
                colours.add((room["type"], path.get("fill")))
        self.assertEqual(
            sorted(name for name, _ in colours), ["boss", "entrance", "normal", "secret", "shop"]
        )
        self.assertEqual(len({colour for _, colour in colours}), 5)

    def test_labels_name_their_rooms_and_avoid_items(self):
        graph = chain({"id": "gate"}, {"id": "forge", "type": "shop"}, {"id": "hall"}, {"id": "den"})
        for seed in range(10):
            request = {"seed": seed, "graph": graph, "items": ITEMS, "tables": TABLES}
            dungeon = self.ask("/dungeon", request).json()
            labels = {
                text.text: tile_of(text) for text in layer(parse(self.render(request)), "labels", "text")
            }
            taken = set().union(*map(footprint, dungeon["placements"]))
            for room in dungeon["rooms"]:
                for word in {room["name"], room["type"]} - {"normal"}:
                    self.assertIn(labels[word], footprint(room) - taken)

    def test_users_text_stays_text(self):
        svg = parse(self.render(AWKWARD_LEVEL))
        self.assertLessEqual(
            {element.tag for element in svg.iter()},
            {"svg", "title", "defs", "g", "rect", "circle", "path", "use", "text", "tspan"},
        )
        titles = [title.text for title in svg.iter("title")]
        self.assertIn(f"Dungeon seed {AWKWARD_SHOWN}", titles)
        self.assertIn(f"room 1: type {AWKWARD_SHOWN}, name {AWKWARD_SHOWN}", titles)
        self.assertIn(f"item {AWKWARD_SHOWN}", titles)
        self.assertIn("name </title><script>&a…", [text.text for text in layer(svg, "labels", "text")])

    def test_size_follows_the_rooms_and_not_their_area(self):
        small, large = (self.render({"seed": 1, "rooms": rooms}) for rooms in (1000, 10000))
        self.assertLess(len(large), 11 * len(small))
        self.assertLess(len(large), 300 * 10000)
        svg = parse(large)
        self.assertEqual(len(layer(svg, "rooms", "path")), 10000)
        self.assertEqual(max(int(svg.get("width")), int(svg.get("height"))), 4096)


if __name__ == "__main__":
    unittest.main()
