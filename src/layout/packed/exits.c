#include "layout/packed/exits.h"

#include "level/passage.h"

enum { SPOT_DRAWS = 6, FEW_SPOTS = 8 };

/* Twice the tiles from the middle of its side. */
static int32_t off_centre(const Shape *shape, DoorSpot spot)
{
    Box box = shape->floor_box;
    int32_t middle = side_is_vertical(spot.side) ? 2 * box.x + box.width : 2 * box.y + box.height;
    return abs(2 * point_across(spot.tile, spot.side) + spot.width - middle);
}

int32_t spot_recess(const Shape *shape, DoorSpot spot)
{
    Box box = box_grown(shape->floor_box, 1);
    Point far = {box.x + box.width - 1, box.y + box.height - 1};
    return max32(distance_towards((Point){box.x, box.y}, spot.side), distance_towards(far, spot.side))
           - distance_towards(spot.tile, spot.side);
}

static DoorSpot middle_spot(const Shape *shape, SpotList spots, DoorSpot spot)
{
    for (int32_t i = 0; i < spots.count; i++) {
        if (spots.at[i].side == spot.side && off_centre(shape, spots.at[i]) <= off_centre(shape, spot)) {
            bool is_level = off_centre(shape, spots.at[i]) == off_centre(shape, spot);
            if (!is_level || point_across(spots.at[i].tile, spot.side) < point_across(spot.tile, spot.side)) {
                spot = spots.at[i];
            }
        }
    }
    return spot;
}

/* A builder would not put a door in a corner, nor on the slope of a round wall. */
static bool is_awkward(const Shape *shape, DoorSpot spot)
{
    int32_t side = side_is_vertical(spot.side) ? shape->floor_box.width : shape->floor_box.height;
    return !is_handmade(shape)
           && (off_centre(shape, spot) + spot.width >= side || spot_recess(shape, spot) > 0);
}

static DoorSpot draw_of_many(Packing *packing, int32_t host, Sides sides)
{
    const Shape *shape = packing->dungeon->rooms.at[host].shape;
    SpotList spots = packing->rooms[host].spots;
    DoorSpot spot = spots.at[rng_below(packing->rng, spots.count)];
    for (int32_t i = 1; i < SPOT_DRAWS; i++) {
        if (sides & side_bit(spot.side) && (i > 2 || packing->tactics.in_rows || !is_awkward(shape, spot))) {
            break;
        }
        spot = spots.at[rng_below(packing->rng, spots.count)];
    }
    if (packing->tactics.in_rows && !is_handmade(shape)) {
        job_spend(packing->job, spots.count);
        return middle_spot(shape, spots, spot);
    }
    return spot;
}

static bool is_open(const Packing *packing, int32_t room, DoorSpot spot)
{
    Box row = door_row(spot_on_map(&packing->dungeon->rooms.at[room], spot));
    return occupancy_admits(&packing->map, rows_beyond(row, spot.side, 1), 1);
}

bool draw_exit(Packing *packing, int32_t room, Sides sides, DoorSpot *out)
{
    PackedRoom *packed = &packing->rooms[room];
    if (packed->spots.count > FEW_SPOTS) {
        *out = draw_of_many(packing, room, sides);
        return is_open(packing, room, *out);
    }
    int32_t open[FEW_SPOTS];
    int32_t count = 0;
    bool has_wanted = false;
    job_spend(packing->job, 6 * (int64_t)packed->spots.count);
    for (int32_t i = 0; i < packed->spots.count; i++) {
        bool is_wanted = sides & side_bit(packed->spots.at[i].side);
        if ((is_wanted || !has_wanted) && is_open(packing, room, packed->spots.at[i])) {
            count = is_wanted && !has_wanted ? 0 : count;
            has_wanted |= is_wanted;
            open[count++] = i;
        }
    }
    packed->is_walled_in = count == 0;
    if (count > 0) {
        *out = packed->spots.at[open[rng_below(packing->rng, count)]];
    }
    return count > 0;
}

SpotList middle_spots(Job *job, const Shape *shape)
{
    SpotList middles = {JOB_ARRAY(job, DoorSpot, SIDE_COUNT), 0};
    job_spend(job, (int64_t)SIDE_COUNT * shape->spots.count);
    for (int32_t i = 0; i < shape->spots.count; i++) {
        if (i == 0 || shape->spots.at[i].side != shape->spots.at[i - 1].side) {
            middles.at[middles.count++] = middle_spot(shape, shape->spots, shape->spots.at[i]);
        }
    }
    return middles;
}
