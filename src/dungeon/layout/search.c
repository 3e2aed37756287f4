/*
 * The attempts are first rehearsed with a fixed seed. That alone decides whether a request is met, and its
 * lattice stands in should the real seed find none.
 */
#include "base/limits.h"
#include "dungeon/layout/draft.h"

enum { ATTEMPTS_PER_PHASE = 200, BASE_EFFORT = 1000000, EFFORT_PER_ROOM = 1000 };

Brief brief_new(const DungeonSpec *spec, int32_t cell_tiles)
{
    DoorRule any = door_rule_even(EVERY_DOOR_SET);
    return (Brief){.spec = spec, .cell_tiles = cell_tiles, .rules = {any, any, any}};
}

int32_t dead_end_specials(const DungeonSpec *spec)
{
    int32_t count = 0;
    for (int32_t i = 0; i < spec->specials.count; i++) {
        count += spec->specials.at[i].dead_end ? spec->specials.at[i].count : 0;
    }
    return count;
}

bool needs_steering(const DungeonSpec *spec)
{
    return spec->loops || spec->locks || spec->secret_rooms || dead_end_specials(spec);
}

static Draft draft_new(const Brief *brief, Job *job, Rng *rng, Style style, int64_t effort)
{
    const DungeonSpec *spec = brief->spec;
    int32_t passages =
        brief->passage_share > 0 ? MOST_PASSAGES_IN_A_ROW * spec->rooms + LONGEST_DETOUR * spec->loops : 0;
    int32_t capacity = spec->rooms + passages + spec->secret_rooms;
    Draft draft = {.brief = brief,
                   .job = job,
                   .rng = rng,
                   .style = style,
                   .boss = NONE,
                   .max_depth = INT32_MAX,
                   .loops_left = spec->loops,
                   .effort_left = effort};
    draft.lattice = lattice_new(job, capacity, spec->grid_width, spec->grid_height);
    draft.walls.at = JOB_ARRAY(job, int32_t, 3 * capacity + 1);
    draft.boss_rule = brief->rules[ROLE_BOSS];
    draft.boss_rule.fits &= draft.boss_rule.fits & DEAD_END_SETS ? DEAD_END_SETS : EVERY_DOOR_SET;
    if (brief->draws_doors) {
        draft.costs = closing_costs(&brief->rules[ROLE_NORMAL]);
    }
    draft_spend(&draft, 20 + capacity);
    return draft;
}

/* Secret rooms may yet add a cell on each side. */
static bool fits_tile_limit(const Draft *draft)
{
    Box extent = box_grown(lattice_extent(&draft->lattice), draft->brief->spec->secret_rooms > 0);
    return (int64_t)extent.width * extent.height * draft->brief->cell_tiles <= LIMIT_TILES;
}

typedef struct {
    Lattice *lattice;
    Phase phase;
    int32_t lacks[LACK_COUNT];
} Outcome;

static bool run_attempts(const Brief *brief, Job *job, const Seed *seed, Phase last, Outcome *outcome)
{
    const DungeonSpec *spec = brief->spec;
    Rng rng;
    rng_open(&rng, seed, STREAM_LAYOUT, 0);
    for (Phase phase = PHASE_GOOD; phase <= last; phase++) {
        int64_t effort = BASE_EFFORT + EFFORT_PER_ROOM * (int64_t)(spec->rooms + 2 * spec->loops);
        for (int32_t attempt = 0; attempt < ATTEMPTS_PER_PHASE && effort > 0; attempt++) {
            ArenaMark mark = job_mark(job);
            Draft draft = draft_new(brief, job, &rng, choose_style(brief, &rng, phase, attempt), effort);
            Lack lack = spec->rooms > 1 ? complete_draft(&draft) : LACKS_NOTHING;
            lack = lack == LACKS_NOTHING && !fits_tile_limit(&draft) ? LACKS_TILES : lack;
            if (lack == LACKS_NOTHING) {
                *outcome->lattice = draft.lattice;
                outcome->phase = phase;
                return true;
            }
            outcome->lacks[lack]++;
            effort = draft.effort_left;
            job_release(job, mark);
        }
    }
    return false;
}

/* Whether a request asks so little that it needs no rehearsal. */
static bool is_sure(const Brief *brief)
{
    /* A map spans about three cells a room, or up to three times that with passages. */
    int32_t ample_cells = brief->passage_share > 0 ? 16 : 8;
    const DungeonSpec *spec = brief->spec;
    if ((int64_t)spec->rooms * ample_cells * brief->cell_tiles > LIMIT_TILES) {
        return false;
    }
    if (!brief->even_draw) {
        return !needs_steering(spec) && !spec->templates.count && spec->grid_width == NONE
               && spec->grid_height == NONE;
    }
    /* Even growth jams only once it has reached all four edges of its grid. */
    return spec->grid_width == NONE || spec->grid_height == NONE
           || spec->rooms < spec->grid_width + spec->grid_height;
}

Lack search_lattice(const Brief *brief, Job *job, const Seed *seed, Lattice *out)
{
    static const Seed rehearsal_seed = {{0}, 0};
    if ((int64_t)(brief->spec->rooms + brief->spec->secret_rooms) * brief->cell_tiles > LIMIT_TILES) {
        return LACKS_TILES;
    }
    Outcome outcome = {.lattice = out};
    if (is_sure(brief) && run_attempts(brief, job, seed, PHASE_GOOD, &outcome)) {
        return LACKS_NOTHING;
    }
    if (run_attempts(brief, job, &rehearsal_seed, PHASE_ANY, &outcome)) {
        run_attempts(brief, job, seed, outcome.phase, &outcome);
        return LACKS_NOTHING;
    }
    Lack commonest = LACKS_ROOMS;
    for (Lack lack = LACKS_ROOMS; lack < LACK_COUNT; lack++) {
        commonest = outcome.lacks[lack] > outcome.lacks[commonest] ? lack : commonest;
    }
    return commonest;
}
