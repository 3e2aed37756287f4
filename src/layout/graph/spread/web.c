#include "layout/graph/spread/web.h"

#include "layout/graph/search/target.h"

enum { LONGEST_STRETCH = 4 * WEB_PITCH, LONGEST_JOINED = 3 * WEB_PITCH, BEAD_HALF = WEB_PITCH / 16 };

enum { BARE_HALO = 147, TWIG_HALO = 192, BREADTH = 7, GAP_TILES = 3 };

/* Far more than a web needs, and little enough of a request's steps to leave the other methods theirs. */
enum { EFFORT_PER_ROOM = 200000, MOST_EFFORT = 300000000 };

static Point from_tiles(const Web *web, Point tile)
{
    return resized(tile, web->pitch, WEB_PITCH);
}

/* A halo has the area of the twigs, but is not much wider than they are. */
static void keep_space_for(Web *web, int32_t room, int32_t ungrown)
{
    enum { SIXTEENTHS = 16 };
    int32_t by_area = square_root(SIXTEENTHS * SIXTEENTHS * (1 + ungrown));
    int32_t by_breadth = SIXTEENTHS + BREADTH * ungrown / max32(web->skeleton->heights[room], 1);
    web->ungrown[room] = ungrown;
    web->knots[room].halo = ungrown ? min32(by_area, by_breadth) * TWIG_HALO / SIXTEENTHS : BARE_HALO;
}

static int32_t add_bead(Web *web, Point at, int32_t rope)
{
    web->knots[web->knot_end] = (Knot){.at = at, .half = {BEAD_HALF, BEAD_HALF}, .rope = rope};
    return web->knot_end++;
}

static int32_t add_stretch(Web *web, int32_t from, int32_t to, int32_t rope)
{
    web->stretches.at[web->stretches.count++] = (Stretch){from, to, rope};
    return to;
}

static void choose_prefabs(Web *web, const Floorplan *floorplan)
{
    const GraphConstraints *whole = web->whole;
    int32_t rooms = whole->graph->node_count;
    web->prefabs = JOB_ARRAY(whole->job, const Prefab *, rooms);
    int32_t sizes = 0;
    for (int32_t room = 0; room < rooms; room++) {
        web->prefabs[room] = room < web->rooms
                                 ? floorplan->poses[room].prefab
                                 : pool_draw(&whole->pools[web->skeleton->rooms[room]], whole->rng);
        sizes += web->prefabs[room]->width + web->prefabs[room]->height;
    }
    web->margin = max32(whole->min_length - 2, whole->widest);
    web->pitch = sizes / (2 * rooms) + web->margin - 1 + GAP_TILES;
    web->gap = max32(GAP_TILES * WEB_PITCH / web->pitch, WEB_PITCH / 16);
}

/* The rooms that have yet to grow get all but their places. */
static void tie_rooms(Web *web, const Floorplan *floorplan)
{
    for (int32_t room = 0; room < web->whole->graph->node_count; room++) {
        Point size = {web->prefabs[room]->width + web->margin - 1,
                      web->prefabs[room]->height + web->margin - 1};
        Point middle = room < web->rooms ? box_middle(pose_box(floorplan->poses[room])) : (Point){0, 0};
        web->knots[room] = (Knot){
            .at = from_tiles(web, middle), .half = resized(size, web->pitch, WEB_PITCH / 2), .rope = NONE};
        keep_space_for(web, room, web->skeleton->loads[room] - 1);
    }
}

static void string_rope(Web *web, int32_t rope, const Route *route)
{
    int32_t knot = web->skeleton->ends[rope].from;
    for (int32_t i = 0; i < route->points.count; i++) {
        knot = add_stretch(web, knot, add_bead(web, from_tiles(web, route->points.at[i]), rope), rope);
    }
    add_stretch(web, knot, web->skeleton->ends[rope].to, rope);
}

Web web_new(const GraphConstraints *whole, const Skeleton *skeleton, const Floorplan *floorplan)
{
    Job *job = whole->job;
    int32_t rooms = whole->graph->node_count;
    Web web = {.whole = whole,
               .skeleton = skeleton,
               .effort = (int64_t)min32(rooms, MOST_EFFORT / EFFORT_PER_ROOM) * EFFORT_PER_ROOM,
               .rooms = skeleton->constraints.graph->node_count,
               .ropes = skeleton->constraints.graph->edge_count,
               .coils_clockwise = rng_below(whole->rng, 2),
               .ungrown = JOB_ARRAY(job, int32_t, rooms),
               .knot_end = rooms,
               .capacity = 2 * rooms};
    choose_prefabs(&web, floorplan);
    for (int32_t rope = 0; rope < web.ropes; rope++) {
        web.capacity +=
            floorplan->routes[rope].points.count + route_length(&floorplan->routes[rope]) / web.pitch;
    }
    web_spend(&web, 8 * (int64_t)web.capacity);
    web.knots = JOB_ARRAY(job, Knot, web.capacity);
    web.stretches.at = JOB_ARRAY(job, Stretch, web.capacity - rooms + whole->graph->edge_count);
    tie_rooms(&web, floorplan);
    for (int32_t rope = 0; rope < web.ropes; rope++) {
        string_rope(&web, rope, &floorplan->routes[rope]);
    }
    return web;
}

void web_add_room(Web *web, Point at)
{
    Edge ends = web->skeleton->ends[web->ropes];
    add_stretch(web, ends.from, ends.to, web->ropes++);
    web->knots[web->rooms++].at = at;
    keep_space_for(web, ends.from, web->ungrown[ends.from] - web->skeleton->loads[ends.to]);
}

/* Whether the rope can go straight from one point to the other without sweeping over anything. */
static bool is_needless(const Knot *bead, Point before, Point after)
{
    Point chord = point_minus(after, before);
    int64_t length = rough_length(chord);
    return length < LONGEST_JOINED
           && 2 * llabs(cross_product(chord, point_minus(bead->at, before))) < length * bead->clearance;
}

void web_restring(Web *web)
{
    Job *job = web->whole->job;
    web_spend(web, 4 * (int64_t)web->stretches.count);
    ArenaMark mark = job_mark(job);
    int32_t rooms = web->whole->graph->node_count;
    int32_t count = web->stretches.count;
    int32_t spare = web->capacity - web->knot_end;
    size_t bead_bytes = sizeof(Knot) * (size_t)(web->knot_end - rooms);
    const Knot *beads = memcpy(job_take(job, bead_bytes, 1), &web->knots[rooms], bead_bytes);
    const Stretch *old =
        memcpy(JOB_ARRAY(job, Stretch, count), web->stretches.at, sizeof *old * (size_t)count);
    web->knot_end = rooms;
    web->stretches.count = 0;
    int32_t knot = NONE;
    bool dropped = false;
    for (const Stretch *stretch = old; stretch < old + count; stretch++) {
        knot = stretch->from < rooms ? stretch->from : knot;
        Point from = web->knots[knot].at;
        const Knot *to = stretch->to < rooms ? &web->knots[stretch->to] : &beads[stretch->to - rooms];
        Point along = point_minus(to->at, from);
        int32_t parts = 1 + min32(rough_length(along) / LONGEST_STRETCH, spare);
        for (int32_t i = 1; i < parts; i++, spare--) {
            knot = add_stretch(web, knot,
                               add_bead(web, point_sum(from, resized(along, parts, i)), stretch->rope),
                               stretch->rope);
        }
        if (stretch->to < rooms) {
            dropped = false;
            add_stretch(web, knot, stretch->to, stretch->rope);
            continue;
        }
        int32_t after = stretch[1].to;
        dropped =
            !dropped && is_needless(to, from, after < rooms ? web->knots[after].at : beads[after - rooms].at);
        if (!dropped) {
            web->knots[web->knot_end] = *to;
            knot = add_stretch(web, knot, web->knot_end++, stretch->rope);
        }
    }
    job_release(job, mark);
}

int32_t longest_rope(const Web *web)
{
    int32_t longest = 0;
    int32_t length = 0;
    for (const Stretch *stretch = web->stretches.at; stretch < web->stretches.at + web->stretches.count;
         stretch++) {
        length = web->knots[stretch->from].rope == NONE ? 0 : length;
        length += steps_between(web->knots[stretch->from].at, web->knots[stretch->to].at);
        longest = max32(longest, length);
    }
    return longest;
}
