#include "layout/grid/planned/door_options.h"

#include "layout/grid/template_set.h"

bool door_options_prepare(const RoomLibrary *library, Job *job, DoorOptions *out)
{
    const DungeonSpec *spec = library->spec;
    int32_t count = library->templates.count;
    int32_t roles = ROLE_SPECIAL + spec->specials.count;
    *out = (DoorOptions){.library = library,
                         .is_plentiful = spec->repeats == REPEATS_ANY,
                         .pool_of = JOB_ARRAY(job, int32_t, roles),
                         .first_footprint = job_nones(job, (size_t)count),
                         .most_cells = 1};
    for (int32_t role = 0; role < roles; role++) {
        out->pool_of[role] = room_library_pool(library, role_type(spec, role), job);
    }
    for (int32_t i = 0; i < count; i++) {
        const TemplateSpec *source = library->templates.at[i].spec;
        out->is_plentiful &=
            source->min == 0 && source->max == NONE && source->min_depth == 0 && source->max_depth == NONE;
        if (library->templates.at[i].min > 0) {
            *LIST_PUSH(job, out->with_min) = i;
        }
        if (template_spans_cells(source)) {
            out->first_footprint[i] = out->footprints.count;
            if (!footprints_add(library, i, job, &out->footprints)) {
                return false;
            }
            out->most_cells = max32(out->most_cells, out->footprints.at[out->first_footprint[i]].cells.count);
        }
    }
    return true;
}

/* Each set of doors that is part of `doors`, the empty one too. */
static DoorSets parts_of(Sides doors)
{
    DoorSets sets = 1;
    for (Sides part = doors; part; part = (part - 1) & doors) {
        sets |= 1U << part;
    }
    return sets;
}

/* A template that has just the right doors goes before a sealed one, unless templates may run out. */
static DoorSets served_sets(const DoorOptions *options, const PoolOptions *pool, const RoomTemplate *entry,
                            int32_t orientation)
{
    Sides doors = sides_oriented(entry->doors, orientation);
    DoorSets parts = entry->spares_doors ? parts_of(doors)
                     : !pool->seals      ? 0
                                         : parts_of(doors) & ~(options->is_plentiful ? pool->exact : 0);
    return parts | 1U << doors | 1;
}

uint32_t fitting_orientations(const DoorOptions *options, const PoolOptions *pool, int32_t index, Sides doors)
{
    const RoomTemplate *entry = &options->library->templates.at[index];
    uint32_t found = 0;
    for (int32_t i = 0; options->first_footprint[index] == NONE && i < entry->orientations.count; i++) {
        int32_t orientation = entry->orientations.at[i];
        found |=
            door_sets_have(served_sets(options, pool, entry, orientation), doors) ? 1U << orientation : 0;
    }
    return found;
}

static void add_option(TemplatePool *list, int32_t index, int64_t weight, Job *job)
{
    list->weights_so_far = job_extend(job, list->weights_so_far, list->count, sizeof *list->weights_so_far);
    list->weights_so_far[list->count] = weight + (list->count ? list->weights_so_far[list->count - 1] : 0);
    *LIST_PUSH(job, *list) = index;
}

static void add_template(const DoorOptions *options, PoolOptions *pool, int32_t index, int64_t *set_weights,
                         Job *job)
{
    const RoomTemplate *entry = &options->library->templates.at[index];
    int64_t weight = entry->spec->weight;
    pool->all_weights += weight;
    if (options->first_footprint[index] != NONE) {
        add_option(&pool->spanning, index, weight, job);
        return;
    }
    DoorSets all = 0;
    for (int32_t i = 0; i < entry->orientations.count; i++) {
        DoorSets sets = served_sets(options, pool, entry, entry->orientations.at[i]);
        job_spend(job, 8 + 4 * bits_count(sets));
        for (all |= sets; sets; sets &= sets - 1) {
            set_weights[bits_first(sets)] += 1 + weight * ORIENTATIONS / entry->orientations.count;
        }
    }
    for (; all; all &= all - 1) {
        add_option(&pool->by_doors[bits_first(all)], index, weight, job);
    }
}

static void fill_pool(const DoorOptions *options, PoolOptions *pool, const TemplatePool *templates, Job *job)
{
    for (int32_t i = 0; pool->seals && i < templates->count; i++) {
        const RoomTemplate *entry = &options->library->templates.at[templates->at[i]];
        for (int32_t j = 0;
             options->first_footprint[templates->at[i]] == NONE && j < entry->orientations.count; j++) {
            pool->exact |= 1U << sides_oriented(entry->doors, entry->orientations.at[j]);
        }
    }
    int64_t weights[DOOR_SET_COUNT] = {0};
    for (int32_t i = 0; i < templates->count; i++) {
        add_template(options, pool, templates->at[i], weights, job);
    }
    /* Every template serves the empty set, so its weight is the greatest. */
    int32_t shift = max32(0, bits_width((uint64_t)weights[0] | 1) - 24);
    for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
        pool->rule.fits |= weights[doors] > 0 ? 1U << doors : 0;
        pool->rule.weights[doors] = weights[doors] > 0 ? max32(1, (int32_t)(weights[doors] >> shift)) : 0;
    }
}

void door_options_seal(DoorOptions *options, SealedRooms sealed, Job *job)
{
    const RoomLibrary *library = options->library;
    options->pools = JOB_ZEROED(job, PoolOptions, library->pools.count);
    for (int32_t i = 0; i < library->pools.count; i++) {
        options->pools[i].seals = sealed >= (i == options->pool_of[ROLE_NORMAL] ? SEALS_ALL : SEALS_TYPED);
        fill_pool(options, &options->pools[i], &library->pools.at[i], job);
    }
    options->costs = closing_costs(&role_options(options, ROLE_NORMAL)->rule);
}
