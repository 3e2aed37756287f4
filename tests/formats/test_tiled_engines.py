"""A Tiled map as Godot's importer, YATI, takes it.

A tile collides where the tileset gives it a shape. An object is a solid body unless its godot_node_type is "area".
A property becomes metadata only if its name is an identifier.
"""
import json
import unittest
from urllib.parse import unquote

from formats.levels import AWKWARD, LEVELS, FormatTest, footprint, tiles_of
from formats.test_tiled import TILE, objects, properties
from formats.test_version_2 import AWKWARD_MISSION, REQUESTS, STEPS, spot

IDENTIFIER = r"\A[A-Za-z_][A-Za-z0-9_]*\Z"
NAME_OF_ID = {
    "gold": "gold", "Gold": "Gold", "iron_key": "iron_key", "_": "_", "_a_": "_a_", "7": "7",
    "iron key": "iron__20key", "iron-key": "iron__2Dkey", "iron__20key": "iron__5F_20key",
    "iron_ key": "iron__5F__20key", "iron _key": "iron__20_key", "%20": "__2520", "épée": "__C3__A9p__C3__A9e",
}


def counts(owner, prefix):
    """By id, read back as the manual says."""
    return {
        unquote(name.removeprefix(prefix).replace("__", "%")): count
        for name, count in owner.items()
        if name.startswith(prefix)
    }


def every_object(tiled):
    return [each for layer in tiled["layers"][1:] for each in objects(tiled, layer["name"])]


def covered(things):
    boxes = ({key: int(each[key]) for key in ("x", "y", "width", "height")} for each in things)
    return set().union(*map(footprint, boxes))


def colliding_tiles(tiled):
    shaped = {tile["id"] + 1 for tile in tiled["tilesets"][0]["tiles"] if "objectgroup" in tile}
    layer = tiled["layers"][0]
    return {divmod(index, layer["width"])[::-1] for index, gid in enumerate(layer["data"]) if gid in shaped}


def walk(starts, blocked, allowed):
    """Stops at the first tile that is not allowed, and includes it."""
    reached, queue = set(starts), list(starts)
    for x, y in queue:
        for tile in {(x + dx, y + dy) for dx, dy in STEPS.values()} - blocked - reached:
            reached.add(tile)
            if tile in allowed:
                queue.append(tile)
    return reached


class EnginesTest(FormatTest):
    format, content_type = "tiled", "application/json"

    def map_of(self, request):
        return json.loads(self.render(request))

    def maps(self):
        return [(self.ask("/dungeon", each).json(), self.map_of(each)) for each in LEVELS + REQUESTS]

    def test_walls_solid_tiles_locked_doors_and_blocking_items_collide_and_nothing_else(self):
        for dungeon, tiled in self.maps():
            self.assertEqual(colliding_tiles(tiled), tiles_of(dungeon, "#%L"))
            for each in every_object(tiled):
                blocks = each["type"] == "item" and not each["walkable"]
                self.assertEqual(each["godot_node_type"], "staticbody" if blocks else "area")
            for tile in tiled["tilesets"][0]["tiles"]:
                shapes = tile.get("objectgroup", {}).get("objects", [])
                self.assertEqual([(*spot(each), each["width"], each["height"]) for each in shapes],
                                 [(0, 0, TILE, TILE)] * properties(tile)["collides"])

    def test_with_its_locks_open_a_body_reaches_every_mark_and_door_and_cannot_leave(self):
        for dungeon, tiled in self.maps():
            doors = objects(tiled, "doors")
            blocked = colliding_tiles(tiled) - covered(each for each in doors if each["doorType"] == "lockedDoor")
            blocked |= covered(each for each in every_object(tiled) if each["godot_node_type"] != "area")
            warps = covered(each for each in every_object(tiled) if each["type"] == "warp")
            ground = tiles_of(dungeon, ".,+SL")
            reached = walk({spot(dungeon["entrance"])} | warps, blocked, ground)
            self.assertLessEqual(reached, ground)
            self.assertLessEqual(covered(doors + objects(tiled, "marks")), reached)

    def test_every_name_is_an_identifier_but_the_released_loot(self):
        for request in (LEVELS[2], {**LEVELS[2], "version": 2}, REQUESTS[0], AWKWARD_MISSION):
            tiled = self.map_of(request)
            for owner in [properties(tiled), *every_object(tiled)]:
                for name in owner:
                    if properties(tiled)["version"] > 1 or not name.startswith("loot:"):
                        self.assertRegex(name, IDENTIFIER)

    def test_each_id_has_a_name_of_its_own_that_gives_it_back(self):
        entries = [{"id": each, "min": count, "max": count} for count, each in enumerate(NAME_OF_ID, 1)]
        for version in (1, 2):
            request = {
                "version": version, "seed": 1, "rooms": 3, "items": [{"id": "chest", "per": "dungeon", "table": "t"}],
                "tables": [{"id": "t", "minRolls": 200, "maxRolls": 200, "entries": entries}],
            }
            loot = {each["id"]: each["count"] for each in self.ask("/dungeon", request).json()["placements"][0]["loot"]}
            chest = objects(self.map_of(request), "items")[0]
            self.assertEqual({each: chest["loot_" + name] for each, name in NAME_OF_ID.items()}, loot)
            self.assertEqual(counts(chest, "loot_"), loot)

    def test_keys_that_are_needed_or_held_have_such_names_too(self):
        tiled = self.map_of({**AWKWARD_MISSION, "keyTypes": [{"id": AWKWARD}, {"id": "a bomb", "held": 3}]})
        self.assertEqual(counts(objects(tiled, "doors")[0], "needs_"), {AWKWARD: 1})
        self.assertEqual(counts(properties(tiled), "held_"), {"a bomb": 3})

    def test_released_properties_keep_their_places(self):
        request = {**LEVELS[3], "tables": [{"id": "chest", "entries": [{"id": "gold"}]}]}
        self.assertEqual(
            {" ".join(properties(each)) for layer in self.map_of(request)["layers"][1:] for each in layer["objects"]},
            {
                "room roomType depth template templateRotation roomDepth godot_node_type",
                "from to lock doorType godot_node_type",
                "room walkable godot_node_type",
                "room walkable loot:gold loot_gold godot_node_type",
                "room godot_node_type",
                "room lock godot_node_type",
            },
        )

    def test_a_huge_map_of_version_1_has_only_the_released_properties(self):
        for version, items, added in ((1, 50000, True), (1, 50001, False), (2, 50001, True)):
            source = self.render({
                "version": version, "seed": 1, "rooms": 200, "roomWidth": 31, "roomHeight": 31,
                "items": [{"id": "i", "per": "dungeon", "min": items, "max": items, "walkable": True, "table": "t"}],
                "tables": [{"id": "t", "entries": [{"id": "gold"}]}],
            })
            self.assertEqual(
                (source.count('"loot:gold"'), source.count('"loot_gold"'), "godot_node_type" in source),
                (items * (version == 1), items * added, added),
            )


if __name__ == "__main__":
    unittest.main()
