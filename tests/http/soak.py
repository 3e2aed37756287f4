"""Sends a daemon of its own a mix of small, large and malformed requests on loopback, under a memory cap.

    BUILD_DIR=build PYTHONPATH=tests python3 tests/http/soak.py --seconds 300

Fails on a crash, on a reply that differs from that of an unloaded one-thread daemon, or if memory grows.
"""
import argparse
import hashlib
import json
import random
import socket
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from support.daemon import Daemon
from support.wire import (BODY_LIMIT, LARGE, MEDIUM, SMALL, head, post, post_bytes, read_reply,
                          read_until_closed)

MB = 1000 * 1000
CLIENTS = 4
REQUESTS_PER_CONNECTION = 50
ALLOWED_GROWTH = 2 * MB


class Kind(NamedTuple):
    share: int
    status_class: int
    requests: list[bytes]


Fingerprint = tuple[int, bytes]


def catalogue() -> dict[str, Kind]:
    seeds = range(8)
    text = json.dumps(SMALL).encode()
    small = [post("/dungeon", {**SMALL, "seed": seed, "layout": layout, "rooms": 14, "locks": 1})
             for seed in seeds for layout in ["grow", "templates", "corridors"]]
    small += [head("GET", f"/dungeon?seed={seed}&format={form}")
              for seed in seeds for form in ["text", "svg", "tiled"]]
    small += [head("GET", f"/deck?seed={seed}&kind=standard") for seed in seeds] + [head("GET", "/")]
    malformed = [post_bytes("/dungeon", text[:cut]) for cut in range(1, len(text), 3)]
    malformed += [post_bytes("/deck", b"\xff\xfe{\0}\0"), post_bytes("/loot", b"[" * 5000),
                  head("PUT", "/deck"), head("GET", "/dungeon?rooms=-1"), head("GET", "/nothing")]
    return {
        "small": Kind(800, 2, small),
        "medium": Kind(20, 2, [post("/dungeon", {**MEDIUM, "seed": seed}) for seed in seeds]),
        "large": Kind(2, 2, [post("/dungeon", {**LARGE, "seed": seed}) for seed in range(2)]),
        "malformed": Kind(176, 4, malformed),
        "oversize": Kind(2, 4, [post_bytes("/dungeon", b" " * (BODY_LIMIT + 1))]),
    }


def fingerprint(connection: socket.socket, request: bytes) -> Fingerprint:
    connection.sendall(request)
    reply = read_reply(connection)
    return reply.status, hashlib.sha256(reply.body).digest()


def learn(kinds: dict[str, Kind]) -> dict[bytes, Fingerprint]:
    known = {}
    with Daemon("--threads", 1) as daemon, daemon.socket() as connection:
        for kind, (_, status_class, requests) in kinds.items():
            for request in requests:
                known[request] = fingerprint(connection, request)
                if known[request][0] // 100 != status_class:
                    sys.exit(f"a {kind} request got {known[request][0]}: {request[:200]!r}")
    return known


def leave_badly(connection: socket.socket, chance: random.Random) -> None:
    """Breaks HTTP, stops in the middle of a request, or does not wait for the reply."""
    request = post("/dungeon", MEDIUM)
    goodbye = chance.choice([b"nonsense\r\n\r\n", request[:chance.randrange(len(request))], request])
    connection.sendall(goodbye)
    if goodbye.startswith(b"nonsense"):
        read_until_closed(connection)


def play(daemon: Daemon, kinds: dict[str, Kind], known: dict[bytes, Fingerprint], seed: int, seconds: float,
         rate: float) -> Counter[str]:
    chance, counts = random.Random(seed), Counter[str]()
    shares = [kind.share for kind in kinds.values()]
    start = time.monotonic()
    while time.monotonic() < start + seconds:
        with daemon.socket() as connection:
            for kind in chance.choices(list(kinds), shares, k=REQUESTS_PER_CONNECTION):
                request = chance.choice(kinds[kind].requests)
                if fingerprint(connection, request) != known[request]:
                    sys.exit(f"wrong reply to {request[:200]!r}")
                counts[kind] += 1
            leave_badly(connection, chance)
            counts["abandoned"] += 1
        time.sleep(max(0, start + sum(counts.values()) / rate - time.monotonic()))
    return counts


def resting_memory(daemon: Daemon) -> int:
    """Waits for the work to end, and then for the daemon's trim, which comes once a second."""
    daemon.post("/dungeon", MEDIUM)
    time.sleep(2.2)
    return daemon.memory()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=300, help="time under load")
    parser.add_argument("--rounds", type=int, default=10, help="memory is read at rest after each")
    parser.add_argument("--rate", type=int, default=1000, help="requests a second, at most")
    parser.add_argument("--cap-mib", type=int, default=256, help="the daemon's RLIMIT_DATA")
    options = parser.parse_args()
    kinds = catalogue()
    known = learn(kinds)
    counts, resting = Counter[str](), []
    cap = ["prlimit", f"--data={options.cap_mib << 20}"]
    with Daemon("--threads", 2, prefix=cap) as daemon, ThreadPoolExecutor(CLIENTS) as pool:
        print(f"at the start: {daemon.memory() / MB:.1f} MB")
        for number in range(options.rounds):
            players = [pool.submit(play, daemon, kinds, known, number * CLIENTS + client,
                                   options.seconds / options.rounds, options.rate / CLIENTS)
                       for client in range(CLIENTS)]
            for player in players:
                counts += player.result()
            resting.append(resting_memory(daemon))
            print(f"round {number + 1}: {sum(counts.values())} requests, {resting[-1] / MB:.1f} MB at rest, "
                  f"{daemon.memory('VmHWM') / MB:.1f} MB at the peak", flush=True)
    print("no wrong reply:", ", ".join(f"{count} {kind}" for kind, count in counts.most_common()))
    if resting[-1] > resting[0] + ALLOWED_GROWTH:
        sys.exit("memory grew")


if __name__ == "__main__":
    main()
