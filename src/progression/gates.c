/* Gates cut the main way into stretches. Each stretch holds the key of the gate that ends it. */
#include "progression/mission_plan.h"

/* Sizes are compared in sixteenths of a room. */
enum { PARTS = 16, STEPS_PAST_TARGET = 2 };

/* Counts of the rooms that fork from the main way before some step. */
typedef struct {
    int32_t all;
    int32_t plain;     /* neither special, remote nor the entrance */
    int32_t hideaways; /* plain, and off the main way */
} RoomsBefore;

typedef struct {
    RoomsBefore *before; /* by step, and one past the last */
    int32_t *by_fork;    /* all rooms */
    IntList sealed;      /* the steps whose link can be a gate */
} MainWay;

static MainWay survey_main_way(const MissionPlan *plan)
{
    const RoomTree *tree = &plan->tree;
    int32_t steps = tree->main_way.count;
    MainWay way = {JOB_ZEROED(plan->job, RoomsBefore, steps + 1),
                   JOB_ARRAY(plan->job, int32_t, tree->order.count),
                   {JOB_ARRAY(plan->job, int32_t, steps), 0}};
    for (int32_t id = 0; id < tree->order.count; id++) {
        const TreeRoom *room = &tree->rooms[id];
        bool is_plain = !plan->specials[id] && !room->is_remote && room->parent != NONE;
        way.before[room->fork + 1].all++;
        way.before[room->fork + 1].plain += is_plain;
        way.before[room->fork + 1].hideaways += is_plain && room->detour > 0;
    }
    for (int32_t step = 0; step < steps; step++) {
        way.before[step + 1].all += way.before[step].all;
        way.before[step + 1].plain += way.before[step].plain;
        way.before[step + 1].hideaways += way.before[step].hideaways;
        const TreeRoom *room = &tree->rooms[tree->main_way.at[step]];
        if (room->is_sealed && link_is_plain(&plan->dungeon->links.at[room->link])) {
            way.sealed.at[way.sealed.count++] = step;
        }
    }
    int32_t *placed = JOB_ZEROED(plan->job, int32_t, steps);
    for (int32_t id = 0; id < tree->order.count; id++) {
        int32_t fork = tree->rooms[id].fork;
        way.by_fork[way.before[fork].all + placed[fork]++] = id;
    }
    return way;
}

/* What is wrong with a stretch from `start` to a gate at `step`, counted in even shares of the rooms. */
static int32_t count_flaws(const MainWay *way, int32_t start, int32_t step, int32_t rooms,
                           int32_t stretches_after)
{
    const RoomsBefore *low = &way->before[start];
    const RoomsBefore *high = &way->before[step];
    bool holds_most = 2 * (high->all - low->all) > rooms;
    bool leaves_most = 2 * (rooms - high->all) > rooms * stretches_after;
    return 4 * (high->plain == low->plain) + (high->hideaways == low->hideaways) + 2 * holds_most
           + 2 * leaves_most;
}

static bool ends_with_boss_key(const KeyTypeList *types)
{
    bool ends_so = false;
    for (int32_t i = 0; i < types->count; i++) {
        ends_so = is_gate_type(&types->at[i]) ? is_boss_key(&types->at[i]) : ends_so;
    }
    return ends_so;
}

/* Aims at an even share of the rooms that are left, give or take a third. Returns an index into way->sealed.
 */
static int32_t choose_gate(MissionPlan *plan, const MainWay *way, int32_t first, int32_t gates_left,
                           int32_t stretches_after)
{
    if (stretches_after == 0) {
        return way->sealed.count - 1;
    }
    int32_t rooms = plan->tree.order.count;
    int32_t start = first > 0 ? way->sealed.at[first - 1] : 0;
    int32_t share = PARTS * (rooms - way->before[start].all) / (stretches_after + 1);
    int32_t target = rng_between(plan->rng, share - share / 3, share + share / 3);
    int32_t best = first;
    int32_t least_cost = INT32_MAX;
    for (int32_t i = first, past = 0; i <= way->sealed.count - gates_left && past <= STEPS_PAST_TARGET; i++) {
        int32_t step = way->sealed.at[i];
        int32_t size = PARTS * (way->before[step].all - way->before[start].all);
        int32_t cost = max32(size - target, target - size)
                       + share * count_flaws(way, start, step, rooms, stretches_after);
        if (cost < least_cost) {
            least_cost = cost;
            best = i;
        }
        past += size > target;
        job_spend(plan->job, 4);
    }
    return best;
}

/* A key before a designer's one-way link on the main way could be left behind for good. */
static IntList rooms_for_key(const MissionPlan *plan, const MainWay *way, int32_t start, int32_t gate)
{
    const RoomTree *tree = &plan->tree;
    int32_t step = gate - 1;
    while (step > start && !plan->dungeon->links.at[tree->rooms[tree->main_way.at[step]].link].one_way) {
        step--;
    }
    return (IntList){way->by_fork + way->before[step].all, way->before[gate].all - way->before[step].all};
}

bool place_gates(MissionPlan *plan, int32_t gates)
{
    if (gates == 0) {
        return true;
    }
    job_spend(plan->job, 6 * (int64_t)plan->tree.order.count);
    MainWay way = survey_main_way(plan);
    if (way.sealed.count < gates) {
        return false;
    }
    bool has_boss_key = ends_with_boss_key(&plan->spec->key_types);
    for (int32_t type = 0, first = 0, start = 0; gates > 0; type++) {
        if (!is_gate_type(&plan->spec->key_types.at[type])) {
            continue;
        }
        int32_t chosen = choose_gate(plan, &way, first, gates, gates - has_boss_key);
        gates--;
        int32_t step = way.sealed.at[chosen];
        plan->locks[plan->tree.rooms[plan->tree.main_way.at[step]].link] = type;
        if (!hide_lasting_key(plan, type, rooms_for_key(plan, &way, start, step))) {
            return false;
        }
        first = chosen + 1;
        start = step;
    }
    return true;
}
