"""?format=tiled, and its tileset. tests/browser has Tiled and Phaser read the map."""
import json
import os
import runpy
import struct
import unittest
import zlib
from pathlib import Path

from formats.levels import AWKWARD, AWKWARD_LEVEL, FormatTest, chain, tiles_of

TILE = 16
AREA = {"godot_node_type": "area"}
TILE_OF_TYPE = {"wall": "#", "floor": ".", "corridor": ",", "door": "+", "secretDoor": "S", "lockedDoor": "L"}


def properties(owner):
    return {each["name"]: each["value"] for each in owner["properties"]}


def objects(tiled, name):
    """Each object of a layer as one dictionary, with its box in tiles."""
    layer = next(layer for layer in tiled["layers"] if layer["name"] == name)
    return [
        {
            "name": each["name"],
            "type": each["type"],
            **properties(each),
            **{key: each[key] / TILE for key in ("x", "y", "width", "height")},
        }
        for each in layer["objects"]
    ]


def pick(source, *names):
    return {name: source[name] for name in names}


def header_and_pixels(png):
    """Of a PNG with one data chunk. Its compressed bytes vary with the version of zlib."""
    return png[:33], zlib.decompress(png[41:-16])


class TiledTest(FormatTest):
    format, content_type = "tiled", "application/json"

    def maps(self):
        return [(dungeon, json.loads(source)) for dungeon, source in self.levels()]

    def test_the_tile_layer_is_the_tiles(self):
        for dungeon, tiled in self.maps():
            tile_of_gid = {0: " "} | {
                tile["id"] + 1: TILE_OF_TYPE[tile["type"]] for tile in tiled["tilesets"][0]["tiles"]
            }
            layer = tiled["layers"][0]
            self.assertEqual("".join(map(tile_of_gid.get, layer["data"])), "".join(dungeon["tiles"]["rows"]))
            for owner in (tiled, layer):
                self.assertEqual(pick(owner, "width", "height"), pick(dungeon["tiles"], "width", "height"))
            self.assertEqual(properties(tiled), pick(dungeon, "seed", "version", "layout", "floor"))

    def test_rooms_and_items_are_objects(self):
        for dungeon, tiled in self.maps():
            self.assertEqual(
                objects(tiled, "rooms"),
                [
                    {
                        "type": "room",
                        "room": room["id"],
                        "roomType": room["type"],
                        "roomDepth": room["depth"],
                        **AREA,
                        **pick(room, "name", "depth", "x", "y", "width", "height"),
                        **(
                            {"template": room["template"], "templateRotation": room["rotation"]}
                            if room["template"]
                            else {}
                        ),
                    }
                    for room in dungeon["rooms"]
                ],
            )
            self.assertEqual(
                objects(tiled, "items"),
                [
                    {
                        "type": "item",
                        "name": placement["item"],
                        "walkable": placement["item"] == "Slime",
                        **pick(placement, "room", "x", "y", "width", "height"),
                        **{prefix + stack["id"]: stack["count"]
                           for stack in placement["loot"] for prefix in ("loot:", "loot_")},
                        "godot_node_type": "area" if placement["item"] == "Slime" else "staticbody",
                    }
                    for placement in dungeon["placements"]
                ],
            )

    def test_doors_and_marks_are_objects(self):
        for dungeon, tiled in self.maps():
            links = [pick(link, "from", "to", "lock") for link in dungeon["links"]]
            doors = objects(tiled, "doors")
            self.assertCountEqual(
                [(door["x"], door["y"], TILE_OF_TYPE[door["type"]]) for door in doors],
                [(x, y, tile) for tile in "+SL" for x, y in tiles_of(dungeon, tile)],
            )
            for door in doors:
                self.assertIn(pick(door, "from", "to", "lock"), links)
                self.assertEqual(door["doorType"], door["type"])
            marks = [("entrance", dungeon["entrance"]), ("boss", dungeon["boss"])]
            marks += [("key", key) for key in dungeon["keys"]]
            self.assertEqual(
                objects(tiled, "marks"),
                [{"name": name, "type": name, "width": 1, "height": 1, **mark, **AREA} for name, mark in marks],
            )

    def test_ids_count_up_to_the_next_free_one(self):
        for _, tiled in self.maps():
            ids = [each["id"] for layer in tiled["layers"] for each in layer.get("objects", [])]
            self.assertEqual(ids, list(range(1, tiled["nextobjectid"])))
            self.assertEqual([layer["id"] for layer in tiled["layers"]], list(range(1, tiled["nextlayerid"])))

    def test_users_text_comes_back_exactly(self):
        tiled = json.loads(self.render(AWKWARD_LEVEL))
        self.assertEqual(properties(tiled)["seed"], "seed " + AWKWARD)
        self.assertEqual(
            pick(objects(tiled, "rooms")[1], "name", "roomType", "template"),
            {"name": "name " + AWKWARD, "roomType": "type " + AWKWARD, "template": "template " + AWKWARD},
        )
        item = objects(tiled, "items")[0]
        self.assertEqual((item["name"], item["loot:loot " + AWKWARD]), ("item " + AWKWARD, 1))

    def test_the_daemon_serves_the_tileset_that_the_script_draws(self):
        request = {"seed": 1, "graph": chain({"id": "gate"}, {"id": "den"})}
        first, tileset = (json.loads(self.render({**request, "version": each}))["tilesets"][0] for each in (1, 2))
        # Version 1 has the top row, so its tiles keep their numbers.
        self.assertEqual(first, {**tileset, "imageheight": TILE, "tilecount": 6, "tiles": tileset["tiles"][:6]})
        reply = self.daemon.get("/" + tileset["image"])
        self.assertEqual(reply.headers["Content-Type"], "image/png")
        self.assertEqual(
            struct.unpack(">II", reply.body[16:24]), (tileset["imagewidth"], tileset["imageheight"])
        )
        script = runpy.run_path(str(Path(os.environ["SOURCE_DIR"], "src/render/tileset/draw.py")))
        self.assertEqual(header_and_pixels(reply.body), header_and_pixels(script["png"](script["tiles"]())))


if __name__ == "__main__":
    unittest.main()
