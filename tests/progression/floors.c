#include "progression/floors.h"

#include "progression/play.h"

Job *fresh_job(void)
{
    static Job job;
    job_start(&job, (Budget){SIZE_MAX / 2, INT64_MAX});
    return &job;
}

DungeonSpec spec_with_keys(KeyTypeSpec *types, int32_t count)
{
    return (DungeonSpec){
        .version = 2, .layout = LAYOUT_PACKED, .key_types = {types, count}, .max_boss_depth = NONE};
}

static Link *add_link_nearby(Rng *rng, Dungeon *floor, int32_t reach)
{
    int32_t from = rng_below(rng, floor->rooms.count);
    int32_t to = rng_between(rng, max32(from - 2 * reach, 0), from);
    for (int32_t i = 0; i < floor->links.count; i++) {
        const Link *link = &floor->links.at[i];
        if (from == to || (link->from + link->to == from + to && (link->from == from || link->to == from))) {
            return NULL;
        }
    }
    floor->links.at[floor->links.count] = (Link){.from = from, .to = to};
    return &floor->links.at[floor->links.count++];
}

Dungeon random_floor(Job *job, Rng *rng, FloorSize size)
{
    Dungeon floor = {
        .rooms = {JOB_ZEROED(job, Room, size.rooms), size.rooms},
        .links = {JOB_ZEROED(job, Link, size.rooms + size.loops + size.one_ways + size.shortcuts), 0}};
    for (int32_t id = 0; id < size.rooms; id++) {
        floor.rooms.at[id] = (Room){.type = ROOM_NORMAL, .name = ""};
        if (id > 0) {
            int32_t parent = rng_between(rng, max32(id - size.reach, 0), id - 1);
            floor.links.at[floor.links.count++] =
                rng_below(rng, 2) ? (Link){.from = parent, .to = id} : (Link){.from = id, .to = parent};
        }
    }
    for (int32_t i = 0; i < size.loops; i++) {
        add_link_nearby(rng, &floor, size.reach);
    }
    measure_room_depths(job, &floor);
    for (int32_t i = 0; i < size.one_ways + size.shortcuts; i++) {
        Link *link = add_link_nearby(rng, &floor, size.reach);
        if (link && floor.rooms.at[link->from].depth < floor.rooms.at[link->to].depth) {
            *link = (Link){.from = link->to, .to = link->from};
        }
        if (link) {
            link->one_way = i < size.one_ways;
            link->shortcut = !link->one_way;
        }
    }
    for (int32_t id = 0; id < size.rooms; id++) {
        if (size.boss_is_last || floor.rooms.at[id].depth >= floor.rooms.at[floor.boss.room].depth) {
            floor.boss.room = id;
        }
    }
    return floor;
}
