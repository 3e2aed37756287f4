#include "mission/side_rooms.h"

#include "base/limits.h"

static int32_t most_doors(MissionOptions options, PlanRoom room, Job *job)
{
    return options.most_doors ? min32(options.most_doors(&room, options.context, job), LIMIT_GRAPH_EDGES)
                              : LIMIT_GRAPH_EDGES;
}

/* By room, with space for `spare` more. A warp takes no door. */
static int32_t *count_doors(const FloorPlan *plan, int32_t spare, Job *job)
{
    int32_t *doors = JOB_ZEROED(job, int32_t, plan->rooms.count + spare);
    for (int32_t i = 0; i < plan->links.count; i++) {
        doors[plan->links.at[i].from] += !plan->links.at[i].warp;
        doors[plan->links.at[i].to] += !plan->links.at[i].warp;
    }
    return doors;
}

/* The doors that are free on every seed. */
static int64_t count_sure_doors(const Blueprint *blueprint, const DoorLimits *limits, Job *job)
{
    const FloorPlan *plan = &blueprint->plan;
    const bool *left_out = all_chances(blueprint, job);
    Selection core = {left_out, rooms_without(blueprint, left_out, job), NULL};
    int32_t *doors = count_doors(plan, 0, job);
    int64_t sure = 0;
    for (int32_t i = 0; i < plan->links.count; i++) {
        const PlanLink *link = &plan->links.at[i];
        doors[link->from] += link->warp && blueprint->options[i].max_rooms > 0;
        if (blueprint->options[i].min_rooms > 0 && keeps_link(blueprint, core, i)) {
            sure += (int64_t)blueprint->options[i].min_rooms * max32(0, limits->of_strung[link->edge] - 2);
        }
    }
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        if (core.rooms[room] && room != plan->boss) {
            sure += max32(0, limits->of_node[plan->rooms.at[room].node] - doors[room]);
        }
    }
    return sure;
}

bool find_door_limits(const Blueprint *blueprint, MissionOptions options, Job *job, DoorLimits *out)
{
    const GraphSpec *spec = blueprint->spec;
    const FloorPlan *plan = &blueprint->plan;
    job_spend(job, 8 * ((int64_t)plan->rooms.count + plan->links.count));
    *out =
        (DoorLimits){JOB_ARRAY(job, int32_t, spec->nodes.count), JOB_ARRAY(job, int32_t, spec->edges.count),
                     most_doors(options, unnamed_room("normal"), job)};
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        out->of_node[plan->rooms.at[room].node] = most_doors(options, plan->rooms.at[room], job);
    }
    for (int32_t i = 0; i < plan->links.count; i++) {
        if (blueprint->options[i].max_rooms > 0) {
            out->of_strung[plan->links.at[i].edge] =
                most_doors(options, unnamed_room(blueprint->options[i].room_type), job);
        }
    }
    int64_t sure = count_sure_doors(blueprint, out, job);
    return sure >= (out->of_side_room > 1 ? 1 : spec->side_rooms)
           || job_fail(job, ERROR_IMPOSSIBLE, "/graph/sideRooms",
                       "The rooms that every seed has can take only %d more doors, which is too few for %d "
                       "side rooms. Ask for fewer, or add templates with more doors.",
                       (int32_t)sure, spec->side_rooms);
}

/* The rooms that can take another door. */
typedef struct {
    IntList preferred, others;
    int32_t *free_doors, *depths; /* by room */
    int32_t depth_limit;          /* of a preferred room */
} Hosts;

static void offer(Hosts *hosts, int32_t room)
{
    IntList *list = hosts->depths[room] < hosts->depth_limit ? &hosts->preferred : &hosts->others;
    if (hosts->free_doors[room] > 0) {
        list->at[list->count++] = room;
    }
}

static Hosts find_hosts(const FloorPlan *plan, int32_t spare, const DoorLimits *limits, bool stay_shallow,
                        Job *job)
{
    int32_t most = plan->rooms.count + spare;
    Hosts hosts = {.preferred.at = JOB_ARRAY(job, int32_t, most),
                   .others.at = JOB_ARRAY(job, int32_t, most),
                   .free_doors = count_doors(plan, spare, job),
                   .depths = JOB_ARRAY(job, int32_t, most)};
    memcpy(hosts.depths, plan_depths(plan, job), (size_t)plan->rooms.count * sizeof *hosts.depths);
    hosts.depth_limit = stay_shallow ? hosts.depths[plan->boss] : INT32_MAX;
    int32_t *edge_of = JOB_ARRAY(job, int32_t, plan->rooms.count); /* read for strung rooms only */
    for (int32_t i = 0; i < plan->links.count; i++) {
        edge_of[plan->links.at[i].to] = plan->links.at[i].edge;
    }
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        int32_t node = plan->rooms.at[room].node;
        int32_t limit = node != NONE ? limits->of_node[node] : limits->of_strung[edge_of[room]];
        hosts.free_doors[room] = room == plan->boss ? 0 : limit - hosts.free_doors[room];
        offer(&hosts, room);
    }
    return hosts;
}

void hang_side_rooms(FloorPlan *plan, int32_t count, const DoorLimits *limits, bool stay_shallow, Rng *rng,
                     Job *job)
{
    job_spend(job, 16 * ((int64_t)plan->rooms.count + count));
    ArenaMark mark = job_mark(job);
    Hosts hosts = find_hosts(plan, count, limits, stay_shallow, job);
    for (int32_t i = 0; i < count; i++) {
        IntList *list = hosts.preferred.count > 0 ? &hosts.preferred : &hosts.others;
        int32_t drawn = rng_below(rng, list->count);
        int32_t host = list->at[drawn];
        if (--hosts.free_doors[host] == 0) {
            list->at[drawn] = list->at[--list->count];
        }
        int32_t room = plan->rooms.count++;
        plan->rooms.at[room] = unnamed_room("normal");
        plan->links.at[plan->links.count++] = (PlanLink){.from = host, .to = room, .edge = NONE};
        hosts.free_doors[room] = limits->of_side_room - 1;
        hosts.depths[room] = hosts.depths[host] + 1;
        offer(&hosts, room);
    }
    job_release(job, mark);
}
