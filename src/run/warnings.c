/* The warnings of a run, whose floors share lists and each know only some room types and markers. */
#include "generate/warnings.h"
#include "items/word_check.h"
#include "run/run.h"

/* Checks the lists that `spec` does not have from `shared`. */
static void check_lists(const DungeonSpec *spec, const DungeonSpec *shared, const char *pointer,
                        WordCheck *types, WordCheck *markers)
{
    Job *job = types->job;
    if (spec->templates.count && spec->templates.at != shared->templates.at) {
        const char *list = job_format(job, "%s/templates", pointer);
        for (int32_t i = 0; i < spec->templates.count; i++) {
            check_room_types(types, spec->templates.at[i].room_types, list, i);
        }
    }
    if (spec->items.count && spec->items.at != shared->items.at) {
        const char *list = job_format(job, "%s/items", pointer);
        check_item_room_types(types, spec->items, list);
        check_item_markers(markers, spec->items, list);
    }
}

/* A list from the top of the run may be there for another floor. */
static void warn_of_own_idle_fields(const RunSpec *spec, int32_t index, WarningList *warnings, Job *job)
{
    const DungeonSpec *floor = &spec->floors.at[index].dungeon;
    WarningList idle = {0};
    warn_of_idle_fields(floor, &idle, job);
    for (int32_t i = 0; i < idle.count; i++) {
        Warning warning = idle.at[i];
        if (!is_in_shared_list(warning.pointer, floor, &spec->shared)) {
            warning.pointer = job_format(job, "/floors/%d%s", index, warning.pointer);
            warn(warnings, warning, job);
        }
    }
}

WarningList run_warnings(const RunSpec *spec, Job *job)
{
    WarningList warnings = {0};
    WordCheck types = word_check((StringList){0}, &warnings, job);
    WordCheck markers = word_check((StringList){0}, &warnings, job);
    bool has_shared_legend = false;
    for (int32_t i = 0; i < spec->floors.count; i++) {
        const DungeonSpec *floor = &spec->floors.at[i].dungeon;
        StringList own = possible_room_types(floor, job);
        for (int32_t k = 0; k < own.count; k++) {
            *LIST_PUSH(job, types.possible) = own.at[k];
        }
        bool shares_legend = floor->legend.at == spec->shared.legend.at;
        if (!shares_legend || !has_shared_legend) {
            add_legend_markers(floor, job, &markers.possible);
        }
        has_shared_legend |= shares_legend;
    }
    check_lists(&spec->shared, &(DungeonSpec){0}, "", &types, &markers);
    warn_of_empty_budgets(spec->shared.budgets, &warnings, job);
    for (int32_t i = 0; i < spec->floors.count; i++) {
        check_lists(&spec->floors.at[i].dungeon, &spec->shared, job_format(job, "/floors/%d", i), &types,
                    &markers);
        warn_of_own_idle_fields(spec, i, &warnings, job);
    }
    return warnings;
}
