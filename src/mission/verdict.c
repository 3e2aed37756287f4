#include "mission/softlock.h"
#include "mission/solver.h"

static bool stays_unreached(const Regions *regions, Crossing crossing, const void *reached)
{
    return !((const bool *)reached)[region_after(regions, reversed(crossing))]
           && direction_allows(regions, crossing, NULL);
}

/* The locks between what play reaches and what would lead on to the boss. */
static IntList find_stopping_links(const Regions *regions, const bool *reached)
{
    const Game *game = regions->game;
    bool *leads_on = JOB_ZEROED(game->job, bool, regions->graph.node_count);
    leads_on[regions->of_room[game->plan->boss]] = true;
    spread_backwards(regions, leads_on, stays_unreached, reached);
    IntList links = {0};
    for (Crossing crossing = 0; crossing < 2 * game->graph.edge_count; crossing++) {
        if (reached[region_after(regions, reversed(crossing))] && leads_on[region_after(regions, crossing)]
            && direction_allows(regions, crossing, NULL)) {
            *LIST_PUSH(game->job, links) = crossing / 2;
        }
    }
    return links;
}

Verdict plan_judge(const FloorPlan *plan, bool allow_softlocks, Job *job)
{
    Game game = game_new(plan, job);
    Regions regions = regions_new(&game);
    BestPlay play = best_play_new(&regions);
    const bool *reached = find_reached_regions(&play);
    Verdict verdict = {.winnable = reached[regions.of_room[plan->boss]]};
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        if (!reached[regions.of_room[room]]) {
            *LIST_PUSH(job, verdict.unreached) = room;
        }
    }
    if (!verdict.winnable) {
        verdict.stopping_links = find_stopping_links(&regions, reached);
    } else if (!allow_softlocks) {
        verdict.stranding_walk = find_stranding_walk(&play);
    }
    return verdict;
}
