#include "layout/packed/entrance.h"

#include "layout/packed/roster.h"

enum { ENTRANCE_TRIES = 8, CHOOSY_TRIES = 16 };

/* A room in rows starts on the lattice that holds the most of them. */
static Point origin_near(const Packing *packing, const Shape *shape, Point middle)
{
    Point size = {shape->tiles.width, shape->tiles.height};
    Point canvas = packing->tactics.canvas;
    Point origin = {max32(min32(middle.x - size.x / 2, canvas.x - size.x), 0),
                    max32(min32(middle.y - size.y / 2, canvas.y - size.y), 0)};
    if (packing->tactics.in_rows) {
        int32_t gap = packing->spec->min_corridor - 2;
        origin = (Point){origin.x - origin.x % (size.x + gap), origin.y - origin.y % (size.y + gap)};
    }
    return origin;
}

static bool is_open_spot(const Shape *shape, Point tile)
{
    bool is_open = true;
    for (int32_t i = 0; i < 9; i++) {
        is_open &= tile_at(&shape->tiles, (Point){tile.x + i % 3 - 1, tile.y + i / 3 - 1}) == TILE_FLOOR;
    }
    return is_open;
}

/* With no tile given, whether the shape has such a marker at all. */
static bool has_entrance_marker(const Shape *shape, const Point *tile)
{
    for (int32_t i = 0; i < shape->markers.count; i++) {
        if ((!tile || point_equal(shape->markers.at[i].tile, *tile))
            && strcmp(shape->markers.at[i].name, "entrance") == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the entrance would lie on such a tile on a floor that stands alone, too. */
static bool suits_entrance(const Shape *shape, Point tile)
{
    return has_entrance_marker(shape, NULL) ? has_entrance_marker(shape, &tile) : is_open_spot(shape, tile);
}

/* The best tile for the stairs is the marked one, and then an open one near the middle. */
static int32_t stairs_cost(const Packing *packing, const Shape *shape, Point tile, Point stairs)
{
    if (has_entrance_marker(shape, &tile)) {
        return 0;
    }
    int32_t far = shape->tiles.width + shape->tiles.height;
    Point origin = point_minus(stairs, tile);
    Point usual = packing->tactics.in_rows ? origin_near(packing, shape, point_sum(origin, shape->center))
                                           : point_minus(stairs, shape->center);
    return 1 + steps_between(origin, usual) + far * !is_open_spot(shape, tile)
           + 2 * far * !bitgrid_has(&shape->plain_floor, tile);
}

/* Whether some door has space before it for a corridor, and its wall. */
static bool has_way_out(const Packing *packing, const Shape *shape, Point origin)
{
    for (int32_t i = 0; i < shape->spots.count; i++) {
        DoorSpot spot = shape->spots.at[i];
        Point wall = point_moved(point_sum(origin, spot.tile), spot.side, spot.width + 1);
        if (occupancy_contains(&packing->map, (Box){wall.x, wall.y, 1, 1})) {
            return true;
        }
    }
    return false;
}

static bool origin_over_stairs(const Packing *packing, const Shape *shape, Point stairs, Point *out)
{
    int32_t best = INT32_MAX;
    Box floor = shape->floor_box;
    job_spend(packing->job, (int64_t)floor.width * floor.height * (8 + shape->markers.count));
    for (int32_t i = 0; i < floor.width * floor.height; i++) {
        Point tile = {floor.x + i % floor.width, floor.y + i / floor.width};
        Point origin = point_minus(stairs, tile);
        if (bitgrid_has(&shape->floor, tile)
            && occupancy_contains(&packing->map,
                                  (Box){origin.x, origin.y, shape->tiles.width, shape->tiles.height})) {
            int32_t cost = stairs_cost(packing, shape, tile, stairs);
            cost += has_way_out(packing, shape, origin) ? 0 : INT32_MAX / 2;
            *out = cost < best ? origin : *out;
            best = min32(best, cost);
        }
    }
    return best < INT32_MAX;
}

/* Near the edge of the map, it first looks for a room that can lie around the stairs as it should. */
bool place_entrance(Packing *packing, Point start, const Point *stairs)
{
    if (roster_wants_swap(packing)) {
        roster_swap_template(packing, NONE);
    }
    for (int32_t i = stairs ? -CHOOSY_TRIES : 0; i < ENTRANCE_TRIES; i++) {
        Newcomer newcomer = roster_newcomer(packing);
        const Shape *shape =
            newcomer.shape ? newcomer.shape : newcomer_shape(packing, &newcomer, newcomer.wanted);
        Point origin = origin_near(packing, shape, start);
        if (stairs ? origin_over_stairs(packing, shape, *stairs, &origin)
                         && (i >= 0 || suits_entrance(shape, point_minus(*stairs, origin)))
                   : occupancy_contains(&packing->map,
                                        (Box){origin.x, origin.y, shape->tiles.width, shape->tiles.height})) {
            packing_add_room(packing, shape, shape_footprint(packing->job, shape), origin);
            return true;
        }
        roster_swap_template(packing, NONE);
    }
    return false;
}
