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

static bool prepare_table(Loot *loot, int32_t index, int32_t floor, NameIndex *things, int32_t *thing_count)
{
    Job *job = loot->job;
    Table *table = &loot->tables[index];
    int32_t count = table->spec->entries.count;
    table->entries = JOB_ARRAY(job, Entry, count);
    table->always.at = JOB_ARRAY(job, int32_t, count);
    table->drawn = JOB_ARRAY(job, int32_t, count);
    int64_t *weights = JOB_ARRAY(job, int64_t, count);
    for (int32_t i = 0; i < count; i++) {
        const EntrySpec *spec = &table->spec->entries.at[i];
        Entry *entry = &table->entries[i];
        *entry = (Entry){spec, *spec->table ? loot_find(loot, spec->table) : NONE,
                         *spec->id ? names_add(things, spec->id, *thing_count) : NONE};
        *thing_count += entry->thing == *thing_count;
        if (*spec->table && entry->table == NONE) {
            return loot_refuse_unknown(job, job_format(job, "/tables/%d/entries/%d/table", index, i),
                                       spec->table);
        }
        bool on_floor = floor >= spec->min_floor && (spec->max_floor == NONE || floor <= spec->max_floor);
        weights[i] = on_floor && !spec->always ? spec->weight : 0;
        if (on_floor && spec->always) {
            table->always.at[table->always.count++] = i;
        }
    }
    table->weights = tally_from(weights, count);
    return check_weights(table->spec, index, job);
}

/* Stops just past `limit`, so that products of extents cannot overflow. */
static int64_t capped(int64_t value, int64_t limit)
{
    return value > limit ? limit + 1 : value;
}

static Extent entry_extent(const Loot *loot, const Entry *entry)
{
    int64_t most = entry->spec->max;
    if (entry->table == NONE) {
        return (Extent){1, entry->thing == NONE ? 0 : most, 0};
    }
    Extent inner = loot->tables[entry->table].extent;
    return (Extent){capped(most * inner.rolls + 1, LIMIT_LOOT_ROLLS),
                    capped(most * inner.amount, LIMIT_LOOT_AMOUNT), inner.depth};
}

static Extent table_extent(const Loot *loot, const Table *table)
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
    int64_t all_rolls = always.rolls + rolls * drawn.rolls;
    return (Extent){all_rolls ? all_rolls : 1, always.amount + rolls * drawn.amount, always.depth + 1};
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

/* Recurses at most LIMIT_TABLES deep. */
static bool measure(Loot *loot, int32_t index)
{
    Table *table = &loot->tables[index];
    if (table->visit == VISITED) {
        return true;
    }
    table->visit = VISITING;
    for (int32_t i = 0; i < table->spec->entries.count; i++) {
        int32_t inner = table->entries[i].table;
        if (inner != NONE && loot->tables[inner].visit == VISITING) {
            return job_fail(
                loot->job, ERROR_CIRCULAR_TABLES,
                job_format(loot->job, "/tables/%d/entries/%d/table", index, i),
                "Table \"%s\" names \"%s\", which leads back to it in a circle. Remove one of the entries.",
                table->spec->id, loot->tables[inner].spec->id);
        }
        if (inner != NONE && !measure(loot, inner)) {
            return false;
        }
    }
    table->visit = VISITED;
    table->extent = table_extent(loot, table);
    return check_extent(table, index, loot->job);
}

Loot *loot_prepare(TableList tables, int32_t floor, Job *job)
{
    Loot *loot = JOB_ARRAY(job, Loot, 1);
    *loot = (Loot){
        .job = job, .ids = names_new(job, tables.count), .tables = JOB_ZEROED(job, Table, tables.count)};
    int32_t entry_count = 0;
    for (int32_t i = 0; i < tables.count; i++) {
        names_add(&loot->ids, tables.at[i].id, i);
        loot->tables[i].spec = &tables.at[i];
        entry_count += tables.at[i].entries.count;
    }
    NameIndex things = names_new(job, entry_count);
    int32_t thing_count = 0;
    for (int32_t i = 0; i < tables.count; i++) {
        if (!prepare_table(loot, i, floor, &things, &thing_count)) {
            return NULL;
        }
    }
    for (int32_t i = 0; i < tables.count; i++) {
        if (!measure(loot, i)) {
            return NULL;
        }
    }
    loot->drop.at = JOB_ARRAY(job, Stack, thing_count);
    loot->things = JOB_ARRAY(job, int32_t, thing_count);
    loot->stack_of = job_nones(job, (size_t)thing_count);
    return loot;
}

int32_t loot_find(const Loot *loot, const char *id)
{
    return names_find(&loot->ids, id);
}

bool loot_refuse_unknown(Job *job, const char *pointer, const char *id)
{
    return job_fail(job, ERROR_UNKNOWN_ID, pointer,
                    "There is no table \"%s\" in tables. Ids are case-sensitive.", id);
}

int64_t loot_most_rolls(const Loot *loot, int32_t table)
{
    return loot->tables[table].extent.rolls;
}
