/* The room grid of the generated layouts. */
#include "base/tiles.h"
#include "support/checker/drawing.h"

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

/* The cells that a room covers, in reading order. */
static PointList cells_of(const Level *level, int32_t room)
{
    const json_t *rows = asked(level->rooms.at[room].template, "cells");
    PointList cells = {0};
    if (!rows) {
        *LIST_PUSH(&checker_job, cells) = cell_of(level, room);
        return cells;
    }
    Drawing drawing = drawing_oriented(drawing_from(rows), &level->rooms.at[room]);
    Box bounds = {0, 0, drawing.size.x, drawing.size.y};
    Point shift = {0, 0};
    for (int32_t i = 0; i < area(bounds); i++) {
        if (drawing.at[i] == '#') {
            shift = cells.count ? shift : point_minus(cell_of(level, room), nth_point(bounds, i));
            *LIST_PUSH(&checker_job, cells) = point_sum(shift, nth_point(bounds, i));
        }
    }
    return cells;
}

static void check_cells(const Level *level, const Grid *grid)
{
    int32_t filled = 0;
    REQUIRE(length_of(grid->cells) == (int64_t)grid->bounds.width * grid->bounds.height,
            "the grid has %d cells", length_of(grid->cells));
    for (int32_t i = 0; i < length_of(grid->cells); i++) {
        filled += room_in(grid, nth_point(grid->bounds, i)) != NONE;
    }
    int32_t covered = 0;
    for (int32_t i = 0; i < level->rooms.count; i++) {
        covered += cells_of(level, i).count;
    }
    REQUIRE(filled == covered, "the grid holds %d rooms", filled);
    Point first = cell_of(level, 0);
    Box used = {first.x, first.y, 1, 1};
    for (int32_t i = 0; i < level->rooms.count; i++) {
        PointList cells = cells_of(level, i);
        Box span = {cell_of(level, i).x, cell_of(level, i).y, 1, 1};
        for (int32_t j = 0; j < cells.count; j++) {
            REQUIRE(room_in(grid, cells.at[j]) == i, "the grid does not have room %d in its cell", i);
            span = box_union(span, (Box){cells.at[j].x, cells.at[j].y, 1, 1});
        }
        /* Version 2's caves stray into the cells around their own. */
        Box reach = box_grown(span, level->version > 1 && same(level->layout, "corridors"));
        Box tiles = {reach.x * grid->cell_width, reach.y * grid->cell_height, reach.width * grid->cell_width,
                     reach.height * grid->cell_height};
        REQUIRE(area(box_union(tiles, level->rooms.at[i].box)) == area(tiles), "room %d leaves its cell", i);
        used = box_union(used, span);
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

static bool has_separate_walls(const Level *level)
{
    return same(asked_word(level->request, "walls", "shared"), "separate");
}

/* Plain rooms meet wall to wall, so that a link is one door in the middle of a side. */
static void check_plain_door(const Level *level, int32_t index, Side side)
{
    const json_t *json = element(got(level->reply, "links", JSON_ARRAY), index);
    Box box = level->rooms.at[level->links.at[index].from].box;
    int32_t spare = level->links.at[index].width - 1;
    Point middle = {box.x + (box.width - spare) / 2, box.y + (box.height - spare) / 2};
    Point doors[] = {{middle.x, box.y - 1},
                     {box.x + box.width, middle.y},
                     {middle.x, box.y + box.height},
                     {box.x - 1, middle.y}};
    REQUIRE(got_int(json, "length") == (has_separate_walls(level) ? 2 : 1)
                && point_equal(got_point(level, json, "fromX", "fromY"), doors[side]),
            "link %d is not one door in the middle of a side", index);
}

/* Drawings of one size whose doors line up leave no gap, and overlap only if walls are shared. */
static void check_drawings_meet(const Level *level, const Grid *grid)
{
    Point size = level->rooms.at[0].drawn_size;
    bool must_meet = size.x > 0;
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        must_meet &= point_equal(room->drawn_size, size) && !asked(room->template, "cells")
                     && !asked_flag(room->template, "open");
    }
    for (int32_t i = 0; i < level->links.count; i++) {
        const json_t *json = level->links.at[i].json;
        must_meet &= !level->links.at[i].secret
                     && (got_int(json, "fromX") == got_int(json, "toX")
                         || got_int(json, "fromY") == got_int(json, "toY"));
    }
    int32_t overlap = size.x - grid->cell_width;
    REQUIRE(!must_meet
                || (overlap == size.y - grid->cell_height
                    && (overlap == 0 || (overlap == 1 && !has_separate_walls(level)))),
            "rooms of one size do not meet wall to wall");
}

static Side side_towards(const Level *level, const Grid *grid, int32_t index)
{
    PointList cells = cells_of(level, level->links.at[index].from);
    int32_t i = 0;
    while (i < SIDE_COUNT * cells.count
           && room_in(grid, point_moved(cells.at[i / SIDE_COUNT], (Side)(i % SIDE_COUNT), 1))
                  != level->links.at[index].to) {
        i++;
    }
    REQUIRE(i < SIDE_COUNT * cells.count, "link %d joins rooms that are not neighbours", index);
    return (Side)(i % SIDE_COUNT);
}

static void check_neighbours(const Level *level, const Grid *grid)
{
    for (int32_t i = 0; i < level->links.count; i++) {
        Side side = side_towards(level, grid, i);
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
    /* An entrance of several cells has no one centre. */
    Point entrance = cells_of(level, level->entrance).count == 1
                         ? cell_of(level, level->entrance)
                         : (Point){grid.bounds.width / 2, grid.bounds.height / 2};
    check_bound(level, "gridWidth", grid.bounds.width, entrance.x);
    check_bound(level, "gridHeight", grid.bounds.height, entrance.y);
    if (!same(level->layout, "corridors")) {
        check_neighbours(level, &grid);
        check_drawings_meet(level, &grid);
    }
}

void check_no_grid(const Level *level)
{
    const json_t *grid = got(level->reply, "grid", JSON_OBJECT);
    REQUIRE(!got_int(grid, "width") && !got_int(grid, "height") && !length_of(got(grid, "cells", JSON_ARRAY)),
            "the grid is not empty");
}

void check_packed(const Level *level)
{
    int32_t width = asked_int(level->request, "mapWidth", 0);
    int32_t height = asked_int(level->request, "mapHeight", 0);
    check_no_grid(level);
    REQUIRE((width <= 0 || width == level->width) && (height <= 0 || height == level->height),
            "the map is %d by %d", level->width, level->height);
}
