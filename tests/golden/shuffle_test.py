"""The script that follows the documented RNG alone agrees with the product."""

import json
import os
import subprocess
import sys
import unittest

SCRIPT = os.path.join(os.environ["SOURCE_DIR"], "api", "examples", "redo_shuffle.py")
COMMAND = os.path.join(os.environ["BUILD_DIR"], "dungeongen")


class Shuffle(unittest.TestCase):
    def test_the_script_redoes_a_deck(self):
        for seed, pairs in (("42", 8), ("0", 1), ("caf\u00e9", 26), ("long", 5000)):
            deck = json.loads(subprocess.check_output([COMMAND, "deck", "--seed", seed, "--pairs", str(pairs)]))
            order = subprocess.check_output([sys.executable, SCRIPT, seed, str(2 * pairs)]).split()
            self.assertEqual([card["face"] for card in deck["cards"]], [int(card) // 2 for card in order])


if __name__ == "__main__":
    unittest.main()
