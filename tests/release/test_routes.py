"""The running daemon answers all that each release did."""
import json
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlencode

from release import interface
from release.samples import GRAPH, KEY_TYPES, PIT, SAMPLES, TABLES, find, seeded, with_value
from support.daemon import Daemon

RELEASES = interface.releases()
TYPES = {"object": (dict,), "array": (list,), "string": (str,), "integer": (int,), "number": (int, float),
         "boolean": (bool,)}
MEDIA_TYPES = {
    "/dungeon": "application/json", "/dungeon?format=text": "text/plain", "/dungeon?format=svg": "image/svg+xml",
    "/dungeon?format=tiled": "application/json", "/deck": "application/json", "/healthz": "application/json",
    "/metrics": "text/plain", "/openapi.json": "application/json", "/dungeond-tiles.png": "image/png",
    "/playground/icon.svg": "image/svg+xml", "/": "text/html", "/dungeon?format=tmx": "application/xml",
    "/presets": "application/json", "/presets/crypt": "application/json", "/request.schema.json": "application/json",
}
NESTING = ("run", "survey")  # these hold dungeon requests, whose fields are tried in full on their own
ONE_FLOOR = {"dungeon": {}, "run": {"floors": [{}], "only": 1}}
# One schema describes both a dungeon and a floor of a run, and each lacks something of the other.
ELSEWHERE = ("POST /dungeon reply /exit", "POST /dungeon reply /origin", "POST /run reply /floors/0/warnings")
REFUSALS = [
    (400, "malformed_json", "POST /dungeon", "{"),
    (400, "malformed_request", "GET /dungeon", "{}"),
    (400, "invalid_encoding", "GET /dungeon?seed=%ff", None),
    (400, "unknown_field", "POST /dungeon", {"noSuchField": 1}),
    (400, "duplicate_field", "GET /dungeon?rooms=1&rooms=2", None),
    (400, "missing_field", "POST /loot", {}),
    (400, "unusable_field", "POST /deck", {"kind": "standard", "pairs": 3}),
    (400, "wrong_type", "POST /dungeon", {"rooms": "many"}),
    (400, "out_of_range", "POST /dungeon", {"rooms": -5}),
    (400, "invalid_value", "POST /dungeon", {"layout": "no such layout"}),
    (400, "duplicate_id", "POST /dungeon", {"items": [{"id": "a"}, {"id": "a"}]}),
    (400, "unknown_id", "POST /loot", {"tables": TABLES, "table": "other"}),
    (400, "circular_tables", "POST /loot", {"tables": [{"id": "t", "entries": [{"table": "t"}]}]}),
    (400, "invalid_template", "POST /dungeon", {"layout": "templates", "templates": [{"id": "a", "rows": ["#"]}]}),
    (404, "not_found", "GET /no-such-route", None),
    (405, "method_not_allowed", "DELETE /dungeon", None),
    (413, "limit_exceeded", "POST /dungeon", {"rooms": 10000, "roomWidth": 256, "roomHeight": 256}),
    (422, "impossible", "POST /dungeon", {"rooms": 2, "loops": 5}),
    (422, "search_exhausted", "POST /dungeon", {
        "seed": 1, "minCorridor": 1, "maxCorridor": 1, "graph": {
            "rules": "free", "nodes": [{"id": node} for node in range(4)],
            "edges": [{"from": a, "to": b} for a in range(4) for b in range(a)]}}),
    (422, "invalid_graph", "POST /dungeon", {"graph": GRAPH}),
    (422, "illegal_flip", "POST /deck/replay", {"seed": 1, "flips": [0, 0]}),
    (422, "illegal_move", "POST /deck/play", {"seed": 1, "moves": [{"to": "hand", "count": 99}]}),
    (422, "invalid_graph", "POST /dungeon", {"keyTypes": KEY_TYPES, "graph": PIT}),
]
# These need a setting, a large body or a shortage. test_flags.py, test_offline.py and tests/http have the first three.
OTHER_CODES = ["unauthorized", "body_too_large", "overloaded", "out_of_memory"]


def extremes(facts):
    """The values at the edges of what a field took."""
    longest = ["x" * facts["maxLength"]] if "maxLength" in facts else []
    return [facts[end] for end in ("minimum", "maximum") if end in facts] + facts.get("enum", []) + longest


class FirstReleaseTest(unittest.TestCase):
    release = "1.0.0"

    @classmethod
    def setUpClass(cls):
        cls.fields = RELEASES[cls.release]["fields"]
        cls.samples = {operation: seeded(cls.release, operation) for operation in SAMPLES[cls.release]}
        presets = tempfile.TemporaryDirectory()
        cls.addClassCleanup(presets.cleanup)
        Path(presets.name, "crypt.json").write_text("{}")
        cls.daemon = Daemon("--threads", 1, "--presets", presets.name)
        cls.addClassCleanup(cls.daemon.__exit__)

    def answer(self, route, request):
        reply = self.daemon.post(f"/{route}", request)
        self.assertEqual(reply.status, 200, reply.body)
        return reply.json()

    def assert_has_fields(self, place, replies):
        for path, facts in self.fields[place].items():
            if f"{place} {path}".startswith(ELSEWHERE):
                continue
            found = [value for reply in replies if (value := find(reply, path)) is not None]
            with self.subTest(place=place, path=path):
                self.assertTrue(found, "no reply has it")
                for value in found:
                    self.assertIn(type(value), TYPES[facts["type"]])

    def test_every_route_is_tried(self):
        tried = {f"POST /{operation}" for operation in self.samples}
        tried |= {"GET " + path.partition("?")[0].replace("icon.svg", "{file}").replace("crypt", "{name}")
                  for path in MEDIA_TYPES}
        self.assertLessEqual(set(self.fields["routes"]), tried)

    def test_get_routes_keep_their_media_types(self):
        for path, media_type in MEDIA_TYPES.items():
            reply = self.daemon.get(path)
            self.assertEqual((path, reply.status, reply.headers.get_content_type()), (path, 200, media_type))

    def test_replies_keep_their_fields(self):
        for operation in self.samples:
            replies = [self.answer(operation, sample) for sample in self.samples[operation]]
            if operation in ONE_FLOOR:
                # Tiled's own `version` is of its file format.
                replies.append(self.answer(f"{operation}?format=tiled", ONE_FLOOR[operation]) | {"version": None})
            self.assert_has_fields(f"POST /{operation} reply", replies)

    def test_a_field_that_is_left_out_has_its_released_default(self):
        for operation in self.samples:
            samples = [(sample, self.answer(operation, sample)) for sample in self.samples[operation]]
            for path, facts in self.fields[f"POST /{operation} body"].items():
                parent = path.rpartition("/")[0]
                lacking = [(sample, expected) for sample, expected in samples if "default" in facts
                           and find(sample, path) is None and find(sample, parent) is not None]
                for sample, expected in lacking[:1] if operation in NESTING else lacking:
                    with self.subTest(operation=operation, path=path):
                        self.assertEqual(self.answer(operation, with_value(sample, path, facts["default"])), expected)

    def refusal(self, operation, path, value):
        """The code with which a value is refused, or None. An unknown field at the end saves the work."""
        samples = self.samples[operation]
        sample = next((each for each in samples if find(each, path.rpartition("/")[0]) is not None), samples[0])
        if path.endswith("/entries/0/table"):
            sample = with_value(sample, path.removesuffix("table") + "id", None)  # an entry has one of the two
        if path.endswith("/placement") and value == "corridor":
            sample = with_value(sample, path.removesuffix("placement") + "walkable", True)
        request = json.dumps(with_value(sample, path, value) | {"noSuchField": 0}, separators=(",", ":"))
        problem = self.daemon.post(f"/{operation}", request).json()
        return problem["code"] if problem.get("pointer") == path else None

    def test_request_fields_take_their_released_ranges_and_words(self):
        for operation in self.samples:
            for path, facts in self.fields[f"POST /{operation} body"].items():
                if path.endswith("/$schema"):
                    continue  # it is never read
                if path.endswith("/cost"):
                    facts = facts | {"minimum": 0.000001}  # its range starts above the minimum
                with self.subTest(operation=operation, path=path):
                    # This shows that the field is known, and is read before the unknown one.
                    misfit = "text" if facts["type"] == "object" else {"a": 1}
                    self.assertEqual(self.refusal(operation, path, misfit), "wrong_type")
                    for value in extremes(facts):
                        self.assertNotIn(self.refusal(operation, path, value), ["out_of_range", "invalid_value"],
                                         value)

    def test_a_link_to_the_schema_changes_nothing(self):
        for operation, (sample, *_) in self.samples.items():
            if "/$schema" in self.fields[f"POST /{operation} body"]:
                self.assertEqual(self.answer(operation, sample | {"$schema": "a"}), self.answer(operation, sample))

    def test_a_query_means_what_a_body_does(self):
        for operation in ("dungeon", "deck"):
            for name, facts in self.fields[f"GET /{operation} query"].items():
                if name != "format":
                    fields = {"seed": "a", name: facts.get("default", facts.get("enum", ["b"])[0])}
                    self.assertEqual(self.daemon.get(f"/{operation}?{urlencode(fields)}").json(),
                                     self.answer(operation, fields))

    def test_errors_keep_their_codes_and_fields(self):
        self.assertLessEqual(set(self.fields["problem"]["/code"]["enum"]),
                             {code for _, code, *_ in REFUSALS} | set(OTHER_CODES))
        problems = []
        for status, code, line, body in REFUSALS:
            reply = self.daemon.request(*line.split(), body)
            self.assertEqual((reply.status, reply.headers.get_content_type(), reply.json().get("code")),
                             (status, "application/problem+json", code))
            problems.append(reply.json())
        self.assert_has_fields("problem", problems)


class SecondReleaseTest(FirstReleaseTest):
    release = "2.0.0"

    def test_no_release_is_left_out(self):
        self.assertEqual(list(RELEASES), [FirstReleaseTest.release, self.release])


if __name__ == "__main__":
    unittest.main()
