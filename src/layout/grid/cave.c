/* Random walks branch out from a chamber in the middle, each with its own drift, and dig with a brush.
 */
#include "layout/grid/cave.h"

enum {
    /* A prop of 2 by 2 with a margin of one tile. */
    CHAMBER_SIDE = 4,
    /* Tiles with floor all around: the chamber, ten enemies, the entrance or the boss, and keys. */
    OPEN_TILES = CHAMBER_SIDE * CHAMBER_SIDE + 10 + 3,
    BRUSH = 2,
};

typedef struct {
    Job *job;
    Rng *rng;
    BitGrid floor;
    int32_t width, height;
    Point fork; /* a spot on the last walk, from which the next may set out */
} Cave;

/* Whether the brush, by its top left tile, is in the oval that keeps a cave from taking the shape of its box.
 */
static bool within_oval(const Cave *cave, Point brush)
{
    int64_t dx = 2 * brush.x - cave->width;
    int64_t dy = 2 * brush.y - cave->height;
    int64_t rx = cave->width - 1;
    int64_t ry = cave->height - 1;
    return dx * dx * ry * ry + dy * dy * rx * rx < rx * rx * ry * ry;
}

static void dig(Cave *cave, Point brush)
{
    for (int32_t y = brush.y; y < brush.y + BRUSH; y++) {
        bitgrid_add(&cave->floor, (Point){brush.x, y});
        bitgrid_add(&cave->floor, (Point){brush.x + 1, y});
    }
}

/* One walk. It ends where it meets the oval. Returns its steps. */
static int32_t walk(Cave *cave, int32_t most_steps)
{
    enum { BITS_PER_STEP = 4, STEPS_PER_WORD = 32 / BITS_PER_STEP };
    /* Of 16 steps, 12 go anywhere and 4 follow the drift, which favours a wide room's width. */
    Side moves[1 << BITS_PER_STEP];
    Side drift_x = rng_below(cave->rng, 2) ? EAST : WEST;
    Side drift_y = rng_below(cave->rng, 2) ? SOUTH : NORTH;
    int32_t sideways = rng_below(cave->rng, 5 * cave->width) * 2 / (cave->width + cave->height);
    for (int32_t i = 0; i < COUNT_OF(moves); i++) {
        moves[i] = i >= 4 ? (Side)(i % SIDE_COUNT) : i < sideways ? drift_x : drift_y;
    }
    Point brush = rng_below(cave->rng, 3) ? cave->fork : (Point){cave->width / 2, cave->height / 2};
    Point passed = brush;
    uint32_t bits = 0;
    int32_t steps = 0;
    while (steps < most_steps) {
        bits = steps++ % STEPS_PER_WORD ? bits >> BITS_PER_STEP : rng_word(cave->rng);
        brush = point_moved(brush, moves[bits % (1 << BITS_PER_STEP)], 1);
        if (!within_oval(cave, brush)) {
            break;
        }
        dig(cave, brush);
        /* At each power of two, so that the fork ends up about a third of the way along. */
        if ((steps & (steps - 1)) == 0) {
            cave->fork = passed;
            passed = brush;
        }
    }
    cave->fork = steps > 2 ? cave->fork : (Point){cave->width / 2, cave->height / 2};
    job_spend(cave->job, 8 + STEPS_PER_CAVE_STEP * steps);
    return steps;
}

static int32_t count_open_tiles(Job *job, const BitGrid *floor)
{
    ArenaMark mark = job_mark(job);
    BitGrid open = bitgrid_interior(job, floor);
    int32_t count = 0;
    job_spend(job, 2 * bitgrid_words(floor));
    for (int32_t i = 0; i < bitgrid_words(&open); i++) {
        count += bits_count(open.words[i]);
    }
    job_release(job, mark);
    return count;
}

BitGrid carve_cave(Job *job, Rng *rng, int32_t width, int32_t height, int32_t walk_length)
{
    Cave cave = {job, rng, bitgrid_new(job, width + 2, height + 2), width, height, {width / 2, height / 2}};
    Box bound = {1, 1, width, height};
    Box chamber = {width / 2 - 1, height / 2 - 1, CHAMBER_SIDE, CHAMBER_SIDE};
    bitgrid_add_box(&cave.floor, box_intersection(chamber, bound));

    int32_t steps = walk_length ? walk_length : width * height * rng_between(rng, 5, 10) / 10;
    int32_t longest = 2 * (width + height);
    while (steps > 0) {
        steps -= walk(&cave, min32(steps, longest));
    }
    /* A smaller room gets what its oval can hold with ease. */
    int32_t open_tiles = min32(OPEN_TILES, (width - 2) * (height - 2) * 2 / 5);
    for (int32_t walks = 0; count_open_tiles(job, &cave.floor) < open_tiles; walks++) {
        enum { MOST_WALKS = 40 };
        if (walks < MOST_WALKS) {
            walk(&cave, longest);
        } else {
            chamber = box_grown(chamber, 1);
            bitgrid_add_box(&cave.floor, box_intersection(chamber, bound));
        }
    }
    return cave.floor;
}
