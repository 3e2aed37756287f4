#include "items/word_check.h"

#include "base/spelling.h"

WordCheck word_check(StringList possible, WarningList *warnings, Job *job)
{
    return (WordCheck){job, possible, {0}, warnings};
}

static bool is_possible(WordCheck *check, const char *word)
{
    enum { FEW_TYPES = 16 };
    if (check->possible.count <= FEW_TYPES) {
        job_spend(check->job, FEW_TYPES);
        return string_list_has(check->possible, word);
    }
    if (!check->index.slots) {
        check->index = names_new(check->job, check->possible.count);
        for (int32_t i = 0; i < check->possible.count; i++) {
            names_add(&check->index, check->possible.at[i], i);
        }
    }
    return names_find(&check->index, word) != NONE;
}

static const char *near_miss(const WordCheck *check, const char *word)
{
    Spelling spelling = {.typed = word};
    job_spend(check->job, 16 * (int64_t)check->possible.count);
    for (int32_t i = 0; i < check->possible.count; i++) {
        spelling_consider(&spelling, check->possible.at[i]);
    }
    return spelling_hint(&spelling, check->job);
}

static const char *advice(const WordCheck *check, const char *word)
{
    return strcmp(word, "corridor") == 0 ? " A corridor is a link, not a room." : near_miss(check, word);
}

void check_room_types(WordCheck *check, StringList words, const char *list, int32_t index)
{
    Job *job = check->job;
    for (int32_t i = 0; i < words.count && check->warnings->count < MOST_WARNINGS; i++) {
        if (!is_possible(check, words.at[i])) {
            const char *pointer = job_format(job, "%s/%d/roomTypes/%d", list, index, i);
            const char *detail = job_format(job, "No room can have the type \"%s\", so it matches none.%s",
                                            words.at[i], advice(check, words.at[i]));
            warn(check->warnings, (Warning){"unknown_room_type", pointer, detail}, job);
        }
    }
}

void check_item_room_types(WordCheck *check, ItemList items, const char *list)
{
    for (int32_t i = 0; i < items.count; i++) {
        check_room_types(check, items.at[i].room_types, list, i);
    }
}

void check_item_markers(WordCheck *check, ItemList items, const char *list)
{
    Job *job = check->job;
    for (int32_t i = 0; i < items.count && check->warnings->count < MOST_WARNINGS; i++) {
        const char *marker = items.at[i].marker;
        if (*marker && !is_possible(check, marker)) {
            const char *pointer = job_format(job, "%s/%d/marker", list, i);
            const char *detail =
                job_format(job, "No legend has the marker \"%s\", so the item matches no room.%s", marker,
                           near_miss(check, marker));
            warn(check->warnings, (Warning){"unknown_marker", pointer, detail}, job);
        }
    }
}
