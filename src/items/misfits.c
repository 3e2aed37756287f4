/*
 * An item finds no spot only after it has tried them all, and in a full room each later item would do so
 * again. So a room remembers what did not fit. A search that is skipped is still charged, at a price that no
 * order of draws changes, so that the limit on steps refuses the same requests with or without this.
 */
#include "items/furnisher.h"

typedef struct Misfit {
    const struct Misfit *next;
    int32_t first_twin;
    int32_t steps;
} Misfit;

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

bool misfit_is_known(Furnisher *furnisher, int32_t index, IntList rooms, MisfitWatch *watch)
{
    int32_t first_twin = furnisher->rules->of_item[index].first_twin;
    const Misfit **list = misfits_of(furnisher, &furnisher->rules->items.at[index], rooms);
    for (const Misfit *misfit = *list; misfit; misfit = misfit->next) {
        if (misfit->first_twin == first_twin) {
            job_spend(furnisher->job, misfit->steps);
            return true;
        }
    }
    *watch = (MisfitWatch){first_twin, rooms, list, count_tables(furnisher, rooms),
                           job_steps_spent(furnisher->job)};
    return false;
}

void misfit_note(Furnisher *furnisher, const MisfitWatch *watch)
{
    enum { QUICK_STEPS = 64 };
    int64_t steps = job_steps_spent(furnisher->job) - watch->steps_spent;
    /* The next search would not pay for a table again. */
    if (count_tables(furnisher, watch->rooms) == watch->tables && steps > QUICK_STEPS && steps <= INT32_MAX) {
        Misfit *misfit = JOB_ARRAY(furnisher->job, Misfit, 1);
        *misfit = (Misfit){*watch->list, watch->first_twin, (int32_t)steps};
        *watch->list = misfit;
    }
}
