/*
 * An item finds no spot only after it has tried them all, and in a full room each later item would do so
 * again. So a room remembers what did not fit. A search that is skipped is still charged, at a price that no
 * order of draws changes, so that the limit on steps refuses the same requests with or without this.
 */
#include "items/furnisher.h"

/* A search of no more steps is not worth its memory. */
enum { QUICK_STEPS = 64 };

typedef struct Misfit {
    const struct Misfit *next;
    int32_t first_twin;
    int32_t steps;
} Misfit;

/* Those that a room builds, and pays for, when it first needs them. */
static int32_t count_tables(const Furnisher *furnisher, IntList rooms)
{
    int32_t count = 0;
    for (int32_t i = 0; i < rooms.count; i++) {
        const Space *space = &furnisher->spaces[rooms.at[i]];
        count += (space->obstacles != NULL) + (space->door_walk != NULL);
    }
    return count;
}

static const Misfit **misfits_of(Furnisher *furnisher, const ItemSpec *item, IntList rooms)
{
    if (item->per == PER_ROOM) {
        return &furnisher->spaces[rooms.at[0]].misfits;
    }
    if (furnisher->placed_at_misfits != furnisher->out->placements.count) {
        furnisher->placed_at_misfits = furnisher->out->placements.count;
        furnisher->misfits = NULL;
    }
    return &furnisher->misfits;
}

int32_t draw_twin_copies(Furnisher *furnisher, int32_t index, IntList rooms, int32_t wanted, Rng *rng)
{
    Job *job = furnisher->job;
    int32_t first_twin = furnisher->rules->of_item[index].first_twin;
    const Misfit **misfits = misfits_of(furnisher, &furnisher->rules->items.at[index], rooms);
    for (const Misfit *misfit = *misfits; misfit; misfit = misfit->next) {
        if (misfit->first_twin == first_twin) {
            job_spend(job, misfit->steps);
            return 0;
        }
    }
    int32_t tables = count_tables(furnisher, rooms);
    int64_t before = job_steps_spent(job);
    int32_t placed = draw_copies(furnisher, index, rooms, wanted, rng);
    int64_t steps = job_steps_spent(job) - before;
    /* The next search would not pay for a table again. */
    if (placed == 0 && steps > QUICK_STEPS && steps <= INT32_MAX
        && count_tables(furnisher, rooms) == tables) {
        Misfit *misfit = JOB_ARRAY(job, Misfit, 1);
        *misfit = (Misfit){*misfits, first_twin, (int32_t)steps};
        *misfits = misfit;
    }
    return placed;
}
