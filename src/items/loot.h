/* Rolls loot tables. */
#ifndef ITEMS_LOOT_H
#define ITEMS_LOOT_H

#include "items/drop_history.h"
#include "items/loot_tables.h"
#include "rng/rng.h"

typedef struct {
    const char *id;
    int32_t count;
    int32_t thing; /* as in its Entry */
} Stack;

/* One roll of a table: each id once, in the order that it first dropped. */
typedef LIST(Stack) Drop;

/* The tables as they are on one floor. */
typedef struct Loot Loot;

/* The caller keeps `history`, so that it can last for several floors. */
Loot *loot_new(const LootTables *tables, int32_t floor, DropHistory *history, Job *job);

/* One drop, in a room of that depth. */
Drop loot_roll(Loot *loot, int32_t table, int32_t depth, Rng *rng);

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
