#!/usr/bin/env python3
"""Draws the tileset that Tiled maps name. Usage: draw.py dungeond-tiles.png"""

import struct
import sys
import zlib
from pathlib import Path

SIZE = 16
COLUMNS = 6

Tile = list[list[int]]
Rectangle = tuple[int, int, int, int, int]  # x, y, width, height, colour

MORTAR, STONE, STONE_LIGHT = 0x262B3C, 0x3B4259, 0x4D5673
WOOD, WOOD_DARK, GOLD, INK = 0xC98440, 0x7A4A1E, 0xFFC629, 0x1D2030


def painted(tile: Tile, *rectangles: Rectangle) -> Tile:
    result = [row[:] for row in tile]
    for x, y, width, height, color in rectangles:
        for row in result[y:y + height]:
            row[x:x + width] = [color] * width
    return result


def plain(color: int) -> Tile:
    return [[color] * SIZE for _ in range(SIZE)]


def flagstone(face: int, joint: int) -> Tile:
    specks = [(x, y, 1, 1, joint) for x, y in ((3, 4), (11, 2), (8, 9), (4, 12), (12, 11))]
    return painted(plain(joint), (0, 0, SIZE - 1, SIZE - 1, face), *specks)


def bricks() -> Tile:
    tile = plain(MORTAR)
    for x, y, width in ((0, 0, 15), (0, 8, 7), (8, 8, 8)):
        tile = painted(tile, (x, y, width, 7, STONE), (x, y, width, 1, STONE_LIGHT))
    return tile


def tiles() -> list[Tile]:
    """In the order of the table in tiled/map.c."""
    planks = painted(plain(WOOD_DARK), *[(x, 1, 4, 14, WOOD) for x in (1, 6, 11)])
    door = painted(planks, (1, 3, 14, 1, WOOD_DARK), (1, 12, 14, 1, WOOD_DARK), (12, 7, 2, 2, INK))
    crack = [(x, y, 1, 3, 0xB490FF) for x, y in ((8, 1), (7, 3), (6, 5), (7, 7), (8, 8), (9, 10), (8, 12))]
    padlock = [(4, 1, 8, 6, INK), (5, 2, 6, 5, GOLD), (6, 3, 4, 4, INK),
               (2, 6, 12, 9, INK), (3, 7, 10, 7, GOLD), (7, 9, 2, 3, INK)]
    block = painted(plain(INK), (1, 1, 14, 14, 0x565C73), (1, 1, 13, 13, 0x8890AB), (2, 2, 12, 12, 0x69708A))
    ripples = painted(plain(0x94B8C9), *[(x, y, 4, 1, 0xC5DEE8) for x, y in ((2, 3), (9, 6), (4, 10), (11, 13))])
    return [bricks(), flagstone(0xDDD5C0, 0xC8C0AB), flagstone(0xA9A391, 0x97917F),
            door, painted(bricks(), *crack), painted(planks, *padlock), block, ripples]


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(strip: list[Tile]) -> bytes:
    """The tiles in rows of COLUMNS, as 8-bit RGB with no filter."""
    padded = strip + [plain(INK)] * (-len(strip) % COLUMNS)
    rows = [padded[first:first + COLUMNS] for first in range(0, len(padded), COLUMNS)]
    header = struct.pack(">IIBBBBB", SIZE * COLUMNS, SIZE * len(rows), 8, 2, 0, 0, 0)
    lines = b"".join(b"\0" + b"".join(color.to_bytes(3, "big") for tile in row for color in tile[y])
                     for row in rows for y in range(SIZE))
    chunks = [chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(lines, 9)), chunk(b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(png(tiles()))
