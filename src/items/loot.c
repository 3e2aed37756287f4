#include "items/loot.h"

#include "base/limits.h"
#include "base/tally.h"

enum { STEPS_PER_ROLL = 8 };

typedef struct Scope Scope;

/* A table as it is on this floor, at one depth, and under one chain of tables with `once`. */
typedef struct {
    const Table *table;
    Scope *inside; /* of its entries; a new one if it has `once` itself */
    int32_t depth; /* that the rest is for; NONE at first */
    IntList always;
    Tally weights;      /* by entry; 0 for one that is not drawn, or was found to be spent */
    int32_t first_live; /* no entry before it can drop anything more */
    int32_t *drawn;     /* scratch for `unique` */
} LiveTable;

/* The tables with `once` through which a roll has come. The outermost scope has none. */
struct Scope {
    const Scope *outer;
    const char *table;
    LiveTable **tables; /* each is NULL until it is needed */
};

struct Loot {
    Job *job;
    const LootTables *tables;
    DropHistory *history;
    int32_t floor, depth;
    Scope *outermost;
    Drop drop;         /* the one being rolled */
    int32_t *stack_of; /* by thing: its place in `drop`, or NONE */
};

static Scope *scope_new(const LootTables *tables, const Scope *outer, const char *table, Job *job)
{
    job_spend(job, tables->tables.count / 4);
    Scope *scope = JOB_ARRAY(job, Scope, 1);
    *scope = (Scope){outer, table, JOB_ZEROED(job, LiveTable *, tables->tables.count)};
    return scope;
}

Loot *loot_new(const LootTables *tables, int32_t floor, DropHistory *history, Job *job)
{
    job_spend(job, tables->thing_count / 4);
    Loot *loot = JOB_ARRAY(job, Loot, 1);
    *loot = (Loot){.job = job, .tables = tables, .history = history, .floor = floor};
    loot->outermost = scope_new(tables, NULL, NULL, job);
    loot->drop.at = JOB_ARRAY(job, Stack, tables->thing_count);
    loot->stack_of = job_nones(job, (size_t)tables->thing_count);
    return loot;
}

static bool exists_here(const Loot *loot, const EntrySpec *entry)
{
    return within_bounds(loot->floor, entry->min_floor, entry->max_floor)
           && within_bounds(loot->depth, entry->min_depth, entry->max_depth);
}

static void weigh_entries(const Loot *loot, LiveTable *live)
{
    int32_t count = live->table->spec->entries.count;
    job_spend(loot->job, count);
    live->depth = loot->depth;
    live->first_live = 0;
    live->always.count = 0;
    for (int32_t i = 0; i < count; i++) {
        const EntrySpec *spec = live->table->entries[i].spec;
        bool exists = exists_here(loot, spec);
        live->weights.sums[i] = exists && !spec->always ? spec->weight : 0;
        if (exists && spec->always) {
            live->always.at[live->always.count++] = i;
        }
    }
    live->weights = tally_from(live->weights.sums, count);
}

static LiveTable *live_table(const Loot *loot, Scope *scope, int32_t index)
{
    Job *job = loot->job;
    LiveTable *live = scope->tables[index];
    if (!live) {
        const Table *table = &loot->tables->tables.at[index];
        int32_t count = table->spec->entries.count;
        live = scope->tables[index] = JOB_ARRAY(job, LiveTable, 1);
        *live = (LiveTable){.table = table, .depth = NONE};
        live->inside = table->spec->once ? scope_new(loot->tables, scope, table->spec->id, job) : scope;
        live->always.at = JOB_ARRAY(job, int32_t, count);
        live->weights.sums = JOB_ARRAY(job, int64_t, count);
        live->drawn = JOB_ARRAY(job, int32_t, count);
    }
    if (live->depth == NONE || (live->depth != loot->depth && live->table->depends_on_depth)) {
        weigh_entries(loot, live);
    }
    return live;
}

static bool drops_nothing(const Entry *entry)
{
    return (entry->table == NONE && entry->thing == NONE) || entry->spec->max == 0;
}

static bool is_spent(const Loot *loot, LiveTable *live);

/* Whether the entry's thing, or anything in its table or that table's fallbacks, may still drop. */
static bool has_more(const Loot *loot, Scope *scope, const Entry *entry)
{
    job_spend(loot->job, STEPS_PER_ROLL);
    if (entry->thing != NONE) {
        for (const Scope *once = scope; once->table; once = once->outer) {
            if (history_has(loot->history, once->table, entry->spec->id, loot->job)) {
                return false;
            }
        }
        return true;
    }
    for (int32_t table = entry->table; table != NONE; table = loot->tables->tables.at[table].fallback) {
        if (!is_spent(loot, live_table(loot, scope, table))) {
            return true;
        }
    }
    return false;
}

static bool is_spent(const Loot *loot, LiveTable *live)
{
    const TableSpec *spec = live->table->spec;
    for (; live->first_live < spec->entries.count; live->first_live++) {
        const Entry *entry = &live->table->entries[live->first_live];
        bool comes_up = entry->spec->always || (entry->spec->weight > 0 && spec->max_rolls > 0);
        if (comes_up && exists_here(loot, entry->spec) && !drops_nothing(entry)
            && has_more(loot, live->inside, entry)) {
            return false;
        }
    }
    return true;
}

/* Only `once` takes an entry out of the draw. Elsewhere one that leads to a spent table keeps its odds. */
static bool is_used_up(const Loot *loot, const LiveTable *live, const Entry *entry)
{
    return live->inside->table && !drops_nothing(entry) && !has_more(loot, live->inside, entry);
}

static void roll_table(Loot *loot, Scope *scope, int32_t index, Rng *rng);

static void drop_entry(Loot *loot, Scope *scope, const Entry *entry, Rng *rng)
{
    job_spend(loot->job, STEPS_PER_ROLL);
    int32_t amount = rng_between(rng, entry->spec->min, entry->spec->max);
    if (entry->table != NONE) {
        for (int32_t i = 0; i < amount; i++) {
            roll_table(loot, scope, entry->table, rng);
        }
    } else if (entry->thing != NONE && amount > 0) {
        int32_t *stack = &loot->stack_of[entry->thing];
        if (*stack == NONE) {
            *stack = loot->drop.count++;
            loot->drop.at[*stack] = (Stack){entry->spec->id, 0, entry->thing};
        }
        loot->drop.at[*stack].count += amount;
        for (const Scope *once = scope; once->table; once = once->outer) {
            history_add(loot->history, once->table, entry->spec->id, loot->job);
        }
    }
}

static bool falls_back(const Loot *loot, LiveTable *live)
{
    return live->table->fallback != NONE && is_spent(loot, live);
}

/* False if the table was spent with a roll left, and has a fallback. */
static bool draw_entries(Loot *loot, LiveTable *live, Rng *rng)
{
    const Table *table = live->table;
    int32_t rolls = rng_between(rng, table->spec->min_rolls, table->spec->max_rolls);
    int32_t removed = 0;
    bool has_entries = live->weights.total > 0;
    while (rolls > 0 && live->weights.total > 0 && !falls_back(loot, live)) {
        int64_t rank = rng_below_wide(rng, live->weights.total);
        int32_t index = tally_find(&live->weights, &rank);
        const Entry *entry = &table->entries[index];
        if (is_used_up(loot, live, entry)) {
            tally_add(&live->weights, index, -entry->spec->weight);
            continue;
        }
        if (table->spec->unique) {
            tally_add(&live->weights, index, -entry->spec->weight);
            live->drawn[removed++] = index;
        }
        drop_entry(loot, live->inside, entry, rng);
        rolls--;
    }
    for (int32_t i = 0; i < removed; i++) {
        tally_add(&live->weights, live->drawn[i], table->entries[live->drawn[i]].spec->weight);
    }
    return !(rolls > 0 && has_entries && falls_back(loot, live));
}

static void roll_table(Loot *loot, Scope *scope, int32_t index, Rng *rng)
{
    job_spend(loot->job, STEPS_PER_ROLL);
    LiveTable *live = live_table(loot, scope, index);
    if (!falls_back(loot, live)) {
        for (int32_t i = 0; i < live->always.count; i++) {
            const Entry *entry = &live->table->entries[live->always.at[i]];
            if (!is_used_up(loot, live, entry)) {
                drop_entry(loot, live->inside, entry, rng);
            }
        }
        if (draw_entries(loot, live, rng)) {
            return;
        }
    }
    roll_table(loot, scope, live->table->fallback, rng);
}

Drop loot_roll(Loot *loot, int32_t table, int32_t depth, Rng *rng)
{
    loot->drop.count = 0;
    loot->depth = depth;
    roll_table(loot, loot->outermost, table, rng);
    Drop drop = {JOB_ARRAY(loot->job, Stack, loot->drop.count), loot->drop.count};
    for (int32_t i = 0; i < drop.count; i++) {
        drop.at[i] = loot->drop.at[i];
        loot->stack_of[drop.at[i].thing] = NONE;
    }
    return drop;
}

Drop *loot_generate(const LootSpec *spec, Job *job)
{
    LootTables tables;
    if (!loot_tables_prepare(spec->tables, job, &tables)) {
        return NULL;
    }
    int32_t table = loot_tables_find(&tables, spec->table, job);
    if (table == NONE) {
        refuse_unknown_table(job, "/table", spec->table);
        return NULL;
    }
    if (tables.tables.at[table].extent.rolls * spec->count > LIMIT_LOOT_ROLLS) {
        job_fail(job, ERROR_LIMIT_EXCEEDED, "/count",
                 "%d drops of table \"%s\" can pass the loot rolls limit of %d. Lower count or maxRolls.",
                 spec->count, spec->table, LIMIT_LOOT_ROLLS);
        return NULL;
    }
    DropHistory history = {0};
    Loot *loot = loot_new(&tables, spec->floor, &history, job);
    Seed seed = seed_from_text(spec->seed, spec->floor);
    Rng rng;
    rng_open(&rng, &seed, STREAM_LOOT, name_hash(spec->table));
    Drop *drops = JOB_ARRAY(job, Drop, spec->count);
    for (int32_t i = 0; i < spec->count; i++) {
        drops[i] = loot_roll(loot, table, spec->depth, &rng);
    }
    return drops;
}
