"""The example rooms, and the request that was made from them."""

import json
import subprocess
import unittest

from importing import COMMAND, SOURCE, ImportCase

ROOMS = SOURCE / "api/examples/rooms"
REQUEST = SOURCE / "api/examples/dungeon-drawn.json"


class ExampleSetTest(ImportCase):
    def test_the_request_holds_what_the_rooms_import_to(self):
        request = json.loads(REQUEST.read_text())
        self.assertEqual(self.imported(*sorted([*ROOMS.glob("*.tmx"), *ROOMS.glob("*.txt")])),
                         {"legend": request["legend"], "templates": request["templates"]})

    def test_the_rooms_meet_wall_to_wall_and_each_gets_its_turn(self):
        request = json.loads(REQUEST.read_text())
        used = set()
        for seed in range(40):
            body = json.dumps({**request, "seed": seed}).encode()
            level = json.loads(subprocess.run([COMMAND, "-"], input=body, capture_output=True, check=True).stdout)
            used |= {room["template"] for room in level["rooms"]}
            corners = {(room["templateX"] % 13, room["templateY"] % 13) for room in level["rooms"]}
            self.assertEqual(corners, {(0, 0)})
        self.assertEqual(used, {template["id"] for template in request["templates"]})


if __name__ == "__main__":
    unittest.main()
