"""Mangled room files get a result or a message, and never a crash. MANGLED_ROUNDS sets how many are tried."""

import json
import os
import random
import re
import shutil
import unittest

from importing import SAVED, SOURCE, ImportCase

ROUNDS = int(os.environ.get("MANGLED_ROUNDS", "400"))
TOKEN = re.compile(rb'"[^"\n]*"|[-\w.]+|\s+|.', re.DOTALL)
ODDITIES = [b"", b"0", b"-1", b"300", b"9999999", b"4294967295", b"1e308", b"0.5", b"null", b"true", b"[]", b"{}",
            b'""', b'"nan"', b'"-9999999"', b'"9999999"', b'"0"', b'"300"', b'"marker"', b'"symbol"', b'"oneOf"',
            b'"cells"', b'"id"', b"\n", b"\n\n", b"\t", b"\xff", "≈".encode(), b"=", b":", b'"', b"[legend]\n"]


def mangled(content, rng):
    """Most changes keep the syntax whole, so that they get past the parsers."""
    tokens = TOKEN.findall(content)
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randrange(len(tokens))
        is_quoted = tokens[at].startswith(b'"')
        alike = [token for token in rng.choice((tokens, ODDITIES)) if token.startswith(b'"') == is_quoted]
        tokens[at] = rng.choice(alike or ODDITIES) if tokens[at].strip() or rng.random() < 0.3 else tokens[at]
    lines = b"".join(tokens).splitlines(keepends=True)
    at = rng.randrange(len(lines))
    lines[at:at + 1] = rng.choice([[lines[at]]] * 4 + [[], [lines[at], rng.choice(lines)]])
    return b"".join(lines)


class MangledTest(ImportCase):
    def test_mangled_files(self):
        rooms = SOURCE / "api/examples/rooms"
        for path in [*SAVED.iterdir(), *rooms.glob("*.t[xms][tx]")]:
            shutil.copyfile(path, self.folder / path.name)
        texts = ["legend.txt", "special.txt", "halls.txt", "cistern.tmx"]
        cases = [(path.name, [path.name]) for path in sorted(SAVED.glob("*.tm[xj]"))]
        cases += [("stone.tsx", ["csv.tmx"]), ("stone.tsj", ["json-tileset.tmx"]), ("chest.tx", ["csv.tmj"])]
        cases += [(name, texts) for name in [*texts, "tiles.tsx"]]
        statuses = set()
        for seed in range(ROUNDS):
            name, arguments = cases[seed % len(cases)]
            original = (self.folder / name).read_bytes()
            self.write(name, mangled(original, random.Random(seed)))
            result = self.run_import(*arguments)
            self.write(name, original)
            statuses.add(result.returncode)
            with self.subTest(seed=seed, name=name):
                # A sanitizer's report exits with 1 too, but its lines start otherwise.
                lines = result.stderr.splitlines()
                self.assertEqual([line for line in lines if not line.startswith(b"dungeongen: ")], [])
                if result.returncode == 0:
                    self.assertTrue(json.loads(result.stdout)["templates"])
                else:
                    self.assertEqual((result.returncode, result.stdout), (1, b""))
                    self.assertTrue([line for line in lines if b": warning: " not in line])
        self.assertEqual(statuses, {0, 1})


if __name__ == "__main__":
    unittest.main()
