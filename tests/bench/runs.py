"""Measures how surveys, runs and played decks scale, by the daemon's CPU time and peak memory on one core."""

import contextlib
import http.client
import json
import os
import statistics
import sys
from pathlib import Path

from bench.compare import CONNECTIONS, DAEMON
from bench.servers import CLIENT_CORE, Server, serving

Request = dict[str, object]

ROUNDS = 15
SEEDS = 100 * CONNECTIONS
TURN: list[Request] = [
    {"to": "hand", "count": 5, "refill": "discard"},
    {"from": "hand", "to": "table"},
    {"from": "table", "to": "discard"},
    {"from": "hand", "to": "discard", "count": 4},
]


def cpu_seconds(server: Server, path: str, request: Request) -> float:
    body = json.dumps(request, separators=(",", ":"))
    before = server.cpu_seconds()
    server.post(path, body)
    return server.cpu_seconds() - before


def post_seeds(server: Server, dungeon: Request) -> float:
    """The CPU seconds of posting each seed, over as many connections as keep the daemon busy."""
    with contextlib.ExitStack() as stack:
        connections = [stack.enter_context(contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)))
                       for _ in range(CONNECTIONS)]
        before = server.cpu_seconds()
        for first in range(1, SEEDS + 1, CONNECTIONS):
            for seed, connection in enumerate(connections, first):
                connection.request("POST", "/dungeon", json.dumps({**dungeon, "seed": seed}).encode())
            for connection in connections:
                reply = connection.getresponse()
                reply.read()
                if reply.status != 200:
                    raise RuntimeError(f"/dungeon answered {reply.status}")
        spent = server.cpu_seconds() - before
    return spent


def compare_survey(dungeon: Request) -> None:
    with serving(*DAEMON) as server:
        rounds = [(post_seeds(server, dungeon), cpu_seconds(server, "/survey", {"dungeon": dungeon, "count": SEEDS}))
                  for _ in range(ROUNDS)]
    posted, surveyed = (SEEDS / statistics.median(times) for times in zip(*rounds))
    print("| Seeds a second, posted | In a survey | Ratio |\n|---|---|---|")
    print(f"| {posted:,.0f} | {surveyed:,.0f} | {surveyed / posted:.1f} |\n")


def compare_sizes(name: str, path: str, requests: list[Request], count: int = ROUNDS) -> None:
    """Each size has a new daemon. They take turns, so that a busy moment of the machine weighs on both."""
    with serving(*DAEMON) as first, serving(*DAEMON) as second:
        servers = (first, second)
        idle = [server.peak_megabytes() for server in servers]
        rounds = [[cpu_seconds(server, path, request) for server, request in zip(servers, requests)]
                  for _ in range(count)]
        small, large = ((1000 * statistics.median(times), server.peak_megabytes() - before)
                        for times, server, before in zip(zip(*rounds), servers, idle))
    cells = [f"{time:,.1f} ms, {memory:.1f} MiB" for time, memory in (small, large)]
    print(f"| {name} | {cells[0]} | {cells[1]} | {large[0] / small[0]:.1f} | {large[1] / small[1]:.1f} |")


def main() -> None:
    os.sched_setaffinity(0, {CLIENT_CORE})
    dungeon = json.loads(Path(sys.argv[1]).read_text())
    del dungeon["seed"]
    compare_survey(dungeon)
    print("| Request | Small | Large | Time ratio | Memory ratio |\n|---|---|---|---|---|")
    compare_sizes("A survey of 10,000 and 100,000 seeds", "/survey",
                  [{"dungeon": dungeon, "count": count} for count in (10_000, 100_000)], 1)
    compare_sizes("A run of 10 and 100 floors", "/run",
                  [{"seed": 1, "floors": [{**dungeon, "count": count}]} for count in (10, 100)])
    compare_sizes("10,000 and 100,000 moves", "/deck/play",
                  [{"seed": 1, "kind": "standard", "moves": TURN * (count // len(TURN))}
                   for count in (10_000, 100_000)])
    print()


if __name__ == "__main__":
    main()
