#include "items/surroundings.h"

/* Adds the four tiles beside it. At the edge of the frame the tile stands in for them, and is no floor. */
static void note_passage(const BitGrid *frame, Point tile, uint64_t *by_passage)
{
    uint64_t *word = &by_passage[tile.y * frame->stride + (tile.x >> 6)];
    uint64_t bit = UINT64_C(1) << (tile.x & 63);
    word[tile.y > 0 ? -frame->stride : 0] |= bit;
    word[tile.y + 1 < frame->height ? frame->stride : 0] |= bit;
    word[0] |= bit << 1 | bit >> 1;
    if (tile.x > 0 && tile.x % 64 == 0) {
        word[-1] |= UINT64_C(1) << 63;
    } else if (tile.x + 1 < frame->width && tile.x % 64 == 63) {
        word[1] |= 1;
    }
}

/* A bit for each of 8 tiles that is wall. */
static inline uint64_t walls_of_eight(const char *tiles)
{
    const unsigned char *at = (const unsigned char *)tiles;
    uint64_t bytes = at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24
                     | (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48
                     | (uint64_t)at[7] << 56;
    /* Tiles are ASCII, so the subtraction leaves the top bit of a byte only where the rest is 0. */
    uint64_t found = (EACH_BYTE(0x80) - (bytes ^ EACH_BYTE(TILE_WALL))) & EACH_BYTE(0x80);
    return found * UINT64_C(0x0002040810204081) >> 56;
}

/* The same for up to 64 tiles. */
static inline uint64_t walls_of(const char *tiles, int32_t count)
{
    uint64_t walls = 0;
    if (count < 8) {
        for (int32_t x = 0; x < count; x++) {
            walls |= (uint64_t)(tiles[x] == TILE_WALL) << x;
        }
        return walls;
    }
    for (int32_t x = 8; x < count - 8; x += 8) {
        walls |= walls_of_eight(tiles + x) << x;
    }
    return walls | walls_of_eight(tiles) | walls_of_eight(tiles + count - 8) << (count - 8);
}

/* 64 columns at a time. Few tiles are neither floor nor wall. */
void find_walls_and_passages(const Site *site, const SiteRoom *room, uint64_t *walls, uint64_t *by_passage)
{
    Point origin = room->origin;
    BitGrid floor = *room->floor;
    ptrdiff_t pitch = site->pitch;
    for (int32_t x = 0; x < floor.width; x += 64) {
        int32_t count = min32(floor.width - x, 64);
        const char *first = site->tiles + origin.y * pitch + origin.x + x;
        for (ptrdiff_t y = 0, i = x / 64; y < floor.height; y++, i += floor.stride) {
            const char *tiles = first + y * pitch;
            uint64_t outside = ~floor.words[i] & UINT64_MAX >> (64 - count);
            walls[i] = walls_of(tiles, count) & outside;
            for (uint64_t others = outside ^ walls[i]; others; others &= others - 1) {
                if (tile_traits(tiles[bits_first(others)]) & TRAIT_WALKABLE) {
                    note_passage(&floor, (Point){x + bits_first(others), (int32_t)y}, by_passage);
                }
            }
        }
    }
}
