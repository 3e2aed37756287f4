"""The API description and the clients keep all that each release had."""
import copy
import json
import os
import unittest
from pathlib import Path

from release import interface

SOURCE = Path(os.environ["SOURCE_DIR"])
RELEASES = interface.releases()
DOCUMENT = json.loads((SOURCE / "api/openapi.json").read_text())


class DescriptionTest(unittest.TestCase):
    def test_no_route_field_default_range_or_word_is_lost(self):
        for release, record in RELEASES.items():
            self.assertEqual(interface.lost_fields(record["fields"], DOCUMENT), [], release)

    def test_no_class_method_or_field_of_a_client_is_lost(self):
        for release, record in RELEASES.items():
            self.assertEqual(interface.lost_members(record["clients"], interface.client_members(SOURCE)), [], release)

    def test_each_kind_of_loss_is_noticed(self):
        def edit(schema, field, **facts):
            return lambda schemas: schemas[schema]["properties"][field].update(facts)

        def require_new_field(schemas):
            schemas["LootRequest"]["properties"]["luck"] = {"type": "integer"}
            schemas["LootRequest"]["required"].append("luck")

        for change, loss in [
            (edit("Item", "margin", default=1), "POST /dungeon body /items/0/margin"),
            (edit("Item", "margin", maximum=255), "POST /dungeon body /items/0/margin"),
            (edit("Item", "margin", minimum=1), "POST /dungeon body /items/0/margin"),
            (edit("Item", "per", enum=["room"]), "POST /placements body /items/0/per"),
            (edit("Card", "face", type="string"), "POST /deck reply /cards/0/face"),
            (edit("Problem", "code", enum=["impossible"]), "problem /code"),
            (lambda schemas: schemas["Link"]["properties"].pop("lock"), "POST /dungeon reply /links/0/lock"),
            (lambda schemas: schemas["Link"]["required"].remove("to"), "POST /dungeon reply /links/0/to"),
            (require_new_field, "POST /loot body /luck"),
        ]:
            document = copy.deepcopy(DOCUMENT)
            change(document["components"]["schemas"])
            for record in RELEASES.values():
                self.assertIn(loss, interface.lost_fields(record["fields"], document))

    def test_a_lost_member_is_noticed(self):
        released = {"A": ["roll(int n", "int count"], "B": []}
        self.assertEqual(interface.lost_members(released, {"A": ["roll(int n, int m = 0", "int counts"]}),
                         ["B", "A int count"])


if __name__ == "__main__":
    unittest.main()
