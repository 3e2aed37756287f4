/* The corridors layout: corridors from junction to junction, and caves at some of those. */
#include "dungeon/layout/cave.h"
#include "dungeon/layout/grid_plan.h"
#include "dungeon/stages.h"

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

bool plan_corridors(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    Brief brief = brief_new(spec, (spec->room_width + spec->corridor_length)
                                      * (spec->room_height + spec->corridor_length));
    brief.draws_doors = true;
    brief.passage_share = DECIMAL_ONE - spec->room_share;
    brief.rules[ROLE_NORMAL] = brief.rules[ROLE_ENTRANCE] = junction_rule(spec->room_share);
    return grid_plan_find(&brief, job, dungeon);
}

bool arrange_corridors(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    add_secret_rooms(spec, job, dungeon);
    job_expect(job, (int64_t)dungeon->rooms.count * spec->walk_length * STEPS_PER_CAVE_STEP);
    Shape *shapes = JOB_ARRAY(job, Shape, dungeon->rooms.count);
    RngLanes lanes;
    rng_open_lanes(&lanes, &dungeon->seed, STREAM_CAVE, 0);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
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
