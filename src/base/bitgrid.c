#include "base/bitgrid.h"

BitGrid bitgrid_copy(Job *job, const BitGrid *grid)
{
    BitGrid copy = *grid;
    copy.words = JOB_ARRAY(job, uint64_t, bitgrid_words(grid));
    memcpy(copy.words, grid->words, sizeof *copy.words * (size_t)bitgrid_words(grid));
    return copy;
}

static inline void fill_box(BitGrid *grid, Box box, uint64_t value)
{
    box = box_intersection(box, (Box){0, 0, grid->width, grid->height});
    for (int32_t column = box.x >> 6; box.width > 0 && column * 64 < box.x + box.width; column++) {
        uint64_t span = bitgrid_span(box, column);
        for (int32_t y = box.y; y < box.y + box.height; y++) {
            uint64_t *word = &grid->words[y * grid->stride + column];
            *word = (*word & ~span) | (value & span);
        }
    }
}

void bitgrid_add_box(BitGrid *grid, Box box)
{
    fill_box(grid, box, UINT64_MAX);
}

void bitgrid_remove_box(BitGrid *grid, Box box)
{
    fill_box(grid, box, 0);
}

static inline uint64_t combine(uint64_t a, uint64_t b, bool all)
{
    return all ? a & b : a | b;
}

/* Combines each tile with the box that starts at it. The span that is covered doubles on every pass. */
static inline void sweep(BitGrid *grid, int32_t width, int32_t height, bool all)
{
    int32_t stride = grid->stride;
    int32_t count = bitgrid_words(grid);
    for (int32_t covered = 1; covered < width;) {
        int32_t shift = min32(min32(covered, width - covered), 32);
        if (stride == 1) {
            for (int32_t i = 0; i < count; i++) {
                grid->words[i] = combine(grid->words[i], grid->words[i] >> shift, all);
            }
        }
        for (uint64_t *row = grid->words; stride > 1 && row < grid->words + count; row += stride) {
            for (int32_t i = 0; i < stride; i++) {
                uint64_t carried = i + 1 < stride ? row[i + 1] << (64 - shift) : 0;
                row[i] = combine(row[i], row[i] >> shift | carried, all);
            }
        }
        covered += shift;
    }
    for (int32_t covered = 1; covered < height;) {
        int32_t shift = min32(covered, height - covered);
        for (int32_t i = 0, below = shift * stride; i < count; i++, below++) {
            grid->words[i] = combine(grid->words[i], below < count ? grid->words[below] : 0, all);
        }
        covered += shift;
    }
}

void bitgrid_keep_boxes_inside(BitGrid *grid, int32_t width, int32_t height)
{
    sweep(grid, width, height, true);
}

void bitgrid_add_boxes_touching(BitGrid *grid, int32_t width, int32_t height)
{
    sweep(grid, width, height, false);
}

void bitgrid_find_interior(const BitGrid *grid, uint64_t *interior)
{
    ptrdiff_t stride = grid->stride;
    ptrdiff_t last_row = bitgrid_words(grid) - stride;
    const uint64_t *words = grid->words;
    memset(interior, 0, sizeof *interior * (size_t)(last_row + stride));
    /* The empty border keeps the carries from joining one row to the next. */
    uint64_t before = 0;
    for (ptrdiff_t i = stride; i < last_row; i++) {
        uint64_t word = words[i - stride] & words[i] & words[i + stride];
        interior[i] = word & (word << 1 | before >> 63) & word >> 1;
        if (word & before >> 63) {
            /* The last tile of the word before has its neighbour on the right here. */
            interior[i - 1] |= before & before << 1 & UINT64_C(1) << 63;
        }
        before = word;
    }
}

BitGrid bitgrid_interior(Job *job, const BitGrid *grid)
{
    BitGrid interior = bitgrid_new(job, grid->width, grid->height);
    bitgrid_find_interior(grid, interior.words);
    return interior;
}

bool bitgrid_nearest(const BitGrid *grid, Point target, Point *nearest)
{
    if (box_contains((Box){0, 0, grid->width, grid->height}, target) && bitgrid_has(grid, target)) {
        *nearest = target;
        return true;
    }
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < bitgrid_words(grid); i++) {
        for (uint64_t bits = grid->words[i]; bits; bits &= bits - 1) {
            Point tile = {i % grid->stride * 64 + bits_first(bits), i / grid->stride};
            int32_t dx = tile.x - target.x;
            int32_t dy = tile.y - target.y;
            if (dx * dx + dy * dy < best) {
                best = dx * dx + dy * dy;
                *nearest = tile;
            }
        }
    }
    return best < INT32_MAX;
}

/* Spreads bits both ways along the runs of `within` that they are in. */
static uint64_t spread(uint64_t bits, uint64_t within)
{
    bits |= ((within + bits) ^ within) & within;
    for (int32_t shift = 1; shift < 64; shift *= 2) {
        bits |= bits >> shift & within;
        within &= within >> shift;
    }
    return bits;
}

static bool spread_into(BitGrid *piece, const BitGrid *grid, int32_t y, int32_t column)
{
    int32_t stride = grid->stride;
    uint64_t *word = &piece->words[y * stride + column];
    uint64_t near = (y > 0 ? word[-stride] : 0) | (y + 1 < grid->height ? word[stride] : 0)
                    | (column > 0 ? word[-1] >> 63 : 0) | (column + 1 < stride ? word[1] << 63 : 0);
    uint64_t within = grid->words[y * stride + column];
    uint64_t added = near & within & ~*word;
    *word |= added ? spread(added, within) : 0;
    return added != 0;
}

BitGrid bitgrid_piece(Job *job, const BitGrid *grid, Point start)
{
    BitGrid piece = bitgrid_new(job, grid->width, grid->height);
    *bitgrid_word(&piece, start) = spread(UINT64_C(1) << (start.x & 63), *bitgrid_word(grid, start));
    for (bool grew = true, downwards = true; grew; downwards = !downwards) {
        job_spend(job, 2 * bitgrid_words(grid));
        grew = false;
        for (int32_t i = 0; i < grid->height; i++) {
            for (int32_t column = 0; column < grid->stride; column++) {
                grew |= spread_into(&piece, grid, downwards ? i : grid->height - 1 - i, column);
            }
        }
    }
    return piece;
}

int32_t bitgrid_count(const BitGrid *grid)
{
    int32_t count = 0;
    for (int32_t i = 0; i < bitgrid_words(grid); i++) {
        count += bits_count(grid->words[i]);
    }
    return count;
}

Box bitgrid_bounds(const BitGrid *grid)
{
    Box bounds = {0};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t column = 0; column < grid->stride; column++) {
            uint64_t bits = grid->words[y * grid->stride + column];
            if (bits) {
                Box run = {column * 64 + bits_first(bits), y, bits_width(bits) - bits_first(bits), 1};
                bounds = bounds.width ? box_union(bounds, run) : run;
            }
        }
    }
    return bounds;
}
