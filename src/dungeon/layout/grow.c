/* The grow layout: plain rooms that touch only where a door joins them. */
#include "dungeon/layout/grid_plan.h"
#include "dungeon/stages.h"

bool plan_grow(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    if (spec->loops) {
        return job_fail(job, ERROR_UNUSABLE_FIELD, "/loops", "Loops are not built yet.");
    }
    Lattice lattice = lattice_new(job, spec->rooms + spec->secret_rooms, spec->grid_width, spec->grid_height);
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_LAYOUT, 0);
    int32_t *walls = JOB_ARRAY(job, int32_t, SIDE_COUNT * spec->rooms);
    int32_t count = 0;
    for (int32_t listed = 0; lattice.rooms < spec->rooms;) {
        job_spend(job, 10);
        for (; listed < SIDE_COUNT * lattice.rooms; listed++) {
            walls[count++] = listed;
        }
        if (count == 0) {
            return job_fail(job, ERROR_SEARCH_EXHAUSTED, "/rooms", "The grid is full.");
        }
        int32_t drawn = rng_below(&rng, count);
        int32_t node = walls[drawn] / SIDE_COUNT;
        Side side = (Side)(walls[drawn] % SIDE_COUNT);
        walls[drawn] = walls[--count];
        Point cell = lattice_beside(&lattice, node, side);
        if (lattice_is_free(&lattice, cell)
            && sides_count(lattice_touching(&lattice, cell, ALL_SIDES)) == 1) {
            lattice_add(&lattice, node, side, ROLE_NORMAL);
        }
    }
    grid_plan_adopt(spec, job, dungeon, &lattice);
    return true;
}

bool arrange_grow(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    add_secret_rooms(spec, job, dungeon);
    Shape *shape = JOB_ARRAY(job, Shape, 1);
    *shape = shape_plain(job, spec->room_width, spec->room_height, 0);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        dungeon->rooms.at[id].shape = shape;
    }
    arrange_on_grid(job, dungeon, (CellSize){shape->tiles.width, shape->tiles.height, -1});
    return true;
}
