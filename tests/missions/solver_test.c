/* Holds the solver to a player who tries everything. */
#include "base/limits.h"
#include "mission/solver.h"
#include "missions/plans.h"
#include "missions/player.h"
#include "support/graphs.h"
#include "support/suite.h"

enum { BATCHES = 4, PLANS_PER_BATCH = 2500 };

/* Whether the walk still wins with some stretch that ends where it began cut out. */
static bool has_detour(const FloorPlan *plan, IntList walk, Job *job)
{
    int32_t *rooms = JOB_ARRAY(job, int32_t, walk.count);
    for (int32_t start = 0; start < walk.count; start++) {
        rooms[start] = walk.at[start];
        for (int32_t end = start + 1; end < walk.count; end++) {
            if (walk.at[start] != walk.at[end]) {
                continue;
            }
            memcpy(rooms + start, walk.at + end, (size_t)(walk.count - end) * sizeof *rooms);
            if (play_walk(plan, (IntList){rooms, walk.count - (end - start)}, job) == WALK_WINS) {
                return true;
            }
        }
    }
    return false;
}

/* The first way in which the solver is wrong, or NULL. */
static const char *find_fault(const FloorPlan *plan, Findings truth, Job *job)
{
    Verdict verdict = plan_judge(plan, false, job);
    uint32_t entered = (1U << plan->rooms.count) - 1;
    for (int32_t i = 0; i < verdict.unreached.count; i++) {
        entered ^= 1U << verdict.unreached.at[i];
    }
    IntList solution = plan_solve(plan, job);
    IntList errands = plan_solve_by_errands(plan, job);
    const struct {
        bool is_wrong;
        const char *what;
    } faults[] = {
        {verdict.winnable != (truth.shortest_win > 0), "winnable"},
        {entered != truth.entered, "the rooms reached"},
        {verdict.stranding_walk.count != truth.shortest_stranding, "the length of the softlock"},
        {truth.shortest_stranding && play_walk(plan, verdict.stranding_walk, job) != WALK_STRANDS,
         "the walk into the softlock"},
        {verdict.winnable ? play_walk(plan, solution, job) != WALK_WINS : solution.count > 0, "the solution"},
        {plan->rooms.count < 8 && solution.count != truth.shortest_win, "the length of the solution"},
        {verdict.winnable ? play_walk(plan, errands, job) != WALK_WINS : errands.count > 0, "the errands"},
        {has_detour(plan, errands, job), "a detour"},
    };
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        if (faults[i].is_wrong) {
            return faults[i].what;
        }
    }
    return NULL;
}

START_TEST(random_plans_get_the_true_verdict)
{
    Rng *rng = test_rng(_i);
    Job job = {0};
    int32_t lost = 0;
    int32_t stranding = 0;
    for (int32_t i = 0; i < PLANS_PER_BATCH; i++) {
        job_start(&job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
        FloorPlan plan = random_plan(&job, rng, 2 + i % 13);
        Findings truth = play_every_order(&plan, &job);
        const char *fault = find_fault(&plan, truth, &job);
        if (fault) {
            ck_abort_msg("plan %d is wrong about %s", i, fault);
        }
        lost += truth.shortest_win == 0;
        stranding += truth.shortest_stranding > 0;
    }
    job_free(&job);
    ck_assert_int_gt(lost, PLANS_PER_BATCH / 20);
    ck_assert_int_gt(stranding, PLANS_PER_BATCH / 20);
    ck_assert_int_lt(lost + stranding, PLANS_PER_BATCH * 3 / 4);
}
END_TEST

START_TEST(small_shapes_are_safe)
{
    Job *job = test_job();
    FloorPlan plan = shaped_plan(job, (PlanShape)_i, 4, 0);
    Findings truth = play_every_order(&plan, job);
    ck_assert_int_gt(truth.shortest_win, 0);
    ck_assert_int_eq(truth.shortest_stranding, 0);
    ck_assert_pstr_eq(find_fault(&plan, truth, job), NULL);
}
END_TEST

START_TEST(large_easy_missions_are_cheap)
{
    Job *job = test_job();
    FloorPlan plan = shaped_plan(job, (PlanShape)_i, 100, 90);
    ck_assert_int_gt(plan.rooms.count, 9000);
    int64_t before = job_steps_spent(job);
    Verdict verdict = plan_judge(&plan, false, job);
    ck_assert(verdict.winnable);
    ck_assert_int_eq(verdict.stranding_walk.count + verdict.unreached.count, 0);
    IntList solution = plan_solve(&plan, job);
    ck_assert_int_eq(solution.at[solution.count - 1], plan.boss);
    ck_assert_int_lt(job_steps_spent(job) - before, LIMIT_STEPS / 20);
}
END_TEST

/* Closets that swallow keys, and one key too few for them and the boss's door. */
static bool judge_closets(Job *job, void *context)
{
    enum { CLOSETS = 60 };
    FloorPlan plan = shaped_plan(job, SMALL_HUB, CLOSETS, 0);
    for (int32_t room = 0; room < plan.rooms.count; room++) {
        plan.rooms.at[room].gives.count = 0;
    }
    plan.key_types.at[0].held = CLOSETS;
    return plan_judge(&plan, *(const bool *)context, job).winnable;
}

START_TEST(too_many_states_are_refused_within_bounds)
{
    Job *job = test_job();
    bool allow_softlocks = true;
    ck_assert(job_run(job, judge_closets, &allow_softlocks));
    allow_softlocks = false;
    ck_assert(!job_run(job, judge_closets, &allow_softlocks));
    ck_assert_int_eq(job->error.code, ERROR_LIMIT_EXCEEDED);
    ck_assert_str_eq(job->error.pointer, "/graph");
    ck_assert_ptr_nonnull(strstr(job->error.detail, "can strand the player"));
    ck_assert_uint_lt(job->arena.reserved, (size_t)LIMIT_PLAY_BYTES * 3 / 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_plans_get_the_true_verdict, 0, BATCHES);
    tcase_add_loop_test(tests, small_shapes_are_safe, 0, SHAPE_COUNT);
    tcase_add_loop_test(tests, large_easy_missions_are_cheap, 0, SHAPE_COUNT);
    tcase_add_test(tests, too_many_states_are_refused_within_bounds);
}
