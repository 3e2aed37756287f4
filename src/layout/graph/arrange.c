/* Lays out version 1's graph, with links one tile wide. */
#include "layout/graph/arrange.h"

#include "base/sets.h"
#include "layout/graph/realize.h"
#include "layout/graph/room_pools.h"

/* Rarely, a floorplan leaves no wall open for a secret room, and is made anew. */
enum { MOST_FLOORPLANS = 8 };

static void add_lead(Link *link, const Port *port, Point exit, bool outwards)
{
    for (int32_t i = 1; i < port->length; i++) {
        Box tile = lead_box(port, exit, outwards ? i - 1 : port->length - 1 - i);
        link->path.at[link->path.count++] = (Point){tile.x, tile.y};
    }
}

static void lay_link(Job *job, Dungeon *dungeon, Link *link, const Route *route, Point shift)
{
    job_spend(job, 4 + route_length(route) / 2);
    link->path.at = JOB_ARRAY(job, Point, route_length(route));
    Point tile = point_sum(route->points.at[0], shift);
    add_lead(link, route->from, tile, true);
    link->path.at[link->path.count++] = tile;
    for (int32_t i = 1; i < route->points.count; i++) {
        Point bend = point_sum(route->points.at[i], shift);
        for (Side heading = run_heading(tile, bend); !point_equal(tile, bend);) {
            tile = link->path.at[link->path.count++] = point_moved(tile, heading, 1);
        }
    }
    add_lead(link, route->to, tile, false);

    Room *from = &dungeon->rooms.at[link->from];
    Room *to = &dungeon->rooms.at[link->to];
    *(link->secret ? &from->secret_doors : &from->doors) |= side_bit(route->from->facing);
    *(link->secret ? &to->secret_doors : &to->doors) |= side_bit(route->to->facing);
}

static SecretRequest request_secrets(const PreparedGraph *prepared, const Dungeon *dungeon, Job *job)
{
    int32_t count = prepared->spec->secret_rooms;
    PrefabPool *pools = JOB_ARRAY(job, PrefabPool, count);
    for (int32_t i = 0; i < count; i++) {
        pools[i] = prepared->library.secret;
    }
    int32_t *zones = count ? job_nones(job, (size_t)dungeon->rooms.count) : NULL;
    for (const Link *link = dungeon->links.at; count && link < dungeon->links.at + dungeon->links.count;
         link++) {
        if (!link->lock) {
            set_join(zones, link->from, link->to);
        }
    }
    return (SecretRequest){.count = count, .pools = pools, .zones = zones, .boss = dungeon->boss.room};
}

bool arrange_graph_by(FloorplanMethod *method, const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const PreparedGraph *prepared = dungeon->prepared;
    const Graph *graph = &prepared->rooms.graph;
    const PrefabPool *pools = choose_prefabs(prepared, job, dungeon);
    if (!pools) {
        return false;
    }
    if (spec->secret_rooms && prepared->library.secret.count == 0) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, "/secretRooms",
            "Every template for the type \"secret\" has a weight of 0. Give one a weight above 0.");
    }
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_LAYOUT, 0);
    GraphConstraints constraints = {.job = job,
                                    .rng = &rng,
                                    .graph = graph,
                                    .blocks = blocks_find(job, graph),
                                    .pools = pools,
                                    .min_length = spec->min_corridor,
                                    .max_length = spec->max_corridor,
                                    .widest = 1,
                                    .shares_walls = spec->min_corridor == 1};
    SecretRequest secrets = request_secrets(prepared, dungeon, job);
    SecretSite *sites = JOB_ARRAY(job, SecretSite, spec->secret_rooms);
    for (int32_t attempt = 0; attempt < MOST_FLOORPLANS && job->error.code == ERROR_NONE; attempt++) {
        Floorplan floorplan;
        if (!method(&constraints, dungeon->rooms.at, &floorplan)) {
            return false;
        }
        if (!spec->secret_rooms || find_sites(&constraints, &floorplan, &secrets, sites)) {
            realize_floorplan(&constraints, &floorplan, sites, spec->secret_rooms, lay_link, dungeon);
            return true;
        }
    }
    return job_fail(
        job, ERROR_SEARCH_EXHAUSTED, "/secretRooms",
        "No space was found for %d secret rooms. A secret door needs a wall one tile thick, in both "
        "rooms. Ask for fewer, or give the templates such walls.",
        spec->secret_rooms);
}

bool arrange_graph(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    return arrange_graph_by(lay_out_graph, spec, job, dungeon);
}
