/* The grow layout: plain rooms that touch only where a door joins them. */
#include "layout/grid/grid_plan.h"
#include "layout/grid/layouts.h"

const void *prepare_grow(const DungeonSpec *spec, Job *job)
{
    GridConstraints constraints = constraints_new(spec, (spec->room_width + 2) * (spec->room_height + 2));
    constraints.apart = true;
    constraints.even_draw = !needs_steering(spec);
    return grid_prepare(&constraints, job);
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
