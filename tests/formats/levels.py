"""The requests that every format is tried on. Each test holds its format to the JSON reply."""
import unittest

from support.daemon import Daemon

ITEMS = [
    {"id": "chest", "min": 0, "max": 1, "width": 2, "placement": "wall", "table": "chest"},
    {"id": "crate", "min": 0, "max": 1, "width": 2, "height": 3},
    {"id": "Slime", "min": 1, "max": 3, "walkable": True},
]
TABLES = [{"id": "chest", "maxRolls": 3, "entries": [{"id": "gold", "max": 9}, {"id": "gem"}]}]
FULL = {"locks": 2, "secretRooms": 1, "specials": [{"type": "shop"}], "items": ITEMS, "tables": TABLES}

# Two pillars that touch at a corner, a thick one with a hollow, and an outline that is not convex.
RUIN = {
    "id": "ruin",
    "rotate": True,
    "rows": [
        "  ####+######",
        "  #.........#",
        "###..#......#",
        "#.....#.....#",
        "+...........+",
        "#......###..#",
        "#......# #..#",
        "#......###..#",
        "#...........#",
        "######+######",
    ],
}


def chain(*nodes):
    edges = [{"from": a["id"], "to": b["id"]} for a, b in zip(nodes, nodes[1:])]
    return {"rules": "free", "nodes": nodes, "edges": edges}


LEVELS = [
    {"seed": seed, **request}
    for seed in range(4)
    for request in (
        {"rooms": 1},
        {"rooms": 4, "roomWidth": 3, "roomHeight": 3},
        {"rooms": 14, "loops": 1, **FULL},
        {
            "layout": "templates",
            "rooms": 12,
            "sealDoors": True,
            "templates": [RUIN, {"id": "box", "width": 5, "height": 5}],
            **FULL,
        },
        {"layout": "corridors", "rooms": 12, "roomWidth": 19, "roomHeight": 19, **FULL},
        {
            "graph": chain(*({"id": name} for name in "gate yard hall well loft den".split())),
            "templates": [RUIN],
            **FULL,
        },
    )
]

# Markup, quotes, a format string, terminal controls, a direction override, what XML forbids, wide letters.
AWKWARD = "</title><script>&amp;]]>'\"\\%s\x01\t\n\r\x1b[2j\x7f\x9b\u202e\u2028\ufffe\uffff é洞🐉"
AWKWARD_SHOWN = (
    "</title><script>&amp;]]>'\"\\%s\\u0001\\u0009\\u000a\\u000d\\u001b[2j"
    "\\u007f\\u009b\\u202e\\u2028\\ufffe\\uffff é洞🐉"
)
AWKWARD_LEVEL = {
    "seed": "seed " + AWKWARD,
    "graph": chain({"id": "gate"}, {"id": "name " + AWKWARD, "type": "type " + AWKWARD}, {"id": "den"}),
    "templates": [{"id": "template " + AWKWARD, "width": 21, "height": 9}],
    "items": [{"id": "item " + AWKWARD, "table": "t"}],
    "tables": [{"id": "t", "entries": [{"id": "loot " + AWKWARD}]}],
}


def tiles_of(dungeon, kinds):
    return {
        (x, y)
        for y, row in enumerate(dungeon["tiles"]["rows"])
        for x, tile in enumerate(row)
        if tile in kinds
    }


def footprint(box):
    return {(box["x"] + x, box["y"] + y) for x in range(box["width"]) for y in range(box["height"])}


class FormatTest(unittest.TestCase):
    format = content_type = None

    @classmethod
    def setUpClass(cls):
        cls.daemon = Daemon()
        cls.addClassCleanup(cls.daemon.__exit__)

    def ask(self, path, request):
        reply = self.daemon.post(path, request)
        self.assertEqual(reply.status, 200, reply.body[:500])
        return reply

    def render(self, request):
        reply = self.ask(f"/dungeon?format={self.format}", request)
        self.assertEqual(reply.headers.get_content_type(), self.content_type)
        return reply.body.decode()

    def levels(self):
        """Each level's JSON reply, with its rendering. The latter must not heed omitTiles."""
        return [
            (self.ask("/dungeon", request).json(), self.render({**request, "omitTiles": True}))
            for request in LEVELS
        ]
