#include "level/outline.h"
#include "support/suite.h"

/* Takes the piece that holds `start` out of a set, and returns its size. */
static int32_t remove_piece(Job *job, BitGrid *set, Point start)
{
    Point *queue = JOB_ARRAY(job, Point, set->width * set->height);
    int32_t count = 0;
    queue[count++] = start;
    bitgrid_remove(set, start);
    for (int32_t i = 0; i < count; i++) {
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(queue[i], side, 1);
            if (bitgrid_has(set, next)) {
                bitgrid_remove(set, next);
                queue[count++] = next;
            }
        }
    }
    return count;
}

static bool is_one_piece(Job *job, BitGrid set)
{
    Point start;
    if (!bitgrid_nearest(&set, (Point){0, 0}, &start)) {
        return false;
    }
    remove_piece(job, &set, start);
    return !bitgrid_nearest(&set, start, &start);
}

static bool has_right_tiles(const Shape *shape)
{
    for (int32_t i = 0; i < shape->tiles.width * shape->tiles.height; i++) {
        Point tile = {i % shape->tiles.width, i / shape->tiles.width};
        int expected = TILE_VOID;
        for (int32_t near = 0; near < 9; near++) {
            Point other = {tile.x + near % 3 - 1, tile.y + near / 3 - 1};
            expected = tile_at(&shape->tiles, other) == TILE_FLOOR ? TILE_WALL : expected;
        }
        if (shape->tiles.at[i] != (bitgrid_has(&shape->floor, tile) ? TILE_FLOOR : expected)) {
            return false;
        }
    }
    return true;
}

/* What is wrong with a shape, or NULL. */
static const char *fault_of(Job *job, const Shape *shape, Outline outline, Point size, int32_t width)
{
    Box box = shape->floor_box;
    if (box.x < 1 || box.y < 1 || box.x + box.width > size.x + 1 || box.y + box.height > size.y + 1
        || (outline != OUTLINE_CAVE && (box.width != size.x || box.height != size.y))) {
        return "has the wrong span";
    }
    BitGrid squares = bitgrid_copy(job, &shape->floor);
    bitgrid_keep_boxes_inside(&squares, width, width);
    Sides sides = 0;
    for (int32_t i = 0; i < shape->spots.count; i++) {
        DoorSpot spot = shape->spots.at[i];
        int32_t back = spot.depth + (spot.side == EAST || spot.side == SOUTH ? width - 1 : 0);
        if (!bitgrid_has(&squares, point_moved(spot.tile, spot.side, -back))) {
            return "has a spot with no square behind it";
        }
        sides |= side_bit(spot.side);
    }
    if (sides != ALL_SIDES) {
        return "has a side without a spot";
    }
    if (!is_one_piece(job, squares) || !is_one_piece(job, bitgrid_copy(job, &shape->floor))) {
        return "is in pieces";
    }
    return has_right_tiles(shape) ? NULL : "has a wrong tile";
}

static bool check_sizes(Job *job, void *outline)
{
    static const int32_t sides[] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 16, 21, 30, 62, 63, 64, 130, 256};
    Seed seed = seed_from_text("outlines", 1);
    Rng rng;
    rng_open(&rng, &seed, STREAM_CAVE, 0);
    for (int32_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        Point size = {sides[i % COUNT_OF(sides)], sides[i / COUNT_OF(sides)]};
        int32_t widest = min32(8, min32(size.x, size.y));
        for (int32_t round = 0; round < (size.x * size.y < 500 ? 40 : 2); round++) {
            ArenaMark mark = job_mark(job);
            int32_t width = round % 2 ? rng_between(&rng, 1, widest) : 1;
            Shape shape = shape_outlined(job, &rng, *(Outline *)outline, size, ALL_SIDES, width);
            const char *fault = fault_of(job, &shape, *(Outline *)outline, size, width);
            ck_assert_msg(!fault, "%d by %d with doors of %d %s", size.x, size.y, width, fault);
            job_release(job, mark);
        }
    }
    return true;
}

static bool check_variety(Job *job, void *unused)
{
    enum { CAVES = 200 };
    (void)unused;
    Seed seed = seed_from_text("variety", 1);
    Rng rng;
    rng_open(&rng, &seed, STREAM_CAVE, 0);
    Shape *caves = JOB_ARRAY(job, Shape, CAVES);
    for (int32_t i = 0; i < CAVES; i++) {
        caves[i] = shape_outlined(job, &rng, OUTLINE_CAVE, (Point){13, 9}, ALL_SIDES, 1);
        for (int32_t other = 0; other < i; other++) {
            if (memcmp(caves[i].tiles.at, caves[other].tiles.at, (size_t)15 * 11) == 0) {
                return false;
            }
        }
    }
    return true;
}

static void run(bool (*work)(Job *job, void *context), void *context)
{
    Job job = {0};
    job_start(&job, (Budget){1 << 26, INT32_MAX});
    ck_assert(job_run(&job, work, context));
    job_free(&job);
}

START_TEST(a_square_slides_between_all_spots_at_every_size)
{
    Outline outline = (Outline)_i;
    run(check_sizes, &outline);
}
END_TEST

START_TEST(no_two_caves_are_alike)
{
    run(check_variety, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_square_slides_between_all_spots_at_every_size, OUTLINE_ROUND,
                        OUTLINE_CAVE + 1);
    tcase_add_test(tests, no_two_caves_are_alike);
}
