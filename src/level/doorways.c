#include "level/doorways.h"

#include "base/limits.h"

/* In tiles from a shape's edge: where the wall of one line of tiles starts, and the floor behind it, or NONE.
 */
typedef struct {
    int32_t wall, floor;
} Bore;

static Bore bore(const TileMap *tiles, Point edge, Side side, int32_t length)
{
    Point step = point_moved((Point){0, 0}, side, -1);
    const char *tile = tile_row(tiles, edge.y) + edge.x;
    ptrdiff_t stride = (ptrdiff_t)step.y * tiles->width + step.x;
    int32_t wall = 0;
    while (wall < length && tile[wall * stride] == TILE_VOID) {
        wall++;
    }
    int32_t floor = wall;
    while (floor < length && tile[floor * stride] == TILE_WALL) {
        floor++;
    }
    return (Bore){wall, floor < length && tile[floor * stride] == TILE_FLOOR ? floor : NONE};
}

/* A cut that runs along the floor would take a wall of the room away. */
static bool is_flanked_by_floor(const TileMap *tiles, DoorSpot spot)
{
    for (int32_t i = 0; i < spot.depth; i++) {
        Point row = point_moved(spot.tile, spot.side, -i);
        if (tile_at(tiles, point_moved(row, side_along(spot.side), -1)) == TILE_FLOOR
            || tile_at(tiles, point_moved(row, side_along(spot.side), spot.width)) == TILE_FLOOR) {
            return true;
        }
    }
    return false;
}

/* A doorway that was drawn wider opens whole or not at all. */
static bool splits_doorway(const Shape *shape, DoorSpot spot, Job *job)
{
    job_spend(job, shape->spots.count);
    for (const DoorSpot *drawn = shape->spots.at; drawn < shape->spots.at + shape->spots.count; drawn++) {
        if (drawn->width > spot.width && boxes_overlap(spot_box(*drawn), spot_box(spot))) {
            return true;
        }
    }
    return false;
}

static void add_wall_spots(Job *job, const Shape *shape, Side side, int32_t width, SpotList *spots)
{
    const TileMap *tiles = &shape->tiles;
    Point corner = {side == EAST ? tiles->width - 1 : 0, side == SOUTH ? tiles->height - 1 : 0};
    int32_t lines = side_is_vertical(side) ? tiles->width : tiles->height;
    int32_t length = side_is_vertical(side) ? tiles->height : tiles->width;
    Bore recent[LIMIT_DOOR_WIDTH];
    int32_t level = 0; /* the last lines whose floor starts equally far in */
    int32_t first = spots->count;
    for (int32_t i = 1; i < lines - 1; i++) {
        Bore line = bore(tiles, point_moved(corner, side_along(side), i), side, length);
        job_spend(job, 4 + line.wall / 2);
        level = line.floor == NONE                                                    ? 0
                : level > 0 && line.floor == recent[(i - 1) % LIMIT_DOOR_WIDTH].floor ? level + 1
                                                                                      : 1;
        recent[i % LIMIT_DOOR_WIDTH] = line;
        if (level < width) {
            continue;
        }
        for (int32_t j = 1; j < width; j++) {
            line.wall = min32(line.wall, recent[(i - j) % LIMIT_DOOR_WIDTH].wall);
        }
        Point tile = point_moved(point_moved(corner, side_along(side), i - width + 1), side, -line.wall);
        DoorSpot spot = {tile, side, width, line.floor - line.wall};
        if ((spot.depth == 1 || !is_flanked_by_floor(tiles, spot))
            && !(shape->symbols && splits_doorway(shape, spot, job))) {
            spots->at[spots->count++] = spot;
        }
    }
    for (int32_t low = first, high = spots->count - 1; side >= SOUTH && low < high; low++, high--) {
        DoorSpot spot = spots->at[low];
        spots->at[low] = spots->at[high];
        spots->at[high] = spot;
    }
}

SpotList wall_spots(Job *job, const Shape *shape, Sides sides, int32_t width)
{
    const TileMap *tiles = &shape->tiles;
    SpotList spots = {JOB_ARRAY(job, DoorSpot, sides_count(sides) * max32(tiles->width, tiles->height)), 0};
    for (; sides; sides &= sides - 1) {
        add_wall_spots(job, shape, sides_first(sides), width, &spots);
    }
    return spots;
}

Shape shape_rectangle(Job *job, int32_t width, int32_t height, Sides doors, int32_t door_width)
{
    Shape shape = shape_plain(job, width, height, doors);
    shape.is_rectangle = true;
    if (door_width == 1) {
        return shape;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < shape.spots.count; i++) {
        DoorSpot spot = shape.spots.at[i];
        spot.width = door_width;
        shape.spots.at[kept] = spot;
        kept += point_across(spot.tile, spot.side) + door_width - 1
                <= (side_is_vertical(spot.side) ? width : height);
    }
    shape.spots.count = kept;
    return shape;
}

Shape shape_with_doors(Job *job, const Shape *whole, Sides doors)
{
    Shape shape = *whole;
    shape.doors = doors;
    shape.spots = (SpotList){JOB_ARRAY(job, DoorSpot, whole->spots.count), 0};
    for (const DoorSpot *spot = whole->spots.at; spot < whole->spots.at + whole->spots.count; spot++) {
        if (doors & side_bit(spot->side)) {
            shape.spots.at[shape.spots.count++] = *spot;
        }
    }
    return shape;
}

/* A doorway, and the tiles from it straight out to the edge of its shape. */
static Box way_out(Point size, DoorSpot spot)
{
    Point far = point_moved(spot.tile, spot.side, size.x + size.y);
    return box_intersection((Box){0, 0, size.x, size.y}, box_union(spot_box(spot), run_box(far, far)));
}

bool spots_collide(Point size, DoorSpot a, DoorSpot b)
{
    if (a.side == b.side) {
        return false;
    }
    Box shared = box_intersection(way_out(size, a), way_out(size, b));
    return shared.width >= 0 && shared.height >= 0 && shared.width + shared.height > 0;
}

bool part_spots(Job *job, Point size, SpotList *spots, DoorSpot pair[2])
{
    DoorSpot *at = spots->at;
    int32_t on_side[SIDE_COUNT] = {0};
    for (int32_t i = 0; i < spots->count; i++) {
        on_side[at[i].side]++;
    }
    bool *dropped = JOB_ZEROED(job, bool, spots->count);
    for (int32_t a = 0; a < spots->count; a++) {
        job_spend(job, 4 * a);
        for (int32_t b = 0; b < a && !dropped[a]; b++) {
            if (dropped[b] || !spots_collide(size, at[a], at[b])) {
                continue;
            }
            int32_t loser = on_side[at[a].side] >= on_side[at[b].side] ? a : b;
            dropped[loser] = true;
            if (--on_side[at[loser].side] == 0) {
                pair[0] = at[a];
                pair[1] = at[b];
                return false;
            }
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < spots->count; i++) {
        at[kept] = at[i];
        kept += !dropped[i];
    }
    spots->count = kept;
    return true;
}
