/* Loot tables. */
#ifndef ITEMS_LOOT_H
#define ITEMS_LOOT_H

#include "base/names.h"
#include "rng/rng.h"

typedef struct {
    const char *id, *table; /* "" if not given */
    Decimal weight;
    int32_t min, max;
    bool always;
    int32_t min_floor, max_floor; /* max_floor may be NONE */
} EntrySpec;

typedef struct {
    const char *id;
    int32_t min_rolls, max_rolls;
    bool unique;
    LIST(EntrySpec) entries;
} TableSpec;

typedef LIST(TableSpec) TableList;

typedef struct {
    const char *id;
    int32_t count;
} Stack;

/* One roll of a table: each id once, in the order that it first dropped. */
typedef LIST(Stack) Drop;

/* Tables that were checked, and made ready to roll on one floor. */
typedef struct Loot Loot;

/* NULL on an error. */
Loot *loot_prepare(TableList tables, int32_t floor, Job *job);

/* The table's index, or NONE. */
int32_t loot_find(const Loot *loot, const char *id);

bool loot_refuse_unknown(Job *job, const char *pointer, const char *id);

/* The most rolls that one drop of the table can take, nested ones included. */
int64_t loot_most_rolls(const Loot *loot, int32_t table);

Drop loot_roll(Loot *loot, int32_t table, Rng *rng);

/* A request for drops on their own. */
typedef struct {
    const char *seed;
    int32_t version, floor;
    TableList tables;
    const char *table;
    int32_t count;
} LootSpec;

/* `spec->count` drops, or NULL on an error. */
Drop *loot_generate(const LootSpec *spec, Job *job);

#endif
