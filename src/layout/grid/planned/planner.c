#include "layout/grid/planned/planner.h"

#include "base/limits.h"
#include "layout/grid/planned/branches.h"
#include "layout/grid/planned/closing.h"
#include "layout/grid/planned/dense.h"
#include "layout/grid/planned/main_way.h"
#include "layout/grid/planned/plan_refusals.h"
#include "layout/grid/search.h"
#include "level/floor_outline.h"
#include "progression/mission.h"

/* Attempts are numbered. The first mind their looks, later ones are pressed, and the last are dense searches.
 */
enum {
    RELAXED_ATTEMPTS = 12,
    PLANNED_ATTEMPTS = 160,
    REHEARSED_SEARCHES = 2,
    DENSE_SEARCHES = 12,
    STAND_IN_TRIES = 4
};

enum { BASE_EFFORT = 30000, EFFORT_PER_ROOM = 2500, ALL_BASE_EFFORT = 1500000, FULL_EFFORTS = 3 };

/* What one attempt draws from. */
typedef struct {
    int32_t number;
    const Seed *plan_seed;
    Rng *finish_rng; /* NULL to go on with the plan's stream */
} Draws;

CellPlanner cell_planner_new(const DungeonSpec *spec, PassageRule passages)
{
    return (CellPlanner){.rules = {.spec = spec,
                                   .passages = passages,
                                   .entrance_doors = EVERY_DOOR_SET,
                                   .gates = gates_needed(spec)},
                         .secret_exits = ALL_SIDES,
                         .is_easy = true,
                         .rehearsed = NONE};
}

static int64_t effort_of(const DungeonSpec *spec)
{
    return BASE_EFFORT + EFFORT_PER_ROOM * (int64_t)(spec->rooms + 2 * cycle_count(spec));
}

static int32_t draw_length(const Builder *builder, int32_t number)
{
    const CellRules *rules = builder->rules;
    const DungeonSpec *spec = rules->spec;
    int32_t most = spec->rooms - 1 - dead_end_specials(spec) - (rules->entrance_doors != EVERY_DOOR_SET);
    int32_t least = max32(rules->gates, 1);
    if (builder->is_pressed && number % 2) {
        least = max32(least, spec->min_boss_depth);
        most = spec->max_boss_depth == NONE ? most : min32(most, spec->max_boss_depth);
        int32_t span = max32(most - least, 0) >> rng_below(builder->rng, bits_width((uint32_t)spec->rooms));
        return least > most                          ? NONE
               : rng_below(builder->rng, SIDE_COUNT) ? least + rng_between(builder->rng, span / 2, span)
                                                     : most;
    }
    /* Rooms are kept back for cycles and keys, and the way is long enough for all others to fit around it. */
    int32_t kept = builder->is_pressed ? (rules->apart ? cycle_count(spec) : 0)
                                       : cycle_count(spec) * (rules->apart ? 2 : 1) + rules->gates;
    int32_t roomy =
        spec->boss_rule == BOSS_LAST ? 2 : square_root(spec->rooms * (rules->apart ? 24 : 16)) / 4;
    int32_t highest = spec->max_boss_depth == NONE ? most : min32(most, spec->max_boss_depth);
    int32_t shortest = max32(
        least, min32(max32(roomy, builder->is_pressed ? 0 : 2 * rules->gates), min32(highest, most - kept)));
    if (spec->min_boss_depth > 0) {
        shortest = max32(least, min32(shortest, spec->min_boss_depth));
    }
    return draw_boss_depth(spec, builder->rng, shortest,
                           min32(most, max32(most - kept, max32(shortest, spec->min_boss_depth))));
}

/* One line of rooms, which only a request for a long way or for few rooms should often get. */
static bool lacks_fork(const DungeonSpec *spec, const CellPlan *plan)
{
    enum { FEWEST_ROOMS = 8 };
    if (spec->rooms < FEWEST_ROOMS || 2 * spec->branching < DECIMAL_ONE || spec->min_boss_depth > 0) {
        return false;
    }
    for (int32_t i = 0; i < plan->rooms.count; i++) {
        if (plan->rooms.at[i].links > 2) {
            return false;
        }
    }
    return true;
}

static Unmet build_plan(const CellRules *rules, int32_t number, Rng *rng, Job *job, CellPlan *out)
{
    const DungeonSpec *spec = rules->spec;
    Builder builder;
    if (!builder_start(rules, job, rng, &builder)) {
        return UNMET_TEMPLATES;
    }
    builder.is_pressed = number >= RELAXED_ATTEMPTS;
    builder.effort_left = effort_of(spec);
    Unmet unmet = UNMET_NOTHING;
    if (spec->rooms == 1) {
        builder.plan.boss = 0;
        unmet = builder_fit(&builder, 0) ? UNMET_NOTHING : UNMET_TEMPLATES;
    } else {
        int32_t length = draw_length(&builder, number);
        builder.max_depth = spec->boss_rule == BOSS_LAST ? INT32_MAX : length;
        unmet = length != NONE && lay_main_way(&builder, length) ? grow_branches(&builder) : UNMET_DEPTH;
    }
    *out = builder.plan;
    enum { CHOOSY_ATTEMPTS = 3 };
    return unmet == UNMET_NOTHING && number < CHOOSY_ATTEMPTS && lacks_fork(spec, out) ? UNMET_ROOMS : unmet;
}

/* Sets the rooms' cells, and the grid but for the size of its cells. */
static void crop_grid(Job *job, Dungeon *dungeon)
{
    const GridPlan *plan = dungeon->plan;
    Box extent = lattice_extent(&plan->lattice);
    Point corner = {extent.x, extent.y};
    RoomGrid *grid = &dungeon->grid;
    job_spend(job, 4 * (int64_t)plan->lattice.nodes.count + (int64_t)extent.width * extent.height / 4);
    *grid = (RoomGrid){.width = extent.width,
                       .height = extent.height,
                       .cells = job_nones(job, (size_t)extent.width * (size_t)extent.height)};
    for (int32_t node = 0; node < plan->lattice.nodes.count; node++) {
        Point cell = point_minus(plan->lattice.nodes.at[node].cell, corner);
        grid->cells[cell.y * grid->width + cell.x] = plan->room_of[node];
    }
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        dungeon->rooms.at[id].cell = point_minus(plan->lattice.nodes.at[plan->node_of[id]].cell, corner);
    }
}

static Unmet finish_plan(const CellPlanner *planner, const CellPlan *plan, Rng *rng, Job *job,
                         Dungeon *dungeon)
{
    const DungeonSpec *spec = planner->rules.spec;
    Box extent = box_grown(lattice_extent(&plan->lattice), spec->secret_rooms > 0);
    if ((int64_t)extent.width * extent.height * planner->rules.passages.cell_tiles > LIMIT_TILES) {
        return UNMET_TILES;
    }
    const PlannedRoom **planned = cell_plan_adopt(plan, spec, job, dungeon);
    if (!try_assign_mission(spec, job, rng, dungeon)) {
        return spec->key_types.count ? UNMET_LOCKS : UNMET_SPECIALS;
    }
    if (spec->secret_rooms
        && !try_secret_rooms(spec->secret_rooms, planner->secret_exits, rng, job, dungeon)) {
        return UNMET_SECRETS;
    }
    crop_grid(job, dungeon);
    return planner->finish ? planner->finish(planner->context, planned, rng, job, dungeon) : UNMET_NOTHING;
}

/* Leaves the dungeon and the arena as they were, unless it works. */
static Unmet attempt(const CellPlanner *planner, Draws draws, Job *job, Dungeon *dungeon)
{
    ArenaMark mark = job_mark(job);
    Dungeon before = *dungeon;
    Rng rng;
    rng_open(&rng, draws.plan_seed, STREAM_LAYOUT, (uint64_t)draws.number + 1);
    CellPlan plan;
    Unmet unmet = draws.number < PLANNED_ATTEMPTS
                      ? build_plan(&planner->rules, draws.number, &rng, job, &plan)
                      : find_dense_plan(&planner->rules, &planner->dense, &rng, job, &plan);
    if (unmet == UNMET_NOTHING && draws.finish_rng && planner->is_easy) {
        cell_plan_orient(&plan, rng_below(draws.finish_rng, ORIENTATIONS));
    }
    if (unmet == UNMET_NOTHING) {
        unmet = finish_plan(planner, &plan, draws.finish_rng ? draws.finish_rng : &rng, job, dungeon);
    }
    if (unmet != UNMET_NOTHING) {
        *dungeon = before;
        job_release(job, mark);
    }
    return unmet;
}

typedef struct {
    int32_t planned, dense; /* how many attempts of each kind it may make */
    int32_t number;         /* of the one that worked */
    int32_t times_unmet[UNMET_COUNT];
} Series;

/* A large floor gets fewer attempts, and skips ahead to the pressed ones. */
static bool run_series(const CellPlanner *planner, const Seed *seed, Series *series, Job *job,
                       Dungeon *dungeon)
{
    const DungeonSpec *spec = planner->rules.spec;
    int32_t affordable =
        min32(series->planned, 4 * FULL_EFFORTS + (int32_t)(10 * (int64_t)ALL_BASE_EFFORT / effort_of(spec)));
    int32_t relaxed =
        min32(RELAXED_ATTEMPTS, series->planned > RELAXED_ATTEMPTS ? affordable / 2 : affordable);
    int32_t dense = planner->dense_applies ? series->dense : 0;
    for (int32_t i = 0; i < affordable + dense; i++) {
        series->number = i < relaxed      ? i
                         : i < affordable ? RELAXED_ATTEMPTS + i - relaxed
                                          : PLANNED_ATTEMPTS + i - affordable;
        Unmet unmet = attempt(planner, (Draws){series->number, seed, NULL}, job, dungeon);
        if (unmet == UNMET_NOTHING) {
            return true;
        }
        /* A dense search is many attempts. */
        series->times_unmet[unmet] += i < affordable ? 1 : affordable / 2;
    }
    return false;
}

static Unmet rehearse(CellPlanner *planner, bool briefly, Job *job)
{
    planner->dense = dense_constraints(&planner->rules, job);
    planner->dense_applies = dense_search_applies(&planner->rules, planner->dense, job);
    ArenaMark mark = job_mark(job);
    Dungeon dungeon = {.seed = rehearsal_seed, .boss.room = NONE, .exit.room = NONE};
    Series series = {.planned = briefly ? RELAXED_ATTEMPTS : PLANNED_ATTEMPTS,
                     .dense = briefly ? 0 : REHEARSED_SEARCHES};
    bool is_met = run_series(planner, &rehearsal_seed, &series, job, &dungeon);
    job_release(job, mark);
    planner->rehearsed = is_met ? series.number : NONE;
    Unmet commonest = UNMET_ROOMS;
    for (Unmet unmet = UNMET_ROOMS; unmet < UNMET_COUNT; unmet++) {
        commonest = series.times_unmet[unmet] > series.times_unmet[commonest] ? unmet : commonest;
    }
    return is_met ? UNMET_NOTHING : commonest;
}

/* Whether a request asks so little that it needs no rehearsal. */
static bool is_sure(const CellPlanner *planner)
{
    enum { AMPLE_CELLS = 24 };
    const DungeonSpec *spec = planner->rules.spec;
    PassageRule passages = planner->rules.passages;
    return planner->is_easy && passages.least_passages == 0
           && (int64_t)spec->rooms * AMPLE_CELLS * (1 + passages.most_passages) * passages.cell_tiles
                  <= LIMIT_TILES
           && !cycle_count(spec) && !spec->key_types.count && !spec->secret_rooms && !dead_end_specials(spec)
           && spec->grid_width == NONE && spec->grid_height == NONE && !spec->min_boss_depth
           && spec->max_boss_depth == NONE;
}

Unmet cell_planner_rehearse(CellPlanner *planner, bool briefly, Job *job)
{
    const DungeonSpec *spec = planner->rules.spec;
    if ((int64_t)(spec->rooms + spec->secret_rooms) * planner->rules.passages.cell_tiles > LIMIT_TILES) {
        return UNMET_TILES;
    }
    return is_sure(planner) ? UNMET_NOTHING : rehearse(planner, briefly, job);
}

bool cell_planner_prepare(CellPlanner *planner, Job *job)
{
    if (!check_plan_counts(&planner->rules, job)) {
        return false;
    }
    Unmet unmet = cell_planner_rehearse(planner, false, job);
    return unmet == UNMET_NOTHING || refuse_plan(planner->rules.spec, unmet, job);
}

const CellPlanner *prepare_cell_plan(const DungeonSpec *spec, PassageRule passages, Job *job)
{
    CellPlanner *planner = JOB_ARRAY(job, CellPlanner, 1);
    *planner = cell_planner_new(spec, passages);
    return cell_planner_prepare(planner, job) ? planner : NULL;
}

static bool stand_in(const CellPlanner *planner, Job *job, Dungeon *dungeon)
{
    Seed seed = dungeon->seed;
    Rng rng;
    rng_open(&rng, &seed, STREAM_LAYOUT, 0);
    for (int32_t i = 0; i < STAND_IN_TRIES; i++) {
        if (attempt(planner, (Draws){planner->rehearsed, &rehearsal_seed, &rng}, job, dungeon)
            == UNMET_NOTHING) {
            return true;
        }
    }
    return attempt(planner, (Draws){planner->rehearsed, &rehearsal_seed, NULL}, job, dungeon)
           == UNMET_NOTHING;
}

bool cell_planner_run(const CellPlanner *planner, Job *job, Dungeon *dungeon)
{
    Seed seed = dungeon->seed;
    bool is_dense = planner->rehearsed >= PLANNED_ATTEMPTS;
    Series series = {.planned = is_dense ? 2 * RELAXED_ATTEMPTS : PLANNED_ATTEMPTS,
                     .dense = planner->rehearsed == NONE ? 0 : DENSE_SEARCHES};
    series.dense = min32(series.dense, 1 + (int32_t)(ALL_BASE_EFFORT * 2 / effort_of(planner->rules.spec)));
    if (run_series(planner, &seed, &series, job, dungeon)) {
        return true;
    }
    if (planner->rehearsed != NONE) {
        return stand_in(planner, job, dungeon);
    }
    CellPlanner late = *planner;
    Unmet unmet = rehearse(&late, false, job);
    return unmet == UNMET_NOTHING ? stand_in(&late, job, dungeon)
                                  : refuse_plan(planner->rules.spec, unmet, job);
}

bool plan_cells(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    (void)spec;
    return cell_planner_run(dungeon->prepared, job, dungeon);
}
