/*
 * From cells to tiles. Each shape stands in the middle of its cell. A link leaves its door in a straight
 * line, and steps sideways only in the gap between two cells, which no other link uses.
 */
#include "layout/grid/grid_plan.h"

#include <stdlib.h>

typedef struct {
    Job *job;
    Dungeon *dungeon;
    const GridPlan *plan;
    Box extent;
    CellSize size;
} Arrangement;

static Point cell_corner(const Arrangement *arrangement, int32_t node)
{
    const RoomGrid *grid = &arrangement->dungeon->grid;
    Point cell = arrangement->plan->lattice.nodes.at[node].cell;
    return (Point){(cell.x - arrangement->extent.x) * grid->cell_width,
                   (cell.y - arrangement->extent.y) * grid->cell_height};
}

static Point cell_middle(const Arrangement *arrangement, int32_t node)
{
    CellSize size = arrangement->size;
    return point_sum(cell_corner(arrangement, node), (Point){size.width / 2, size.height / 2});
}

/* The wall tile behind the outermost floor of a side, nearest its middle. Nothing beyond it touches floor. */
static Point outermost_wall(const Room *room, Side side)
{
    Box box = room->shape->floor_box;
    Point tile = {side == WEST ? box.x : box.x + (side == EAST ? box.width - 1 : box.width / 2),
                  side == NORTH ? box.y : box.y + (side == SOUTH ? box.height - 1 : box.height / 2)};
    Side along = side_is_vertical(side) ? WEST : NORTH;
    for (int32_t stride = 1; !box_contains(box, tile) || !bitgrid_has(&room->shape->floor, tile); stride++) {
        tile = point_moved(tile, along, stride);
        along = side_opposite(along);
    }
    return point_sum(room->origin, point_moved(tile, side, 1));
}

/* Where a link passes a room's wall. Of several doors in a drawing, it takes the one most in line with
 * `target`.
 */
static Point doorway(Job *job, const Room *room, const Link *link, Side side, Point target)
{
    const Shape *shape = room->shape;
    if (link->secret || !is_handmade(shape)) {
        return outermost_wall(room, side);
    }
    job_spend(job, shape->spots.count);
    Point best = target;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < shape->spots.count; i++) {
        Point tile = point_sum(room->origin, shape->spots.at[i].tile);
        int32_t offset = abs(point_across(tile, side) - point_across(target, side));
        if (shape->spots.at[i].side == side && offset < least) {
            least = offset;
            best = tile;
        }
    }
    return best;
}

/* Extends a path in a straight line. */
static void run_to(Link *link, Point goal)
{
    for (Point at = link->path.at[link->path.count - 1]; !point_equal(at, goal);) {
        at.x += (at.x < goal.x) - (at.x > goal.x);
        at.y += (at.y < goal.y) - (at.y > goal.y);
        link->path.at[link->path.count++] = at;
    }
}

/* Extends a path from the cell of `node` to a tile of the cell beside it. */
static void cross_gap(const Arrangement *arrangement, Link *link, int32_t node, Side side, Point goal)
{
    Point start = link->path.at[link->path.count - 1];
    if (point_across(start, side) != point_across(goal, side)) {
        CellSize size = arrangement->size;
        Point before = side == NORTH || side == WEST
                           ? (Point){-1 - size.gap / 2, -1 - size.gap / 2}
                           : (Point){size.width + size.gap / 2, size.height + size.gap / 2};
        Point lane = point_sum(cell_corner(arrangement, node), before);
        run_to(link, side_is_vertical(side) ? (Point){start.x, lane.y} : (Point){lane.x, start.y});
        run_to(link, side_is_vertical(side) ? (Point){goal.x, lane.y} : (Point){lane.x, goal.y});
    }
    run_to(link, goal);
}

/* Visits each cell of a link after the first. Returns the tiles of the path, and lays them if it has an
 * array. */
static int32_t trace(const Arrangement *arrangement, Link *link, Side side, Point first, Point last)
{
    const Lattice *lattice = &arrangement->plan->lattice;
    int32_t goal = arrangement->plan->node_of[link->to];
    int32_t length = 1;
    for (int32_t node = arrangement->plan->node_of[link->from]; node != goal;) {
        Side onward = side;
        int32_t next = lattice_step(lattice, node, &onward);
        Point stop = next == goal ? last : cell_middle(arrangement, next);
        length += steps_between(first, stop);
        if (link->path.at) {
            cross_gap(arrangement, link, node, side, stop);
        }
        first = stop;
        node = next;
        side = onward;
    }
    return length;
}

static void lay_path(const Arrangement *arrangement, Link *link, Side exit)
{
    Job *job = arrangement->job;
    const Room *from = &arrangement->dungeon->rooms.at[link->from];
    const Room *to = &arrangement->dungeon->rooms.at[link->to];
    int32_t start = arrangement->plan->node_of[link->from];
    Point first = doorway(job, from, link, exit, cell_middle(arrangement, start));
    if (arrangement->size.gap < 0) {
        link->path.at = JOB_ARRAY(job, Point, 1);
        link->path.at[link->path.count++] = first;
        return;
    }
    Side arrival = exit;
    lattice_follow(&arrangement->plan->lattice, start, &arrival);
    Point last = doorway(job, to, link, side_opposite(arrival), first);
    first = doorway(job, from, link, exit, last);

    int32_t length = trace(arrangement, link, exit, first, last);
    job_spend(job, 20 + length);
    link->path.at = JOB_ARRAY(job, Point, length);
    link->path.at[link->path.count++] = first;
    trace(arrangement, link, exit, first, last);
}

void arrange_on_grid(Job *job, Dungeon *dungeon, CellSize size)
{
    const GridPlan *plan = dungeon->plan;
    Box extent = lattice_extent(&plan->lattice);
    Arrangement arrangement = {job, dungeon, plan, extent, size};
    RoomGrid *grid = &dungeon->grid;
    *grid = (RoomGrid){extent.width, extent.height, size.width + size.gap, size.height + size.gap,
                       job_nones(job, (size_t)extent.width * (size_t)extent.height)};
    dungeon->tiles.width = grid->width * grid->cell_width - size.gap;
    dungeon->tiles.height = grid->height * grid->cell_height - size.gap;

    job_spend(job, 8 * (int64_t)dungeon->rooms.count);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        Room *room = &dungeon->rooms.at[id];
        const TileMap *tiles = &room->shape->tiles;
        room->cell = point_sum(plan->lattice.nodes.at[plan->node_of[id]].cell, (Point){-extent.x, -extent.y});
        room->origin = point_sum(cell_middle(&arrangement, plan->node_of[id]),
                                 (Point){-(tiles->width / 2), -(tiles->height / 2)});
        grid->cells[room->cell.y * grid->width + room->cell.x] = id;
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        lay_path(&arrangement, &dungeon->links.at[i], plan->exits[i]);
    }
}
