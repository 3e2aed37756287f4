#!/usr/bin/env python3
"""Redoes a deck's shuffle from docs/determinism.md alone: redo_shuffle.py SEED CARDS

Prints, for each position of the shuffled deck, which card of the unshuffled deck lies there.
"""

import hashlib
import itertools
import struct
import sys
from collections.abc import Iterator

WORD = 2**32
DECK_PURPOSE = 1
COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]


def chacha20_words(key: bytes, nonce: bytes) -> Iterator[int]:
    for counter in itertools.count():
        start = struct.unpack("<16I", b"expand 32-byte k" + key + struct.pack("<I", counter) + nonce)
        state = list(start)
        for a, b, c, d in (COLUMNS + DIAGONALS) * 10:
            for total, term, mixed, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                state[total] = (state[total] + state[term]) % WORD
                bits = state[mixed] ^ state[total]
                state[mixed] = (bits << turn | bits >> (32 - turn)) % WORD
        yield from ((first + last) % WORD for first, last in zip(start, state))


def below(words: Iterator[int], bound: int) -> int:
    while True:
        value, rest = divmod(next(words) * bound, WORD)
        if rest >= WORD % bound:
            return value


def shuffled(seed: str, count: int) -> list[int]:
    words = chacha20_words(hashlib.sha256(seed.encode()).digest(), bytes([DECK_PURPOSE]) + bytes(11))
    cards = list(range(count))
    for i in range(count - 1, 0, -1):
        other = below(words, i + 1)
        cards[i], cards[other] = cards[other], cards[i]
    return cards


if __name__ == "__main__":
    print(*shuffled(sys.argv[1], int(sys.argv[2])))
