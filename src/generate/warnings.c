#include "generate/warnings.h"

#include "base/limits.h"
#include "items/word_check.h"
#include "progression/mission.h"

void add_legend_markers(const DungeonSpec *spec, Job *job, StringList *markers)
{
    for (int32_t i = 0; i < spec->legend.count; i++) {
        if (*spec->legend.at[i].marker) {
            *LIST_PUSH(job, *markers) = spec->legend.at[i].marker;
        }
    }
}

static void warn_of_unused_legend(const DungeonSpec *spec, WarningList *warnings, Job *job)
{
    bool has_drawing = false;
    for (int32_t i = 0; i < spec->templates.count; i++) {
        has_drawing |= spec->templates.at[i].rows.count > 0;
    }
    if (spec->legend.count > 0 && !has_drawing) {
        warn(
            warnings,
            (Warning){"no_effect", "/legend", "No template has rows, so no tile has a symbol of the legend."},
            job);
    }
}

static void warn_of_corridor_items(ItemList items, WarningList *warnings, Job *job)
{
    for (int32_t i = 0; i < items.count && warnings->count < MOST_WARNINGS; i++) {
        if (items.at[i].placement == SPOT_CORRIDOR) {
            const char *detail = job_format(job,
                                            "These rooms meet door to door, so \"%s\" finds no corridor. Use "
                                            "the layout corridors, packed or graph.",
                                            items.at[i].id);
            warn(warnings, (Warning){"no_effect", job_format(job, "/items/%d/placement", i), detail}, job);
        }
    }
}

void warn_of_idle_fields(const DungeonSpec *spec, WarningList *warnings, Job *job)
{
    warn_of_unused_key_types(spec, warnings, job);
    /* Version 1's replies were released without the others. */
    if (spec->version == FIRST_VERSION) {
        return;
    }
    warn_of_unused_legend(spec, warnings, job);
    warn_of_empty_budgets(spec->budgets, warnings, job);
    if (spec->repeats != REPEATS_ANY && spec->templates.count == 0 && spec->layout != LAYOUT_TEMPLATES) {
        warn(warnings,
             (Warning){"no_effect", "/repeats", "repeats is about templates, and the request has none."},
             job);
    }
    if (has_no_corridors(spec)) {
        warn_of_corridor_items(spec->items, warnings, job);
    }
}

WarningList dungeon_warnings(const DungeonSpec *spec, Job *job)
{
    WarningList warnings = {0};
    WordCheck types = word_check(possible_room_types(spec, job), &warnings, job);
    WordCheck markers = word_check((StringList){0}, &warnings, job);
    add_legend_markers(spec, job, &markers.possible);
    for (int32_t i = 0; i < spec->templates.count; i++) {
        check_room_types(&types, spec->templates.at[i].room_types, "/templates", i);
    }
    check_item_room_types(&types, spec->items, "/items");
    check_item_markers(&markers, spec->items, "/items");
    warn_of_idle_fields(spec, &warnings, job);
    return warnings;
}
