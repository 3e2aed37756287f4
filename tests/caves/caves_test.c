/* The corridors layout of version 2, judged from its replies. */
#include "base/geometry.h"
#include "support/call.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SEEDS = 40 };

typedef struct {
    json_t *json, *rooms, *links, *rows;
    int32_t width, height;
} Floor;

static Floor generate(int32_t seed, const char *fields)
{
    json_t *json =
        call_ok(OPERATION_DUNGEON, "{'version':2,'layout':'corridors','seed':%d,%s}", seed, fields);
    json_t *tiles = json_object_get(json, "tiles");
    return (Floor){json,
                   array_of(json, "rooms"),
                   array_of(json, "links"),
                   array_of(tiles, "rows"),
                   int_of(tiles, "width"),
                   int_of(tiles, "height")};
}

static char tile_at(const Floor *floor, Point at)
{
    return json_string_value(json_array_get(floor->rows, (size_t)at.y))[at.x];
}

static bool is_passage(char tile)
{
    return strchr(",+LS", tile) != NULL;
}

static Point point_of(const json_t *object, const char *x, const char *y)
{
    return (Point){int_of(object, x), int_of(object, y)};
}

static Box box_of(const json_t *room)
{
    return (Box){int_of(room, "x"), int_of(room, "y"), int_of(room, "width"), int_of(room, "height")};
}

/* The tiles of one link, and the fewest of them on a way from door to door. */
typedef struct {
    int32_t tiles, doors, length;
} Tunnel;

static Tunnel explore(const Floor *floor, const json_t *link)
{
    size_t area = (size_t)floor->width * (size_t)floor->height;
    int32_t *steps = calloc(area, sizeof *steps);
    Point *queue = calloc(area, sizeof *queue);
    Tunnel tunnel = {.tiles = 1};
    queue[0] = point_of(link, "fromX", "fromY");
    steps[queue[0].y * floor->width + queue[0].x] = 1;
    for (int32_t i = 0; i < tunnel.tiles; i++) {
        tunnel.doors += tile_at(floor, queue[i]) != ',';
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(queue[i], side, 1);
            if (is_passage(tile_at(floor, next)) && !steps[next.y * floor->width + next.x]) {
                steps[next.y * floor->width + next.x] = steps[queue[i].y * floor->width + queue[i].x] + 1;
                queue[tunnel.tiles++] = next;
            }
        }
    }
    tunnel.length = steps[int_of(link, "toY") * floor->width + int_of(link, "toX")];
    free(steps);
    free(queue);
    return tunnel;
}

static const struct {
    const char *fields;
    int32_t least, most, width;
} bounded[] = {
    {"'rooms':15,'loops':2,'secretRooms':1,'corridorLength':3,'maxCorridor':12", 3, 12, 1},
    {"'loops':2,'locks':1,'corridorLength':3,'maxCorridor':3", 3, 3, 1},
    {"'loops':1,'winding':1,'minCorridor':9,'maxCorridor':14", 9, 14, 1},
    {"'loops':1,'roomShare':0,'maxCorridor':45,'winding':1", 6, 45, 1},
    {"'roomWidth':3,'roomHeight':3,'corridorLength':3,'maxCorridor':20,'loops':2", 3, 20, 1},
    {"'doorWidth':2,'minCorridor':10,'maxCorridor':10,'secretRooms':1", 10, 10, 2},
    {"'doorWidth':3,'roomShare':0.2,'maxCorridor':40,'loops':1,'locks':2", 6, 40, 3},
    {"'doorWidth':8,'corridorLength':3,'maxCorridor':60,'loops':1", 3, 60, 8},
};

START_TEST(each_link_is_one_tunnel_within_its_bounds)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Floor floor = generate(seed, bounded[_i].fields);
        for (size_t i = 0; i < json_array_size(floor.links); i++) {
            const json_t *link = json_array_get(floor.links, i);
            Tunnel tunnel = explore(&floor, link);
            int32_t length = int_of(link, "length");
            ck_assert_msg(length >= bounded[_i].least && length <= bounded[_i].most,
                          "seed %d has a link of %d tiles", seed, length);
            /* Another tunnel that touched this one would bring its doors along. */
            ck_assert_int_eq(tunnel.doors, 2 * (intmax_t)bounded[_i].width);
            ck_assert_int_eq(int_of(link, "width"), bounded[_i].width);
            ck_assert_int_gt(tunnel.length, 0);
            ck_assert(bounded[_i].width > 1 ? tunnel.length <= length : tunnel.length == length);
        }
        json_decref(floor.json);
    }
}
END_TEST

static bool is_walled_in(const Floor *floor, Point at)
{
    if (at.x < 1 || at.y < 1 || at.x > floor->width - 2 || at.y > floor->height - 2) {
        return false;
    }
    for (int32_t i = 0; i < 9; i++) {
        char near = tile_at(floor, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
        if (near == ' ' || (near == '.' && i % 2 && tile_at(floor, at) == ',')) {
            return false;
        }
    }
    return true;
}

START_TEST(walls_part_caves_from_tunnels_and_both_from_the_void)
{
    for (int32_t seed = 0; seed < SEEDS / 4; seed++) {
        Floor floor = generate(seed, bounded[_i].fields);
        int32_t leaks = 0;
        for (int32_t i = 0; i < floor.width * floor.height; i++) {
            Point at = {i % floor.width, i / floor.width};
            leaks += !strchr(" #", tile_at(&floor, at)) && !is_walled_in(&floor, at);
        }
        ck_assert_msg(leaks == 0, "seed %d leaks at %d tiles", seed, leaks);
        json_decref(floor.json);
    }
}
END_TEST

/* Sums over the links of all seeds. */
typedef struct {
    int32_t links, slanted, tiles, length;
} Tally;

static Tally tally(const char *fields)
{
    Tally sum = {0};
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Floor floor = generate(seed, fields);
        for (size_t i = 0; i < json_array_size(floor.links); i++) {
            const json_t *link = json_array_get(floor.links, i);
            Point way = point_minus(point_of(link, "toX", "toY"), point_of(link, "fromX", "fromY"));
            Tunnel tunnel = explore(&floor, link);
            sum.links++;
            sum.slanted += tunnel.length > max32(abs(way.x), abs(way.y)) + 1;
            sum.tiles += tunnel.tiles;
            sum.length += tunnel.length;
        }
        json_decref(floor.json);
    }
    return sum;
}

START_TEST(winding_bends_and_widens_the_tunnels)
{
    Tally straight = tally("'roomShare':1,'winding':0");
    Tally usual = tally("'roomShare':1");
    Tally wild = tally("'roomShare':1,'winding':1");
    ck_assert_int_eq(straight.slanted, 0);
    ck_assert_int_eq(straight.tiles, straight.length);
    ck_assert_int_gt(usual.slanted, usual.links * 2 / 3);
    ck_assert_int_gt(usual.tiles, usual.length * 5 / 4);
    ck_assert_int_gt(wild.length, usual.length);
}
END_TEST

START_TEST(caves_differ_in_size_and_sit_off_the_lattice)
{
    int32_t centered = 0;
    int32_t uneven_floors = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Floor floor = generate(seed, "'rooms':12,'roomWidth':21,'roomHeight':15");
        Point cell = point_of(json_object_get(floor.json, "grid"), "cellWidth", "cellHeight");
        int32_t smallest = INT32_MAX;
        int32_t largest = 0;
        for (size_t i = 0; i < json_array_size(floor.rooms); i++) {
            const json_t *room = json_array_get(floor.rooms, i);
            Box box = box_of(room);
            ck_assert(box.width <= 21 && box.height <= 15);
            smallest = min32(smallest, box.width * box.height);
            largest = max32(largest, box.width * box.height);
            Box home = {int_of(room, "gridX") * cell.x, int_of(room, "gridY") * cell.y, cell.x, cell.y};
            centered += steps_between(box_middle(box), box_middle(home)) <= 2;
        }
        uneven_floors += largest >= 2 * smallest;
        json_decref(floor.json);
    }
    ck_assert_int_ge(uneven_floors, SEEDS * 9 / 10);
    ck_assert_int_le(centered, SEEDS * 12 / 10);
}
END_TEST

START_TEST(every_cave_holds_a_prop_and_ten_enemies)
{
    for (int32_t seed = 0; seed < 5 * SEEDS; seed++) {
        Floor floor =
            generate(seed, "'loops':1,'locks':2,'secretRooms':1,'omitTiles':true,'items':["
                           "{'id':'altar','min':1,'width':2,'height':2,'placement':'open','margin':1},"
                           "{'id':'bat','min':10,'placement':'open','walkable':true}]");
        ck_assert_msg(json_array_size(array_of(floor.json, "unplaced")) == 0, "seed %d lacks room", seed);
        json_decref(floor.json);
    }
}
END_TEST

START_TEST(bounds_that_no_seed_can_meet_are_refused)
{
    expect_refusal(OPERATION_DUNGEON, "{'version':2,'layout':'corridors','maxCorridor':5}", "impossible",
                   "/maxCorridor", "lower corridorLength");
    expect_refusal(OPERATION_DUNGEON, "{'layout':'corridors','roomHeight':4,'doorWidth':5}", "impossible",
                   "/doorWidth", "does not fit");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_link_is_one_tunnel_within_its_bounds, 0, COUNT_OF(bounded));
    tcase_add_loop_test(tests, walls_part_caves_from_tunnels_and_both_from_the_void, 0, COUNT_OF(bounded));
    tcase_add_test(tests, winding_bends_and_widens_the_tunnels);
    tcase_add_test(tests, caves_differ_in_size_and_sit_off_the_lattice);
    tcase_add_test(tests, every_cave_holds_a_prop_and_ten_enemies);
    tcase_add_test(tests, bounds_that_no_seed_can_meet_are_refused);
}
