/* The tiles of version 2's marks, in one room that holds them all. */
#include "progression/floors.h"
#include "progression/marker_marks.h"
#include "support/suite.h"

static const Point origin = {10, 20};

static Dungeon one_room(Job *job, Shape *shape, int32_t keys)
{
    Dungeon floor = {.rooms = {JOB_ZEROED(job, Room, 1), 1}, .keys = {JOB_ZEROED(job, Key, keys), keys}};
    floor.rooms.at[0] = (Room){.name = "hall", .shape = shape, .origin = origin};
    shape->plain_floor = bitgrid_copy(job, &shape->floor);
    return floor;
}

static bool is_at(Mark mark, int32_t x, int32_t y)
{
    return point_equal(mark.tile, point_sum(origin, (Point){x, y}));
}

START_TEST(markers_come_first_and_then_open_plain_floor)
{
    Job *job = fresh_job();
    Shape shape = shape_plain(job, 5, 3, ALL_SIDES);
    RoomMarker markers[] = {
        {"boss", {0, 0}, false}, {"key", {3, 2}, true}, {"exit", {1, 1}, true}, {"entrance", {5, 3}, true}};
    Dungeon floor = one_room(job, &shape, 2);
    shape.markers = (MarkerList){markers, COUNT_OF(markers)};
    for (int32_t i = 0; i < COUNT_OF(markers); i++) {
        bitgrid_remove(&shape.plain_floor, markers[i].tile);
    }
    ck_assert(try_place_marks(job, &floor, PLACE_ENTRANCE) && try_place_exit(job, &floor));
    ck_assert(is_at(floor.entrance, 5, 3) && is_at(floor.keys.at[0].mark, 3, 2) && is_at(floor.exit, 1, 1));
    ck_assert(is_at(floor.boss, 2, 2) && is_at(floor.keys.at[1].mark, 4, 2));
}
END_TEST

START_TEST(each_mark_has_a_tile_of_its_own_until_the_room_is_full)
{
    Job *job = fresh_job();
    Shape shape = shape_plain(job, 3, 2, ALL_SIDES);
    Dungeon floor = one_room(job, &shape, 1);
    floor.links.at = &(Link){.warp = true};
    floor.links.count = 1;
    floor.entrance.tile = point_sum(origin, (Point){3, 1});
    bitgrid_remove(&shape.plain_floor, (Point){1, 1});
    ck_assert(try_place_marks(job, &floor, KEEP_ENTRANCE) && is_at(floor.entrance, 3, 1));
    const Box *ends = floor.links.at[0].doorways;
    Point tiles[] = {floor.entrance.tile,
                     floor.boss.tile,
                     floor.keys.at[0].mark.tile,
                     {ends[0].x, ends[0].y},
                     {ends[1].x, ends[1].y}};
    for (int32_t i = 0; i < COUNT_OF(tiles); i++) {
        Point tile = {tiles[i].x - origin.x, tiles[i].y - origin.y};
        ck_assert(bitgrid_has(&shape.plain_floor, tile));
        bitgrid_remove(&shape.plain_floor, tile);
    }

    floor = one_room(job, &shape, 4);
    ck_assert(try_place_marks(job, &floor, PLACE_ENTRANCE) && !try_place_exit(job, &floor));
    floor = one_room(job, &shape, 5);
    ck_assert(!try_place_marks(job, &floor, PLACE_ENTRANCE) && job->error.code == ERROR_NONE);
    ck_assert(!place_marks_on_markers(&(DungeonSpec){0}, job, &floor)
              && strstr(job->error.detail, "\"hall\""));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, markers_come_first_and_then_open_plain_floor);
    tcase_add_test(tests, each_mark_has_a_tile_of_its_own_until_the_room_is_full);
}
