"""?format=tmx, held to ?format=tiled. tests/browser has Tiled read both."""
import json
import unittest
from xml.etree import ElementTree

from formats.levels import AWKWARD, AWKWARD_LEVEL, LEVELS, FormatTest
from formats.test_version_2 import AWKWARD_MISSION, REQUESTS

AWKWARD_IN_XML = "</title><script>&amp;]]>'\"\\%s\\u0001\t\n\r\\u001b[2j\x7f\x9b\u202e\u2028\\ufffe\\uffff é洞🐉"

# What JSON must say and XML may leave out.
DEFAULTS = {
    "x": 0, "y": 0, "opacity": 1, "visible": True, "rotation": 0, "margin": 0, "spacing": 0, "name": "", "type": "",
}
TEXTS = {"version", "orientation", "renderorder", "backgroundcolor", "name", "type", "color", "draworder"}


def as_json(element):
    """An element in the form that Tiled's JSON gives it."""
    members = {name: value if name in TEXTS else int(value) for name, value in element.attrib.items()}
    if element.tag in ("map", "layer", "objectgroup"):
        members["type"] = "tilelayer" if element.tag == "layer" else element.tag
    if element.tag == "objectgroup":
        members["objects"] = []
    for child in element:
        if child.tag == "properties":
            members["properties"] = [
                {**each.attrib, "value": (str if each.get("type") == "string" else json.loads)(each.get("value"))}
                for each in child
            ]
        elif child.tag == "image":
            members |= {"image": child.get("source"), "imagewidth": int(child.get("width")),
                        "imageheight": int(child.get("height"))}
        elif child.tag == "data":
            members["data"] = json.loads(f"[{child.text}]")
        elif element.tag == "tile":
            members[child.tag] = as_json(child)
        else:
            members.setdefault("layers" if child.tag == "objectgroup" else child.tag + "s", []).append(as_json(child))
    return members


def without_defaults(value):
    if isinstance(value, dict):
        return {name: without_defaults(each) for name, each in value.items() if (name, each) not in DEFAULTS.items()}
    if isinstance(value, list):
        return list(map(without_defaults, value))
    return value.replace(AWKWARD, AWKWARD_IN_XML) if isinstance(value, str) else value


class TmxTest(FormatTest):
    format, content_type = "tmx", "application/xml"

    def assert_same_map(self, route, request):
        xml = ElementTree.fromstring(self.ask(f"{route}?format=tmx", request).body)
        tiled = self.ask(f"{route}?format=tiled", request).json()
        for layer in tiled["layers"]:
            for each in layer.get("objects", []):
                if {"name": "walkable", "type": "bool", "value": False} not in each["properties"]:
                    each["properties"].append({"name": "unity:IsTrigger", "type": "bool", "value": True})
        self.assertEqual(without_defaults(as_json(xml)), without_defaults(tiled))

    def test_it_is_the_map_of_the_json(self):
        for request in LEVELS + REQUESTS:
            self.assert_same_map("/dungeon", request)

    def test_users_text_stays_text(self):
        for request in (AWKWARD_LEVEL, AWKWARD_MISSION):
            self.assert_same_map("/dungeon", request)
        seed = ElementTree.fromstring(self.render(AWKWARD_LEVEL)).find("properties/property[@name='seed']")
        self.assertEqual(seed.get("value"), "seed " + AWKWARD_IN_XML)

    def test_a_browser_runs_nothing_in_it(self):
        headers = self.ask("/dungeon?format=tmx", {}).headers
        self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
        self.assertIn("default-src", headers["Content-Security-Policy"])

    def test_a_run_must_name_its_floor(self):
        run = {"seed": 1, "floors": [{"count": 3, "rooms": 5}]}
        self.assert_same_map("/run", {**run, "only": 2})
        refusal = self.daemon.post("/run?format=tmx", run).json()
        self.assertEqual((refusal["code"], refusal["pointer"]), ("invalid_value", "/format"))


if __name__ == "__main__":
    unittest.main()
