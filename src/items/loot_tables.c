#include "items/loot_tables.h"

#include "base/limits.h"

static bool check_weights(const TableSpec *spec, int32_t index, Job *job)
{
    int32_t drawable = 0;
    bool has_always = false;
    for (int32_t i = 0; i < spec->entries.count; i++) {
        has_always |= spec->entries.at[i].always;
        drawable += !spec->entries.at[i].always && spec->entries.at[i].weight > 0;
    }
    if (drawable == 0 && !has_always) {
        return job_fail(job, ERROR_INVALID_VALUE, job_format(job, "/tables/%d/entries", index),
                        "Every weight of table \"%s\" is 0. Give an entry a weight above 0.", spec->id);
    }
    return !spec->unique || drawable == 0 || spec->min_rolls <= drawable
           || job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/tables/%d/minRolls", index),
                       "Table \"%s\" cannot draw %d unique entries from %d. Lower minRolls, or add entries.",
                       spec->id, spec->min_rolls, drawable);
}

static bool link_entries(LootTables *loot, int32_t index, NameIndex *things, Job *job)
{
    Table *table = &loot->tables.at[index];
    table->entries = JOB_ARRAY(job, Entry, table->spec->entries.count);
    for (int32_t i = 0; i < table->spec->entries.count; i++) {
        const EntrySpec *spec = &table->spec->entries.at[i];
        Entry *entry = &table->entries[i];
        *entry = (Entry){spec, *spec->table ? loot_tables_find(loot, spec->table, job) : NONE,
                         *spec->id ? names_add(things, spec->id, loot->thing_count) : NONE};
        loot->thing_count += entry->thing == loot->thing_count;
        if (*spec->table && entry->table == NONE) {
            return refuse_unknown_table(job, job_format(job, "/tables/%d/entries/%d/table", index, i),
                                        spec->table);
        }
    }
    const char *fallback = table->spec->fallback;
    table->fallback = *fallback ? loot_tables_find(loot, fallback, job) : NONE;
    if (*fallback && table->fallback == NONE) {
        return refuse_unknown_table(job, job_format(job, "/tables/%d/fallback", index), fallback);
    }
    return check_weights(table->spec, index, job);
}

/* Stops just past `limit`, so that products of extents cannot overflow. */
static int64_t capped(int64_t value, int64_t limit)
{
    return value > limit ? limit + 1 : value;
}

static Extent entry_extent(const LootTables *loot, const Entry *entry)
{
    int64_t most = entry->spec->max;
    if (entry->table == NONE) {
        return (Extent){1, entry->thing == NONE ? 0 : most, 0};
    }
    Extent inner = loot->tables.at[entry->table].extent;
    return (Extent){capped(most * inner.rolls + 1, LIMIT_LOOT_ROLLS),
                    capped(most * inner.amount, LIMIT_LOOT_AMOUNT), inner.depth};
}

static Extent table_extent(const LootTables *loot, const Table *table)
{
    Extent always = {0};
    Extent drawn = {0};
    for (int32_t i = 0; i < table->spec->entries.count; i++) {
        const Entry *entry = &table->entries[i];
        Extent extent = entry_extent(loot, entry);
        always.depth = max32(always.depth, extent.depth);
        if (entry->spec->always) {
            always.rolls += extent.rolls;
            always.amount += extent.amount;
        } else if (entry->spec->weight > 0) {
            drawn.rolls = extent.rolls > drawn.rolls ? extent.rolls : drawn.rolls;
            drawn.amount = extent.amount > drawn.amount ? extent.amount : drawn.amount;
        }
    }
    const TableSpec *spec = table->spec;
    int64_t rolls = spec->unique ? min32(spec->max_rolls, spec->entries.count) : spec->max_rolls;
    Extent fallback = table->fallback == NONE ? (Extent){0} : loot->tables.at[table->fallback].extent;
    int64_t all_rolls = always.rolls + rolls * drawn.rolls + fallback.rolls;
    return (Extent){all_rolls ? all_rolls : 1, always.amount + rolls * drawn.amount + fallback.amount,
                    max32(always.depth, fallback.depth) + 1};
}

static bool depends_on_depth(const LootTables *loot, const Table *table)
{
    bool depends = table->fallback != NONE && loot->tables.at[table->fallback].depends_on_depth;
    for (const Entry *entry = table->entries; entry < table->entries + table->spec->entries.count; entry++) {
        depends |= entry->spec->min_depth > 0 || entry->spec->max_depth != NONE
                   || (entry->table != NONE && loot->tables.at[entry->table].depends_on_depth);
    }
    return depends;
}

static bool check_extent(const Table *table, int32_t index, Job *job)
{
    const struct {
        int64_t value;
        int limit;
        const char *name;
    } limits[] = {
        {table->extent.depth, LIMIT_TABLE_DEPTH, "table nesting"},
        {table->extent.rolls, LIMIT_LOOT_ROLLS, "loot rolls"},
        {table->extent.amount, LIMIT_LOOT_AMOUNT, "loot amount"},
    };
    for (int32_t i = 0; i < COUNT_OF(limits); i++) {
        if (limits[i].value > limits[i].limit) {
            return job_fail(
                job, ERROR_LIMIT_EXCEEDED, job_format(job, "/tables/%d", index),
                "One drop of table \"%s\", with the tables that it names, can pass the %s limit of %d. "
                "Lower maxRolls or max, or nest fewer tables.",
                table->spec->id, limits[i].name, limits[i].limit);
        }
    }
    return true;
}

typedef enum { UNVISITED, VISITING, VISITED } Visit;

typedef struct {
    int32_t table;
    int32_t entry; /* the one after the last stands for the fallback */
} WalkStep;

static bool refuse_circle(const LootTables *loot, WalkStep step, int32_t inner, Job *job)
{
    const TableSpec *spec = loot->tables.at[step.table].spec;
    const char *other = loot->tables.at[inner].spec->id;
    if (step.entry == spec->entries.count) {
        return job_fail(
            job, ERROR_CIRCULAR_TABLES, job_format(job, "/tables/%d/fallback", step.table),
            "Table \"%s\" falls back on \"%s\", which leads back to it in a circle. Remove one of "
            "the fallbacks or entries.",
            spec->id, other);
    }
    return job_fail(
        job, ERROR_CIRCULAR_TABLES, job_format(job, "/tables/%d/entries/%d/table", step.table, step.entry),
        "Table \"%s\" names \"%s\", which leads back to it in a circle. Remove one of the entries.", spec->id,
        other);
}

/* Inner tables first. `path` has room for every table: a chain of them would overflow a small call stack. */
static bool measure(LootTables *loot, int32_t first, Visit *visits, WalkStep *path, Job *job)
{
    path[0] = (WalkStep){first, 0};
    for (int32_t depth = visits[first] != VISITED; depth > 0;) {
        WalkStep *step = &path[depth - 1];
        Table *table = &loot->tables.at[step->table];
        visits[step->table] = VISITING;
        int32_t count = table->spec->entries.count;
        if (step->entry > count) {
            visits[step->table] = VISITED;
            table->extent = table_extent(loot, table);
            table->depends_on_depth = depends_on_depth(loot, table);
            if (!check_extent(table, step->table, job)) {
                return false;
            }
            depth--;
            continue;
        }
        int32_t inner = step->entry == count ? table->fallback : table->entries[step->entry].table;
        if (inner != NONE && visits[inner] == VISITING) {
            return refuse_circle(loot, *step, inner, job);
        }
        step->entry++;
        if (inner != NONE && visits[inner] != VISITED) {
            path[depth++] = (WalkStep){inner, 0};
        }
    }
    return true;
}

bool loot_tables_prepare(TableList specs, Job *job, LootTables *out)
{
    *out = (LootTables){names_new(job, specs.count), {JOB_ZEROED(job, Table, specs.count), specs.count}, 0};
    int32_t entry_count = 0;
    for (int32_t i = 0; i < specs.count; i++) {
        names_add(&out->ids, specs.at[i].id, i);
        out->tables.at[i].spec = &specs.at[i];
        entry_count += specs.at[i].entries.count;
    }
    NameIndex things = names_new(job, entry_count);
    for (int32_t i = 0; i < specs.count; i++) {
        if (!link_entries(out, i, &things, job)) {
            return false;
        }
    }
    Visit *visits = JOB_ZEROED(job, Visit, specs.count);
    WalkStep *path = JOB_ARRAY(job, WalkStep, specs.count);
    for (int32_t i = 0; i < specs.count; i++) {
        if (!measure(out, i, visits, path, job)) {
            return false;
        }
    }
    return true;
}

int32_t loot_tables_find(const LootTables *tables, const char *id, Job *job)
{
    return names_find_shared(&tables->ids, id, job);
}

bool refuse_unknown_table(Job *job, const char *pointer, const char *id)
{
    return job_fail(job, ERROR_UNKNOWN_ID, pointer,
                    "There is no table \"%s\" in tables. Ids are case-sensitive.", id);
}
