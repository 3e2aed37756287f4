#include "layout/packed/occupancy.h"

Occupancy occupancy_new(Job *job, Point size)
{
    /* A spare word ends each row, for reads and writes that start in the middle of the last. */
    BitGrid taken = bitgrid_new(job, size.x + 2 * OCCUPANCY_PADDING + 64, size.y + 2 * OCCUPANCY_PADDING);
    job_spend(job, bitgrid_words(&taken) / 4);
    return (Occupancy){size, taken};
}

void occupancy_set_box(Occupancy *map, Box box, bool taken)
{
    box.x += OCCUPANCY_PADDING;
    box.y += OCCUPANCY_PADDING;
    (taken ? bitgrid_add_box : bitgrid_remove_box)(&map->taken, box);
}

static bool is_outer_wall(const TileMap *tiles, Point tile)
{
    bool touches_void = false;
    for (int32_t i = 0; i < 9; i++) {
        touches_void |= tile_at(tiles, (Point){tile.x + i % 3 - 1, tile.y + i / 3 - 1}) == TILE_VOID;
    }
    return touches_void && tile_at(tiles, tile) == TILE_WALL;
}

static bool touches(const BitGrid *grid, Point tile)
{
    Box near = box_intersection((Box){tile.x - 1, tile.y - 1, 3, 3}, (Box){0, 0, grid->width, grid->height});
    bool found = false;
    for (int32_t i = 0; i < near.width * near.height; i++) {
        found |= bitgrid_has(grid, (Point){near.x + i % near.width, near.y + i / near.width});
    }
    return found;
}

/* A wall that stands out from the rest, like a buttress, is taken too: nothing else would protect it. */
static BitGrid ragged_footprint(Job *job, const TileMap *tiles)
{
    int32_t area = tiles->width * tiles->height;
    job_spend(job, 12 * (int64_t)area);
    BitGrid inner = bitgrid_new(job, tiles->width, tiles->height);
    for (int32_t i = 0; i < area; i++) {
        Point tile = {i % tiles->width, i / tiles->width};
        if (tiles->at[i] != TILE_VOID && (tiles->at[i] != TILE_WALL || !is_outer_wall(tiles, tile))) {
            bitgrid_add(&inner, tile);
        }
    }
    BitGrid footprint = bitgrid_copy(job, &inner);
    for (int32_t i = 0; i < area; i++) {
        Point tile = {i % tiles->width, i / tiles->width};
        if (tiles->at[i] == TILE_WALL && !touches(&inner, tile)) {
            bitgrid_add(&footprint, tile);
        }
    }
    return footprint;
}

static bool is_walled_box(const TileMap *tiles)
{
    bool walled = true;
    for (int32_t x = 0; x < tiles->width; x++) {
        walled &= tiles->at[x] == TILE_WALL && tile_row(tiles, tiles->height - 1)[x] == TILE_WALL;
    }
    for (int32_t y = 0; y < tiles->height; y++) {
        walled &= tile_row(tiles, y)[0] == TILE_WALL && tile_row(tiles, y)[tiles->width - 1] == TILE_WALL;
    }
    return walled;
}

BitGrid shape_footprint(Job *job, const Shape *shape)
{
    const TileMap *tiles = &shape->tiles;
    if (!is_handmade(shape)) {
        return shape->floor;
    }
    if (!is_walled_box(tiles)) {
        return ragged_footprint(job, tiles);
    }
    job_spend(job, tiles->width + 2 * tiles->height);
    BitGrid footprint = bitgrid_new(job, tiles->width, tiles->height);
    bitgrid_add_box(&footprint, (Box){1, 1, tiles->width - 2, tiles->height - 2});
    return footprint;
}

/* The 64 tiles from x on, of a padded row. */
static inline uint64_t bits_from(const uint64_t *row, int32_t x)
{
    return row[x >> 6] >> (x & 63) | row[(x >> 6) + 1] << 1 << (63 - (x & 63));
}

static uint64_t *padded_row(const Occupancy *map, int32_t y)
{
    return map->taken.words + (ptrdiff_t)(y + OCCUPANCY_PADDING) * map->taken.stride;
}

bool occupancy_admits_footprint(const Occupancy *map, const BitGrid *footprint, Point origin)
{
    if (!occupancy_contains(map, (Box){origin.x, origin.y, footprint->width, footprint->height})) {
        return false;
    }
    for (int32_t column = 0; column < footprint->stride; column++) {
        int32_t x = origin.x + OCCUPANCY_PADDING + 64 * column;
        uint64_t above = 0;
        uint64_t here = 0;
        for (int32_t y = -1; y <= footprint->height; y++) {
            uint64_t below =
                y + 1 < footprint->height ? footprint->words[(y + 1) * footprint->stride + column] : 0;
            const uint64_t *row = padded_row(map, origin.y + y);
            if ((above | here | below)
                & (bits_from(row, x - 1) | bits_from(row, x) | bits_from(row, x + 1))) {
                return false;
            }
            above = here;
            here = below;
        }
    }
    return true;
}

void occupancy_set_footprint(Occupancy *map, const BitGrid *footprint, Point origin, bool taken)
{
    int32_t x = origin.x + OCCUPANCY_PADDING;
    uint64_t value = taken ? UINT64_MAX : 0;
    for (int32_t y = 0; y < footprint->height; y++) {
        uint64_t *row = padded_row(map, origin.y + y) + (x >> 6);
        for (int32_t column = 0; column < footprint->stride; column++) {
            uint64_t bits = footprint->words[y * footprint->stride + column];
            row[column] ^= (row[column] ^ value) & bits << (x & 63);
            row[column + 1] ^= (row[column + 1] ^ value) & bits >> 1 >> (63 - (x & 63));
        }
    }
}
