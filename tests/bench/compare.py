"""Measures the daemon beside its ceiling and two JavaScript generators, and prints Markdown tables."""

import argparse
import contextlib
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from bench.drawn_rooms import drawn_request
from bench.servers import CLIENT_CORE, Server, serving

HERE = Path(__file__).parent
BUILD = Path(os.environ["BUILD_DIR"])
DAEMON = (str(BUILD / "dungeond"), "--port", "PORT", "--threads", "1")
PEERS = ["fastify@5.6.1", "@mikewesthad/dungeon@2.0.1", "rot-js@2.2.1"]
CONNECTIONS = 32
SCALING_SEEDS = 41
# On a map of the size that peer_generators.mjs gives rot.js.
PACKED_REQUEST = '{"seed":SEED,"layout":"packed","rooms":20,"loops":3,"mapWidth":80,"mapHeight":50}'


@dataclass(eq=False)
class Subject:
    name: str
    server: Server
    path: str
    body: str  # "" for a GET. It or the path has SEED where the seed goes
    rounds: list[list[float]] = field(default_factory=list)

    def load(self, seconds: int) -> list[float]:
        """Requests a second, and the median and 99th percentile of latency in microseconds."""
        output = subprocess.check_output(
            ["taskset", "-c", str(CLIENT_CORE), "wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s",
             str(HERE / "new_seed.lua"), f"http://127.0.0.1:{self.server.port}{self.path}", "--", self.body],
            text=True)
        *figures, errors = map(float, output.split("RESULT")[1].split())
        if errors:
            raise RuntimeError(f"{self.name}: {errors:.0f} requests failed")
        return figures

    def median(self, figure: int = 0) -> float:
        return statistics.median(figures[figure] for figures in self.rounds)

    def reply(self, seed: int) -> bytes:
        path, body = (text.replace("SEED", str(seed)) for text in (self.path, self.body))
        return self.server.post(path, body) if body else self.server.get(path)

    def reply_size(self) -> int:
        return round(statistics.mean(len(self.reply(10**8 + i)) for i in range(200)))


def install_peers() -> str:
    folder = BUILD / "bench-peers"
    folder.mkdir(exist_ok=True)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder), *PEERS], check=True)
    shutil.copy(HERE / "peer_generators.mjs", folder)
    return str(shutil.copy(HERE / "peer.mjs", folder))


def with_seed_marker(text: str) -> str:
    """Keeps the file's own spacing, which is part of what is parsed."""
    return re.sub(r'("seed"\s*:\s*)("[^"]*"|\d+)', r"\1SEED", text, count=1)


def compare_throughput(request: str, drawn: str, seconds: int, rounds: int) -> None:
    peer = install_peers()
    with contextlib.ExitStack() as stack:
        def subject(name: str, path: str, body: str, *command: str) -> Subject:
            return Subject(name, stack.enter_context(serving(*command)), path, body)

        def ceiling(of: Subject) -> Subject:
            program = str(BUILD / "tests/bench/ceiling")
            return subject("its ceiling", of.path, of.body, program, "PORT", str(of.reply_size()))

        def as_preset(name: str, posted: Subject) -> Subject:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            fields = json.loads(posted.body.replace("SEED", "null", 1))
            Path(folder, "level.json").write_text(json.dumps(fields))
            preset = subject(name, "/presets/level?seed=SEED", "", *DAEMON, "--presets", folder)
            if preset.reply(1) != posted.reply(1):
                raise RuntimeError(f"{name} gives another level than posting it")
            return preset

        seed_only = '{"seed":SEED}'
        dungeon = subject("dungeond `/dungeon`", "/dungeon", with_seed_marker(request), *DAEMON)
        second = subject("dungeond, the same in version 2", "/dungeon",
                         with_seed_marker(json.dumps({**json.loads(request), "version": 2})), *DAEMON)
        preset = as_preset("dungeond, the same as a preset", dungeon)
        drawn_count = len(json.loads(drawn)["templates"])
        drawn_posted = subject("the same, posted", "/dungeon", with_seed_marker(drawn), *DAEMON)
        drawn_preset = as_preset(f"dungeond, a preset of {drawn_count} drawn rooms", drawn_posted)
        deck = subject("dungeond `/deck`", "/deck", seed_only, *DAEMON)
        packed = subject("dungeond `packed`", "/dungeon", PACKED_REQUEST, *DAEMON)
        rot = subject("Fastify, rot.js `Uniform`", "/dungeon", seed_only, "node", peer, "PORT", "rot")
        rooms = subject("Fastify, `@mikewesthad/dungeon`", "/dungeon", seed_only, "node", peer, "PORT", "dungeon")
        groups = [
            [dungeon, ceiling(dungeon), rooms, rot],
            [second, ceiling(second), rooms, rot],
            [preset, ceiling(preset)],
            [drawn_preset, drawn_posted],
            [packed, rot],
            [deck, ceiling(deck)],
        ]
        subjects = list(dict.fromkeys(each for group in groups for each in group))
        for each in subjects:
            each.load(1)
        for _ in range(rounds):
            for each in subjects:
                each.rounds.append(each.load(seconds))

        print("| Server | Reply bytes | Requests/s | dungeond against it | p50 ms | p99 ms | Peak MiB |")
        print("|---|---|---|---|---|---|---|")
        for group in groups:
            for each in group:
                ratio = "" if each is group[0] else f"{group[0].median() / each.median():.2f}"
                print(f"| {each.name} | {each.reply_size():,} | {each.median():,.0f} | {ratio} | "
                      f"{each.median(1) / 1000:.2f} | {each.median(2) / 1000:.2f} | "
                      f"{each.server.peak_megabytes():.0f} |")


def cpu_milliseconds(server: Server, request: dict[str, object]) -> float:
    """Sends another seed first: caches that the other size has emptied would slow the small one most."""
    server.post("/dungeon", json.dumps({**request, "seed": "warm"}))
    before = server.cpu_seconds()
    server.post("/dungeon", json.dumps(request))
    return 1000 * (server.cpu_seconds() - before)


def costs(request: dict[str, object]) -> list[tuple[float, float]]:
    """For each size, the median CPU milliseconds of a request and the megabytes added to a new daemon's peak."""
    with serving(*DAEMON) as small, serving(*DAEMON) as large:
        servers = (small, large)
        for server in servers:
            server.post("/dungeon", json.dumps(request))
        idle = [server.peak_megabytes() for server in servers]
        # The sizes take turns, so that a busy moment of the machine weighs on both.
        rounds = [[cpu_milliseconds(server, {**request, "seed": seed, "rooms": rooms})
                   for server, rooms in zip(servers, (1000, 10000))] for seed in range(SCALING_SEEDS)]
        return [(statistics.median(times), server.peak_megabytes() - before)
                for times, server, before in zip(zip(*rounds), servers, idle)]


def compare_sizes() -> None:
    print("| Version | Layout | 1,000 rooms | 10,000 rooms | Time ratio | Memory ratio |\n|---|---|---|---|---|---|")
    on_a_grid = ("grow", "templates", "corridors")
    for version, layouts in ((1, on_a_grid), (2, (*on_a_grid, "packed"))):
        for layout in layouts:
            small, large = costs({"version": version, "layout": layout})
            cells = " | ".join(f"{time:.1f} ms, {memory:.1f} MiB" for time, memory in (small, large))
            print(f"| {version} | `{layout}` | {cells} | {large[0] / small[0]:.1f} | {large[1] / small[1]:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("request", type=Path, help="a /dungeon request with a seed")
    parser.add_argument("--drawn", type=Path, help="one with a seed and drawn rooms, in place of the generated set")
    parser.add_argument("--seconds", type=int, default=1, help="of one round")
    parser.add_argument("--rounds", type=int, default=25)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {CLIENT_CORE})
    drawn = arguments.drawn.read_text() if arguments.drawn else drawn_request()
    compare_throughput(arguments.request.read_text(), drawn, arguments.seconds, arguments.rounds)
    print()
    compare_sizes()
    print()


if __name__ == "__main__":
    main()
