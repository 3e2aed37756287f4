/* The room grid of the three generated layouts. */
#include "support/checker/level.h"

typedef struct {
    Box bounds;
    int32_t cell_width, cell_height;
    const json_t *cells;
} Grid;

static int32_t room_in(const Grid *grid, Point cell)
{
    return box_contains(grid->bounds, cell)
               ? (int32_t)json_integer_value(element(grid->cells, cell.y * grid->bounds.width + cell.x))
               : NONE;
}

static Point cell_of(const Level *level, int32_t room)
{
    const json_t *json = level->rooms.at[room].json;
    return (Point){got_int(json, "gridX"), got_int(json, "gridY")};
}

static void check_cells(const Level *level, const Grid *grid)
{
    int32_t filled = 0;
    REQUIRE(length_of(grid->cells) == (int64_t)grid->bounds.width * grid->bounds.height,
            "the grid has %d cells", length_of(grid->cells));
    for (int32_t i = 0; i < length_of(grid->cells); i++) {
        filled += room_in(grid, nth_point(grid->bounds, i)) != NONE;
    }
    REQUIRE(filled == level->rooms.count, "the grid holds %d rooms", filled);
    Point first = cell_of(level, 0);
    Box used = {first.x, first.y, 1, 1};
    for (int32_t i = 0; i < level->rooms.count; i++) {
        Point cell = cell_of(level, i);
        REQUIRE(room_in(grid, cell) == i, "the grid does not have room %d in its cell", i);
        Box tiles = {cell.x * grid->cell_width, cell.y * grid->cell_height, grid->cell_width,
                     grid->cell_height};
        REQUIRE(area(box_union(tiles, level->rooms.at[i].box)) == area(tiles), "room %d leaves its cell", i);
        used = box_union(used, (Box){cell.x, cell.y, 1, 1});
    }
    REQUIRE(area(used) == area(grid->bounds) || same(level->layout, "corridors"), "the grid is not cropped");
}

static void check_bound(const Level *level, const char *name, int32_t size, int32_t entrance)
{
    int32_t bound = asked_int(level->request, name, NONE);
    REQUIRE(bound == NONE || size <= bound, "the grid exceeds %s", name);
    REQUIRE(bound == NONE || max32(entrance, size - 1 - entrance) <= bound / 2,
            "the entrance is not at the centre of %s", name);
}

/* Plain rooms share walls, so that a link is one door in the middle of a side. */
static void check_plain_door(const Level *level, int32_t index, Side side)
{
    const json_t *json = element(got(level->reply, "links", JSON_ARRAY), index);
    Box box = level->rooms.at[level->links.at[index].from].box;
    Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    Point doors[] = {{middle.x, box.y - 1},
                     {box.x + box.width, middle.y},
                     {middle.x, box.y + box.height},
                     {box.x - 1, middle.y}};
    REQUIRE(got_int(json, "length") == 1
                && point_equal(got_point(level, json, "fromX", "fromY"), doors[side]),
            "link %d is not one door in the middle of a side", index);
}

static void check_neighbours(const Level *level, const Grid *grid)
{
    for (int32_t i = 0; i < level->links.count; i++) {
        LevelLink link = level->links.at[i];
        Side side = NORTH;
        while (room_in(grid, point_moved(cell_of(level, link.from), side, 1)) != link.to) {
            REQUIRE(side != WEST, "link %d joins rooms that are not neighbours", i);
            side++;
        }
        if (!asked(level->request, "templates")) {
            check_plain_door(level, i, side);
        }
    }
    for (int32_t i = 0; i < level->rooms.count && same(level->layout, "grow"); i++) {
        const LevelRoom *room = &level->rooms.at[i];
        for (Side side = NORTH; side <= WEST; side++) {
            int32_t other = room_in(grid, point_moved(cell_of(level, i), side, 1));
            REQUIRE(other == NONE || (room->doors & side_bit(side)) || is_secret(room)
                        || is_secret(&level->rooms.at[other]),
                    "rooms %d and %d touch with no door", i, other);
        }
    }
}

void check_grid(const Level *level)
{
    const json_t *json = got(level->reply, "grid", JSON_OBJECT);
    Grid grid = {{0, 0, got_int(json, "width"), got_int(json, "height")},
                 got_int(json, "cellWidth"),
                 got_int(json, "cellHeight"),
                 got(json, "cells", JSON_ARRAY)};
    check_cells(level, &grid);
    Point entrance = cell_of(level, level->entrance);
    check_bound(level, "gridWidth", grid.bounds.width, entrance.x);
    check_bound(level, "gridHeight", grid.bounds.height, entrance.y);
    if (!same(level->layout, "corridors")) {
        check_neighbours(level, &grid);
    }
}
