#include "layout/grid/planned/link_spots.h"

#include "level/doorways.h"
#include "level/passage.h"

static bool may_take(const LinkEnd *end, DoorSpot spot)
{
    const Shape *shape = end->room->shape;
    if (end->footprint) {
        int32_t start = point_across(
            point_minus(spot_on_map(end->room, spot).tile, (Point){end->cell.x, end->cell.y}), end->side);
        return point_equal(footprint_cell_of(end->footprint, shape, spot), end->part) && start > 0
               && start + spot.width < point_across((Point){end->cell.width, end->cell.height}, end->side);
    }
    for (Side side = NORTH; (shape->has_void || spot.depth > 1) && side <= WEST; side++) {
        if (end->taken[side].width
            && spots_collide((Point){shape->tiles.width, shape->tiles.height}, spot, end->taken[side])) {
            return false;
        }
    }
    return true;
}

static SpotList spots_of(const LinkEnd *end, bool is_secret, int32_t door_width, Job *job)
{
    const Shape *shape = end->room->shape;
    bool has_them_all = !shape->symbols && shape->doors & side_bit(end->side);
    SpotList spots =
        is_secret && !has_them_all ? wall_spots(job, shape, side_bit(end->side), door_width) : shape->spots;
    job_spend(job, spots.count);
    /* A side's spots mostly follow each other, so this leaves little to pass over. */
    for (; spots.count > 0 && spots.at[0].side != end->side; spots.count--) {
        spots.at++;
    }
    while (spots.count > 0 && spots.at[spots.count - 1].side != end->side) {
        spots.count--;
    }
    return spots;
}

/* In half tiles, with the later of two equal places the nearer, so that a door is at size div 2 of its side.
 */
static int32_t from_middle(const LinkEnd *end, DoorSpot spot)
{
    Point twice = {2 * end->cell.x + end->cell.width, 2 * end->cell.y + end->cell.height};
    int32_t offset = 2 * point_across(spot_on_map(end->room, spot).tile, end->side) + spot.width
                     - point_across(twice, end->side);
    return 2 * abs(offset) + (offset < 0);
}

/* The spot nearest the middle; with `facing`, of those that line up with it. NONE if there is none. */
static int32_t nearest(const LinkEnd *end, SpotList spots, const DoorSpot *facing, Job *job)
{
    int32_t best = NONE;
    int32_t least = INT32_MAX;
    job_spend(job, 2 * (int64_t)spots.count);
    for (int32_t i = 0; i < spots.count; i++) {
        DoorSpot spot = spots.at[i];
        int32_t distance = from_middle(end, spot);
        if (distance < least && spot.side == end->side
            && (!facing || spots_line_up(*facing, spot_on_map(end->room, spot))) && may_take(end, spot)) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* What `nearest` would find on a rectangle in one cell. */
static DoorSpot middle_spot(const LinkEnd *end, int32_t width)
{
    Point size = {end->room->shape->tiles.width, end->room->shape->tiles.height};
    Point corner = point_minus((Point){end->cell.x, end->cell.y}, end->room->origin);
    Point twice = {2 * corner.x + end->cell.width, 2 * corner.y + end->cell.height};
    int32_t middle = (point_across(twice, end->side) - width + 1) / 2;
    int32_t start = max32(1, min32(middle, point_across(size, end->side) - 1 - width));
    Point edge = {end->side == EAST ? size.x - 1 : 0, end->side == SOUTH ? size.y - 1 : 0};
    return (DoorSpot){point_moved(edge, side_along(end->side), start), end->side, width, 1};
}

static bool is_one_rectangle(const LinkEnd *end)
{
    return end->room->shape->is_rectangle && !end->footprint;
}

bool choose_link_spots(const LinkEnd ends[2], bool is_secret, int32_t door_width, Job *job, DoorSpot spots[2])
{
    if (is_one_rectangle(&ends[0]) && is_one_rectangle(&ends[1])) {
        spots[0] = middle_spot(&ends[0], door_width);
        spots[1] = middle_spot(&ends[1], door_width);
        if (spots_line_up(spot_on_map(ends[0].room, spots[0]), spot_on_map(ends[1].room, spots[1]))) {
            return true;
        }
    }
    SpotList own = spots_of(&ends[0], is_secret, door_width, job);
    SpotList theirs = spots_of(&ends[1], is_secret, door_width, job);
    int32_t first = nearest(&ends[0], own, NULL, job);
    /* Outwards from the nearest, to either side in turn. */
    for (int32_t step = 0; first != NONE && step < 2 * own.count; step++) {
        int32_t i = first + (step % 2 ? (step + 1) / 2 : -step / 2);
        if (i < 0 || i >= own.count || own.at[i].side != ends[0].side || !may_take(&ends[0], own.at[i])) {
            continue;
        }
        DoorSpot facing = spot_on_map(ends[0].room, own.at[i]);
        int32_t other = nearest(&ends[1], theirs, &facing, job);
        if (other != NONE) {
            spots[0] = own.at[i];
            spots[1] = theirs.at[other];
            return true;
        }
    }
    int32_t other = nearest(&ends[1], theirs, NULL, job);
    if (first == NONE || other == NONE) {
        return false;
    }
    spots[0] = own.at[first];
    spots[1] = theirs.at[other];
    return true;
}
