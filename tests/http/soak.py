"""Sends a daemon of its own a mix of small, large and malformed requests on loopback, under a memory cap.

    BUILD_DIR=build PYTHONPATH=tests python3 tests/http/soak.py --seconds 300

Fails on a crash, on a reply that differs from that of an unloaded one-thread daemon, or if memory grows.
"""
import argparse
import collections
import hashlib
import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from support.daemon import Daemon
from support.wire import BODY_LIMIT, LARGE, MEDIUM, SMALL, head, post, read_reply, read_until_closed

MB = 1000 * 1000
CLIENTS = 4
REQUESTS_PER_CONNECTION = 50
ALLOWED_GROWTH = 2 * MB


def raw_post(path, body):
    return head("POST", path, f"Content-Length: {len(body)}") + body


def catalogue():
    """For each kind: its share of the traffic, the status class that it must get, and its requests."""
    seeds = range(8)
    text = json.dumps(SMALL).encode()
    small = [post("/dungeon", {**SMALL, "seed": seed, "layout": layout, "rooms": 14, "locks": 1})
             for seed in seeds for layout in ["grow", "templates", "corridors"]]
    small += [head("GET", f"/dungeon?seed={seed}&format={form}")
              for seed in seeds for form in ["text", "svg", "tiled"]]
    small += [head("GET", f"/deck?seed={seed}&kind=standard") for seed in seeds] + [head("GET", "/")]
    malformed = [raw_post("/dungeon", text[:cut]) for cut in range(1, len(text), 3)]
    malformed += [raw_post("/deck", b"\xff\xfe{\0}\0"), raw_post("/loot", b"[" * 5000), head("PUT", "/deck"),
                  head("GET", "/dungeon?rooms=-1"), head("GET", "/nothing")]
    return {
        "small": (800, 2, small),
        "medium": (20, 2, [post("/dungeon", {**MEDIUM, "seed": seed}) for seed in seeds]),
        "large": (2, 2, [post("/dungeon", {**LARGE, "seed": seed}) for seed in range(2)]),
        "malformed": (176, 4, malformed),
        "oversize": (2, 4, [raw_post("/dungeon", b" " * (BODY_LIMIT + 1))]),
    }


def fingerprint(connection, request):
    connection.sendall(request)
    reply = read_reply(connection)
    return reply.status, hashlib.sha256(reply.body).digest()


def learn(kinds):
    known = {}
    with Daemon("--threads", 1) as daemon, daemon.socket() as connection:
        for kind, (_, status_class, requests) in kinds.items():
            for request in requests:
                known[request] = fingerprint(connection, request)
                if known[request][0] // 100 != status_class:
                    sys.exit(f"a {kind} request got {known[request][0]}: {request[:200]!r}")
    return known


def leave_badly(connection, chance):
    """Breaks HTTP, stops in the middle of a request, or does not wait for the reply."""
    request = post("/dungeon", MEDIUM)
    goodbye = chance.choice([b"nonsense\r\n\r\n", request[:chance.randrange(len(request))], request])
    connection.sendall(goodbye)
    if goodbye.startswith(b"nonsense"):
        read_until_closed(connection)


def play(daemon, kinds, known, seed, seconds, rate):
    chance, counts = random.Random(seed), collections.Counter()
    shares = [share for share, _, _ in kinds.values()]
    start = time.monotonic()
    while time.monotonic() < start + seconds:
        with daemon.socket() as connection:
            for kind in chance.choices(list(kinds), shares, k=REQUESTS_PER_CONNECTION):
                request = chance.choice(kinds[kind][2])
                if fingerprint(connection, request) != known[request]:
                    sys.exit(f"wrong reply to {request[:200]!r}")
                counts[kind] += 1
            leave_badly(connection, chance)
            counts["abandoned"] += 1
        time.sleep(max(0, start + sum(counts.values()) / rate - time.monotonic()))
    return counts


def resting_memory(daemon):
    """Waits for the work to end, and then for the daemon's trim, which comes once a second."""
    daemon.post("/dungeon", MEDIUM)
    time.sleep(2.2)
    return daemon.memory()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=300, help="time under load")
    parser.add_argument("--rounds", type=int, default=10, help="memory is read at rest after each")
    parser.add_argument("--rate", type=int, default=1000, help="requests a second, at most")
    parser.add_argument("--cap-mib", type=int, default=256, help="the daemon's RLIMIT_DATA")
    options = parser.parse_args()
    kinds = catalogue()
    known = learn(kinds)
    counts, resting = collections.Counter(), []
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
