"""The docs test can fail, and its rewriting keeps the gaps."""

import unittest

from docs.elision import matches, refit
from docs.transcript import find_examples


class MatchTest(unittest.TestCase):
    def test_gaps_stand_for_anything(self):
        for shown in (["ab", "cd", "ef"], ["…"], ["ab", "…"], ["  …", "ef"], ["…", "c…", "…"],
                      ["a…b", "cd", "…", "ef"]):
            self.assertTrue(matches(shown, ["ab", "cd", "ef"]), shown)
        self.assertTrue(matches(["a…1…2…z"], ["a 2 1 2 z"]))

    def test_everything_else_must_agree(self):
        for shown in ([], ["ab", "cd"], ["cd", "…"], ["…", "cd"], ["…", "ef", "…", "cd", "…"], ["a…c", "…"],
                      [".b", "…"], ["ab", "cd", "…", "cd", "ef"], ["a…ef"]):
            self.assertFalse(matches(shown, ["ab", "cd", "ef"]), shown)
        self.assertFalse(matches(["a…2…1…z"], ["a 1 2 z"]))


class RefitTest(unittest.TestCase):
    def test_output_without_gaps_is_replaced(self):
        self.assertEqual(refit(["a"], ["b", "c"]), ["b", "c"])
        self.assertEqual(refit(["a", "b"], ["c"]), ["c"])

    def test_gaps_between_lines_stay(self):
        self.assertEqual(refit(["x: 1", "  …", "boss: 2", "…"], ["x: 7", "y: 2", "z: 0", "boss: 31", "end"]),
                         ["x: 7", "  …", "boss: 31", "…"])

    def test_gaps_in_a_line_stay(self):
        self.assertEqual(refit(['{"x":1,…"boss":{"room":2},…}'], ['{"x":-15,"y":2,"boss":{"room":10},"keys":[]}']),
                         ['{"x":-15,…"boss":{"room":10},…}'])


class TranscriptTest(unittest.TestCase):
    def test_commands_continue_after_a_backslash_or_in_a_quote(self):
        page = ["```sh", "$ no", "```", "```console", "$ a \\", "  'b", "$ c'", "out", "$ d", "```"]
        self.assertEqual([(each.command, each.output_start, each.output) for each in find_examples(page)],
                         [("a \\\n  'b\n$ c'", 7, ["out"]), ("d", 9, [])])

    def test_a_block_that_would_run_nothing_is_refused(self):
        for block in (["curl"], ["$ echo 'open"], []):
            self.assertRaises(ValueError, find_examples, ["```console", *block, "```"])


if __name__ == "__main__":
    unittest.main()
