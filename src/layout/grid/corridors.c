/* The corridors layout: corridors from junction to junction, and caves at some of those. */
#include "layout/grid/cave.h"
#include "layout/grid/grid_plan.h"
#include "layout/grid/layouts.h"

/* A room that a corridor merely passes through is as likely as roomShare makes it; forks always have one. */
static DoorRule junction_rule(Decimal room_share)
{
    int32_t percent = (int32_t)(room_share * 100 / DECIMAL_ONE);
    const int32_t by_doors[] = {0, 120, 1 + percent, 30, 15};
    DoorRule rule = door_rule_even(EVERY_DOOR_SET);
    for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
        rule.weights[doors] = by_doors[sides_count(doors)] * (door_sets_have(STRAIGHT_SETS, doors) ? 2 : 1);
    }
    return rule;
}

const void *prepare_corridors(const DungeonSpec *spec, Job *job)
{
    GridConstraints constraints = constraints_new(spec, (spec->room_width + spec->corridor_length)
                                                            * (spec->room_height + spec->corridor_length));
    constraints.draws_doors = true;
    constraints.passage_share = DECIMAL_ONE - spec->room_share;
    constraints.rules[ROLE_NORMAL] = constraints.rules[ROLE_ENTRANCE] = junction_rule(spec->room_share);
    return grid_prepare(&constraints, job);
}

/*
 * How soon walks end depends on the bound, so the first caves tell the cost of the rest. They are sampled for
 * so many steps that their mean is far within the margin.
 */
static void expect_remaining_caves(Job *job, int64_t spent, int32_t carved, int32_t rooms)
{
    enum { SAMPLE_STEPS = 8000000, SAMPLE_CAVES = 8, MARGIN = 16 };
    if (spent >= SAMPLE_STEPS && carved >= SAMPLE_CAVES) {
        int64_t remaining = spent / carved * (rooms - carved);
        job_expect(job, remaining - remaining / MARGIN);
    }
}

bool arrange_corridors(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    add_secret_rooms(spec, job, dungeon);
    job_expect(job, (int64_t)dungeon->rooms.count * spec->walk_length * STEPS_PER_CAVE_STEP);
    Shape *shapes = JOB_ARRAY(job, Shape, dungeon->rooms.count);
    RngLanes lanes;
    rng_open_lanes(&lanes, &dungeon->seed, STREAM_CAVE, 0);
    int64_t start = job_steps_spent(job);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        expect_remaining_caves(job, job_steps_spent(job) - start, id, dungeon->rooms.count);
        Rng rng;
        rng_open_lane(&rng, &lanes, id);
        shapes[id] = shape_from_floor(
            job, carve_cave(job, &rng, spec->room_width, spec->room_height, spec->walk_length));
        dungeon->rooms.at[id].shape = &shapes[id];
    }
    arrange_on_grid(job, dungeon,
                    (CellSize){spec->room_width + 2, spec->room_height + 2, spec->corridor_length - 2});
    return true;
}
