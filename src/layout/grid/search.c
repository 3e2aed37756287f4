/*
 * The attempts are first rehearsed with a fixed seed. That alone decides whether a request is met, and its
 * lattice stands in should the real seed find none.
 */
#include "layout/grid/search.h"
#include "base/limits.h"
#include "layout/grid/attempt.h"

enum { ATTEMPTS_PER_PHASE = 200, BASE_EFFORT = 1000000, EFFORT_PER_ROOM = 1000 };

const Seed rehearsal_seed = {.floor = 0};

static Attempt attempt_new(const GridConstraints *constraints, Job *job, Rng *rng, Strategy strategy,
                           int64_t effort)
{
    const DungeonSpec *spec = constraints->spec;
    int32_t passages = constraints->passage_share > 0
                           ? MOST_PASSAGES_IN_A_ROW * spec->rooms + LONGEST_DETOUR * spec->loops
                           : 0;
    int32_t capacity = spec->rooms + passages + spec->secret_rooms;
    Attempt attempt = {.constraints = constraints,
                       .job = job,
                       .rng = rng,
                       .strategy = strategy,
                       .boss = NONE,
                       .max_depth = INT32_MAX,
                       .loops_left = spec->loops,
                       .effort_left = effort};
    attempt.lattice = lattice_new(job, capacity, spec->grid_width, spec->grid_height);
    attempt.walls.at = JOB_ARRAY(job, int32_t, 3 * capacity + 1);
    attempt.boss_rule = constraints->rules[ROLE_BOSS];
    attempt.boss_rule.fits &= attempt.boss_rule.fits & DEAD_END_SETS ? DEAD_END_SETS : EVERY_DOOR_SET;
    if (constraints->draws_doors) {
        attempt.costs = closing_costs(&constraints->rules[ROLE_NORMAL]);
    }
    attempt_use_effort(&attempt, 20 + capacity);
    return attempt;
}

/* Secret rooms may yet add a cell on each side. */
static bool fits_tile_limit(const Attempt *attempt)
{
    Box extent = box_grown(lattice_extent(&attempt->lattice), attempt->constraints->spec->secret_rooms > 0);
    return (int64_t)extent.width * extent.height * attempt->constraints->cell_tiles <= LIMIT_TILES;
}

typedef struct {
    Lattice *lattice;
    Phase phase;
    int32_t times_unmet[UNMET_COUNT];
} SearchResult;

static bool run_attempts(const GridConstraints *constraints, Job *job, Rng *rng, Phase last,
                         SearchResult *result)
{
    const DungeonSpec *spec = constraints->spec;

    for (Phase phase = PHASE_GOOD; phase <= last; phase++) {
        int64_t effort = BASE_EFFORT + EFFORT_PER_ROOM * (int64_t)(spec->rooms + 2 * spec->loops);
        for (int32_t number = 0; number < ATTEMPTS_PER_PHASE && effort > 0; number++) {
            ArenaMark mark = job_mark(job);
            Attempt attempt =
                attempt_new(constraints, job, rng, choose_strategy(constraints, rng, phase, number), effort);
            Unmet unmet = spec->rooms > 1 ? build_lattice(&attempt) : UNMET_NOTHING;
            unmet = unmet == UNMET_NOTHING && !fits_tile_limit(&attempt) ? UNMET_TILES : unmet;
            if (unmet == UNMET_NOTHING) {
                *result->lattice = attempt.lattice;
                result->phase = phase;
                return true;
            }
            result->times_unmet[unmet]++;
            effort = attempt.effort_left;
            job_release(job, mark);
        }
    }
    return false;
}

/* Whether a request asks so little that it needs no rehearsal. */
static bool is_sure(const GridConstraints *constraints)
{
    /* A map spans about three cells a room, or up to three times that with passages. */
    int32_t ample_cells = constraints->passage_share > 0 ? 16 : 8;
    const DungeonSpec *spec = constraints->spec;
    if ((int64_t)spec->rooms * ample_cells * constraints->cell_tiles > LIMIT_TILES) {
        return false;
    }
    if (!constraints->even_draw) {
        return !needs_steering(spec) && !spec->templates.count && spec->grid_width == NONE
               && spec->grid_height == NONE;
    }
    /* Even growth jams only once it has reached all four edges of its grid. */
    return spec->grid_width == NONE || spec->grid_height == NONE
           || spec->rooms < spec->grid_width + spec->grid_height;
}

Unmet try_lattices(const GridConstraints *constraints, Job *job, Rng *rng, Rehearsal *out)
{
    SearchResult result = {.lattice = &out->lattice};
    out->is_done = run_attempts(constraints, job, rng, PHASE_ANY, &result);
    out->phase = result.phase;
    if (out->is_done) {
        return UNMET_NOTHING;
    }
    Unmet commonest = UNMET_ROOMS;
    for (Unmet unmet = UNMET_ROOMS; unmet < UNMET_COUNT; unmet++) {
        commonest = result.times_unmet[unmet] > result.times_unmet[commonest] ? unmet : commonest;
    }
    return commonest;
}

static Unmet rehearse(const GridConstraints *constraints, Job *job, Rehearsal *out)
{
    Rng rng;
    rng_open(&rng, &rehearsal_seed, STREAM_LAYOUT, 0);
    return try_lattices(constraints, job, &rng, out);
}

Unmet rehearse_lattice(const GridConstraints *constraints, Job *job, Rehearsal *out)
{
    const DungeonSpec *spec = constraints->spec;
    *out = (Rehearsal){.phase = PHASE_GOOD};
    if ((int64_t)(spec->rooms + spec->secret_rooms) * constraints->cell_tiles > LIMIT_TILES) {
        return UNMET_TILES;
    }
    return is_sure(constraints) ? UNMET_NOTHING : rehearse(constraints, job, out);
}

Unmet search_lattice(const GridConstraints *constraints, const Rehearsal *rehearsal, Job *job,
                     const Seed *seed, Lattice *out)
{
    SearchResult result = {.lattice = out};
    Rng rng;
    rng_open(&rng, seed, STREAM_LAYOUT, 0);
    if (run_attempts(constraints, job, &rng, rehearsal->phase, &result)) {
        return UNMET_NOTHING;
    }
    if (rehearsal->is_done) {
        *out = lattice_copy(job, &rehearsal->lattice);
        return UNMET_NOTHING;
    }
    Rehearsal late;
    Unmet unmet = rehearse(constraints, job, &late);
    return unmet == UNMET_NOTHING ? search_lattice(constraints, &late, job, seed, out) : unmet;
}
