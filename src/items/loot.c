#include "base/limits.h"
#include "items/loot_tables.h"

enum { STEPS_PER_ROLL = 8 };

static void roll_table(Loot *loot, Table *table, Rng *rng);

static void drop_entry(Loot *loot, const Entry *entry, Rng *rng)
{
    job_spend(loot->job, STEPS_PER_ROLL);
    int32_t amount = rng_between(rng, entry->spec->min, entry->spec->max);
    if (entry->table != NONE) {
        for (int32_t i = 0; i < amount; i++) {
            roll_table(loot, &loot->tables[entry->table], rng);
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

static void roll_table(Loot *loot, Table *table, Rng *rng)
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
    roll_table(loot, &loot->tables[table], rng);
    Drop drop = {JOB_ARRAY(loot->job, Stack, loot->drop.count), loot->drop.count};
    for (int32_t i = 0; i < drop.count; i++) {
        drop.at[i] = loot->drop.at[i];
        loot->stack_of[loot->things[i]] = NONE;
    }
    return drop;
}

Drop *loot_generate(const LootSpec *spec, Job *job)
{
    Loot *loot = loot_prepare(spec->tables, spec->floor, job);
    if (!loot) {
        return NULL;
    }
    int32_t table = loot_find(loot, spec->table);
    if (table == NONE) {
        loot_refuse_unknown(job, "/table", spec->table);
        return NULL;
    }
    if (loot_most_rolls(loot, table) * spec->count > LIMIT_LOOT_ROLLS) {
        job_fail(job, ERROR_LIMIT_EXCEEDED, "/count",
                 "%d drops of table \"%s\" can pass the loot rolls limit of %d. Lower count or maxRolls.",
                 spec->count, spec->table, LIMIT_LOOT_ROLLS);
        return NULL;
    }
    Seed seed = seed_from_text(spec->seed, spec->floor);
    Rng rng;
    rng_open(&rng, &seed, STREAM_LOOT, name_hash(spec->table));
    Drop *drops = JOB_ARRAY(job, Drop, spec->count);
    for (int32_t i = 0; i < spec->count; i++) {
        drops[i] = loot_roll(loot, table, &rng);
    }
    return drops;
}
