/* Lays out a cast mission, with a passage for each link. */
#include "layout/graph/mission/arrange.h"

#include "base/sets.h"
#include "layout/graph/mission/link_rules.h"
#include "layout/graph/mission/pieces.h"
#include "layout/graph/mission/prepared.h"
#include "layout/graph/mission/templates.h"
#include "layout/graph/realize.h"
#include "layout/graph/spread/spread.h"
#include "level/doorways.h"
#include "level/passage.h"

/* Rarely, a floorplan leaves no wall open for a secret room, and is made anew. */
enum { MOST_FLOORPLANS = 16 };

typedef struct {
    const RoomLibrary *library;
    const Casting *casting;
    const Dungeon *dungeon;
} SecretRules;

/* The links that are no warps, in their order. */
static Graph corridor_graph(const Dungeon *dungeon, Job *job)
{
    EdgeList edges = {JOB_ARRAY(job, Edge, dungeon->links.count), 0};
    for (const Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        edges.at[edges.count] = (Edge){link->from, link->to};
        edges.count += !link->warp;
    }
    return graph_build(job, dungeon->rooms.count, edges.at, edges.count);
}

static bool is_choosy(const RoomLibrary *library, int32_t index)
{
    const TemplateSpec *spec = index == NONE ? NULL : library->templates.at[index].spec;
    return spec
           && (library->spec->repeats == REPEATS_APART || spec->min_depth > 1 || spec->max_depth != NONE);
}

static bool may_join(const void *context, int32_t nth, int32_t room)
{
    const SecretRules *rules = context;
    int32_t rooms = rules->dungeon->rooms.count;
    int32_t index = rules->casting->template_of[rooms + nth];
    if (!is_choosy(rules->library, index)) {
        return true;
    }
    return room < rooms
           && template_allows_depth(&rules->library->templates.at[index],
                                    rules->dungeon->rooms.at[room].depth + 1)
           && (rules->library->spec->repeats != REPEATS_APART || rules->casting->template_of[room] != index);
}

/*
 * The rooms that a secret room must not lead around. Play ends in the boss room. A player who has missed a
 * key on the way may be stranded behind a one-way door.
 */
static const bool *find_waypoints(const Dungeon *dungeon, Job *job)
{
    bool *is_waypoint = JOB_ZEROED(job, bool, dungeon->rooms.count);
    bool has_one_way = false;
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        has_one_way |= dungeon->links.at[i].one_way;
    }
    for (int32_t i = 0; has_one_way && i < dungeon->keys.count; i++) {
        is_waypoint[dungeon->keys.at[i].mark.room] = true;
    }
    if (dungeon->boss.room != NONE) {
        is_waypoint[dungeon->boss.room] = true;
    }
    return is_waypoint;
}

static SecretRequest request_secrets(const SecretRules *rules, const PrefabPool *pools, Job *job)
{
    const Dungeon *dungeon = rules->dungeon;
    int32_t rooms = dungeon->rooms.count;
    SecretRequest request = {.count = rules->library->spec->secret_rooms,
                             .pools = &pools[rooms],
                             .zones = job_nones(job, (size_t)rooms),
                             .boss = dungeon->boss.room,
                             .context = rules};
    for (int32_t i = 0; i < request.count; i++) {
        request.may_join =
            is_choosy(rules->library, rules->casting->template_of[rooms + i]) ? may_join : request.may_join;
    }
    const bool *is_waypoint = find_waypoints(dungeon, job);
    for (const Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        if (link_is_free(link) && !is_waypoint[link->from] && !is_waypoint[link->to]) {
            set_join(request.zones, link->from, link->to);
        }
    }
    return request;
}

/*
 * A narrow link that turns just before a partly blocked doorway runs along it. It leaves the doorway where
 * floor is behind, or at its end, so that no walk through the two is shorter than its path.
 */
static void cut_corner(const Room *room, const Port *port, Point *bend, Point next, bool next_is_bend)
{
    Side heading = run_heading(*bend, next);
    int32_t middle = (port->width - 1) / 2;
    int32_t step = heading == side_along(port->side) ? 1 : -1;
    int32_t gain = 0;
    while (gain < (step > 0 ? port->width / 2 : middle)
           && !spot_has_floor_at(room->shape, *port->spot, middle + step * gain)) {
        gain++;
    }
    if (steps_between(point_sum(room->origin, port->exit), *bend) == 1) {
        *bend = point_moved(*bend, heading, min32(gain, steps_between(*bend, next) - !next_is_bend));
    }
}

static void lay_link(Job *job, Dungeon *dungeon, Link *link, const Route *route, Point shift)
{
    PointList bends = {JOB_ARRAY(job, Point, route->points.count - 2), route->points.count - 2};
    for (int32_t i = 0; i < bends.count; i++) {
        Box brush = brush_box(point_sum(route->points.at[i + 1], shift), link_width(route->from, route->to));
        bends.at[i] = (Point){brush.x, brush.y};
    }
    int32_t last = bends.count - 1;
    if (last >= 0 && link_width(route->from, route->to) == 1 && route->from->sidestep) {
        Point next = point_sum(route->points.at[2], shift);
        cut_corner(&dungeon->rooms.at[link->from], route->from, &bends.at[0], next, last > 0);
    }
    if (last >= 0 && link_width(route->from, route->to) == 1 && route->to->sidestep) {
        Point next = last > 0 ? bends.at[last - 1] : point_sum(route->points.at[0], shift);
        cut_corner(&dungeon->rooms.at[link->to], route->to, &bends.at[last], next, last > 0);
    }
    passage_lay(job, dungeon, link, *route->from->spot, *route->to->spot, bends);
}

/* A link that ends beside a statue in a thick wall takes a step more than its route. */
static bool check_laid_lengths(const DungeonSpec *spec, const Link *links, int32_t count, Job *job)
{
    for (int32_t i = 0; spec->max_corridor != NONE && i < count; i++) {
        if (!links[i].warp && links[i].path.count > spec->max_corridor) {
            return job_fail(
                job, ERROR_SEARCH_EXHAUSTED, "/maxCorridor",
                "A doorway that is partly blocked made a link of %d tiles. Another seed may work. "
                "Raise maxCorridor, or leave it out to be certain.",
                links[i].path.count);
        }
    }
    return true;
}

bool arrange_mission_by(FloorplanMethod *method, const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const PreparedMission *prepared = dungeon->prepared;
    const Casting *casting = dungeon->plan;
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_SHAPES, 0);
    const PrefabPool *pools = make_pools(&prepared->stock, casting, dungeon, &rng, job);
    Graph graph = corridor_graph(dungeon, job);
    rng_open(&rng, &dungeon->seed, STREAM_LAYOUT, 0);
    GraphConstraints constraints = {.job = job,
                                    .rng = &rng,
                                    .graph = &graph,
                                    .pools = pools,
                                    .min_length = casting->min_length,
                                    .max_length = spec->max_corridor};
    settle_link_rules(&constraints);
    if (constraints.max_length != NONE && constraints.min_length > constraints.max_length) {
        return job_fail(
            job, ERROR_SEARCH_EXHAUSTED, "/maxCorridor",
            "Doorways that are partly blocked need links of up to %d tiles. Another seed may work. Raise "
            "maxCorridor, or leave it out to be certain.",
            constraints.min_length);
    }
    SecretRules rules = {&prepared->stock.library, casting, dungeon};
    SecretRequest secrets = request_secrets(&rules, pools, job);
    SecretSite *sites = JOB_ARRAY(job, SecretSite, secrets.count);
    for (int32_t attempt = 0; attempt < MOST_FLOORPLANS && job->error.code == ERROR_NONE; attempt++) {
        Floorplan floorplan;
        if (!lay_out_pieces(method, &constraints, dungeon->rooms.at, &floorplan)) {
            return false;
        }
        if (secrets.count == 0 || find_sites(&constraints, &floorplan, &secrets, sites)) {
            int32_t graph_links = dungeon->links.count;
            realize_floorplan(&constraints, &floorplan, sites, secrets.count, lay_link, dungeon);
            return check_laid_lengths(spec, dungeon->links.at, graph_links, job);
        }
    }
    return job_fail(
        job, ERROR_SEARCH_EXHAUSTED, "/secretRooms",
        "No space was found for %d secret rooms. A secret door needs a wall with floor behind it, in "
        "both rooms. Another seed may work. Ask for fewer, or give the templates such walls.",
        secrets.count);
}

bool arrange_mission(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    return arrange_mission_by(spread_graph, spec, job, dungeon);
}
