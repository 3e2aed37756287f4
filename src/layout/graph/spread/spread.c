#include "layout/graph/spread/spread.h"

#include "base/limits.h"
#include "layout/graph/anneal/anneal.h"
#include "layout/graph/construct/construct.h"
#include "layout/graph/search/search.h"
#include "layout/graph/spread/relax.h"
#include "layout/graph/spread/settle.h"
#include "layout/graph/spread/sprout.h"
#include "layout/graph/spread/unnest.h"

/* The search draws a smaller graph better, and a larger one would run out of effort. */
enum { FEWEST_ROOMS = 97, MOST_ROOMS = 4000 };

/* The mean square of the links of a room. Beyond it, a web is all hubs or all mesh, and has no give. */
enum { MOST_BRANCHING = 9 };

/* A web knows nothing of doors, so most rooms must have enough of them to be entered from anywhere. */
enum { ROOMS_PER_CRAMPED = 4 };

/* A graph is slender if its arms are this many times as long as a square of its rooms is wide. */
enum { SLENDER = 3, SLENDER_MOVES_PER_ROOM = 8 };

/* A push takes a round to pass a room. So these are in rounds for every eight rooms across the map. */
enum {
    GATHERING = 22,
    SWELLING = 11,
    SPROUTING = 4,
    RESTING = 3,
    MOST_EASING = 24,
    ALIGNING = 1,
    MOST_LOOSENING = 8
};

enum { ROOMS_PER_CRUSH = 19, MOST_PAUSE = 4, LEAST_GRIP = 4, TREE_TOUCH_UPS = 1, LOOP_TOUCH_UPS = 4 };

enum { MOST_SAMPLES = 2, SAMPLED_ROOMS = 4000 };

/* In percent. A web that is too tight for some link is tried again, larger. */
static const int32_t scales[] = {100, 108, 124, 148};

static bool suits_spreading(const GraphConstraints *constraints)
{
    const Graph *graph = constraints->graph;
    if (constraints->max_length != NONE || graph->node_count < FEWEST_ROOMS
        || graph->node_count > MOST_ROOMS) {
        return false;
    }
    int64_t squares = 0;
    int32_t cramped = 0;
    job_spend(constraints->job, graph->node_count);
    for (int32_t room = 0; room < graph->node_count; room++) {
        squares += (int64_t)graph_degree(graph, room) * graph_degree(graph, room);
        cramped += ports_count(&constraints->pools[room].prefabs[0]->spaced) < SIDE_COUNT;
    }
    return squares <= (int64_t)MOST_BRANCHING * graph->node_count
           && cramped <= graph->node_count / ROOMS_PER_CRAMPED;
}

/* The search seldom gets stuck on a slender graph, and coils it more tightly. */
static bool search_if_slender(const GraphConstraints *constraints, Floorplan *floorplan)
{
    int32_t rooms = constraints->graph->node_count;
    const Search *from_root = &constraints->blocks.from_root;
    return from_root->distance[from_root->order.at[rooms - 1]] > SLENDER * square_root(rooms)
           && search_floorplan(constraints, SLENDER_MOVES_PER_ROOM * rooms, floorplan);
}

static Floorplan construct_skeleton(const Skeleton *skeleton)
{
    const GraphConstraints *constraints = &skeleton->constraints;
    if (constraints->graph->edge_count == 0) {
        return construct_floorplan(constraints);
    }
    Embedding embedding =
        embed_blocks(constraints->job, constraints->rng, constraints->graph, &constraints->blocks);
    unnest_blocks(constraints, skeleton->loads, &embedding);
    return construct_embedded(constraints, embedding);
}

static int32_t rounds(const Web *web, int32_t per_eight_rooms)
{
    return square_root(web->whole->graph->node_count) * per_eight_rooms / 8;
}

static Web spin_web(const GraphConstraints *constraints, const Skeleton *skeleton)
{
    Floorplan start = construct_skeleton(skeleton);
    Web web = web_new(constraints, skeleton, &start);
    if (web_has_loops(&web)) {
        relax_web(&web, RELAX_GATHER, FULL_GRIP, rounds(&web, GATHERING));
        relax_web(&web, RELAX_SWELL, FULL_GRIP, rounds(&web, SWELLING));
    }
    return web;
}

/* A rope that reaches half way across the map may be the fault of the embedding, which no relaxing mends. */
static Web best_web(const GraphConstraints *constraints, const Skeleton *skeleton)
{
    int32_t rooms = constraints->graph->node_count;
    int32_t samples = min32(SAMPLED_ROOMS / rooms, MOST_SAMPLES);
    Web best = spin_web(constraints, skeleton);
    for (int32_t i = 1;
         i < samples && best.effort > 0 && longest_rope(&best) > square_root(rooms) * WEB_PITCH / 2; i++) {
        Web other = spin_web(constraints, skeleton);
        if (other.effort <= 0) {
            break;
        }
        best = longest_rope(&other) < longest_rope(&best) ? other : best;
    }
    return best;
}

/* Returns the crushed places. A web grows by a quarter at a time at most, and pauses while it is crowded. */
static int32_t grow_twigs(Web *web)
{
    int32_t rooms = web->whole->graph->node_count;
    int32_t batch = 1 + (rooms - web->rooms) / rounds(web, SPROUTING);
    int32_t crushed = 0;
    while (web->rooms < rooms && web->effort > 0) {
        sprout_rooms(web, min32(min32(batch, 2 + web->rooms / 4), rooms - web->rooms));
        crushed = relax_web(web, RELAX_SWELL, FULL_GRIP, 1);
        for (int32_t i = 0; i < MOST_PAUSE && crushed > web->rooms / 4; i++) {
            crushed = relax_web(web, RELAX_SWELL, FULL_GRIP / 2, 1);
        }
    }
    return web_has_loops(web) ? relax_web(web, RELAX_SWELL, FULL_GRIP, 1 + rounds(web, RESTING)) : crushed;
}

/* Slackens the ropes for as long as they crush rooms: slowly at first, and at the last all the way. */
static void ease(Web *web, int32_t crushed)
{
    int32_t grip = FULL_GRIP;
    int32_t most = rounds(web, MOST_EASING);
    for (int32_t i = 0; i < most && crushed > web->rooms / ROOMS_PER_CRUSH; i++) {
        grip = FULL_GRIP - (FULL_GRIP - LEAST_GRIP) * i / most;
        crushed = relax_web(web, RELAX_SWELL, grip, 1);
    }
    crushed = relax_web(web, RELAX_ALIGN, grip, rounds(web, ALIGNING));
    for (int32_t i = 0; i < rounds(web, MOST_LOOSENING) && crushed > 0; i++) {
        grip = grip * 3 / 4;
        crushed = relax_web(web, RELAX_ALIGN, grip, 1);
    }
}

static bool fits_tiles_limit(const GraphConstraints *constraints, const Floorplan *floorplan)
{
    Box bounds = floorplan_bounds(constraints->graph, floorplan);
    return (int64_t)bounds.width * bounds.height <= LIMIT_TILES;
}

static bool spread_floorplan(const GraphConstraints *constraints, Floorplan *floorplan)
{
    Skeleton skeleton = skeleton_of(constraints);
    Web web = best_web(constraints, &skeleton);
    ease(&web, grow_twigs(&web));
    for (int32_t i = 0; i < COUNT_OF(scales) && web.effort > 0; i++) {
        ArenaMark mark = job_mark(constraints->job);
        if (settle_web(&web, scales[i], floorplan)) {
            return true;
        }
        job_release(constraints->job, mark);
    }
    return false;
}

bool spread_graph(const GraphConstraints *constraints, const Room *rooms, Floorplan *floorplan)
{
    const Graph *graph = constraints->graph;
    ArenaMark mark = job_mark(constraints->job);
    if (suits_spreading(constraints)
        && (search_if_slender(constraints, floorplan) || spread_floorplan(constraints, floorplan))
        && fits_tiles_limit(constraints, floorplan)) {
        touch_up_floorplan(constraints, floorplan,
                           graph->edge_count < graph->node_count ? TREE_TOUCH_UPS : LOOP_TOUCH_UPS);
        return true;
    }
    job_release(constraints->job, mark);
    return lay_out_graph(constraints, rooms, floorplan);
}
