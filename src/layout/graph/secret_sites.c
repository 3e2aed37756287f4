#include "layout/graph/secret_sites.h"

#include "base/limits.h"
#include "base/sets.h"
#include "layout/graph/board.h"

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
    const GraphConstraints *constraints;
    const SecretRequest *request;
    Board board;
    LIST(Pose) poses; /* of the graph's rooms, and then of the secret ones */
    IntList hosts;
    int32_t resort;
} SiteSearch;

static bool is_secret(const SiteSearch *search, int32_t room)
{
    return room >= search->constraints->graph->node_count;
}

/* Whether the secret room at hand may have a door to this room. */
static bool may_host(const SiteSearch *search, int32_t room)
{
    const SecretRequest *request = search->request;
    int32_t nth = search->poses.count - search->constraints->graph->node_count;
    return room != request->boss && ports_count(&search->poses.at[room].prefab->walls) > 0
           && (!request->may_join || request->may_join(request->context, nth, room));
}

/* Adds a straight link to the site if it fits. */
static bool try_link(SiteSearch *search, SecretSite *site, int32_t host, const Port *from, const Port *to)
{
    Point points[] = {pose_exit(search->poses.at[host], from), pose_exit(site->pose, to)};
    Route route = {from, to, {points, 2}};
    if (distance_towards(point_minus(points[1], points[0]), side_turned(from->side, 1)) != 0
        || !board_route_fits(&search->board, &route, (Edge){host, search->poses.count})) {
        return false;
    }
    board_try_route(&search->board, search->poses.count, &route);
    site->hosts[site->link_count] = host;
    site->routes[site->link_count++] = (Route){from, to, {NULL, 0}};
    return true;
}

/* Links the site to a room that it touches, if no link has that side yet. */
static void try_further_link(SiteSearch *search, SecretSite *site, Piece room)
{
    Box box = pose_box(site->pose);
    Point gaps = box_gaps(box, room.box);
    Side side = gaps.x >= 0 ? (room.box.x > box.x ? EAST : WEST) : (room.box.y > box.y ? SOUTH : NORTH);
    bool open = min32(gaps.x, gaps.y) < -2 && max32(gaps.x, gaps.y) <= TOUCHING;
    for (int32_t i = 0; i < site->link_count; i++) {
        open &= site->routes[i].to->side != side;
    }
    const Ports *theirs = &search->poses.at[room.owner].prefab->walls;
    const Ports *own = &site->pose.prefab->walls;
    if (open && ports_on_side(theirs, side_opposite(side)) && ports_on_side(own, side)) {
        Pose pose = search->poses.at[room.owner];
        Point middle = box_middle(box_intersection(box, room.box));
        const Port *from = ports_nearest(theirs, side_opposite(side), point_minus(middle, pose.origin));
        try_link(search, site, room.owner, from,
                 ports_nearest(own, side, point_minus(pose_exit(pose, from), site->pose.origin)));
    }
}

/* Doors into two zones would lead around a lock. */
static void link_further(SiteSearch *search, SecretSite *site)
{
    int32_t host = site->hosts[0];
    const PieceList *rooms = &search->board.nearby[PIECE_ROOM];
    job_spend(search->constraints->job, 4 * (int64_t)rooms->count);
    for (int32_t i = 0; !is_secret(search, host) && i < rooms->settled; i++) {
        int32_t room = rooms->at[i].owner;
        if (room != host && may_host(search, room) && !is_secret(search, room)
            && set_root(search->request->zones, room) == set_root(search->request->zones, host)) {
            try_further_link(search, site, rooms->at[i]);
        }
    }
}

/* A site at a random wall of the host. It has no links if it does not fit. */
static SecretSite draw_site(SiteSearch *search, int32_t host, const Prefab *prefab)
{
    const GraphConstraints *constraints = search->constraints;
    const Ports *theirs = &search->poses.at[host].prefab->walls;
    const Ports *own = &prefab->walls;
    const Port *from = &theirs->at[rng_below(constraints->rng, ports_count(theirs))];
    Side side = side_opposite(from->side);
    SecretSite site = {.link_count = 0};
    job_spend(constraints->job, 12);
    if (ports_on_side(own, side) == 0) {
        return site;
    }
    const Port *to = &own->at[own->first[side] + rng_below(constraints->rng, ports_on_side(own, side))];
    int32_t distance = rng_between(constraints->rng, 1, resorts[search->resort].reach);
    Point exit = point_moved(pose_exit(search->poses.at[host], from), from->side, distance);
    site.pose = (Pose){prefab, point_minus(exit, to->exit)};
    Box box = pose_box(site.pose);
    if (!boxes_overlap(box_grown(box, 1), pose_box(search->poses.at[search->request->boss]))
        && board_room_fits(&search->board, box)) {
        board_try_room(&search->board, search->poses.count, box);
        if (try_link(search, &site, host, from, to)) {
            link_further(search, &site);
        }
        board_undo(&search->board);
    }
    return site;
}

/* More links first, and then a shorter first one. */
static int64_t merit(const SiteSearch *search, const SecretSite *site)
{
    if (site->link_count == 0) {
        return 0;
    }
    const Route *route = &site->routes[0];
    return (int64_t)site->link_count * INT32_MAX
           - steps_between(pose_exit(search->poses.at[site->hosts[0]], route->from),
                           pose_exit(site->pose, route->to));
}

/* False if nothing fits beside this host. */
static bool improve_at(SiteSearch *search, int32_t host, const Prefab *prefab, SecretSite *best)
{
    int32_t reach = resorts[search->resort].reach + max32(prefab->width, prefab->height) + TOUCHING + 2;
    board_look(&search->board, box_grown(pose_box(search->poses.at[host]), reach));
    bool fits = false;
    for (int32_t i = 0; i < TRIES_PER_HOST; i++) {
        SecretSite site = draw_site(search, host, prefab);
        fits |= site.link_count > 0;
        *best = merit(search, &site) > merit(search, best) ? site : *best;
    }
    return fits;
}

static void list_hosts(SiteSearch *search)
{
    job_spend(search->constraints->job, search->poses.count);
    for (int32_t room = 0; room < search->poses.count; room++) {
        if (may_host(search, room)
            && (!is_secret(search, room) || resorts[search->resort].behind_secret_rooms)) {
            search->hosts.at[search->hosts.count++] = room;
        }
    }
}

static bool choose_site(SiteSearch *search, const PrefabPool *pool, SecretSite *best)
{
    Rng *rng = search->constraints->rng;
    IntList *hosts = &search->hosts;
    const Prefab *prefab = pool_draw(pool, rng);
    best->link_count = 0;
    for (int32_t compared = 0; compared < min32(hosts->count, HOSTS_COMPARED) || best->link_count == 0;) {
        if (hosts->count == 0) {
            if (++search->resort == COUNT_OF(resorts)) {
                return false;
            }
            list_hosts(search);
            continue;
        }
        int32_t drawn = rng_between(rng, compared, hosts->count - 1);
        int32_t host = hosts->at[drawn];
        if (improve_at(search, host, prefab, best)) {
            hosts->at[drawn] = hosts->at[compared];
            hosts->at[compared++] = host;
        } else {
            hosts->at[drawn] = hosts->at[--hosts->count];
        }
    }
    return true;
}

static void keep_site(SiteSearch *search, SecretSite *site)
{
    int32_t room = search->poses.count++;
    search->poses.at[room] = site->pose;
    board_try_room(&search->board, room, pose_box(site->pose));
    for (int32_t i = 0; i < site->link_count; i++) {
        Route *route = &site->routes[i];
        route->points.at = JOB_ARRAY(search->constraints->job, Point, 2);
        route->points.at[route->points.count++] = pose_exit(search->poses.at[site->hosts[i]], route->from);
        route->points.at[route->points.count++] = pose_exit(site->pose, route->to);
        board_try_route(&search->board, room, route);
    }
    board_keep(&search->board);
    if (resorts[search->resort].behind_secret_rooms) {
        search->hosts.at[search->hosts.count++] = room;
    }
}

bool find_sites(const GraphConstraints *constraints, const Floorplan *floorplan, const SecretRequest *request,
                SecretSite *sites)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    int32_t rooms = graph->node_count + request->count;
    SiteSearch search = {.constraints = constraints,
                         .request = request,
                         .board = board_new(job, rooms, false),
                         .poses = {JOB_ARRAY(job, Pose, rooms), graph->node_count},
                         .hosts = {JOB_ARRAY(job, int32_t, rooms), 0}};
    for (int32_t room = 0; room < graph->node_count; room++) {
        search.poses.at[room] = floorplan->poses[room];
        board_try_room(&search.board, room, pose_box(floorplan->poses[room]));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        board_try_route(&search.board, graph->edges[edge].from, &floorplan->routes[edge]);
    }
    board_keep(&search.board);
    Box bounds = pose_box(floorplan->poses[0]);
    for (int32_t i = 0; i < request->count; i++) {
        /* Where each room has hosts of its own, what failed for the last one says nothing. */
        if (i == 0 || request->may_join) {
            search.hosts.count = search.resort = 0;
            list_hosts(&search);
        }
        if (!choose_site(&search, &request->pools[i], &sites[i])) {
            return false;
        }
        keep_site(&search, &sites[i]);
        bounds = box_union(bounds, pose_box(sites[i].pose));
        if ((int64_t)bounds.width * bounds.height > LIMIT_TILES) {
            return job_fail(
                job, ERROR_LIMIT_EXCEEDED, "/secretRooms",
                "With %d secret rooms the map passes the tiles limit of %d. Ask for fewer or smaller rooms.",
                i + 1, LIMIT_TILES);
        }
    }
    return true;
}

Box bounds_with_sites(Box bounds, const SecretSite *sites, int32_t count)
{
    for (const SecretSite *site = sites; site < sites + count; site++) {
        bounds = box_union(bounds, pose_box(site->pose));
        for (int32_t i = 0; i < site->link_count; i++) {
            bounds = bounds_with_route(bounds, &site->routes[i]);
        }
    }
    return bounds;
}
