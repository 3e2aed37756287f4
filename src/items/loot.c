#include "items/loot.h"

#include "base/limits.h"
#include "base/tally.h"

enum { STEPS_PER_ROLL = 8 };

/* A table as it is on one floor. */
typedef struct {
    const TableSpec *spec;
    const Entry *entries;
    IntList always;
    Tally weights;  /* by entry; 0 for one that is not drawn */
    int32_t *drawn; /* scratch for `unique` */
} FloorTable;

struct Loot {
    Job *job;
    LIST(FloorTable) tables;
    Drop drop;         /* the one being rolled */
    int32_t *things;   /* by stack of `drop` */
    int32_t *stack_of; /* by thing: its place in `drop`, or NONE */
};

Loot *loot_new(const LootTables *tables, Job *job)
{
    Loot *loot = JOB_ARRAY(job, Loot, 1);
    *loot = (Loot){job,
                   {JOB_ARRAY(job, FloorTable, tables->tables.count), tables->tables.count},
                   {JOB_ARRAY(job, Stack, tables->thing_count), 0},
                   JOB_ARRAY(job, int32_t, tables->thing_count),
                   job_nones(job, (size_t)tables->thing_count)};
    for (int32_t i = 0; i < tables->tables.count; i++) {
        const Table *table = &tables->tables.at[i];
        int32_t count = table->spec->entries.count;
        loot->tables.at[i] = (FloorTable){table->spec,
                                          table->entries,
                                          {JOB_ARRAY(job, int32_t, count), 0},
                                          {.sums = JOB_ARRAY(job, int64_t, count)},
                                          JOB_ARRAY(job, int32_t, count)};
    }
    return loot;
}

void loot_enter_floor(Loot *loot, int32_t floor)
{
    for (FloorTable *table = loot->tables.at; table < loot->tables.at + loot->tables.count; table++) {
        int32_t count = table->spec->entries.count;
        job_spend(loot->job, count);
        table->always.count = 0;
        for (int32_t i = 0; i < count; i++) {
            const EntrySpec *spec = table->entries[i].spec;
            bool on_floor = floor >= spec->min_floor && (spec->max_floor == NONE || floor <= spec->max_floor);
            table->weights.sums[i] = on_floor && !spec->always ? spec->weight : 0;
            if (on_floor && spec->always) {
                table->always.at[table->always.count++] = i;
            }
        }
        table->weights = tally_from(table->weights.sums, count);
    }
}

static void roll_table(Loot *loot, FloorTable *table, Rng *rng);

static void drop_entry(Loot *loot, const Entry *entry, Rng *rng)
{
    job_spend(loot->job, STEPS_PER_ROLL);
    int32_t amount = rng_between(rng, entry->spec->min, entry->spec->max);
    if (entry->table != NONE) {
        for (int32_t i = 0; i < amount; i++) {
            roll_table(loot, &loot->tables.at[entry->table], rng);
        }
    } else if (entry->thing != NONE && amount > 0) {
        int32_t *stack = &loot->stack_of[entry->thing];
        if (*stack == NONE) {
            *stack = loot->drop.count++;
            loot->drop.at[*stack] = (Stack){entry->spec->id, 0};
            loot->things[*stack] = entry->thing;
        }
        loot->drop.at[*stack].count += amount;
    }
}

static void roll_table(Loot *loot, FloorTable *table, Rng *rng)
{
    job_spend(loot->job, STEPS_PER_ROLL);
    for (int32_t i = 0; i < table->always.count; i++) {
        drop_entry(loot, &table->entries[table->always.at[i]], rng);
    }
    int32_t rolls = rng_between(rng, table->spec->min_rolls, table->spec->max_rolls);
    int32_t removed = 0;
    for (int32_t i = 0; i < rolls && table->weights.total > 0; i++) {
        int64_t rank = rng_below_wide(rng, table->weights.total);
        int32_t entry = tally_find(&table->weights, &rank);
        if (table->spec->unique) {
            tally_add(&table->weights, entry, -table->entries[entry].spec->weight);
            table->drawn[removed++] = entry;
        }
        drop_entry(loot, &table->entries[entry], rng);
    }
    for (int32_t i = 0; i < removed; i++) {
        tally_add(&table->weights, table->drawn[i], table->entries[table->drawn[i]].spec->weight);
    }
}

Drop loot_roll(Loot *loot, int32_t table, Rng *rng)
{
    loot->drop.count = 0;
    roll_table(loot, &loot->tables.at[table], rng);
    Drop drop = {JOB_ARRAY(loot->job, Stack, loot->drop.count), loot->drop.count};
    for (int32_t i = 0; i < drop.count; i++) {
        drop.at[i] = loot->drop.at[i];
        loot->stack_of[loot->things[i]] = NONE;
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
    Loot *loot = loot_new(&tables, job);
    loot_enter_floor(loot, spec->floor);
    Seed seed = seed_from_text(spec->seed, spec->floor);
    Rng rng;
    rng_open(&rng, &seed, STREAM_LOOT, name_hash(spec->table));
    Drop *drops = JOB_ARRAY(job, Drop, spec->count);
    for (int32_t i = 0; i < spec->count; i++) {
        drops[i] = loot_roll(loot, table, &rng);
    }
    return drops;
}
