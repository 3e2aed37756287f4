"""SIGHUP replaces all presets or none, and no request notices."""
import contextlib
import itertools
import json
import os
import shutil
import signal
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.daemon import Daemon, Reply, wait_until
from support.presets import PresetTest, reload, reloads, without_seed
from support.wire import MEDIUM, SLOW, head, paused, read_reply

EXAMPLES = Path(os.environ["SOURCE_DIR"], "api", "examples")
SEEDS = range(3)


def names(daemon):
    return [preset["name"] for preset in daemon.get("/presets").json()["presets"]]


def rooms(daemon, name):
    return len(daemon.get(f"/presets/{name}").json()["rooms"])


@contextlib.contextmanager
def meanwhile(*tasks):
    """Runs each task over and over on a thread of its own, and passes on what it raises."""
    done = threading.Event()

    def repeat(task):
        while not done.is_set():
            task()

    with ThreadPoolExecutor(len(tasks)) as threads:
        running = [threads.submit(repeat, task) for task in tasks]
        try:
            yield
        finally:
            done.set()
        for each in running:
            each.result()


class Reload(PresetTest):
    def test_all_or_nothing(self):
        self.write(a={"rooms": 2}, b={"rooms": 2}, z={"rooms": 2})
        daemon = self.serve()
        self.write(a={"rooms": 3}, c={"rooms": 3}, z={"rooms": 0})
        (self.folder / "b.json").unlink()
        reload(daemon, "refused")
        self.assertRegex(daemon.stderr(), r'z\.json: \{.*"out_of_range".*\ndungeond: presets not reloaded')
        self.assertEqual((names(daemon), rooms(daemon, "a")), (["a", "b", "z"], 2))
        self.write(z={"rooms": 3})
        reload(daemon)
        self.assertEqual((names(daemon), rooms(daemon, "a")), (["a", "c", "z"], 3))
        self.assertIn("presets reloaded: 3 in use", daemon.stderr())
        shutil.rmtree(self.folder)
        reload(daemon, "refused")
        self.assertEqual(rooms(daemon, "z"), 3)

    def test_a_queued_request_keeps_the_preset_that_it_asked_for(self):
        self.write(slow=without_seed(SLOW), gone=without_seed(MEDIUM))
        daemon = self.serve("--threads", 1)
        expected = daemon.post("/dungeon", MEDIUM).body
        with paused(daemon):
            targets = ["/presets/slow"] * 2 + ["/presets/gone?seed=medium"]
            *_, last = [self.send(daemon, head("GET", target)) for target in targets]
        wait_until(lambda: daemon.metric("dungeond_busy_workers"), "a request runs")
        for path in self.folder.iterdir():
            path.unlink()
        reload(daemon)
        self.assertEqual(names(daemon), [])
        self.assertTrue(read_reply(last).body == expected)

    def test_sighup_does_not_end_a_daemon_without_presets(self):
        daemon = self.start(Daemon())
        daemon.process.send_signal(signal.SIGHUP)
        wait_until(lambda: "--presets was not given" in daemon.stderr(), "it says so")
        self.assertEqual(daemon.get("/healthz").status, 200)

    def test_a_stop_calls_off_a_reload(self):
        daemon = self.serve()
        self.write(**{f"slow{number}": without_seed(SLOW) for number in range(1000)})
        daemon.process.send_signal(signal.SIGHUP)
        wait_until(lambda: daemon.metric("process_cpu_seconds_total") > 0.3, "it reads")
        daemon.stop()
        self.assertNotIn("presets reloaded", daemon.stderr())

    def test_a_hundred_reloads_under_load(self):
        paths = [*EXAMPLES.glob("dungeon-*.json"), EXAMPLES / "presets/descent.json"]
        requests = {path.stem: without_seed(json.loads(path.read_bytes())) for path in paths}
        requests["large"] = {**without_seed(MEDIUM), "rooms": 400}
        editions = [{name: {**request, "items": [*request.get("items", []), {"id": f"edition{edition}"}]}
                     for name, request in requests.items()} for edition in range(2)]
        self.write(**editions[0])
        daemon = self.serve("--threads", 3)
        edition_of = {(name, seed, daemon.post("/run" if "floors" in request else "/dungeon",
                                               {**request, "seed": seed}).body): edition
                      for edition, presets in enumerate(editions) for name, request in presets.items()
                      for seed in SEEDS}
        begun = ended = 0
        seen = set()

        def client():
            """Between two reloads every reply is of one edition, and during one it never goes back."""
            least = 0
            with contextlib.closing(daemon.connection()) as connection:
                for seed, name in itertools.product(SEEDS, requests):
                    least = max(least, ended)
                    connection.request("GET", f"/presets/{name}?seed={seed}")
                    reply = Reply.read(connection.getresponse())
                    self.assertEqual(reply.status, 200, reply.body[:300])
                    edition = edition_of.get((name, seed, reply.body))
                    self.assertIsNotNone(edition, f"{name} is of neither edition")
                    least += least % 2 != edition
                    self.assertLessEqual(least, begun, f"{name} is of the wrong edition")
                    seen.add((name, edition))

        with meanwhile(*[client] * 4):
            for begun in range(1, 101):
                self.write(**editions[begun % 2])
                reload(daemon)
                ended = begun
        self.assertEqual(len(seen), 2 * len(requests))


class ConfigMap(PresetTest):
    NAMES = [f"p{number}" for number in range(30)]

    def swap(self, version):
        """Writes a new version as the kubelet does. Its presets have as many rooms as its own preset's name says."""
        size = 1 + version % 7
        files = [f"{name}.json" for name in [*self.NAMES, f"size{size}"]]
        data, fresh, old = self.folder / "..data", self.folder / f"..v{version}", self.folder / f"..v{version - 1}"
        fresh.mkdir()
        for file in files:
            (fresh / file).write_text(json.dumps({"rooms": size}))
        (self.folder / "..data_tmp").symlink_to(fresh.name)
        (self.folder / "..data_tmp").replace(data)
        for file in files:
            if not (self.folder / file).is_symlink():
                (self.folder / file).symlink_to(f"..data/{file}")
        for link in self.folder.glob("*.json"):
            if link.name not in files:
                link.unlink()
        shutil.rmtree(old, ignore_errors=True)

    def test_one_version_is_read_whole_while_others_are_swapped_in(self):
        versions = itertools.count()
        self.swap(next(versions))
        daemon = self.serve()
        sizes = set()
        for _ in range(40):
            # The swaps begin with the reload, and end before it has used up its readings.
            done = reloads(daemon, "done")
            daemon.process.send_signal(signal.SIGHUP)
            for _ in range(3):
                self.swap(next(versions))
            wait_until(lambda: reloads(daemon, "done") > done or reloads(daemon, "refused"), "the reload has ended")
            *listed, marker = names(daemon)
            self.assertEqual(listed, sorted(self.NAMES))
            self.assertEqual({f"size{rooms(daemon, name)}" for name in self.NAMES[::4]}, {marker})
            sizes.add(marker)
        self.assertGreater(len(sizes), 1)
        self.assertEqual(reloads(daemon, "refused"), 0, daemon.stderr())

    def test_links_that_lag_behind_the_data_do_not_matter(self):
        self.swap(0)
        (self.folder / "p0.json").unlink()
        (self.folder / "removed.json").symlink_to("..data/removed.json")
        self.assertEqual(names(self.serve()), sorted([*self.NAMES, "size1"]))


if __name__ == "__main__":
    unittest.main()
