#include "dungeon/layout/graph/secrets.h"

#include "base/sets.h"
#include "dungeon/layout/graph/board.h"

enum {
    TOUCHING = 6, /* the longest wall-to-wall distance at which two rooms count as touching */
    HOSTS_COMPARED = 24,
    TRIES_PER_HOST = 24,
};

/* Ever more desperate ways to find space. Each goes on until no host is left that it works for. */
static const struct {
    int32_t reach;
    bool behind_secret_rooms;
} resorts[] = {{TOUCHING, false}, {4 * TOUCHING, false}, {TOUCHING, true}, {64 * TOUCHING, true}};

typedef struct {
    const GraphBrief *brief;
    const Dungeon *dungeon;
    Board board;
    LIST(Pose) poses; /* of the graph's rooms, and then of the secret ones */
    int32_t *zones;   /* sets of rooms with no lock between them */
    IntList hosts;
    int32_t resort;
} Survey;

static const Ports *wall_ports(Job *job, Form *form)
{
    if (!form->walls.at) {
        form->walls = ports_through_walls(job, form->shape);
    }
    return &form->walls;
}

static bool is_secret(const Survey *survey, int32_t room)
{
    return room >= survey->brief->graph->node_count;
}

/* Adds a straight link to the hideout if it fits. */
static bool try_link(Survey *survey, Hideout *hideout, int32_t host, const Port *from, const Port *to)
{
    Point points[] = {pose_exit(survey->poses.at[host], from), pose_exit(hideout->pose, to)};
    Route route = {from, to, {points, 2}};
    if (distance_towards(point_minus(points[1], points[0]), side_turned(from->side, 1)) != 0
        || !board_route_fits(&survey->board, &route, (Edge){host, survey->poses.count})) {
        return false;
    }
    board_try_route(&survey->board, survey->poses.count, &route);
    hideout->hosts[hideout->link_count] = host;
    hideout->routes[hideout->link_count++] = (Route){from, to, {NULL, 0}};
    return true;
}

/* Links the hideout to a room that it touches, if no link has that side yet. */
static void try_further_link(Survey *survey, Hideout *hideout, Piece room)
{
    Job *job = survey->brief->job;
    Box box = pose_box(hideout->pose);
    Point gaps = box_gaps(box, room.box);
    Side side = gaps.x >= 0 ? (room.box.x > box.x ? EAST : WEST) : (room.box.y > box.y ? SOUTH : NORTH);
    bool open = min32(gaps.x, gaps.y) < -2 && max32(gaps.x, gaps.y) <= TOUCHING;
    for (int32_t i = 0; i < hideout->link_count; i++) {
        open &= hideout->routes[i].to->side != side;
    }
    const Ports *theirs = wall_ports(job, survey->poses.at[room.owner].form);
    const Ports *own = wall_ports(job, hideout->pose.form);
    if (open && ports_on_side(theirs, side_opposite(side)) && ports_on_side(own, side)) {
        Pose pose = survey->poses.at[room.owner];
        Point middle = box_middle(box_intersection(box, room.box));
        const Port *from = ports_nearest(theirs, side_opposite(side), point_minus(middle, pose.origin));
        try_link(survey, hideout, room.owner, from,
                 ports_nearest(own, side, point_minus(pose_exit(pose, from), hideout->pose.origin)));
    }
}

/* Doors into two zones would lead around a lock. */
static void link_further(Survey *survey, Hideout *hideout)
{
    int32_t host = hideout->hosts[0];
    const PieceList *rooms = &survey->board.nearby[PIECE_ROOM];
    job_spend(survey->brief->job, 4 * (int64_t)rooms->count);
    for (int32_t i = 0; !is_secret(survey, host) && i < rooms->settled; i++) {
        int32_t room = rooms->at[i].owner;
        if (room != host && room != survey->dungeon->boss.room && !is_secret(survey, room)
            && set_root(survey->zones, room) == set_root(survey->zones, host)) {
            try_further_link(survey, hideout, rooms->at[i]);
        }
    }
}

/* A hideout at a random wall of the host. It has no links if it does not fit. */
static Hideout draw_hideout(Survey *survey, int32_t host, Form *form)
{
    const GraphBrief *brief = survey->brief;
    const Ports *theirs = wall_ports(brief->job, survey->poses.at[host].form);
    const Ports *own = wall_ports(brief->job, form);
    const Port *from = &theirs->at[rng_below(brief->rng, ports_count(theirs))];
    Side side = side_opposite(from->side);
    Hideout hideout = {.link_count = 0};
    job_spend(brief->job, 12);
    if (ports_on_side(own, side) == 0) {
        return hideout;
    }
    const Port *to = &own->at[own->first[side] + rng_below(brief->rng, ports_on_side(own, side))];
    int32_t distance = rng_between(brief->rng, 1, resorts[survey->resort].reach);
    Point exit = point_moved(pose_exit(survey->poses.at[host], from), from->side, distance);
    hideout.pose = (Pose){form, point_minus(exit, to->exit)};
    Box box = pose_box(hideout.pose);
    if (!boxes_overlap(box_grown(box, 1), pose_box(survey->poses.at[survey->dungeon->boss.room]))
        && board_room_fits(&survey->board, box)) {
        board_try_room(&survey->board, survey->poses.count, box);
        if (try_link(survey, &hideout, host, from, to)) {
            link_further(survey, &hideout);
        }
        board_undo(&survey->board);
    }
    return hideout;
}

/* More links first, and then a shorter first one. */
static int64_t merit(const Survey *survey, const Hideout *hideout)
{
    if (hideout->link_count == 0) {
        return 0;
    }
    const Route *route = &hideout->routes[0];
    return (int64_t)hideout->link_count * INT32_MAX
           - steps_between(pose_exit(survey->poses.at[hideout->hosts[0]], route->from),
                           pose_exit(hideout->pose, route->to));
}

/* False if nothing fits beside this host. */
static bool improve_at(Survey *survey, int32_t host, Form *form, Hideout *best)
{
    int32_t reach = resorts[survey->resort].reach + max32(form->width, form->height) + TOUCHING + 2;
    board_look(&survey->board, box_grown(pose_box(survey->poses.at[host]), reach));
    bool fits = false;
    for (int32_t i = 0; i < TRIES_PER_HOST; i++) {
        Hideout hideout = draw_hideout(survey, host, form);
        fits |= hideout.link_count > 0;
        *best = merit(survey, &hideout) > merit(survey, best) ? hideout : *best;
    }
    return fits;
}

static void list_hosts(Survey *survey)
{
    job_spend(survey->brief->job, survey->poses.count);
    for (int32_t room = 0; room < survey->poses.count; room++) {
        if (room != survey->dungeon->boss.room
            && (!is_secret(survey, room) || resorts[survey->resort].behind_secret_rooms)) {
            survey->hosts.at[survey->hosts.count++] = room;
        }
    }
}

static bool choose_hideout(Survey *survey, const Choice *choice, Hideout *best)
{
    Rng *rng = survey->brief->rng;
    IntList *hosts = &survey->hosts;
    Form *form = choice_draw(choice, rng);
    best->link_count = 0;
    for (int32_t compared = 0; compared < min32(hosts->count, HOSTS_COMPARED) || best->link_count == 0;) {
        if (hosts->count == 0) {
            if (++survey->resort == COUNT_OF(resorts)) {
                return false;
            }
            list_hosts(survey);
        }
        int32_t drawn = rng_between(rng, compared, hosts->count - 1);
        int32_t host = hosts->at[drawn];
        if (improve_at(survey, host, form, best)) {
            hosts->at[drawn] = hosts->at[compared];
            hosts->at[compared++] = host;
        } else {
            hosts->at[drawn] = hosts->at[--hosts->count];
        }
    }
    return true;
}

static void keep_hideout(Survey *survey, Hideout *hideout)
{
    int32_t room = survey->poses.count++;
    survey->poses.at[room] = hideout->pose;
    board_try_room(&survey->board, room, pose_box(hideout->pose));
    for (int32_t i = 0; i < hideout->link_count; i++) {
        Route *route = &hideout->routes[i];
        route->points.at = JOB_ARRAY(survey->brief->job, Point, 2);
        route->points.at[route->points.count++] = pose_exit(survey->poses.at[hideout->hosts[i]], route->from);
        route->points.at[route->points.count++] = pose_exit(hideout->pose, route->to);
        board_try_route(&survey->board, room, route);
    }
    board_keep(&survey->board);
    if (resorts[survey->resort].behind_secret_rooms) {
        survey->hosts.at[survey->hosts.count++] = room;
    }
}

bool find_hideouts(const GraphBrief *brief, const Dungeon *dungeon, const Drawing *drawing, Choice choice,
                   Hideout *hideouts, int32_t count)
{
    Job *job = brief->job;
    const Graph *graph = brief->graph;
    int32_t rooms = graph->node_count + count;
    Survey survey = {.brief = brief,
                     .dungeon = dungeon,
                     .board = board_new(job, rooms, false),
                     .poses = {JOB_ARRAY(job, Pose, rooms), graph->node_count},
                     .zones = job_nones(job, (size_t)graph->node_count),
                     .hosts = {JOB_ARRAY(job, int32_t, rooms), 0}};
    for (int32_t room = 0; room < graph->node_count; room++) {
        survey.poses.at[room] = drawing->poses[room];
        board_try_room(&survey.board, room, pose_box(drawing->poses[room]));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        board_try_route(&survey.board, graph->edges[edge].from, &drawing->routes[edge]);
        if (!dungeon->links.at[edge].lock) {
            set_join(survey.zones, graph->edges[edge].from, graph->edges[edge].to);
        }
    }
    board_keep(&survey.board);
    list_hosts(&survey);
    for (int32_t i = 0; i < count; i++) {
        if (!choose_hideout(&survey, &choice, &hideouts[i])) {
            return false;
        }
        keep_hideout(&survey, &hideouts[i]);
    }
    return true;
}
