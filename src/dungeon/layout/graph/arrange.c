/* Turns a drawing into the dungeon's rooms and links. */
#include "dungeon/layout/graph/arrange.h"

#include "base/limits.h"
#include "dungeon/layout/graph/plan.h"
#include "dungeon/layout/graph/secrets.h"
#include "dungeon/stages.h"

/* Rarely, a drawing leaves no wall open for a secret room, and is made anew. */
enum { MOST_DRAWINGS = 8 };

static void add_lead(Link *link, const Port *port, Point exit, bool outwards)
{
    for (int32_t i = 1; i < port->length; i++) {
        Point tile = port->lead[outwards ? i - 1 : port->length - 1 - i];
        link->path.at[link->path.count++] = point_sum(point_minus(exit, port->exit), tile);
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

static void set_room(Room *room, Pose pose, Point shift)
{
    room->cell = (Point){NONE, NONE};
    room->shape = pose.form->shape;
    room->origin = point_sum(pose.origin, shift);
}

static void add_secret_room(Job *job, Dungeon *dungeon, const Hideout *hideout, Point shift)
{
    int32_t id = dungeon->rooms.count++;
    Room *room = &dungeon->rooms.at[id];
    *room = (Room){.type = ROOM_SECRET, .name = "", .depth = INT32_MAX};
    set_room(room, hideout->pose, shift);
    for (int32_t i = 0; i < hideout->link_count; i++) {
        Link *link = &dungeon->links.at[dungeon->links.count++];
        *link = (Link){.from = hideout->hosts[i], .to = id, .secret = true};
        lay_link(job, dungeon, link, &hideout->routes[i], shift);
        room->depth = min32(room->depth, dungeon->rooms.at[link->from].depth + 1);
    }
}

static Box bounds_of(const Graph *graph, const Drawing *drawing, const Hideout *hideouts,
                     int32_t hideout_count)
{
    Box bounds = pose_box(drawing->poses[0]);
    for (int32_t room = 1; room < graph->node_count; room++) {
        bounds = box_union(bounds, pose_box(drawing->poses[room]));
    }
    for (int32_t i = 0; i < hideout_count; i++) {
        bounds = box_union(bounds, pose_box(hideouts[i].pose));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        const Route *route = &drawing->routes[edge];
        for (const Point *bend = route->points.at + 1; bend < route->points.at + route->points.count - 1;
             bend++) {
            bounds = box_union(bounds, box_grown(run_box(*bend, *bend), 1));
        }
    }
    return bounds;
}

static void fill_dungeon(const GraphBrief *brief, const Drawing *drawing, const Hideout *hideouts,
                         int32_t hideout_count, Dungeon *dungeon)
{
    const Graph *graph = brief->graph;
    Box bounds = bounds_of(graph, drawing, hideouts, hideout_count);
    Point shift = {-bounds.x, -bounds.y};
    dungeon->tiles.width = bounds.width;
    dungeon->tiles.height = bounds.height;
    if ((int64_t)bounds.width * bounds.height > LIMIT_TILES) {
        /* The next stage refuses the map, so its paths are not worth their memory. */
        return;
    }
    for (int32_t room = 0; room < graph->node_count; room++) {
        set_room(&dungeon->rooms.at[room], drawing->poses[room], shift);
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        lay_link(brief->job, dungeon, &dungeon->links.at[edge], &drawing->routes[edge], shift);
    }
    for (int32_t i = 0; i < hideout_count; i++) {
        add_secret_room(brief->job, dungeon, &hideouts[i], shift);
    }
}

bool arrange_graph_by(DrawingMethod *method, const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    GraphPlan *plan = dungeon->plan;
    const Graph *graph = &plan->rooms.graph;
    const Choice *choices = choose_forms(spec, job, dungeon);
    if (!choices) {
        return false;
    }
    Choice secret_choice = spec->secret_rooms ? stock_secret_choice(&plan->stock) : (Choice){0};
    if (spec->secret_rooms && secret_choice.count == 0) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, "/secretRooms",
            "Every template for the type \"secret\" has a weight of 0. Give one a weight above 0.");
    }
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_LAYOUT, 0);
    GraphBrief brief = {
        job, &rng, graph, blocks_find(job, graph), choices, spec->min_corridor, spec->max_corridor};
    Hideout *hideouts = JOB_ARRAY(job, Hideout, spec->secret_rooms);
    for (int32_t attempt = 0; attempt < MOST_DRAWINGS; attempt++) {
        Drawing drawing;
        if (!method(&brief, dungeon->rooms.at, &drawing)) {
            return false;
        }
        if (!spec->secret_rooms
            || find_hideouts(&brief, dungeon, &drawing, secret_choice, hideouts, spec->secret_rooms)) {
            fill_dungeon(&brief, &drawing, hideouts, spec->secret_rooms, dungeon);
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
    return arrange_graph_by(draw_graph, spec, job, dungeon);
}
