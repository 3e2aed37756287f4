#include "layout/graph/spread/settle.h"

#include "layout/graph/spread/maze.h"

enum { MOST_NUDGES = 400, NUDGES_PER_PITCH = 128, MOST_TRIES = 6, SHORT_PITCHES = 2 };

/* Rooms and links have the web's numbers. On the board, a link's owner follows the last room. */
typedef struct {
    const GraphConstraints *constraints;
    const Web *web;
    int32_t scale;
    Board board;
    Maze maze;
    Pose *poses;
    Route *routes;
    int32_t *first_stretch; /* for each link, and one more */
    int32_t *tries;         /* for each link */
    int32_t *cuts;          /* for each owner */
    bool *is_waiting;       /* for each link */
    Heap waiting;           /* the links that are not on the board */
} Settling;

static Point knot_tile(const Settling *settling, int32_t knot)
{
    Point at = settling->web->knots[knot].at;
    int64_t tiles = (int64_t)settling->web->pitch * settling->scale;
    return (Point){(int32_t)(at.x * tiles / WEB_PITCH / 100), (int32_t)(at.y * tiles / WEB_PITCH / 100)};
}

static End end_at(const Settling *settling, int32_t room)
{
    int32_t doors = graph_degree(settling->constraints->graph, settling->web->skeleton->rooms[room]);
    return (End){room, settling->poses[room], prefab_ports(settling->poses[room].prefab, doors)};
}

/* Puts a room at its knot, or as near as it has enough space around it for a link. */
static bool put_at_knot(Settling *settling, int32_t room)
{
    const GraphConstraints *constraints = settling->constraints;
    const Prefab *prefab = settling->web->prefabs[room];
    Point origin = point_minus(knot_tile(settling, room), (Point){prefab->width / 2, prefab->height / 2});
    for (int32_t i = 0; i < MOST_NUDGES; i++) {
        int32_t reach = (i * settling->web->pitch + NUDGES_PER_PITCH - 1) / NUDGES_PER_PITCH;
        Pose pose = {prefab, origin};
        if (reach > 0) {
            pose.origin.x += rng_between(constraints->rng, -reach, reach);
            pose.origin.y += rng_between(constraints->rng, -reach, reach);
        }
        Box space = box_grown(pose_box(pose), settling->web->margin);
        board_look(&settling->board, space);
        if (board_room_fits(&settling->board, space)) {
            settling->poses[room] = pose;
            board_try_room(&settling->board, room, pose_box(pose));
            board_keep(&settling->board);
            return true;
        }
    }
    return false;
}

static bool find_short_route(Settling *settling, int32_t link, End from, End to)
{
    const GraphConstraints *constraints = settling->constraints;
    Box a = pose_box(from.pose);
    Box b = pose_box(to.pose);
    int32_t least = max32(shortest_link(a, b), constraints->min_length);
    if (least > SHORT_PITCHES * settling->web->pitch) {
        return false;
    }
    board_look(&settling->board, box_grown(box_union(a, b), short_route_overhang(constraints)));
    return route_find(&settling->board, from, to,
                      (Lengths){constraints->min_length, least + short_length(constraints)}, constraints->rng,
                      &settling->routes[link]);
}

/* The box around a link's rope and rooms. It grows with each try. */
static Box search_window(Settling *settling, int32_t link, End from, End to)
{
    Box around = box_union(pose_box(from.pose), pose_box(to.pose));
    for (int32_t i = settling->first_stretch[link]; i < settling->first_stretch[link + 1]; i++) {
        Point tile = knot_tile(settling, settling->web->stretches.at[i].to);
        around = box_union(around, (Box){tile.x, tile.y, 1, 1});
    }
    return box_grown(around,
                     settling->web->pitch * ++settling->tries[link] + settling->constraints->widest + 2);
}

/* A link that kept off the ropes of all that wait would leave each of them a way. */
static void reserve_waiting_ropes(Settling *settling)
{
    const Web *web = settling->web;
    web_spend(settling->maze.web, web->stretches.count / 4);
    for (const Stretch *stretch = web->stretches.at; stretch < web->stretches.at + web->stretches.count;
         stretch++) {
        if (settling->is_waiting[stretch->rope]) {
            maze_reserve(&settling->maze, knot_tile(settling, stretch->from),
                         knot_tile(settling, stretch->to));
        }
    }
}

static void queue_link(Settling *settling, int32_t link, int32_t priority)
{
    settling->is_waiting[link] = true;
    heap_push(&settling->waiting, priority, link);
}

/* Takes the links in a route's way off the board, to be laid again. False if a room is in its way. */
static bool clear_way(Settling *settling, int32_t link)
{
    Board *board = &settling->board;
    while (!board_route_fits(board, &settling->routes[link], settling->web->skeleton->ends[link])) {
        if (board->blocker < settling->web->rooms) {
            return false;
        }
        settling->cuts[board->blocker]++;
        queue_link(settling, board->blocker - settling->web->rooms, 0);
        board_remove(board, board->blocker);
        board_look(board, box_grown(settling->maze.window, settling->constraints->widest + 1));
    }
    return true;
}

static bool find_winding_route(Settling *settling, int32_t link, End from, End to)
{
    if (!maze_open(&settling->maze, search_window(settling, link, from, to))) {
        return false;
    }
    reserve_waiting_ropes(settling);
    return maze_link(&settling->maze, from, to, &settling->routes[link]) && clear_way(settling, link);
}

static bool lay_link(Settling *settling, int32_t link)
{
    End from = end_at(settling, settling->web->skeleton->ends[link].from);
    End to = end_at(settling, settling->web->skeleton->ends[link].to);
    settling->is_waiting[link] = false;
    bool found = find_short_route(settling, link, from, to);
    while (!found && settling->tries[link] < MOST_TRIES) {
        found = find_winding_route(settling, link, from, to);
    }
    if (found) {
        board_try_route(&settling->board, settling->web->rooms + link, &settling->routes[link]);
        board_keep(&settling->board);
    }
    return found;
}

/* Short links go first, and leave the long ones little choice of the side on which to pass a room. */
static void queue_links(Settling *settling)
{
    const Web *web = settling->web;
    for (int32_t link = 0, i = 0; link < web->ropes; link++) {
        int32_t length = 1;
        for (; i < web->stretches.count && web->stretches.at[i].rope == link; i++) {
            length += steps_between(web->knots[web->stretches.at[i].from].at,
                                    web->knots[web->stretches.at[i].to].at);
        }
        settling->first_stretch[link + 1] = i;
        queue_link(settling, link, length);
    }
}

static void renumber(const Settling *settling, Floorplan *floorplan)
{
    const Skeleton *skeleton = settling->web->skeleton;
    const Graph *graph = settling->constraints->graph;
    for (int32_t room = 0; room < graph->node_count; room++) {
        floorplan->poses[skeleton->rooms[room]] = settling->poses[room];
    }
    for (int32_t link = 0; link < graph->edge_count; link++) {
        Route *route = &floorplan->routes[skeleton->links[link]];
        *route = settling->routes[link];
        if (graph->edges[skeleton->links[link]].from != skeleton->rooms[skeleton->ends[link].from]) {
            route_reverse(route);
        }
    }
}

bool settle_web(Web *web, int32_t scale, Floorplan *floorplan)
{
    Job *job = web->whole->job;
    job_spend(job, 24 * (int64_t)web->stretches.count);
    Settling settling = {.constraints = web->whole,
                         .web = web,
                         .scale = scale,
                         .board = board_new(job, web->rooms + web->ropes, false),
                         .poses = JOB_ARRAY(job, Pose, web->rooms),
                         .routes = short_routes(job, web->ropes),
                         .first_stretch = JOB_ZEROED(job, int32_t, web->ropes + 1),
                         .tries = JOB_ZEROED(job, int32_t, web->ropes),
                         .cuts = JOB_ZEROED(job, int32_t, web->rooms + web->ropes),
                         .is_waiting = JOB_ARRAY(job, bool, web->ropes),
                         .waiting = heap_new(job, web->ropes)};
    settling.maze = (Maze){.web = web, .board = &settling.board, .cuts = settling.cuts};
    for (int32_t room = 0; room < web->rooms; room++) {
        if (!put_at_knot(&settling, room)) {
            return false;
        }
    }
    queue_links(&settling);
    while (settling.waiting.count > 0) {
        if (!lay_link(&settling, heap_pop(&settling.waiting))) {
            return false;
        }
    }
    *floorplan = (Floorplan){JOB_ARRAY(job, Pose, web->rooms), JOB_ARRAY(job, Route, web->ropes)};
    renumber(&settling, floorplan);
    return true;
}
