"""A preset answers as its file would when posted, and gives nothing else away."""
import hashlib
import json
import os
import unittest
from pathlib import Path

from support.daemon import Daemon
from support.presets import PresetTest, reload, without_seed
from support.wire import MEDIUM, SMALL, microhttpd_major_version

EXAMPLES = Path(os.environ["SOURCE_DIR"], "api", "examples")
FORMATS = ["json", "text", "svg", "tiled", "tmx"]
ROOM = without_seed(SMALL)
RUN = {"floors": [{"count": 2, "rooms": 4}, {"rooms": 5}]}
# Each floor up to 100 has a template of its own, which is more than are prepared ahead. Later ones have none.
BY_FLOOR = {"layout": "templates", "rooms": 3, "sealDoors": True,
            "templates": [{"id": f"t{floor}", "minFloor": floor, "maxFloor": floor} for floor in range(1, 101)]}


class Bytes(PresetTest):
    def assert_same(self, got, posted, status=200):
        self.assertEqual((got.status, got.headers["Content-Type"]), (status, posted.headers["Content-Type"]))
        self.assertTrue(got.body == posted.body, got.body[:300])

    def test_every_sample_in_every_format(self):
        paths = [*EXAMPLES.glob("dungeon-*.json"), EXAMPLES / "run.json", *EXAMPLES.glob("presets/*.json")]
        requests = {path.stem: without_seed(json.loads(path.read_bytes())) for path in paths}
        requests = {name: {key: value for key, value in request.items() if key != "floor"}
                    for name, request in requests.items()}
        requests |= {"large": without_seed(MEDIUM), "warned": {"items": [{"id": "a", "roomTypes": ["x"]}]}}
        self.write(**requests)
        daemon = self.serve()
        self.assertEqual(daemon.get("/presets").json(), {"presets": [{"name": name} for name in sorted(requests)]})
        self.assertRegex(daemon.stderr(), r"warned\.json: warning: unknown_room_type at /items/0/roomTypes/0")
        for name, request in requests.items():
            route, field = ("/run", "only") if "floors" in request else ("/dungeon", "floor")
            with self.subTest(name):
                self.assert_same(daemon.get(f"/presets/{name}?seed=42.0"), daemon.post(route, {**request, "seed": 42}))
                for format in FORMATS:
                    self.assert_same(daemon.get(f"/presets/{name}?seed=%C3%A9+%22&floor=2&format={format}"),
                                     daemon.post(f"{route}?format={format}", {**request, "seed": 'é "', field: 2}))

    def test_templates_come_and_go_with_the_floor(self):
        self.write(floors=BY_FLOOR, run={"floors": [{**BY_FLOOR, "count": 100}]})
        daemon = self.serve()
        for floor, status in {0: 422, 1: 200, 2: 200, 64: 200, 65: 200, 100: 200, 101: 422, 1000000: 422}.items():
            self.assert_same(daemon.get(f"/presets/floors?seed=a&floor={floor}"),
                             daemon.post("/dungeon", {**BY_FLOOR, "seed": "a", "floor": floor}), status)
        self.assert_same(daemon.get("/presets/run?seed=a"),
                         daemon.post("/run", {"seed": "a", "floors": [{**BY_FLOOR, "count": 100}]}))

    def test_the_url_replaces_the_floor_of_the_file(self):
        self.write(third={**ROOM, "floor": 3}, run={**RUN, "only": 3})
        daemon = self.serve()
        for query, floors in {"": [3], "&floor=": [3], "&floor=2": [2], "&floor=0": [1, 2, 3]}.items():
            reply = daemon.get(f"/presets/run?seed=a{query}").json()
            self.assertEqual([floor["floor"] for floor in reply["floors"]], floors)
        for query, floor in {"": 3, "&floor=0": 0, "&FLOOR=7.0": 7}.items():
            self.assertEqual(daemon.get(f"/presets/third?seed=a{query}").json()["floor"], floor)

    def test_a_file_as_an_editor_saves_it(self):
        text = json.dumps({"$schema": "request.schema.json", "seed": "", **ROOM}, indent=2)
        self.write(saved=b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(), run={"FLOORS": RUN["floors"]})
        daemon = self.serve()
        self.assert_same(daemon.get("/presets/saved?seed=small"), daemon.post("/dungeon", SMALL))
        self.assert_same(daemon.get("/presets/run?seed=a"), daemon.post("/run?seed=a", RUN))

    def test_without_a_seed_one_is_drawn(self):
        self.write(room=ROOM)
        daemon = self.serve()
        first, second = daemon.get("/presets/room"), daemon.get("/presets/room")
        self.assertNotEqual(first.json()["seed"], second.json()["seed"])
        self.assertEqual((first.headers["Cache-Control"], first.headers["ETag"]), ("no-store", None))
        self.assert_same(first, daemon.post("/dungeon", {**ROOM, "seed": first.json()["seed"]}))


class Routes(PresetTest):
    def test_bad_queries(self):
        self.write(room=ROOM, run=RUN)
        daemon = self.serve()
        for target, code, phrase in [
            ("room?rooms=3", "unknown_field", "seed, floor and revision"),
            ("room?seed=a&seed=b", "duplicate_field", "seed"),
            ("room?floor=-1", "out_of_range", "from 0 to 1000000"),
            ("room?floor=two", "wrong_type", "floor"),
            ("room?seed=%ff", "invalid_encoding", "UTF-8"),
            ("room?seed=" + "a" * 257, "out_of_range", "256"),
            ("room?format=png", "invalid_value", "tiled"),
            ("run?floor=4", "out_of_range", "floor must be a floor of the run, from 1 to 3"),
            ("run?format=tiled", "invalid_value", "Name it in floor"),
        ]:
            with self.subTest(target):
                self.assert_problem(daemon.get(f"/presets/{target}"), 400, code, phrase)
        for path in ["/presets", "/presets/room"]:
            reply = daemon.post(path, {})
            self.assert_problem(reply, 405, "method_not_allowed")
            self.assertEqual(reply.headers["Allow"], "GET, HEAD, OPTIONS")

    def test_a_name_reaches_only_what_was_read(self):
        longest = "n" * 64
        self.write(**{"room": ROOM, longest: ROOM, "../outside": ROOM, ".hidden": ROOM})
        daemon = self.serve()
        self.write(later=ROOM)
        for name in ["room", "%72oom", longest]:
            self.assertEqual(daemon.get(f"/presets/{name}").status, 200)
        for name in ["", "../outside", "..%2foutside", "./room", "room/", "room.json", "room%00", "Room", ".hidden",
                     "later", longest + "n", "healthz", "%"]:
            with self.subTest(name):
                reply = daemon.get(f"/presets/{name}")
                if name in ("room%00", "%") and microhttpd_major_version():
                    self.assertEqual(reply.status, 400)  # from the library itself
                else:
                    self.assert_problem(reply, 404, "not_found")

    def test_a_tiled_map_finds_its_tileset(self):
        self.write(room=ROOM)
        daemon = self.serve()
        image = daemon.get("/presets/room?format=tiled").json()["tilesets"][0]["image"]
        self.assertEqual(daemon.get(f"/presets/{image}").headers["Content-Type"], "image/png")

    def test_a_daemon_without_presets(self):
        daemon = self.start(Daemon())
        self.assertEqual(daemon.get("/presets").json(), {"presets": []})
        self.assert_problem(daemon.get("/presets/room"), 404, "not_found")

    def test_presets_only(self):
        self.write(room=ROOM)
        daemon = self.start(Daemon(env={"DUNGEOND_PRESETS": str(self.folder), "DUNGEOND_PRESETS_ONLY": "true"}))
        posted = [path for path, methods in daemon.get("/openapi.json").json()["paths"].items() if "post" in methods]
        self.assertIn("/survey", posted)
        for path in posted:
            self.assert_problem(daemon.post(path, {}), 404, "not_found", "only presets")
            self.assert_problem(daemon.get(path), 404, "not_found", "only presets")
        for path in ["/presets", "/presets/room", "/healthz", "/metrics"]:
            self.assertEqual(daemon.get(path).status, 200)

    def test_api_keys_guard_the_names_too(self):
        self.write(room=ROOM)
        keys = self.folder / "keys"
        keys.write_text("a-key-that-is-long-enough\n")
        daemon = self.serve("--api-keys", keys)
        for path in ["/presets", "/presets/room", "/presets/none"]:
            self.assert_problem(daemon.get(path), 401, "unauthorized")
        reply = daemon.get("/presets/room?seed=a", {"Authorization": "Bearer a-key-that-is-long-enough"})
        self.assertEqual(reply.headers["Cache-Control"], "private, no-cache")

    def test_metrics_and_logs_hold_no_name(self):
        self.write(unannounced=ROOM)
        daemon = self.serve("--access-log")
        for path in ["/presets", "/presets/unannounced?seed=a", "/presets/unannounced2"]:
            daemon.get(path)
        for route, status in [("presets", 200), ("preset", 200), ("preset", 404)]:
            self.assertEqual(daemon.metric(f'dungeond_requests_total{{route="{route}",status="{status}"}}'), 1)
        self.assertEqual(daemon.metric("dungeond_presets"), 1)
        self.assertNotIn(b"unannounced", daemon.get("/metrics").body)
        daemon.stop()
        self.assertIn('"route":"preset"', daemon.stdout())
        self.assertNotIn("unannounced", daemon.stdout())


class Caching(PresetTest):
    def test_a_cache_must_ask_and_learns_of_an_edit(self):
        self.write(room=ROOM, other=ROOM)
        daemon = self.serve()
        paths = ["/presets/room?seed=a", "/presets/other?seed=a", "/presets"]
        tags = {}
        for path in paths:
            headers = daemon.get(path).headers
            self.assertEqual(headers["Cache-Control"], "public, no-cache")
            tags[path] = {"If-None-Match": headers["ETag"]}
        self.assertEqual([daemon.get(path, tags[path]).status for path in paths], [304, 304, 304])
        self.assertEqual(daemon.get("/presets/room?seed=b", tags[paths[0]]).status, 200)
        self.write(room={**ROOM, "rooms": 9}, added=ROOM)
        reload(daemon)
        self.assertEqual([daemon.get(path, tags[path]).status for path in paths], [200, 304, 200])

    def test_a_url_with_the_current_revision_may_be_kept(self):
        for request in [ROOM, without_seed(MEDIUM)]:
            self.write(room=request)
            daemon = self.serve()
            revision = hashlib.sha256((self.folder / "room.json").read_bytes()).hexdigest()[:16]
            plain = daemon.get("/presets/room?seed=a")
            self.assertEqual(plain.headers["Preset-Revision"], revision)
            self.assertIn("Preset-Revision", plain.headers["Access-Control-Expose-Headers"])
            pinned = daemon.get(f"/presets/room?seed=a&revision={revision}")
            self.assertEqual((pinned.headers["Cache-Control"], pinned.body), ("public, max-age=86400", plain.body))
            self.assertEqual(daemon.get(f"/presets/room?revision={revision}").headers["Cache-Control"], "no-store")
            self.write(room={"rooms": 2})
            reload(daemon)
            outdated = daemon.get(f"/presets/room?seed=a&revision={revision}")
            self.assertEqual(outdated.headers["Cache-Control"], "public, no-cache")
            self.assertEqual(len(outdated.json()["rooms"]), 2)


if __name__ == "__main__":
    unittest.main()
