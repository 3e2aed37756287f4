"""What version 2 adds to each format, held to the JSON reply."""
import json
import os
import re
import unittest
from pathlib import Path

from formats import test_svg as svg_tools
from formats import test_tiled as tiled_tools
from formats.levels import AWKWARD, AWKWARD_SHOWN, FormatTest, chain, footprint, tiles_of
from formats.test_text import symbols_in
from formats.test_tiled import objects

MISSION = json.loads(Path(os.environ["SOURCE_DIR"], "api/examples/dungeon-mission.json").read_text("utf-8"))
TERRAIN = '"'
REQUESTS = [{**MISSION, "seed": seed, "doorWidth": width} for seed in range(4) for width in (1, 2)]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

AWKWARD_MISSION = {
    "seed": 1,
    "keyTypes": [{"id": AWKWARD}],
    "graph": {
        **chain({"id": "a", "gives": [AWKWARD]}, {"id": "b"}),
        "edges": [{"from": "a", "to": "b", "needs": [AWKWARD]}],
    },
    "legend": [{"symbol": symbol, "tile": "terrain", "marker": AWKWARD} for symbol in "<\\é🐉"],
    "templates": [{"id": "t", "open": True, "rows": [".....", ".<\\..", ".é🐉..", "....."]}],
}


def drawn_with(dungeon, symbol):
    return tiles_of({"tiles": {"rows": dungeon["tiles"]["symbols"]}}, symbol)


def spot(thing):
    return thing["x"], thing["y"]


def ends(link):
    return [(link["fromX"], link["fromY"]), (link["toX"], link["toY"])]


def warp_ends(dungeon):
    return [end for link in dungeon["links"] if link["warp"] for end in ends(link)]


def first_heading(dungeon, link):
    """Away from the floor of the room that the link starts in."""
    room = footprint(dungeon["rooms"][link["from"]])
    return next(name for name, (x, y) in STEPS.items() if (link["fromX"] - x, link["fromY"] - y) in room)


class MissionTest(FormatTest):
    def levels(self):
        return [(self.ask("/dungeon", each).json(), self.render({**each, "omitTiles": True})) for each in REQUESTS]


class JsonTest(MissionTest):
    def test_symbols_come_back_as_they_were_drawn(self):
        dungeon = self.ask("/dungeon", AWKWARD_MISSION).json()
        for room in dungeon["rooms"]:
            x, y = room["templateX"], room["templateY"]
            drawn = [row[x:x + 5] for row in dungeon["tiles"]["symbols"][y:y + 4]]
            self.assertEqual(drawn, AWKWARD_MISSION["templates"][0]["rows"])
        self.assertEqual({len(row) for row in dungeon["tiles"]["symbols"]}, {dungeon["tiles"]["width"]})
        self.assertEqual((dungeon["keys"][0]["id"], dungeon["links"][0]["needs"]), (AWKWARD, [AWKWARD]))


class TextTest(MissionTest):
    format, content_type = "text", "text/plain"

    def test_the_map_is_the_tiles_with_signs_on_them(self):
        for dungeon, text in self.levels():
            signs = dict.fromkeys(drawn_with(dungeon, TERRAIN), ":")
            signs |= dict.fromkeys(map(spot, dungeon["markers"]), "&") | dict.fromkeys(warp_ends(dungeon), "<")
            for placement in dungeon["placements"]:
                signs |= dict.fromkeys(footprint(placement), symbols_in(text)[placement["item"]])
            signs |= dict.fromkeys(map(spot, dungeon["keys"]), "K")
            signs |= {spot(dungeon["entrance"]): "@", spot(dungeon["boss"]): "B"}
            rows = ["".join(signs.get((x, y), tile) for x, tile in enumerate(row)).rstrip()
                    for y, row in enumerate(dungeon["tiles"]["rows"])]
            self.assertEqual(re.sub("[↑→↓←⇑⇒⇓⇐]", "+", text).split("\n")[:len(rows)], rows)

    def test_arrows_point_the_way_and_the_legend_names_keys(self):
        for dungeon, text in self.levels():
            for link in dungeon["links"]:
                if link["oneWay"] or link["shortcut"]:
                    arrows = dict(zip(STEPS, "↑→↓←" if link["oneWay"] else "⇑⇒⇓⇐"))
                    row = text.split("\n")[link["fromY"]]
                    self.assertEqual(row[link["fromX"]], arrows[first_heading(dungeon, link)])
            for key in dungeon["keys"]:
                self.assertIn('K key "{id}" at {x},{y}'.format(**key), text)
            locks = re.findall(r"L lock at (\d+),(\d+), needs (.*)", text)
            self.assertEqual([re.findall(r'"(\w+)"', needs) for _, _, needs in locks],
                             [link["needs"] for link in dungeon["links"] if link["lock"]])
            self.assertLessEqual({(int(x), int(y)) for x, y, _ in locks}, tiles_of(dungeon, "L"))

    def test_users_text_stays_text(self):
        text = self.render(AWKWARD_MISSION)
        for start in ("K key", "& marker", "needs"):
            self.assertIn(f'{start} "{AWKWARD_SHOWN}"', text)


class SvgTest(MissionTest):
    format, content_type = "svg", "image/svg+xml"

    def pictures(self):
        return [(dungeon, svg_tools.parse(source)) for dungeon, source in self.levels()]

    def test_outlines_cover_exactly_the_tiles(self):
        for dungeon, svg in self.pictures():
            for paths, tiles in (
                (svg_tools.layer(svg, "rooms", "path"), tiles_of(dungeon, ".")),
                (svg_tools.layer(svg, "corridors", "path"), tiles_of(dungeon, ",+SL")),
                (svg.findall(".//path[@class='solid']"), tiles_of(dungeon, "%")),
                (svg.findall(".//path[@class='terrain']"), drawn_with(dungeon, TERRAIN)),
            ):
                self.assertEqual(svg_tools.filled(paths), tiles)

    def test_signs_are_on_their_tiles(self):
        for dungeon, svg in self.pictures():
            for name, tiles in (("warp", warp_ends(dungeon)), ("marker", map(spot, dungeon["markers"]))):
                self.assertCountEqual(map(svg_tools.tile_of, svg_tools.uses(svg, name)), tiles)
            for name, rule in (("one-way", "oneWay"), ("shortcut", "shortcut")):
                headings = [first_heading(dungeon, link) for link in dungeon["links"] if link[rule]]
                self.assertEqual(
                    [re.match(r"rotate\((\d+)", use.get("transform"))[1] for use in svg_tools.uses(svg, name)],
                    [str(90 * list(STEPS).index(heading)) for heading in headings],
                )

    def test_each_need_has_a_padlock_in_the_colour_of_its_keys(self):
        for dungeon, svg in self.pictures():
            colours = {key["id"]: use.get("fill") for key, use in zip(dungeon["keys"], svg_tools.uses(svg, "key"))}
            self.assertEqual(len(set(colours.values())), len(MISSION["keyTypes"]))
            self.assertEqual([use.get("fill") for use in svg_tools.uses(svg, "lock")],
                             [colours[need] for link in dungeon["links"] for need in link["needs"]])
            names = {entry.findtext("text").strip() for entry in svg.findall(".//g[@class='entry']")}
            self.assertLessEqual(set(colours), names)

    def test_turned_items_have_their_footprints(self):
        for dungeon, svg in self.pictures():
            sizes = {"#" + group.get("id"): [(int(group[0].get(side)) + 2) // 16 for side in ("width", "height")]
                     for group in svg.findall(".//g[@class='items']/g/defs/g")}
            uses = svg_tools.layer(svg, "items", "use")
            self.assertEqual([(*svg_tools.tile_of(use), *sizes[use.get("href")]) for use in uses],
                             [(*spot(each), each["width"], each["height"]) for each in dungeon["placements"]])

    def test_users_text_stays_text(self):
        svg = svg_tools.parse(self.render(AWKWARD_MISSION))
        self.assertIn(AWKWARD_SHOWN, [title.text for title in svg.iter("title")])
        self.assertIsNone(svg.find(".//script"))


class TiledTest(MissionTest):
    format, content_type = "tiled", "application/json"

    def maps(self):
        return [(dungeon, json.loads(source)) for dungeon, source in self.levels()]

    def test_the_tile_layer_has_solid_tiles_and_terrain(self):
        for dungeon, tiled in self.maps():
            gids = {tile["type"]: tile["id"] + 1 for tile in tiled["tilesets"][0]["tiles"]}
            gid_of = {tile: gids[name] for name, tile in tiled_tools.TILE_OF_TYPE.items()}
            gid_of |= {" ": 0, "%": gids["solid"]}
            pairs = zip("".join(dungeon["tiles"]["rows"]), "".join(dungeon["tiles"]["symbols"]))
            self.assertEqual(tiled["layers"][0]["data"],
                             [gids["terrain"] if symbol == TERRAIN else gid_of[tile] for tile, symbol in pairs])
            self.assertEqual(tiled_tools.properties(tiled)["solution"], ",".join(map(str, dungeon["solution"])))

    def test_each_doorway_is_one_object_with_its_rules(self):
        for dungeon, tiled in self.maps():
            doors = objects(tiled, "doors")
            for name, tile in (("door", "+"), ("secretDoor", "S"), ("lockedDoor", "L")):
                boxes = [{key: int(door[key]) for key in ("x", "y", "width", "height")}
                         for door in doors if door["type"] == name]
                self.assertEqual(set().union(*map(footprint, boxes)), tiles_of(dungeon, tile))
            for index, link in enumerate(dungeon["links"]):
                own = [door for door in doors if door["link"] == index]
                self.assertEqual(len(own), min(link["length"], 2))
                for door in own:
                    rules = ("from", "to", "lock", "secret", "oneWay", "shortcut")
                    self.assertEqual(tiled_tools.pick(door, *rules), tiled_tools.pick(link, *rules))
                    self.assertEqual([name[6:] for name in door if name.startswith("needs_")], link["needs"])
                if own:
                    self.assertEqual(own[0]["heading"], first_heading(dungeon, link))

    def test_warps_markers_keys_and_items_are_objects(self):
        for dungeon, tiled in self.maps():
            warps = objects(tiled, "warps")
            self.assertEqual(list(map(spot, warps)), warp_ends(dungeon))
            ids = [each["id"] for layer in tiled["layers"] if layer["name"] == "warps" for each in layer["objects"]]
            self.assertEqual([warp["target"] for warp in warps], ids[::-1])
            self.assertEqual([(each["name"], each["room"], *spot(each)) for each in objects(tiled, "markers")],
                             [(each["marker"], each["room"], *spot(each)) for each in dungeon["markers"]])
            self.assertEqual([(each["keyType"], each["lock"], *spot(each)) for each in objects(tiled, "marks")[2:]],
                             [(each["id"], each["lock"], *spot(each)) for each in dungeon["keys"]])
            self.assertEqual([(each.get("itemRotation", 0), each.get("link", -1)) for each in objects(tiled, "items")],
                             [(each["rotation"], each["link"]) for each in dungeon["placements"]])
            self.assertEqual([(each["zone"], each["templateMirrored"]) for each in objects(tiled, "rooms")],
                             [(each["zone"], each["mirrored"]) for each in dungeon["rooms"]])


if __name__ == "__main__":
    unittest.main()
