/* Rolls loot tables. */
#ifndef ITEMS_LOOT_H
#define ITEMS_LOOT_H

#include "items/loot_tables.h"
#include "rng/rng.h"

typedef struct {
    const char *id;
    int32_t count;
} Stack;

/* One roll of a table: each id once, in the order that it first dropped. */
typedef LIST(Stack) Drop;

/* All that rolling changes. The caller keeps it, so that it can last for several floors. */
typedef struct Loot Loot;

Loot *loot_new(const LootTables *tables, Job *job);

/* Call before the first roll of each floor. */
void loot_enter_floor(Loot *loot, int32_t floor);

Drop loot_roll(Loot *loot, int32_t table, Rng *rng);

/* A request for drops on their own. */
typedef struct {
    const char *seed;
    int32_t version, floor, depth;
    TableList tables;
    const char *table;
    int32_t count;
} LootSpec;

/* `spec->count` drops, or NULL on an error. */
Drop *loot_generate(const LootSpec *spec, Job *job);

#endif
