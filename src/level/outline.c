#include "level/outline.h"

#include "level/cave_floor.h"
#include "level/doorways.h"

static void paint_bits(char *row, uint64_t bits, char tile)
{
    for (; bits; bits &= bits - 1) {
        row[bits_first(bits)] = tile;
    }
}

Shape shape_around(Job *job, BitGrid floor)
{
    job_spend(job, 20 + (int64_t)floor.width * floor.height / 2);
    Shape shape = {.tiles = tiles_new(job, floor.width, floor.height, TILE_VOID),
                   .has_void = true,
                   .floor = floor,
                   .plain_floor = floor};
    int32_t stride = floor.stride;
    int32_t count = bitgrid_words(&floor);
    Point least = {floor.width, floor.height};
    Point most = {0, 0};
    for (int32_t column = 0; column < stride; column++) {
        uint64_t above = 0;
        uint64_t here = 0;
        for (int32_t y = 0, i = column; y < floor.height; y++, i += stride) {
            uint64_t below = 0;
            if (i + 2 * stride < count) {
                const uint64_t *word = floor.words + i + stride;
                below = *word | *word << 1 | *word >> 1 | word[-1] >> 63 | word[1] << 63;
            }
            uint64_t bits = floor.words[i];
            char *row = tile_row(&shape.tiles, y) + column * 64;
            paint_bits(row, (above | here | below) & ~bits, TILE_WALL);
            paint_bits(row, bits, TILE_FLOOR);
            if (bits) {
                least = (Point){min32(least.x, column * 64 + bits_first(bits)), min32(least.y, y)};
                most = (Point){max32(most.x, column * 64 + bits_width(bits) - 1), max32(most.y, y)};
            }
            above = here;
            here = below;
        }
    }
    shape.floor_box = run_box(least, most);
    bitgrid_nearest(&floor, box_middle(shape.floor_box), &shape.center);
    return shape;
}

/* The least width from `width` up that can lie in the very middle of `whole`. */
static int32_t centered(int32_t width, int32_t whole)
{
    return min32(width + (whole - width) % 2, whole);
}

/* Two bars through the middle of the floor, each from wall to wall. */
static void add_bars(BitGrid *floor, Point size, Point thickness, Point shift)
{
    bitgrid_add_box(floor, (Box){1 + (size.x - thickness.x) / 2 + shift.x, 1, thickness.x, size.y});
    bitgrid_add_box(floor, (Box){1, 1 + (size.y - thickness.y) / 2 + shift.y, size.x, thickness.y});
}

static BitGrid round_floor(Job *job, Point size, int32_t door_width)
{
    BitGrid floor = bitgrid_new(job, size.x + 2, size.y + 2);
    /* The oval of 3 by 3 tiles is a square. */
    if (size.x > 3 || size.y > 3) {
        bitgrid_add_oval(&floor, (Box){1, 1, size.x, size.y});
    }
    add_bars(&floor, size, (Point){centered(door_width, size.x), centered(door_width, size.y)},
             (Point){0, 0});
    return floor;
}

/* From a third to a half of the room, and with a corner left on each side if the doors allow it. */
static int32_t bar_thickness(Rng *rng, int32_t whole, int32_t door_width)
{
    int32_t thickness = min32(rng_between(rng, (whole + 2) / 3, (whole + 1) / 2), whole - 2);
    return centered(max32(thickness, door_width), whole);
}

/* One cross in three has its shorter bar towards an end, like a church. */
static BitGrid cross_floor(Job *job, Rng *rng, Point size, int32_t door_width)
{
    BitGrid floor = bitgrid_new(job, size.x + 2, size.y + 2);
    Point thickness;
    thickness.x = bar_thickness(rng, size.x, door_width);
    thickness.y = bar_thickness(rng, size.y, door_width);
    int32_t lean = rng_below(rng, 3) ? 0 : 2 * rng_below(rng, 2) - 1;
    Point shift = size.x > size.y ? (Point){lean * ((size.x - thickness.x) / 4), 0}
                                  : (Point){0, lean * ((size.y - thickness.y) / 4)};
    add_bars(&floor, size, thickness, shift);
    return floor;
}

Shape shape_outlined(Job *job, Rng *rng, Outline outline, Point size, Sides doors, int32_t door_width)
{
    Shape shape =
        shape_around(job, outline == OUTLINE_ROUND ? round_floor(job, size, door_width)
                          : outline == OUTLINE_CROSS
                              ? cross_floor(job, rng, size, door_width)
                              : cave_floor(job, rng, (CaveSpec){.size = size, .door_width = door_width}));
    shape.doors = doors;
    shape.spots = wall_spots(job, &shape, doors, door_width);
    return shape;
}
