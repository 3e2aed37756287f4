"""nginx never gives a reply that was meant for another version of a preset, or for another kind of client."""
import gzip
import itertools
import signal
import tempfile
import unittest
from pathlib import Path

from proxy import ProxyTest
from support.daemon import wait_until

PRESET = "/presets/crypt?seed=a"
ORIGINS = ["https://one.example", "https://two.example"]


class Variants(ProxyTest):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "crypt.json").write_text('{"rooms": 50}')

    def edit(self, *replicas):
        (self.folder / "crypt.json").write_text('{"rooms": 7}')
        for replica in replicas:
            replica.process.send_signal(signal.SIGHUP)
            wait_until(lambda: len(replica.get(PRESET).json()["rooms"]) == 7, "the replica has reloaded")

    def test_an_edited_preset_is_served_at_once(self):
        self.start_proxy("--presets", self.folder)
        old = [self.front.get(PRESET) for _ in range(2)][-1]
        self.assertEqual(len(old.json()["rooms"]), 50)
        known = {"If-None-Match": old.headers["ETag"]}
        self.assertEqual(self.front.get(PRESET, known).status, 304)

        self.edit(*self.replicas)
        for headers in [{}, known]:
            self.assertEqual(len(self.front.get(PRESET, headers).json()["rooms"]), 7)

    def test_a_revision_is_cached_only_from_a_replica_that_has_it(self):
        self.start_proxy("--presets", self.folder)
        self.edit(self.replicas[0])
        revision = self.replicas[0].get(PRESET).headers["Preset-Revision"]
        paths = [f"{PRESET}{number}&revision={revision}" for number in range(20)]
        self.assertEqual({len(self.front.get(path).json()["rooms"]) for path in paths}, {7, 50})

        self.edit(self.replicas[1])
        for path in paths:
            self.assertEqual(len(self.front.get(path).json()["rooms"]), 7)
            self.assertEqual(self.front.get(path).headers["X-Cache"], "HIT")

    def test_each_client_gets_its_own_encoding_and_origin(self):
        self.start_proxy("--presets", self.folder, "--compress", "--cors-origins", ",".join(ORIGINS))
        clients = list(itertools.product(["gzip", "identity"], ORIGINS))
        for path, order, cached in [("/dungeon?seed=a&rooms=50", clients, "HIT"),
                                    ("/dungeon?seed=b&rooms=50", clients[::-1], "HIT"), (PRESET, clients, None)]:
            plain = self.replicas[0].get(path).body
            for is_repeat, (encoding, origin) in itertools.product([False, True], order):
                with self.subTest(path=path, encoding=encoding, origin=origin, is_repeat=is_repeat):
                    reply = self.front.get(path, {"Accept-Encoding": encoding, "Origin": origin})
                    self.assertEqual(reply.headers.get("Content-Encoding", "identity"), encoding)
                    self.assertEqual(gzip.decompress(reply.body) if encoding == "gzip" else reply.body, plain)
                    self.assertEqual(reply.headers["Access-Control-Allow-Origin"], origin)
                    self.assertCountEqual(", ".join(reply.headers.get_all("Vary")).split(", "),
                                          ["Accept-Encoding", "Origin"])
                    if is_repeat:
                        self.assertEqual(reply.headers["X-Cache"], cached)


if __name__ == "__main__":
    unittest.main()
