"""Importing rooms that were drawn in text."""

import unittest

from importing import ImportCase, meanings, rows_of

ROWS = ["  #+#  ", "###.###", "#.....#", "#######"]
ROOM = "".join(row.rstrip() + "\n" for row in ROWS)


class TextTest(ImportCase):
    def text(self, content, warnings=()):
        return self.imported(self.write("a.txt", content), warnings=warnings)

    def test_the_result_has_one_row_on_each_line(self):
        self.assertEqual(self.run_import(self.write("hall.txt", "mirror: yes\n#+##\n#..#\n####")).stdout.decode(), """{
  "legend": [
    {"symbol": ".", "tile": "floor"}
  ],
  "templates": [
    {"id": "hall", "mirror": true, "rows": [
      "#+##",
      "#..#",
      "####"
    ]}
  ]
}
""")

    def test_files_as_editors_save_them(self):
        text = f"// A comment\nHall\nweight: 2\n{ROOM}"
        for variant in (text, text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.replace("\n", "\r\r\n"),
                        "\ufeff" + text, text.rstrip(), text.replace("\n", " \t\n"), f"\n\n{text}\n \n",
                        "\t" + text.replace("\n", "\n\t"), text.replace("  ", "\u00a0 ")):
            with self.subTest(variant):
                self.assertEqual(self.text(variant)["templates"], [{"id": "Hall", "weight": 2, "rows": ROWS}])

    def test_titles_as_people_write_them(self):
        names = ("Great hall", "Зал 2")
        for form in ("{}", "{}:", "[{}]", "# {}", "== {} ==", "name: {}", "NAME: {}", "id = {}", "{}\n", "{}\n-----"):
            for gap in ("", "\n"):
                with self.subTest(form=form, gap=gap):
                    result = self.text(gap.join(f"{form.format(name)}\n{ROOM}" for name in names))
                    self.assertEqual(result["templates"], [{"id": name, "rows": ROWS} for name in names])

    def test_rows_in_letters_are_no_titles(self):
        legend = self.write("legend.json", [{"symbol": "W", "tile": "wall"}, {"symbol": "D", "tile": "door"},
                                            {"symbol": "F"}, {"symbol": "o", "tile": "solid"}])
        rows = ["WWDDWW", "WFFFFW", "WFooFW", "WWWWWW"]
        drawing = "\n".join(rows)
        result = self.imported(self.write("a.txt", f"{drawing}\nWoods\n{drawing}\n\n{drawing}"), legend)
        self.assertEqual(result["templates"], [{"id": name, "rows": rows} for name in ("a-1", "Woods", "a-3")])

    def test_fields(self):
        result = self.text(f"Hall\nRoom types: boss, shop\nmin_depth = 3\nrotat: true\nauthor: me\n{ROOM}weight: 0.5",
                           ['a.txt:4: warning: "rotat" is no template field, and is left out. Did you mean "rotate"?',
                            'a.txt:5: warning: "author"'])
        self.assertEqual(result["templates"],
                         [{"id": "Hall", "roomTypes": ["boss", "shop"], "minDepth": 3, "weight": 0.5, "rows": ROWS}])

    def test_a_legend_serves_every_file(self):
        legend = "Legend:\n≈ = solid  // water\n$: floor, marker=\"gold pile\"\n\n? oneOf=.≈ per=room\n= Terrain\n"
        result = self.imported(self.write("a.txt", "#+####\n#.=$?#\n#≈≈≈≈#\n######"),
                               self.write("b.txt", f"{legend}\n{ROOM}"))
        self.assertEqual(meanings(result), {"≈": {"tile": "solid"}, "$": {"tile": "floor", "marker": "gold pile"},
                                            "?": {"oneOf": ".≈", "per": "room"}, "=": {"tile": "terrain"}})
        self.assertEqual((rows_of(result)[2], rows_of(result, 1)), ("#≈≈≈≈#", ROWS))

    def test_an_unknown_character_is_kept_as_solid(self):
        result = self.text('#+###\n#.."#\n#..~#\n#####',
                           ['a.txt:2: warning: """ is in no legend', 'a.txt:3: warning: "~" is in no legend'])
        self.assertEqual(rows_of(result)[1:3], ['#.."#', "#..~#"])
        self.assertEqual(meanings(result), {'"': {"tile": "solid"}, "~": {"tile": "solid"}})

    def test_prose_is_not_dropped_in_silence(self):
        result = self.text(f"My rooms\n\nHall\nThe first one\n{ROOM}",
                           ['a.txt:1: warning: "My rooms"', '"The first one"'])
        self.assertEqual(result["templates"], [{"id": "Hall", "rows": ROWS}])

    def test_ids_stay_unique(self):
        names = [self.write(name, ROOM) for name in ("one/hall.txt", "two/hall.txt", "hall-2.txt")]
        result = self.imported(*names, warnings=["two/hall.txt:1: warning: The room at one/hall.txt:1"])
        self.assertEqual([room["id"] for room in result["templates"]], ["hall", "hall-3", "hall-2"])

    def test_refusals_name_the_line_and_the_cause(self):
        for content, message in (
                ("#+###\n#\t.#\n#####", "a.txt:2: This row holds a tab"),
                ("#+###\n#.\x1b.#\n#####", "a.txt:2: This row holds the control character 27"),
                (f"Salle\nété\n{ROOM}".encode("cp1252"), "a.txt:2: This line is not UTF-8"),
                (ROOM.encode("utf-16"), "a.txt: This is UTF-16"),
                (b"\x89PNG\0", "a.txt: This holds a NUL"),
                ("", "a.txt: There is no room"),
                (f"{ROOM}\nHall", "a.txt:6: This is read as a title"),
                (f"max: 1\nmax: 2\n{ROOM}", "a.txt:2: max is given twice"),
                (f"rotate: often\n{ROOM}", "a.txt:2: rotate must be true or false"),
                ("[legend]\n~ soild", 'a.txt:2: "soild" is not floor, terrain, solid, wall, void or door. Did'),
                ("[legend]\n~ solid\n~ terrain", 'a.txt:3: "~" has another meaning at a.txt:2'),
                ("[legend]\n~ floor makrer=a", 'Did you mean "marker"?'),
                ("[legend]\n~ solid class=a\n- solid class=A", "a.txt:3: A class has one symbol"),
                (f"[legend]\n? oneOf=.x\n\n{ROOM}", 'a.txt:2: oneOf holds "x"'),
                ("Hall\n#+###\n// a note\n#....\n#####", 'a.txt:4: Template "Hall", row 1'),
                ("#" * 259, "the limit is 258 by 258"),
                (f"{ROOM}\n" * 1025, "templates limit of 1024"),
                (b" " * (16 << 20) + b"#", "file size limit")):
            with self.subTest(message):
                self.assert_refused(self.write("a.txt", content), message)

    def test_every_bad_room_is_reported(self):
        names = [self.write("a.txt", "###\n#.#\n\n#\t#"), self.write("b.txt", ROOM), self.write("c.txt", "...")]
        self.assert_refused(names, "a.txt:2: Template", "a.txt:4: This row", "c.txt:1: Template")


if __name__ == "__main__":
    unittest.main()
