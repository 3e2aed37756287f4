#include "layout/grid/planned/dense.h"

#include "layout/grid/attempt.h"
#include "layout/grid/refusals.h"
#include "layout/grid/search.h"

GridConstraints dense_constraints(const CellRules *rules, Job *job)
{
    DungeonSpec *spec = JOB_ARRAY(job, DungeonSpec, 1);
    *spec = *rules->spec;
    spec->loops = cycle_count(rules->spec);
    spec->locks = rules->gates;
    GridConstraints constraints = constraints_new(spec, rules->passages.cell_tiles);
    constraints.apart = rules->apart;
    constraints.passage_share =
        rules->passages.most_passages >= MOST_PASSAGES_IN_A_ROW ? rules->passages.passage_share : 0;
    const DoorOptions *options = rules->options;
    if (!options) {
        return constraints;
    }
    constraints.draws_doors = true;
    for (int32_t role = ROLE_NORMAL; role < ROLE_SECRET; role++) {
        constraints.rules[role] = role_options(options, role)->rule;
    }
    constraints.rules[ROLE_ENTRANCE].fits &= rules->entrance_doors;
    DoorRule *special_rules = JOB_ZEROED(job, DoorRule, spec->specials.count);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        if (options->pool_of[ROLE_SPECIAL + i] != options->pool_of[ROLE_NORMAL]) {
            special_rules[i] = role_options(options, ROLE_SPECIAL + i)->rule;
            special_rules[i].fits &= spec->specials.at[i].dead_end ? DEAD_END_SETS : EVERY_DOOR_SET;
            constraints.special_rules = special_rules;
        }
    }
    return constraints;
}

/* The search trusts its counts, and a plan with larger rooms or with cycles past gates may have more. */
static bool holds_counts(Job *job, void *constraints)
{
    return check_counts(constraints, job);
}

bool dense_search_applies(const CellRules *rules, GridConstraints constraints, Job *job)
{
    Error ignored;
    return rules->spec->rooms > 1 && rules->passages.least_passages == 0
           && (!rules->options || role_options(rules->options, ROLE_NORMAL)->rule.fits)
           && job_try(job, holds_counts, &constraints, &ignored);
}

/* Lists a room's links to earlier rooms, the one to its parent first. False if one passes too many junctions.
 */
static bool add_links(const CellRules *rules, CellPlan *plan, int32_t room, IntList *closing)
{
    const Lattice *lattice = &plan->lattice;
    PlannedRoom *here = &plan->rooms.at[room];
    for (Sides doors = lattice->nodes.at[here->node].doors; doors; doors &= doors - 1) {
        Side side = sides_first(doors);
        int32_t node = lattice_step(lattice, here->node, &side);
        for (int32_t passed = 0; plan->room_of[node] == NONE; node = lattice_step(lattice, node, &side)) {
            if (++passed > rules->passages.most_passages) {
                return false;
            }
        }
        int32_t other = plan->room_of[node];
        int32_t depth = plan->rooms.at[other].depth;
        if (depth < here->depth && here->parent == NONE) {
            here->parent = other;
            plan->links.at[plan->links.count++] =
                (PlannedLink){other, room, node, side_opposite(side), LINK_BOTH_WAYS};
        } else if (depth < here->depth || (depth == here->depth && other < room)) {
            closing->at[closing->count++] = plan->links.count;
            plan->links.at[plan->links.count++] =
                (PlannedLink){room, other, here->node, sides_first(doors), LINK_BOTH_WAYS};
        }
    }
    return true;
}

Unmet find_dense_plan(const CellRules *rules, const GridConstraints *constraints, Rng *rng, Job *job,
                      CellPlan *out)
{
    const DungeonSpec *spec = rules->spec;
    Rehearsal found;
    Unmet unmet = try_lattices(constraints, job, rng, &found);
    if (unmet != UNMET_NOTHING) {
        return unmet;
    }
    *out = cell_plan_new(rules, job, found.lattice);
    job_spend(job, 20 * (int64_t)found.lattice.nodes.count);
    for (int32_t i = 0; i < found.lattice.nodes.count; i++) {
        const Node *node = &found.lattice.nodes.at[i];
        out->room_of[i] = node->role == ROLE_PASSAGE ? NONE : out->rooms.count;
        out->boss = node->role == ROLE_BOSS ? out->rooms.count : out->boss;
        if (node->role != ROLE_PASSAGE) {
            out->rooms.at[out->rooms.count++] = (PlannedRoom){
                .node = i, .role = node->role, .depth = node->depth, .parent = NONE, .held = NONE};
        }
    }
    int32_t depth = out->rooms.at[out->boss].depth;
    if (depth < spec->min_boss_depth || (spec->max_boss_depth != NONE && depth > spec->max_boss_depth)) {
        return UNMET_DEPTH;
    }
    /* A link that closes a cycle, and leads to a room no deeper, can be one way with no depth changed. */
    IntList closing = {JOB_ARRAY(job, int32_t, cycle_count(spec)), 0};
    for (int32_t room = 0; room < out->rooms.count; room++) {
        if (!add_links(rules, out, room, &closing)) {
            return UNMET_LOOPS;
        }
    }
    rng_shuffle(rng, closing.at, closing.count);
    for (int32_t i = 0; i < spec->one_ways + spec->shortcuts; i++) {
        out->links.at[closing.at[i]].kind = i < spec->one_ways ? LINK_ONE_WAY : LINK_SHORTCUT;
    }
    return UNMET_NOTHING;
}
