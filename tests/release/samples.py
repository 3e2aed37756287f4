"""Requests of each release. Together they hold every kind of object that it had, and draw out every reply field."""
from functools import reduce

TABLES = [{"id": "t", "entries": [{"id": "coin"}, {"id": "gem", "weight": 2}]}]
FURNITURE = {"items": [{"id": "urn", "table": "t"}, {"id": "ark", "width": 99, "roomTypes": ["normal"]}],
             "tables": TABLES}
GRAPH = {"nodes": [{"id": "a", "type": "entrance"}, {"id": "b"}, {"id": "c"}],
         "edges": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]}
CARDS = [{"id": "ox"}, {"id": "eel", "count": 3}]
ROWS = ["##+##", "+...+", "##+##"]

FIRST = {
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

KEY_TYPES = [{"id": "k", "consumed": True}]
MISSION = {"rules": "free", "nodes": [{"id": "a", "gives": ["k"]}, {"id": "b"}, {"id": "c", "type": "boss"}],
           "edges": [{"from": "a", "to": "b", "needs": ["k"]}, {"from": "b", "to": "c"}]}
PIT = MISSION | {"edges": [{"from": "a", "to": "b", "oneWay": True}, {"from": "a", "to": "c"}]}
BOUGHT = {"items": [{"id": "rat", "budget": "b", "rotate": True}], "budgets": [{"id": "b", "base": 1}]}
MISTAKE = {"items": [{"id": "urn", "roomTypes": ["no such type"]}]}
TRAPS = {"items": [{"id": "trap", "placement": "corridor", "walkable": True, "min": 99}]}
FLOORS = [{"version": 2} | floor for floor in [
    *FIRST["dungeon"], BOUGHT, MISTAKE, {"layout": "corridors", **TRAPS}, {"layout": "packed"},
    {"keyTypes": KEY_TYPES, "graph": MISSION},
    {"layout": "templates", "sealDoors": True, "legend": [{"symbol": "m", "marker": "spawn"}],
     "templates": [{"id": "a", "rows": ["##+##", "+.m.+", "##+##"]}]},
    {"layout": "templates", "sealDoors": True, "templates": [{"id": "a", "cells": ["#"]}]},
]]
SHARED = ("legend", "templates", "items", "tables", "budgets")


def as_run(floor, at_top=()):
    """Two such floors, of which the reply holds the first."""
    top = {name: floor[name] for name in floor if name in (*at_top, "version")}
    return top | {"floors": [{name: floor[name] for name in floor if name not in top} | {"count": 2}], "only": 1}


SECOND = FIRST | {
    "dungeon": FIRST["dungeon"] + FLOORS,
    "run": [as_run(floor) for floor in FLOORS] + [as_run(floor, SHARED) for floor in FLOORS if floor.keys() & SHARED],
    "survey": [{"dungeon": floor, "count": 1, "where": [{"metric": "width"}]} for floor in FLOORS] + [
        {"dungeon": {"layout": "corridors", "rooms": 2, "items": [{"id": "a", "width": 6, "height": 4,
                                                                   "required": True}]}, "count": 20}],
    "placements": FIRST["placements"] + [{"rows": FIRST["placements"][0]["rows"]} | more for more in (BOUGHT, MISTAKE)]
    + [{"rows": ["#######", "#.+,+.#", "#######"], **TRAPS}],
    "deck/play": [deck | {"moves": [{"to": "hand", "cards": [0]}]} for deck in ({}, {"cards": CARDS})],
    "graph/validate": [{"version": 2, "keyTypes": KEY_TYPES, "graph": graph} for graph in (PIT, MISSION)]
    + FIRST["graph/validate"],
}
SAMPLES = {"1.0.0": FIRST, "2.0.0": SECOND}


def seeded(release, operation):
    return [sample if operation == "survey" else {"seed": "a"} | sample for sample in SAMPLES[release][operation]]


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
