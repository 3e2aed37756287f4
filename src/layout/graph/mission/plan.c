#include "layout/graph/mission/plan.h"

#include "layout/graph/mission/locks.h"
#include "layout/graph/mission/specials.h"
#include "layout/graph/mission/templates.h"
#include "mission/solver.h"
#include "progression/play.h"

/* A large graph gets fewer draws, so that a refusal stays quick. */
enum { FEWEST_DRAWS = 4, MOST_DRAWS = 48, DRAWN_ROOMS = 20000 };

/* The tags of STREAM_LAYOUT; the layout itself has 0. */
enum { TAG_CASTING = 1, TAG_NEXT_SEED };

typedef struct {
    const PreparedMission *prepared;
    Seed seed;
    Dungeon dungeon;
} Draw;

static void add_rooms(const FloorPlan *plan, int32_t spare, Job *job, Dungeon *dungeon)
{
    dungeon->rooms.at = JOB_ARRAY(job, Room, plan->rooms.count + spare);
    for (int32_t id = 0; id < plan->rooms.count; id++) {
        const PlanRoom *room = &plan->rooms.at[id];
        dungeon->rooms.at[dungeon->rooms.count++] = (Room){.type = room->type, .name = room->name};
        for (int32_t i = 0; i < room->gives.count; i++) {
            *LIST_PUSH(job, dungeon->keys) = (Key){.mark.room = id, .lock = room->gives.at[i] + 1};
        }
    }
    dungeon->entrance.room = plan->entrance;
    dungeon->boss.room = plan->boss;
}

static void add_links(const FloorPlan *plan, int32_t spare, Job *job, Dungeon *dungeon)
{
    dungeon->links.at = JOB_ARRAY(job, Link, plan->links.count + spare);
    for (const PlanLink *link = plan->links.at; link < plan->links.at + plan->links.count; link++) {
        dungeon->links.at[dungeon->links.count++] =
            (Link){.from = link->from,
                   .to = link->to,
                   .edge = link->edge,
                   .secret = link->secret,
                   .lock = link->needs.count ? link->needs.at[0] + 1 : 0,
                   .needs = link->needs,
                   .one_way = link->one_way,
                   .shortcut = link->shortcut,
                   .warp = link->warp,
                   .width = 1};
    }
}

static Casting *casting_new(const PreparedMission *prepared, FloorPlan plan, Job *job)
{
    size_t rooms = (size_t)plan.rooms.count + (size_t)prepared->spec->secret_rooms;
    Casting *casting = JOB_ARRAY(job, Casting, 1);
    *casting = (Casting){.plan = plan,
                         .needs = JOB_ZEROED(job, RoomSpace, rooms),
                         .pinned = job_nones(job, rooms),
                         .template_of = job_nones(job, rooms),
                         .min_length = prepared->spec->min_corridor};
    for (int32_t id = 0; id < plan.rooms.count; id++) {
        const PlanRoom *room = &plan.rooms.at[id];
        if (*room->template_id) {
            casting->pinned[id] = names_find_shared(&prepared->stock.library.ids, room->template_id, job);
        }
        casting->needs[id].tiles = room->gives.count + (id == plan.entrance) + (id == plan.boss);
    }
    for (const PlanLink *link = plan.links.at; link < plan.links.at + plan.links.count; link++) {
        const int32_t ends[] = {link->from, link->to};
        for (int32_t i = 0; i < COUNT_OF(ends); i++) {
            casting->needs[ends[i]].doors += !link->warp;
            casting->needs[ends[i]].tiles += link->warp;
        }
        /* One tile cannot be both a secret door and a locked one. */
        if (link->secret && link->needs.count > 0 && !link->warp) {
            casting->min_length = max32(casting->min_length, 2);
        }
    }
    return casting;
}

/* Refuses a maxCorridor that some link would pass on every seed. */
static bool check_lengths(const PreparedMission *prepared, const Casting *casting, Job *job)
{
    const DungeonSpec *spec = prepared->spec;
    return spec->max_corridor == NONE || casting->min_length <= spec->max_corridor
           || job_fail(job, ERROR_IMPOSSIBLE, "/maxCorridor",
                       "A secret door with a lock takes 2 tiles, and maxCorridor is %d. Raise it.",
                       spec->max_corridor);
}

static bool cast(Job *job, void *context)
{
    Draw *draw = context;
    const PreparedMission *prepared = draw->prepared;
    const DungeonSpec *spec = prepared->spec;
    Dungeon *dungeon = &draw->dungeon;
    FloorPlan plan = mission_expand(prepared->mission, &draw->seed, job);
    job_spend(job, 16 * (int64_t)(plan.rooms.count + plan.links.count + spec->secret_rooms));
    add_rooms(&plan, spec->secret_rooms, job, dungeon);
    add_links(&plan, SIDE_COUNT * spec->secret_rooms, job, dungeon);
    measure_room_depths(job, dungeon);
    Casting *casting = dungeon->plan = casting_new(prepared, plan, job);
    Rng rng;
    rng_open(&rng, &draw->seed, STREAM_LAYOUT, TAG_CASTING);
    return check_lengths(prepared, casting, job)
           && cast_specials(&prepared->stock, casting, &rng, job, dungeon)
           && (first_generated_type(spec) == NONE || cast_locks(spec, casting, &rng, job, dungeon))
           && cast_templates(&prepared->stock, dungeon, &rng, job, casting);
}

static Seed next_seed(const Seed *seed)
{
    Rng rng;
    rng_open(&rng, seed, STREAM_LAYOUT, TAG_NEXT_SEED);
    rng_refill(&rng);
    Seed next = *seed;
    memcpy(next.key, rng.bytes, sizeof next.key);
    return next;
}

/* Casts from the draw's seed, and then from others that follow from it. `refusal` gets the first one's. */
static bool cast_until_met(Draw *draw, Job *job, Error *refusal)
{
    int32_t draws =
        max32(min32(DRAWN_ROOMS / mission_most_rooms(draw->prepared->mission), MOST_DRAWS), FEWEST_DRAWS);
    Dungeon empty = draw->dungeon;
    if (job_try(job, cast, draw, refusal)) {
        return true;
    }
    for (int32_t i = 1; i < draws; i++) {
        ArenaMark mark = job_mark(job);
        Error other;
        *draw = (Draw){draw->prepared, next_seed(&draw->seed), empty};
        if (job_try(job, cast, draw, &other)) {
            return true;
        }
        job_release(job, mark);
    }
    return false;
}

bool rehearse_mission(PreparedMission *prepared, Job *job)
{
    ArenaMark mark = job_mark(job);
    Draw draw = {.prepared = prepared, .seed = {.floor = 1, .version = prepared->spec->version}};
    Error refusal;
    if (!cast_until_met(&draw, job, &refusal)) {
        job->error = refusal;
        return false;
    }
    prepared->sure_seed = draw.seed;
    job_release(job, mark);
    return true;
}

bool plan_mission(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const PreparedMission *prepared = dungeon->prepared;
    Draw draw = {prepared, dungeon->seed, *dungeon};
    Error refusal;
    if (!cast_until_met(&draw, job, &refusal)) {
        draw = (Draw){prepared, prepared->sure_seed, *dungeon};
        if (!cast(job, &draw)) {
            return false;
        }
    }
    *dungeon = draw.dungeon;
    const Casting *casting = dungeon->plan;
    dungeon->legend = spec->legend.count ? &prepared->stock.library.legend : NULL;
    if (first_generated_type(spec) == NONE) {
        dungeon->solution = prepared->solution.count ? prepared->solution : plan_solve(&casting->plan, job);
    }
    return true;
}
