#include "layout/graph/mission/warps.h"

/* The tiles that a room has left, from the best for stairs to the worst. */
enum { OPEN_FLOOR, PLAIN_FLOOR, ANY_FLOOR, FLOOR_KINDS };

typedef struct {
    BitGrid left[FLOOR_KINDS];
    int32_t warps;
} WarpRoom;

static void take_tile(const Dungeon *dungeon, WarpRoom *const *rooms, Mark mark)
{
    for (int32_t kind = 0; rooms[mark.room] && kind < FLOOR_KINDS; kind++) {
        bitgrid_remove(&rooms[mark.room]->left[kind],
                       point_minus(mark.tile, dungeon->rooms.at[mark.room].origin));
    }
}

static WarpRoom *warp_room_new(const Shape *shape, Job *job)
{
    WarpRoom *room = JOB_ARRAY(job, WarpRoom, 1);
    *room = (WarpRoom){.left = {bitgrid_interior(job, &shape->plain_floor),
                                bitgrid_copy(job, &shape->plain_floor), bitgrid_copy(job, &shape->floor)}};
    return room;
}

/* Warps go to the corners in turn, since the marks are in the middle. The room was chosen to have a tile. */
static Box place_end(const Dungeon *dungeon, WarpRoom *const *rooms, int32_t id, Job *job)
{
    const Room *room = &dungeon->rooms.at[id];
    Box floor = room->shape->floor_box;
    int32_t corner = rooms[id]->warps++;
    Point target = {floor.x + corner % 2 * (floor.width - 1),
                    floor.y + (corner + 1) / 2 % 2 * (floor.height - 1)};
    Point tile = target;
    job_spend(job, (int64_t)floor.width * floor.height);
    for (int32_t kind = 0; kind < FLOOR_KINDS && !bitgrid_nearest(&rooms[id]->left[kind], target, &tile);) {
        kind++;
    }
    Mark mark = {id, point_sum(room->origin, tile)};
    take_tile(dungeon, rooms, mark);
    return run_box(mark.tile, mark.tile);
}

bool place_warps(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    (void)spec;
    WarpRoom **rooms = JOB_ZEROED(job, WarpRoom *, dungeon->rooms.count);
    const Link *end = dungeon->links.at + dungeon->links.count;
    for (const Link *link = dungeon->links.at; link < end; link++) {
        for (int32_t i = 0; link->warp && i < 2; i++) {
            int32_t id = i ? link->to : link->from;
            rooms[id] = rooms[id] ? rooms[id] : warp_room_new(dungeon->rooms.at[id].shape, job);
        }
    }
    take_tile(dungeon, rooms, dungeon->entrance);
    take_tile(dungeon, rooms, dungeon->boss);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        take_tile(dungeon, rooms, dungeon->keys.at[i].mark);
    }
    for (Link *link = dungeon->links.at; link < end; link++) {
        if (link->warp) {
            link->doorways[0] = place_end(dungeon, rooms, link->from, job);
            link->doorways[1] = place_end(dungeon, rooms, link->to, job);
        }
    }
    return true;
}
