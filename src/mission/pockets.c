/* A pocket is a connected piece of all that some variant lacks. What every variant has is the core. */
#include "mission/pockets.h"

#include "base/sets.h"

typedef struct {
    int32_t rooms, links;
    int32_t mouths; /* its links' ends in the core */
    int32_t region; /* of the core, at its first mouth */
    bool joins_regions;
    bool has_rules;                     /* a link that is not free */
    bool has_doubtful_lock;             /* one whose key is not sure */
    bool gives_lasting, gives_consumed; /* of types that some door needs */
    bool holds_boss;
    int32_t group;
} Pocket;

typedef struct {
    const Blueprint *blueprint;
    Selection core;
    int32_t *sets;   /* by node: pockets, and the freely joined regions of the core */
    Pocket *pockets; /* by the node that is the root of its set */
    bool *is_needed; /* by key type */
    bool *is_sure;   /* by key type: a lasting key that a player can bring to every door */
    bool has_one_ways, has_spending;
    bool has_one_currency; /* every door that spends takes one key, and all take the same type */
} Survey;

static int32_t node_of(const Survey *survey, int32_t room)
{
    return survey->blueprint->plan.rooms.at[room].node;
}

/* A node of the link's pocket, for a link that the core lacks. */
static int32_t pocket_node(const Survey *survey, int32_t link)
{
    Edge ends = survey->blueprint->graph.edges[link];
    if (!survey->core.rooms[ends.from] || !survey->core.rooms[ends.to]) {
        return node_of(survey, survey->core.rooms[ends.from] ? ends.to : ends.from);
    }
    return survey->blueprint->options[link].corridor;
}

static void join_sets(Survey *survey)
{
    const Blueprint *blueprint = survey->blueprint;
    for (int32_t i = 0; i < blueprint->plan.links.count; i++) {
        const PlanLink *link = &blueprint->plan.links.at[i];
        bool is_in_region = keeps_link(blueprint, survey->core, i) && plan_link_is_free(link)
                            && link->from != blueprint->plan.boss && link->to != blueprint->plan.boss;
        if (is_in_region || (!survey->core.rooms[link->from] && !survey->core.rooms[link->to])) {
            set_join(survey->sets, node_of(survey, link->from), node_of(survey, link->to));
        }
        if (blueprint->options[i].corridor != NONE && !keeps_link(blueprint, survey->core, i)) {
            set_join(survey->sets, blueprint->options[i].corridor, pocket_node(survey, i));
        }
    }
}

static void survey_keys(Survey *survey)
{
    const FloorPlan *plan = &survey->blueprint->plan;
    int32_t currency = NONE;
    survey->has_one_currency = true;
    for (int32_t i = 0; i < plan->links.count; i++) {
        const PlanLink *link = &plan->links.at[i];
        int32_t price = 0;
        survey->has_one_ways |= link->one_way;
        for (int32_t k = 0; k < link->needs.count; k++) {
            int32_t type = link->needs.at[k];
            survey->is_needed[type] = true;
            if (plan->key_types.at[type].consumed) {
                survey->has_one_currency &= ++price == 1 && (currency == NONE || currency == type);
                survey->has_spending = true;
                currency = type;
            }
        }
    }
    for (int32_t type = 0; type < plan->key_types.count; type++) {
        survey->is_sure[type] = !plan->key_types.at[type].consumed && plan->key_types.at[type].held > 0;
    }
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        Pocket *pocket = &survey->pockets[set_root(survey->sets, node_of(survey, room))];
        pocket->rooms++;
        pocket->holds_boss |= room == plan->boss;
        for (int32_t k = 0; k < plan->rooms.at[room].gives.count; k++) {
            int32_t type = plan->rooms.at[room].gives.at[k];
            bool consumed = plan->key_types.at[type].consumed;
            survey->is_sure[type] |=
                !consumed && survey->core.rooms[room] && !survey->has_one_ways && !survey->has_spending;
            pocket->gives_consumed |= survey->is_needed[type] && consumed;
            pocket->gives_lasting |= survey->is_needed[type] && !consumed;
        }
    }
}

static void survey_link(const Survey *survey, int32_t i)
{
    const PlanLink *link = &survey->blueprint->plan.links.at[i];
    Pocket *pocket = &survey->pockets[set_root(survey->sets, pocket_node(survey, i))];
    pocket->links++;
    pocket->has_rules |= !plan_link_is_free(link);
    pocket->has_doubtful_lock |=
        link->needs.count > 1 || (link->needs.count == 1 && !survey->is_sure[link->needs.at[0]]);
    const int32_t ends[] = {link->from, link->to};
    for (int32_t end = 0; end < COUNT_OF(ends); end++) {
        if (survey->core.rooms[ends[end]]) {
            int32_t region = set_root(survey->sets, node_of(survey, ends[end]));
            pocket->region = pocket->mouths++ == 0 ? region : pocket->region;
            pocket->joins_regions |= region != pocket->region;
        }
    }
}

typedef enum { WORST_WHEN_THERE, WORST_WHEN_LEFT_OUT, MUST_BE_TRIED } Effect;

/* Where more rooms and keys can never hurt. */
static Effect effect_without_traps(const Pocket *pocket)
{
    return pocket->has_doubtful_lock ? MUST_BE_TRIED : WORST_WHEN_LEFT_OUT;
}

static Effect effect_among_traps(const Survey *survey, const Pocket *pocket)
{
    bool is_open_annex = !pocket->has_rules && !pocket->joins_regions;
    bool is_dead_end = pocket->mouths == 1 && pocket->links == pocket->rooms;
    if (pocket->holds_boss || pocket->gives_lasting) {
        return MUST_BE_TRIED;
    }
    /* With no keys, it is of no use to a good player, and gives a bad one more to do. */
    if (!pocket->gives_consumed) {
        return is_open_annex || is_dead_end ? WORST_WHEN_THERE : MUST_BE_TRIED;
    }
    /* A player who is stuck in spite of spare keys would be stuck sooner, or as soon, without them. */
    return is_open_annex && survey->has_one_currency && !survey->has_one_ways ? WORST_WHEN_LEFT_OUT
                                                                              : MUST_BE_TRIED;
}

static Survey survey_pockets(const Blueprint *blueprint, Job *job)
{
    const FloorPlan *plan = &blueprint->plan;
    int32_t nodes = blueprint->spec->nodes.count;
    job_spend(job, 32 * ((int64_t)nodes + plan->links.count));
    const bool *left_out = all_chances(blueprint, job);
    Survey survey = {.blueprint = blueprint,
                     .core = {left_out, rooms_without(blueprint, left_out, job), NULL},
                     .sets = job_nones(job, (size_t)nodes),
                     .pockets = JOB_ZEROED(job, Pocket, nodes),
                     .is_needed = JOB_ZEROED(job, bool, plan->key_types.count),
                     .is_sure = JOB_ZEROED(job, bool, plan->key_types.count)};
    join_sets(&survey);
    survey_keys(&survey);
    for (int32_t i = 0; i < plan->links.count; i++) {
        if (!keeps_link(blueprint, survey.core, i)) {
            survey_link(&survey, i);
        }
    }
    for (int32_t node = 0; node < nodes; node++) {
        survey.pockets[node].group = NONE;
    }
    return survey;
}

Trials plan_trials(const Blueprint *blueprint, Job *job)
{
    Survey survey = survey_pockets(blueprint, job);
    bool has_traps = !blueprint->spec->allow_softlocks && (survey.has_one_ways || survey.has_spending);
    Trials trials = {.base = all_chances(blueprint, job)};
    trials.groups.at = JOB_ZEROED(job, IntList, blueprint->chances.count);
    for (int32_t i = 0; i < blueprint->chances.count; i++) {
        int32_t node = blueprint->chances.at[i];
        Pocket *pocket = &survey.pockets[set_root(survey.sets, node)];
        if (blueprint->spec->nodes.at[node].chance == 0) {
            continue;
        }
        Effect effect = has_traps ? effect_among_traps(&survey, pocket) : effect_without_traps(pocket);
        trials.base[node] = effect != WORST_WHEN_THERE;
        if (effect != MUST_BE_TRIED) {
            continue;
        }
        /* Traps let pockets work together. Without them, each is at its worst alone. */
        if (pocket->group == NONE && (!has_traps || trials.groups.count == 0)) {
            trials.groups.count++;
        }
        pocket->group = pocket->group == NONE ? trials.groups.count - 1 : pocket->group;
        *LIST_PUSH(job, trials.groups.at[pocket->group]) = node;
    }
    return trials;
}
