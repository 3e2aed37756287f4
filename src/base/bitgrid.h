/* A set of tiles as rows of bits, so that one operation covers 64 tiles. */
#ifndef BASE_BITGRID_H
#define BASE_BITGRID_H

#include "base/bits.h"
#include "base/geometry.h"
#include "base/job.h"

/* Tile (x, y) is bit x % 64 of word y * stride + x / 64. */
typedef struct {
    int32_t width, height, stride;
    uint64_t *words;
} BitGrid;

static inline int32_t bitgrid_words(const BitGrid *grid)
{
    return grid->stride * grid->height;
}

static inline BitGrid bitgrid_new(Job *job, int32_t width, int32_t height)
{
    int32_t stride = (width + 63) / 64;
    return (BitGrid){width, height, stride, JOB_ZEROED(job, uint64_t, (size_t)stride * (size_t)height)};
}

static inline uint64_t *bitgrid_word(const BitGrid *grid, Point point)
{
    return &grid->words[point.y * grid->stride + (point.x >> 6)];
}

static inline bool bitgrid_has(const BitGrid *grid, Point point)
{
    return *bitgrid_word(grid, point) >> (point.x & 63) & 1;
}

static inline void bitgrid_add(BitGrid *grid, Point point)
{
    *bitgrid_word(grid, point) |= UINT64_C(1) << (point.x & 63);
}

static inline void bitgrid_remove(BitGrid *grid, Point point)
{
    *bitgrid_word(grid, point) &= ~(UINT64_C(1) << (point.x & 63));
}

/* The bits of word `column` of a row that lie in the box's span. The two must overlap. */
static inline uint64_t bitgrid_span(Box box, int32_t column)
{
    int32_t low = max32(box.x - column * 64, 0);
    int32_t beyond = max32(column * 64 + 64 - (box.x + box.width), 0);
    return UINT64_MAX << (low & 63) & UINT64_MAX >> (beyond & 63);
}

BitGrid bitgrid_copy(Job *job, const BitGrid *grid);

/* Both clip the box to the grid. */
void bitgrid_add_box(BitGrid *grid, Box box);
void bitgrid_remove_box(BitGrid *grid, Box box);

/* Keeps the tiles at which a box of this size, by its top left tile, lies wholly in the set. */
void bitgrid_keep_boxes_inside(BitGrid *grid, int32_t width, int32_t height);

/* Becomes the tiles at which a box of this size, by its top left tile, holds a tile of the set. */
void bitgrid_add_boxes_touching(BitGrid *grid, int32_t width, int32_t height);

/* The tiles whose eight neighbours are in the set too. The grid's border must be empty. */
BitGrid bitgrid_interior(Job *job, const BitGrid *grid);

/* The same, into words that the caller has. */
void bitgrid_find_interior(const BitGrid *grid, uint64_t *interior);

/* The tile of a set that is nearest to `target`; of equals, the first in reading order. False if it is empty.
 */
bool bitgrid_nearest(const BitGrid *grid, Point target, Point *nearest);

/* The piece of a set that holds `start`, joined by sides. */
BitGrid bitgrid_piece(Job *job, const BitGrid *grid, Point start);

int32_t bitgrid_count(const BitGrid *grid);

/* The box of a set that is not empty. */
Box bitgrid_bounds(const BitGrid *grid);

#endif
