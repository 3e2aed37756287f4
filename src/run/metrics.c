#include "run/metrics.h"

#include "base/spelling.h"

enum { BOSS_DEPTH, DEAD_ENDS, SOLUTION_LENGTH, LONGEST_LINK, WIDTH, HEIGHT, UNPLACED, FIRST_ITEM };

StringList metric_names(const PreparedDungeon *prepared, Job *job)
{
    static const char *const own[FIRST_ITEM] = {"bossDepth", "deadEnds", "solutionLength", "longestLink",
                                                "width",     "height",   "unplaced"};
    ItemList items = prepared->spec->items;
    const LootTables *tables = &prepared->item_rules.loot_tables;
    int32_t count = FIRST_ITEM + items.count + tables->thing_count;
    const char **names = JOB_ZEROED(job, const char *, count);
    memcpy((void *)names, own, sizeof own);
    for (int32_t i = 0; i < items.count; i++) {
        names[FIRST_ITEM + i] = job_format(job, "item:%s", items.at[i].id);
    }
    const char **things = names + FIRST_ITEM + items.count;
    for (const Table *table = tables->tables.at; table < tables->tables.at + tables->tables.count; table++) {
        for (const Entry *entry = table->entries; entry < table->entries + table->spec->entries.count;
             entry++) {
            if (entry->thing != NONE && !things[entry->thing]) {
                things[entry->thing] = job_format(job, "loot:%s", entry->spec->id);
            }
        }
    }
    return (StringList){names, count};
}

/* The word before a colon ignores case, as fixed words do. The id after it does not. */
static bool is_metric(const char *name, const char *typed)
{
    for (; *name && *name != ':'; name++, typed++) {
        if ((*name | 0x20) != (*typed | 0x20)) {
            return false;
        }
    }
    return strcmp(name, typed) == 0;
}

int32_t metric_find(StringList names, const char *typed, const char *pointer, Job *job)
{
    job_spend(job, 4 * (int64_t)names.count);
    for (int32_t i = 0; i < names.count; i++) {
        if (is_metric(names.at[i], typed)) {
            return i;
        }
    }
    Spelling spelling = {.typed = typed};
    job_spend(job, 64 * (int64_t)names.count);
    for (int32_t i = 0; i < names.count; i++) {
        spelling_consider(&spelling, names.at[i]);
    }
    job_fail(job, ERROR_UNKNOWN_ID, pointer,
             "There is no metric \"%s\".%s The metrics are bossDepth, deadEnds, solutionLength, longestLink, "
             "width, height, unplaced, item:ID for each item, and loot:ID for each id in the tables.",
             typed, spelling_hint(&spelling, job));
    return NONE;
}

static void measure_links(const Dungeon *dungeon, int64_t *values, Job *job)
{
    int32_t *links = JOB_ZEROED(job, int32_t, dungeon->rooms.count);
    for (const Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        links[link->from]++;
        links[link->to]++;
        values[LONGEST_LINK] = max32((int32_t)values[LONGEST_LINK], link->path.count);
    }
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        values[DEAD_ENDS] += links[i] == 1;
    }
}

/* The links between two rooms, by the shortest way through doors whose keys are held. */
static int32_t walk_length(const Dungeon *dungeon, int32_t start, int32_t goal, int32_t keys_held, Job *job)
{
    ArenaMark mark = job_mark(job);
    job_spend(job, 4 * ((int64_t)dungeon->rooms.count + dungeon->links.count));
    int32_t *first_end = job_nones(job, (size_t)dungeon->rooms.count);
    int32_t *next_end = JOB_ARRAY(job, int32_t, 2 * dungeon->links.count);
    for (int32_t end = 0; end < 2 * dungeon->links.count; end++) {
        const Link *link = &dungeon->links.at[end / 2];
        if (!link->secret && link->lock <= keys_held) {
            int32_t *first = &first_end[end % 2 ? link->to : link->from];
            next_end[end] = *first;
            *first = end;
        }
    }
    int32_t *distances = job_nones(job, (size_t)dungeon->rooms.count);
    int32_t *queue = JOB_ARRAY(job, int32_t, dungeon->rooms.count);
    distances[start] = 0;
    queue[0] = start;
    for (int32_t i = 0, count = 1; i < count; i++) {
        for (int32_t end = first_end[queue[i]]; end != NONE; end = next_end[end]) {
            int32_t other = end % 2 ? dungeon->links.at[end / 2].from : dungeon->links.at[end / 2].to;
            if (distances[other] == NONE) {
                distances[other] = distances[queue[i]] + 1;
                queue[count++] = other;
            }
        }
    }
    int32_t length = distances[goal];
    job_release(job, mark);
    return length;
}

/* In rooms. A level of version 1 has no solution of its own: its walk fetches the keys in their order. */
static int64_t solution_length(const Dungeon *dungeon, Job *job)
{
    if (dungeon->solution.count || dungeon->keys.count == 0) {
        return dungeon->solution.count ? dungeon->solution.count
                                       : dungeon->rooms.at[dungeon->boss.room].depth + 1;
    }
    int64_t length = 1;
    for (int32_t held = 0, room = dungeon->entrance.room; held <= dungeon->keys.count; held++) {
        int32_t goal = held < dungeon->keys.count ? dungeon->keys.at[held].mark.room : dungeon->boss.room;
        length += walk_length(dungeon, room, goal, held, job);
        room = goal;
    }
    return length;
}

void measure_level(const Dungeon *dungeon, int64_t *values, Job *job)
{
    const Furnishing *furnishing = &dungeon->furnishing;
    job_spend(job, (int64_t)dungeon->rooms.count + dungeon->links.count + furnishing->placements.count);
    values[BOSS_DEPTH] = dungeon->rooms.at[dungeon->boss.room].depth;
    values[SOLUTION_LENGTH] = solution_length(dungeon, job);
    values[WIDTH] = dungeon->tiles.width;
    values[HEIGHT] = dungeon->tiles.height;
    measure_links(dungeon, values, job);
    for (int32_t i = 0; i < furnishing->unplaced.count; i++) {
        values[UNPLACED] += furnishing->unplaced.at[i].missing;
    }
    int64_t *things = values + FIRST_ITEM + furnishing->items.count;
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        const Placement *copy = &furnishing->placements.at[i];
        values[FIRST_ITEM + copy->item]++;
        for (int32_t k = 0; k < copy->loot.count; k++) {
            things[copy->loot.at[k].thing] += copy->loot.at[k].count;
        }
    }
}
