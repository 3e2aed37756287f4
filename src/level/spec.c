#include "level/spec.h"

const char *const layout_names[] = {"grow", "templates", "corridors", "graph", "packed", NULL};

StringList possible_room_types(const DungeonSpec *spec, Job *job)
{
    static const char *const built_in[] = {ROOM_NORMAL, ROOM_ENTRANCE, ROOM_BOSS, ROOM_SECRET};
    StringList types = {0};
    job_spend(job, spec->specials.count + 2 * spec->graph.nodes.count + spec->graph.edges.count);
    for (int32_t i = 0; i < COUNT_OF(built_in); i++) {
        *LIST_PUSH(job, types) = built_in[i];
    }
    for (int32_t i = 0; i < spec->specials.count; i++) {
        *LIST_PUSH(job, types) = spec->specials.at[i].type;
    }
    for (int32_t i = 0; i < spec->graph.nodes.count; i++) {
        const char *type = spec->graph.nodes.at[i].type;
        if (strcmp(type, "corridor") != 0 && strcmp(type, "none") != 0 && strcmp(type, ROOM_NORMAL) != 0) {
            *LIST_PUSH(job, types) = type;
        }
    }
    for (int32_t i = 0; i < spec->graph.edges.count; i++) {
        if (strcmp(spec->graph.edges.at[i].room_type, ROOM_NORMAL) != 0) {
            *LIST_PUSH(job, types) = spec->graph.edges.at[i].room_type;
        }
    }
    return types;
}
