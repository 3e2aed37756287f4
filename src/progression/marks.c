#include "progression/marks.h"

/* The tiles of a room that have no mark yet. */
typedef struct {
    BitGrid open, any;
} Unmarked;

/* A room's first mark goes to its middle; a second goes towards a corner, so that the two stand apart. */
static bool place_mark(Dungeon *dungeon, Unmarked **unmarked, Mark *mark, Job *job)
{
    const Room *room = &dungeon->rooms.at[mark->room];
    const Shape *shape = room->shape;
    job_spend(job, (int64_t)shape->tiles.width * shape->tiles.height / 2);
    Point target = {shape->floor_box.x + shape->floor_box.width, shape->floor_box.y};
    if (!unmarked[mark->room]) {
        unmarked[mark->room] = JOB_ARRAY(job, Unmarked, 1);
        *unmarked[mark->room] =
            (Unmarked){bitgrid_interior(job, &shape->floor), bitgrid_copy(job, &shape->floor)};
        target = shape->center;
    }
    Unmarked *tiles = unmarked[mark->room];
    Point tile;
    if (!bitgrid_nearest(&tiles->open, target, &tile) && !bitgrid_nearest(&tiles->any, target, &tile)) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/locks",
                        "Room %d has too few floor tiles for its keys. Ask for fewer locks or larger rooms.",
                        mark->room);
    }
    bitgrid_remove(&tiles->open, tile);
    bitgrid_remove(&tiles->any, tile);
    mark->tile = point_sum(room->origin, tile);
    return true;
}

bool place_marks(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    (void)spec;
    Unmarked **unmarked = JOB_ZEROED(job, Unmarked *, dungeon->rooms.count);
    bool placed = place_mark(dungeon, unmarked, &dungeon->entrance, job)
                  && place_mark(dungeon, unmarked, &dungeon->boss, job);
    for (int32_t i = 0; placed && i < dungeon->keys.count; i++) {
        placed = place_mark(dungeon, unmarked, &dungeon->keys.at[i].mark, job);
    }
    return placed;
}
