"""Requests of the first release. Together they hold every kind of object, and draw out every reply field."""
from functools import reduce

TABLES = [{"id": "t", "entries": [{"id": "coin"}, {"id": "gem", "weight": 2}]}]
FURNITURE = {"items": [{"id": "urn", "table": "t"}, {"id": "ark", "width": 99, "roomTypes": ["normal"]}],
             "tables": TABLES}
GRAPH = {"nodes": [{"id": "a", "type": "entrance"}, {"id": "b"}, {"id": "c"}],
         "edges": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]}
CARDS = [{"id": "ox"}, {"id": "eel", "count": 3}]
ROWS = ["##+##", "+...+", "##+##"]

SAMPLES = {
    "dungeon": [
        {"locks": 1, "specials": [{"type": "shop"}], "decks": [{"hands": 1, "handSize": 1}], **FURNITURE},
        {"decks": [{"cards": CARDS}]},
        {"decks": [{}]},
        {"layout": "corridors"},
        {"layout": "templates", "templates": [{"id": "a"}, {"id": "b", "rows": ROWS, "roomTypes": ["boss"]}],
         "sealDoors": True},
        {"graph": GRAPH | {"rules": "free"}},
    ],
    "placements": [{"rows": ["#####", "#...#", "#...#", "#####"], **FURNITURE}],
    "loot": [{"tables": TABLES}],
    "deck": [{}, {"kind": "standard", "hands": 2, "handSize": 2}, {"cards": CARDS}],
    "deck/replay": [{"flips": [0, 1, 2]}],
    "graph/validate": [{"graph": GRAPH}],
}


def seeded(operation):
    return [{"seed": "a"} | sample for sample in SAMPLES[operation]]


def find(value, path):
    """What lies at a path such as /items/0/min, or None."""
    def step(inner, key):
        return inner[0] if isinstance(inner, list) and inner else inner.get(key) if isinstance(inner, dict) else None

    return reduce(step, path.split("/")[1:], value)


def with_value(value, path, new):
    """A copy that has `new` at the path, and whatever must lead there."""
    if not path:
        return new
    key, slash, rest = path[1:].partition("/")
    if key == "0":
        return [with_value(value[0] if value else None, slash + rest, new), *(value or [])[1:]]
    return (value or {}) | {key: with_value((value or {}).get(key), slash + rest, new)}
