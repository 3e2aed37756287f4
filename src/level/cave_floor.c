/*
 * Walks set out from a chamber in every direction, and dig with a round brush that swells and shrinks. The
 * rim is then frayed and smoothed. No step can part the floor, so nothing is searched or tried again.
 *
 * What is dug is where a square as wide as a door can stand; the floor is all that such squares cover.
 */
#include "level/cave_floor.h"

#include "level/dice.h"

enum {
    DIRECTIONS = 32,
    UNIT = 64,        /* the length of a direction */
    NEXT_WALK = 12,   /* directions between two walks: near the golden angle, which spreads any number */
    SMOOTH_BRUSH = 8, /* from this width up, a brush would show as a circle */
    MOST_STRIDES = 256,
    CHAMBER_SIDE = 4, /* a prop of 2 by 2 with a margin of one tile */
    MOST_DIGGING = 6, /* times the bound's area; by then it is all dug */
};

typedef struct {
    Job *job;
    Dice dice;
    BitGrid floor;
    BitGrid oval; /* in the bound: a rim that grew beyond it would show the bound's corners */
    Box bound;
    int32_t brush;   /* the usual width */
    int32_t digging; /* what is left */
} Cave;

static Point direction(int32_t index)
{
    static const int32_t wave[DIRECTIONS] = {0,   12,  24,  36,  45,  53,  59,  63,  64,  63,  59,
                                             53,  45,  36,  24,  12,  0,   -12, -24, -36, -45, -53,
                                             -59, -63, -64, -63, -59, -53, -45, -36, -24, -12};
    return (Point){wave[(index + DIRECTIONS / 4) % DIRECTIONS], wave[index % DIRECTIONS]};
}

static void add_run(BitGrid *grid, int32_t y, Box run)
{
    for (int32_t column = run.x >> 6; column * 64 < run.x + run.width; column++) {
        grid->words[y * grid->stride + column] |= bitgrid_span(run, column);
    }
}

void bitgrid_add_oval(BitGrid *grid, Box box)
{
    int64_t across = (int64_t)box.width * box.width;
    int64_t down = (int64_t)box.height * box.height;
    int32_t width = 2 - box.width % 2;
    for (int32_t row = 0; 2 * row < box.height; row++) {
        int64_t dy = box.height - 1 - 2 * row;
        int64_t room = across * (down - dy * dy);
        while (width < box.width && (dy <= 1 || (int64_t)(width + 1) * (width + 1) * down < room)) {
            width += 2;
        }
        Box run = {box.x + (box.width - width) / 2, 0, width, 1};
        add_run(grid, box.y + row, run);
        add_run(grid, box.y + box.height - 1 - row, run);
    }
}

/* A box around a tile, made smaller where the bound is in its way. */
static Box box_around(const Cave *cave, Point middle, Point size)
{
    Box box = {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
    return box_intersection(box, cave->bound);
}

static Point on_rim(Box box, Point towards, int32_t percent)
{
    return (Point){box.x + (box.width * UNIT + (box.width - 1) * towards.x * percent / 100) / (2 * UNIT),
                   box.y + (box.height * UNIT + (box.height - 1) * towards.y * percent / 100) / (2 * UNIT)};
}

static void dig_line(Cave *cave, Point from, Point to)
{
    add_run(&cave->floor, from.y, run_box(from, to));
    for (; from.y != to.y; from.y += from.y < to.y ? 1 : -1) {
        bitgrid_add(&cave->floor, (Point){to.x, from.y});
    }
}

/* An oval, joined to a tile of the floor. */
static void dig_oval(Cave *cave, Box box, Point joint)
{
    job_spend(cave->job, 6 + 2 * box.height);
    bitgrid_add_oval(&cave->floor, box);
    dig_line(cave, joint, box_middle(box));
}

/* A large oval gets smaller ones along its rim. */
static void dig(Cave *cave, Box box, Point joint)
{
    dig_oval(cave, box, joint);
    cave->digging -= box.width * box.height * 3 / 4 + 1;
    int32_t side = min32(box.width, box.height);
    for (int32_t i = side >= SMOOTH_BRUSH ? 2 + side / 2 : 0; i > 0; i--) {
        Point rim = on_rim(box, direction(dice_below(&cave->dice, DIRECTIONS)), 100);
        int32_t width = 3 + dice_below(&cave->dice, side / 4);
        int32_t height = 3 + dice_below(&cave->dice, side / 4);
        dig_oval(cave, box_around(cave, rim, (Point){width, height}), box_middle(box));
    }
}

/* Digs from a tile of the floor to a goal, where the brush is `last` wide. Returns a tile on the way. */
static Point walk(Cave *cave, Point at, Point goal, int32_t last)
{
    Point fork = at;
    for (int32_t strides = 0;; strides++) {
        int32_t brush = max32(2, cave->brush / 2 + dice_below(&cave->dice, cave->brush / 2 + 2));
        int32_t stride = max32(2, brush * 3 / 4);
        int32_t left = max32(abs(goal.x - at.x), abs(goal.y - at.y));
        if (left <= stride || strides == MOST_STRIDES) {
            Box end = box_around(cave, goal, (Point){last, last});
            dig(cave, end, at);
            dig_line(cave, goal, box_middle(end));
            return fork;
        }
        Point way = {(goal.x - at.x) * stride / left, (goal.y - at.y) * stride / left};
        int32_t veer = dice_between(&cave->dice, -2, 2);
        Point next = {clamp32(at.x + way.x - way.y * veer / 3, 1, cave->bound.width),
                      clamp32(at.y + way.y + way.x * veer / 3, 1, cave->bound.height)};
        Box box = box_around(cave, next, (Point){brush, brush});
        dig(cave, box, at);
        at = box_middle(box);
        fork = strides < 2 ? at : fork;
    }
}

/* A walk that ends in a lobe at the rim. */
static Point walk_out(Cave *cave, Point from, Point heading)
{
    int32_t side = min32(cave->bound.width, cave->bound.height);
    int32_t lobe = max32(2, cave->brush - cave->brush / 4 + dice_below(&cave->dice, cave->brush / 2 + 2));
    Box reach = box_grown(cave->bound, -min32(lobe / 2, (side - 1) / 2));
    return walk(cave, from, on_rim(reach, heading, 100), lobe);
}

typedef struct {
    uint64_t north, east, south, west;
} Neighbours;

/* The empty border keeps the carries from joining one row to the next. */
static Neighbours neighbours(const uint64_t *word, int32_t stride)
{
    return (Neighbours){word[-stride], word[0] >> 1 | word[1] << 63, word[stride],
                        word[0] << 1 | word[-1] >> 63};
}

static uint64_t at_least_two(Neighbours n)
{
    return (n.north & n.south) | (n.east & n.west) | ((n.north | n.south) & (n.east | n.west));
}

static uint64_t at_least_three(Neighbours n)
{
    return (n.north & n.south & (n.east | n.west)) | (n.east & n.west & (n.north | n.south));
}

/* Grows the rim here and there, but for spikes, and fills the notches that this leaves. */
static void fray(Cave *cave)
{
    BitGrid *floor = &cave->floor;
    int32_t stride = floor->stride;
    int32_t end = (cave->bound.height + 1) * stride;
    ArenaMark mark = job_mark(cave->job);
    uint64_t *grown = JOB_ZEROED(cave->job, uint64_t, end + stride);
    uint64_t low = rng_word(cave->dice.rng);
    uint64_t noise = low << 32 | rng_word(cave->dice.rng);
    job_spend(cave->job, 6 * (int64_t)end);
    for (int32_t i = stride; i < end; i++) {
        Neighbours n = neighbours(floor->words + i, stride);
        noise = (noise ^ noise >> 29) * UINT64_C(0xbf58476d1ce4e5b9) + 1;
        grown[i] = floor->words[i]
                   | ((n.north | n.east | n.south | n.west) & (noise ^ noise >> 32) & cave->oval.words[i]);
    }
    for (int32_t i = stride; i < end; i++) {
        floor->words[i] |= grown[i] & at_least_two(neighbours(grown + i, stride));
    }
    for (int32_t i = stride; i < end; i++) {
        floor->words[i] |= at_least_three(neighbours(floor->words + i, stride));
    }
    job_release(cave->job, mark);
}

/* Keeps a small cave from being its bound. A corner can go if the tile inside it joins its neighbours. */
static void chip_corners(Cave *cave)
{
    Box bound = cave->bound;
    int32_t kept = bound.width * bound.height < 20 ? dice_below(&cave->dice, 15) : 0;
    for (int32_t corner = 0; corner < 4 && min32(bound.width, bound.height) >= 3; corner++) {
        Point tile = {corner & 1 ? bound.width : 1, corner & 2 ? bound.height : 1};
        Point inner = {tile.x + (corner & 1 ? -1 : 1), tile.y + (corner & 2 ? -1 : 1)};
        if (!(kept >> corner & 1) && bitgrid_has(&cave->floor, inner)) {
            bitgrid_remove(&cave->floor, tile);
        }
    }
}

/* Each tile becomes the top left one of a square. */
static void widen(BitGrid *floor, int32_t side)
{
    for (int32_t grown = 1; grown < side; grown++) {
        for (int32_t i = bitgrid_words(floor) - 1; i > 0; i--) {
            floor->words[i] |= floor->words[i] << 1 | floor->words[i - 1] >> 63;
        }
        for (int32_t i = bitgrid_words(floor) - 1; i >= floor->stride; i--) {
            floor->words[i] |= floor->words[i - floor->stride];
        }
    }
}

static int32_t count_open_tiles(Job *job, const BitGrid *dug, int32_t door_width)
{
    ArenaMark mark = job_mark(job);
    BitGrid floor = door_width > 1 ? bitgrid_copy(job, dug) : *dug;
    widen(&floor, door_width);
    uint64_t *open = JOB_ARRAY(job, uint64_t, bitgrid_words(dug));
    bitgrid_find_interior(&floor, open);
    int32_t count = 0;
    job_spend(job, (int64_t)bitgrid_words(dug) * (2 + door_width));
    for (int32_t i = 0; i < bitgrid_words(dug); i++) {
        count += bits_count(open[i]);
    }
    job_release(job, mark);
    return count;
}

/* Widens the chamber until there is open floor enough, or nothing left to dig. */
static void clear_open_floor(Cave *cave, Box chamber, const CaveSpec *spec)
{
    Point middle = box_middle(cave->bound);
    int32_t side = max32(1, CHAMBER_SIDE + 1 - spec->door_width);
    bitgrid_add_box(&cave->floor, box_around(cave, middle, (Point){side, side}));
    for (int32_t round = 0; count_open_tiles(cave->job, &cave->floor, spec->door_width) < spec->open_tiles;
         round++) {
        if (round == max32(cave->bound.width, cave->bound.height)) {
            bitgrid_add_box(&cave->floor, cave->bound);
            return;
        }
        if (round % 2) {
            fray(cave);
        } else {
            chamber = box_intersection(box_grown(chamber, 1), cave->bound);
            dig_oval(cave, chamber, middle);
        }
    }
}

BitGrid cave_floor(Job *job, Rng *rng, CaveSpec spec)
{
    Box bound = {1, 1, spec.size.x - spec.door_width + 1, spec.size.y - spec.door_width + 1};
    int32_t side = min32(bound.width, bound.height);
    int32_t area = bound.width * bound.height;
    Cave cave = {.job = job,
                 .dice.rng = rng,
                 .floor = bitgrid_new(job, spec.size.x + 2, spec.size.y + 2),
                 .oval = bitgrid_new(job, spec.size.x + 2, spec.size.y + 2),
                 .bound = bound,
                 .brush = clamp32((side + bound.width + bound.height + 4) / 12, 1, side)};
    Dice *dice = &cave.dice;
    bitgrid_add_oval(&cave.oval, bound);
    cave.digging = spec.digging ? min32(spec.digging, MOST_DIGGING * area)
                                : area * (dice_between(dice, 50, 90) + 8 * spec.mouths.count) / 100;

    int32_t heading = dice_below(dice, DIRECTIONS);
    Point fork = box_middle(bound);
    int32_t percent = clamp32(cave.digging * 70 / area, 15, 38) + dice_below(dice, 12);
    Point size = {max32(3, bound.width * percent / 100), max32(3, bound.height * percent / 100)};
    Box chamber = box_around(&cave, on_rim(bound, direction(heading + DIRECTIONS / 2), 20), size);
    dig(&cave, chamber, fork);

    for (int32_t i = 0; i < spec.mouths.count; i++) {
        walk(&cave, box_middle(chamber), spec.mouths.at[i], 2);
    }
    for (int32_t walks = spec.mouths.count; cave.digging > 0 || (!spec.digging && walks < 3); walks++) {
        fork = walk_out(&cave, dice_below(dice, 4) ? box_middle(chamber) : fork, direction(heading));
        heading += NEXT_WALK + dice_between(dice, -2, 2);
    }
    fray(&cave);
    if (spec.open_tiles > 0) {
        clear_open_floor(&cave, chamber, &spec);
    } else if (spec.mouths.count == 0) {
        chip_corners(&cave);
    }
    job_spend(job, (int64_t)bitgrid_words(&cave.floor) * spec.door_width);
    widen(&cave.floor, spec.door_width);
    return cave.floor;
}
