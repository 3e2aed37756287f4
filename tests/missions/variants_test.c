/* Holds the verdict on a graph that varies to playing each of its variants, and checks what seeds give. */
#include "base/limits.h"
#include "mission/mission.h"
#include "missions/plans.h"
#include "missions/player.h"
#include "support/graphs.h"
#include "support/suite.h"

enum { BATCHES = 4, GRAPHS_PER_BATCH = 1200, MOST_CHANCES = 4, MOST_STRINGS = 2, SIDE_DOORS = 3 };

typedef struct {
    FloorPlan whole;
    GraphSpec graph;
    IntList chances, strings; /* nodes and edges */
} Example;

static Example random_example(Job *job, Rng *rng, int32_t rooms)
{
    Example example = {.whole = random_plan(job, rng, rooms)};
    example.graph = plan_as_graph(job, &example.whole);
    example.graph.allow_softlocks = rng_below(rng, 5) == 0;
    for (int32_t i = rng_below(rng, MOST_CHANCES + 1); i > 0; i--) {
        int32_t node = rng_between(rng, 1, rooms - 1);
        if (node != example.whole.boss) {
            example.graph.nodes.at[node].chance = DECIMAL_ONE / 2;
            *LIST_PUSH(job, example.chances) = node;
        }
    }
    for (int32_t i = rng_below(rng, MOST_STRINGS + 1); i > 0; i--) {
        int32_t edge = rng_below(rng, example.graph.edges.count);
        example.graph.edges.at[edge].max_rooms = 1;
        *LIST_PUSH(job, example.strings) = edge;
    }
    return example;
}

/* A bit for each room that some way leads to, locks aside. */
static uint32_t rooms_hanging_on(const FloorPlan *plan, uint32_t left_out)
{
    uint32_t kept = 1U << plan->entrance;
    for (int32_t round = 0; round < plan->rooms.count; round++) {
        for (const PlanLink *link = plan->links.at; link < plan->links.at + plan->links.count; link++) {
            kept |= (kept >> link->from & 1) << link->to;
            kept |= link->one_way || link->shortcut ? 0 : (kept >> link->to & 1) << link->from;
            kept &= ~left_out;
        }
    }
    return kept;
}

/* `choices` has a bit for each chance, then for each string. Rooms that are left out stay, with no links. */
static bool variant_is_valid(const Example *example, uint32_t choices, Job *job)
{
    uint32_t left_out = 0;
    uint32_t strung = 0;
    for (int32_t i = 0; i < example->chances.count; i++) {
        left_out |= (choices >> i & 1) << example->chances.at[i];
    }
    for (int32_t i = 0; i < example->strings.count; i++) {
        strung |= (choices >> (example->chances.count + i) & 1) << example->strings.at[i];
    }
    const FloorPlan *whole = &example->whole;
    uint32_t kept = left_out ? rooms_hanging_on(whole, left_out) : (1U << whole->rooms.count) - 1;
    PlanRoom rooms[PLAYER_MOST_ROOMS] = {0};
    PlanLink links[PLAYER_MOST_LINKS];
    FloorPlan plan = {
        {rooms, whole->rooms.count}, {links, 0}, whole->key_types, whole->entrance, whole->boss};
    memcpy(rooms, whole->rooms.at, (size_t)whole->rooms.count * sizeof *rooms);
    for (int32_t i = 0; i < whole->links.count; i++) {
        PlanLink link = whole->links.at[i];
        if (!(kept >> link.from & 1) || !(kept >> link.to & 1)) {
            continue;
        }
        if (strung >> i & 1) {
            links[plan.links.count++] = (PlanLink){.from = link.from, .to = plan.rooms.count};
            link.from = plan.rooms.count++;
            kept |= 1U << link.from;
        }
        links[plan.links.count++] = link;
    }
    Findings found = play_every_order(&plan, job);
    return found.shortest_win > 0 && found.entered == kept
           && (example->graph.allow_softlocks || found.shortest_stranding == 0);
}

static bool every_variant_is_valid(const Example *example, Job *job)
{
    for (uint32_t choices = 0; choices < 1U << (example->chances.count + example->strings.count); choices++) {
        if (!variant_is_valid(example, choices, job)) {
            return false;
        }
    }
    return true;
}

/* A key that nothing gives is refused even where play does not miss it. */
static bool faults_play(ViolationList violations)
{
    return violations.count > 0 && strcmp(violations.at[violations.count - 1].code, "missing_key") != 0;
}

static int32_t few_doors(const PlanRoom *room, const void *context, Job *job)
{
    (void)room, (void)context, (void)job;
    return SIDE_DOORS;
}

static bool side_rooms_fit(const FloorPlan *plan, int32_t count)
{
    int32_t doors[PLAYER_MOST_ROOMS] = {0};
    for (const PlanLink *link = plan->links.at; link < plan->links.at + plan->links.count; link++) {
        doors[link->from]++;
        doors[link->to]++;
        if (link->edge == NONE && (doors[link->from] > SIDE_DOORS || link->from == plan->boss)) {
            return false;
        }
        count -= link->edge == NONE;
    }
    return count == 0;
}

static bool seed_is_playable(Example *example, int32_t number, Job *job)
{
    example->graph.side_rooms = number % 4;
    const Mission *mission = mission_prepare(&example->graph, example->whole.key_types,
                                             (MissionOptions){.most_doors = few_doors}, job);
    if (!mission) {
        return strcmp(job->error.pointer, "/graph/sideRooms") == 0;
    }
    Seed seed = seed_from_text("variant", number);
    FloorPlan plan = mission_expand(mission, &seed, job);
    Findings found = play_every_order(&plan, job);
    return found.shortest_win > 0 && found.entered == (1U << plan.rooms.count) - 1
           && (example->graph.allow_softlocks || found.shortest_stranding == 0)
           && plan.rooms.at[plan.boss].node == example->whole.boss
           && plan.rooms.count <= mission_most_rooms(mission)
           && side_rooms_fit(&plan, example->graph.side_rooms);
}

START_TEST(a_graph_is_valid_when_every_variant_is)
{
    Rng *rng = test_rng(_i);
    Job job = {0};
    int32_t valid = 0;
    int32_t spoilt_by_a_variant = 0;
    for (int32_t i = 0; i < GRAPHS_PER_BATCH; i++) {
        job_start(&job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
        Example example = random_example(&job, rng, 3 + i % 9);
        bool truth = every_variant_is_valid(&example, &job);
        ViolationList violations;
        if (!mission_validate(&example.graph, example.whole.key_types, 2, &job, &violations)
            || faults_play(violations) == truth) {
            ck_abort_msg("graph %d is %s", i, truth ? "valid" : "not valid");
        }
        if (violations.count == 0 && !seed_is_playable(&example, i, &job)) {
            ck_abort_msg("graph %d gives a bad plan", i);
        }
        valid += truth;
        spoilt_by_a_variant += !truth && variant_is_valid(&example, 0, &job);
    }
    job_free(&job);
    ck_assert_int_gt(valid, GRAPHS_PER_BATCH / 10);
    ck_assert_int_gt(spoilt_by_a_variant, GRAPHS_PER_BATCH / 10);
}
END_TEST

/* Hangs rooms that are left to chance off the entrance. Each gives or needs the first key type. */
static ViolationList judge_with_extras(PlanShape shape, int32_t count, bool gives, bool needs, Job *job)
{
    FloorPlan plan = shaped_plan(job, shape, 3, 0);
    GraphSpec graph = plan_as_graph(job, &plan);
    const char **key = &plan.key_types.at[0].id;
    for (int32_t i = 0; i < count; i++) {
        const char *id = job_format(job, "extra%d", i);
        *LIST_PUSH(job, graph.nodes) = (NodeSpec){id, "normal", "", {key, gives}, DECIMAL_ONE / 2};
        *LIST_PUSH(job, graph.edges) = (EdgeSpec){
            .from = "0", .to = id, .needs = {key, needs}, .max_rooms = NONE, .room_type = "normal"};
    }
    ViolationList violations = {NULL, NONE};
    mission_validate(&graph, plan.key_types, 2, job, &violations);
    return violations;
}

START_TEST(harmless_chances_are_not_multiplied)
{
    Job *job = test_job();
    ck_assert_int_eq(judge_with_extras(SMALL_LEDGES, 2000, false, false, job).count, 0);
    ck_assert_int_eq(judge_with_extras(SMALL_CHAIN, 2000, true, false, job).count, 0);
    ck_assert_int_eq(judge_with_extras(LASTING_CHAIN, 2000, true, true, job).count, 0);
    ck_assert_int_eq(judge_with_extras(LASTING_LEDGES, 2000, false, true, job).count, 0);
    ck_assert_int_lt(job_steps_spent(job), LIMIT_STEPS / 50);
}
END_TEST

START_TEST(too_many_entangled_chances_are_refused)
{
    Job *job = test_job();
    ck_assert_int_eq(judge_with_extras(LASTING_LEDGES, 12, true, false, job).count, 0);
    ck_assert_int_eq(judge_with_extras(LASTING_LEDGES, 13, true, false, job).count, NONE);
    ck_assert_int_eq(job->error.code, ERROR_LIMIT_EXCEEDED);
    ck_assert_ptr_nonnull(strstr(job->error.pointer, "/chance"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_graph_is_valid_when_every_variant_is, 0, BATCHES);
    tcase_add_test(tests, harmless_chances_are_not_multiplied);
    tcase_add_test(tests, too_many_entangled_chances_are_refused);
}
