"""Importing Tiled's maps: those that Tiled saved (see resave.py), and others made here."""

import base64
import itertools
import os
import struct
import unittest
import zlib

from importing import SAVED, ImportCase, meanings, rows_of

BOX = ["##D##", "#...#", "#...#", "#####"]
CLASSES = {".": "floor", "#": "wall", "D": "door", "w": "water", "n": "", "W": "walls", "%": "solid"}


def gids_of(rows):
    return [0 if tile == " " else 1 + list(CLASSES).index(tile) for tile in "".join(rows)]


def layer(rows, **more):
    return {"type": "tilelayer", "name": "L", "width": len(rows[0]), "height": len(rows), "data": gids_of(rows), **more}


def objects(*members):
    return {"type": "objectgroup", "name": "O", "objects": [{"id": i + 1, **each} for i, each in enumerate(members)]}


def point(x, y, **more):
    return {"point": True, "x": 10 * x + 5, "y": 10 * y + 5, **more}


def properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def tiled_map(*layers, water=None, **more):
    tiles = [{"id": i, "class": name} for i, name in enumerate(CLASSES.values())]
    tiles[3]["properties"] = properties(**water or {})
    tileset = {"firstgid": 1, "name": "T", "columns": 7, "tilecount": 7, "tiles": tiles}
    return {"type": "map", "tilewidth": 10, "tileheight": 10, "tilesets": [tileset], "layers": layers, **more}


def packed(content, compression):
    return layer(BOX, data=base64.b64encode(content).decode(), encoding="base64", compression=compression)


class SavedMapTest(ImportCase):
    def test_every_format_gives_the_same_room(self):
        expected = {
            "legend": [{"symbol": "%", "tile": "solid"}, {"symbol": ",", "tile": "terrain"},
                       {"symbol": "D", "tile": "door"}, {"symbol": "S", "tile": "terrain", "marker": "spawn"},
                       {"symbol": "c", "tile": "floor", "marker": "chest"},
                       {"symbol": "s", "tile": "floor", "marker": "spawn"}, {"symbol": "w", "tile": "solid"}],
            "templates": [{"id": "vault", "weight": 0.1, "roomTypes": ["shop", "treasure"], "rotate": True,
                           "minDepth": 2,
                           "rows": ["##DD###", "#s...%#", "#ww...#", "#...S,D", "#c....#", "#######"]}]}
        paths = sorted(SAVED.glob("*.tm[xj]"))
        self.assertEqual(len(paths), 11)
        for path in paths:
            with self.subTest(path.name):
                self.assertEqual(self.imported(path, warnings=['layer "Sketch": warning: This is hidden']), expected)

    def test_a_map_is_known_by_its_content(self):
        text = (SAVED / "embedded.tmj").read_bytes()
        self.assertEqual(self.imported("-", piped=b"\xef\xbb\xbf" + text, warnings=["standard input"]),
                         self.imported(SAVED / "csv.tmx", warnings=["hidden"]))

    def test_a_tileset_among_the_files_is_passed_over(self):
        self.imported(SAVED / "stone.tsx", SAVED / "csv.tmx", warnings=["is a tileset, not a room", "hidden"])


class MeaningTest(ImportCase):
    def room(self, *layers, warnings=(), **more):
        return self.imported(self.write("a.tmj", tiled_map(*layers, **more)), warnings=warnings)

    def test_tiles_of_no_known_kind_are_solid(self):
        result = self.room(layer(["##D###", "#....#", "#wnW.#", "######"]),
                           warnings=['"water" is no kind', 'Tile 4 of tileset "T" has no class', 'mean "wall"?'])
        self.assertEqual(rows_of(result)[2], "#W%w.#")
        self.assertEqual([meanings(result)[symbol] for symbol in "W%w"], [{"tile": "solid"}] * 3)

    def test_ornaments_leave_what_is_under_them(self):
        result = self.room(layer(BOX), layer(["w    ", " n   "]), warnings=["Tile 3 ", "Tile 4 "])
        self.assertEqual(rows_of(result), BOX)

    def test_a_layer_s_name_gives_the_kind_of_plain_tiles(self):
        result = self.room(layer(["nnnnn", "nnnnn", "nnnwn"], name="Floor"),
                           layer(["nnDnn", "n   n", "n   n", "WWWWW"], name="Walls"), warnings=['"water" is no kind'])
        self.assertEqual(rows_of(result), ["##D##", "#...#", "#..w#", "#####"])

    def test_a_class_takes_its_meaning_from_a_legend(self):
        rows = ["##D##", "#...#", "#.ww#", "#####"]
        name = self.write("a.tmj", tiled_map(layer(rows), objects(point(3, 2, name="eel"))))
        result = self.imported(name, self.write("l.txt", "[legend]\n≈ terrain class=Water\nx door"))
        self.assertEqual(rows_of(result), ["##x##", "#...#", "#.≈e#", "#####"])
        self.assertEqual(meanings(result)["e"], {"tile": "terrain", "marker": "eel"})

    def test_tile_properties_are_fields_of_the_legend(self):
        rows = ["##D##", "#...#", "#..w#", "#####"]
        for given, symbol, meaning in (({"tile": "terrain", "symbol": "~"}, "~", {"tile": "terrain"}),
                                       ({"oneOf": ".#", "per": "room"}, "?", {"oneOf": ".#", "per": "room"}),
                                       ({"tile": "solid", "marker": "idol"}, "i", {"tile": "solid", "marker": "idol"})):
            result = self.room(layer(rows), water=given)
            self.assertEqual((rows_of(result)[2][3], meanings(result)[symbol]), (symbol, meaning))

    def test_map_properties_are_template_fields(self):
        given = properties(room_types="boss", Mirror=True, max="3", rotat=True, music="drums")
        result = self.room(layer(BOX), properties=given, warnings=['Did you mean "rotate"?', '"music" is no template'])
        self.assertEqual(result["templates"],
                         [{"id": "a", "roomTypes": ["boss"], "mirror": True, "max": 3, "rows": BOX}])

    def test_objects(self):
        wide = {"x": 10, "y": 20, "width": 20, "height": 10}
        result = self.room(
            layer(BOX),
            objects({**wide, "type": "terrain"}, point(1, 1, type="marker", name="key"), point(0, 0, name="torch"),
                    {"x": 30, "y": 20, "width": 10, "height": 10, "name": "trap", "properties": properties(damage=3)},
                    {**wide, "name": "camera"}, {"polygon": []}, point(2, 1), point(2, 1, name="a", visible=False),
                    {**wide, "type": "wall", "rotation": 45}),
            {"type": "imagelayer", "name": "Sky"},
            warnings=['"damage" is left out', "object 5: warning: This is too large", "polygon", "neither a class",
                      "hidden", "turned", 'layer "Sky"'])
        self.assertEqual(rows_of(result), ["t#D##", "#k..#", "#,,T#", "#####"])
        self.assertEqual(meanings(result)["t"], {"tile": "wall", "marker": "torch"})

    def test_a_tile_object_follows_its_tileset_s_alignment(self):
        for alignment, x, y in (("unspecified", 10, 30), ("topleft", 10, 20), ("center", 15, 25), ("right", 20, 25)):
            document = tiled_map(layer(BOX), objects({"gid": 7, "x": x, "y": y, "width": 10, "height": 10}))
            document["tilesets"][0]["objectalignment"] = alignment
            self.assertEqual(rows_of(self.imported(self.write("a.tmj", document)))[2], "#%..#")

    def test_an_isometric_map_measures_in_tile_heights(self):
        result = self.room(layer(BOX), objects(point(3, 2, name="key")), orientation="isometric", tilewidth=20)
        self.assertEqual(rows_of(result)[2], "#..k#")

    def test_a_template_s_links_start_from_its_own_folder(self):
        self.write("parts/set.tsj", {"type": "tileset", "tiles": [{"id": 0, "type": "urn"}]})
        self.write("parts/urn.tj", {"type": "template", "object": {"gid": 1, "width": 10, "height": 10},
                                    "tileset": {"firstgid": 1, "source": "set.tsj"}})
        result = self.room(layer(BOX), objects({"template": "parts/urn.tj", "x": 10, "y": 30},
                                               {"template": "parts/urn.tj", "x": 30, "y": 30, "type": "jar"}))
        self.assertEqual(rows_of(result)[2], "#u.j#")

    def test_symbols_do_not_depend_on_the_order_of_files(self):
        names = [self.write(f"{name}.tmj", tiled_map(layer(BOX), objects(point(1, 1, name=name))))
                 for name in ("spawn", "stairs", "shrine")]
        legends = [self.imported(*order)["legend"] for order in itertools.permutations(names)]
        self.assertEqual(legends, legends[:1] * 6)
        self.assertEqual([entry["symbol"] for entry in legends[0]], ["D", "S", "s", "t"])

    def test_the_legend_s_limit(self):
        def with_markers(count):
            rows = ["#D" + "#" * 250, "#" + "." * 250 + "#", "#" * 252]
            marks = objects(*(point(1 + i, 1, name=f"m{i}") for i in range(count)))
            return self.write("a.tmj", tiled_map(layer(rows), marks))
        self.assertEqual(len(meanings(self.imported(with_markers(249)))), 250)
        self.assert_refused(with_markers(250), "a.tmj", "legend limit of 250")


class RefusalTest(ImportCase):
    def test_bad_maps(self):
        raw = struct.pack("<20I", *gids_of(BOX))
        far = {"type": "tilelayer", "chunks": [layer(BOX), layer(BOX, x=-300)]}
        for document, cause in (
                (tiled_map(layer(BOX, height=5)), "has 20 tiles, and the width and height call for 25"),
                (tiled_map(layer(BOX, data=[99] * 20)), "gid 99 is in no tileset"),
                (tiled_map(layer(BOX, data=[-1] * 20)), "-1 is not the number of a tile"),
                (tiled_map(layer(BOX, width=100000, height=100000)), "layer size limit"),
                (tiled_map(layer(BOX, width="wide")), "width must be a number"),
                (tiled_map(packed(raw, "zstd")), "set Tile Layer Format"),
                (tiled_map(packed(raw[:-1], "")), "middle of a tile"),
                (tiled_map(packed(zlib.compress(raw)[:-6], "zlib")), "damaged"),
                (tiled_map(packed(zlib.compress(bytes(1 << 24)), "zlib")), "more than the 20 tiles"),
                (tiled_map(layer(BOX, data="*", encoding="base64")), "not valid base64"),
                (tiled_map(far), "the limit is 258 by 258"),
                (tiled_map(layer(BOX, visible=False)), "no tile on a visible layer"),
                (tiled_map(layer(BOX), orientation="hexagonal"), "is hexagonal"),
                (tiled_map(layer(BOX), tilewidth=0), "tilewidth"),
                (tiled_map(layer(BOX), properties=properties(weight="heavy")), "weight must be a number"),
                (tiled_map(layer(BOX), properties={"weight": 2}), "Tiled 1.2 and later"),
                (tiled_map(layer(["w"]), water={"tile": "wet"}), 'tile 3 of tileset "T": tile must be'),
                (tiled_map(layer(BOX), objects(point(7, 1, name="a"))), "tile 7, 1, which is outside"),
                (tiled_map(layer(BOX), objects(point(1, 1, name="a"), point(1, 1, name="b"))), "only one"),
                (tiled_map(layer(["      ", " #D###", " #....", " #####"])), "counting from tile 1, 1: Template"),
                ({"seed": 1}, "neither a Tiled map"),
                ('{"layers": [', "not valid JSON at line 1"),
                ('{"a": ' * 100, "nesting limit of 64")):
            with self.subTest(cause):
                self.assert_refused(self.write("bad.tmj", document), "dungeongen: bad.tmj", cause)

    def test_bad_xml(self):
        for text, cause in (("<map>\n<layer></map>", "not valid XML at line 2"),
                            ("<map>" + "<group>" * 100, "nesting limit of 64"),
                            ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "declares"),
                            ('<!DOCTYPE map [<!ENTITY a SYSTEM "other.txt">]><map>&a;</map>', "declares entities"),
                            ('<!DOCTYPE map SYSTEM "map.dtd"><map>&a;</map>', "entity that is not defined"),
                            ("<html/>", "neither a Tiled map")):
            with self.subTest(cause):
                self.assert_refused(self.write("bad.tmx", text), "dungeongen: bad.tmx", cause)

    def test_bad_links(self):
        os.mkfifo(self.folder / "pipe")
        self.write("notes.txt", "notes")
        for link, cause in (("gone.tsx", "gone.tsx cannot be read"), ("pipe", "not a regular file"),
                            ("a.tmj", "not a tileset"), ("notes.txt", "not a file of Tiled's"),
                            ("file://set.tsx", "only local files")):
            with self.subTest(link):
                name = self.write("a.tmj", tiled_map(layer(BOX), tilesets=[{"firstgid": 1, "source": link}]))
                self.assert_refused(name, f"a.tmj: tileset {link}: ", cause)


if __name__ == "__main__":
    unittest.main()
