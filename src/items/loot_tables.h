/* Loot tables, checked and linked. They depend on no seed and no floor, and rolling never changes them. */
#ifndef ITEMS_LOOT_TABLES_H
#define ITEMS_LOOT_TABLES_H

#include "base/names.h"

typedef struct {
    const char *id, *table; /* "" if not given */
    Decimal weight;
    int32_t min, max;
    bool always;
    int32_t min_floor, max_floor; /* max_floor may be NONE */
    int32_t min_depth, max_depth; /* max_depth may be NONE */
} EntrySpec;

typedef struct {
    const char *id;
    int32_t min_rolls, max_rolls;
    bool unique, once;
    const char *fallback; /* "" if not given */
    LIST(EntrySpec) entries;
} TableSpec;

typedef LIST(TableSpec) TableList;

typedef struct {
    const EntrySpec *spec;
    int32_t table; /* or NONE */
    int32_t thing; /* the same for entries of one id; or NONE */
} Entry;

/* The most that one drop can come to, on any floor. */
typedef struct {
    int64_t rolls, amount;
    int32_t depth;
} Extent;

typedef struct {
    const TableSpec *spec;
    Entry *entries;
    int32_t fallback; /* or NONE */
    Extent extent;
    bool depends_on_depth; /* by an entry of its own, or of a table that it leads to */
} Table;

typedef struct {
    NameIndex ids;
    LIST(Table) tables;
    int32_t thing_count;
} LootTables;

/* `max` may be NONE. */
static inline bool within_bounds(int32_t value, int32_t min, int32_t max)
{
    return value >= min && (max == NONE || value <= max);
}

bool loot_tables_prepare(TableList specs, Job *job, LootTables *out);

/* The table's index, or NONE. */
int32_t loot_tables_find(const LootTables *tables, const char *id, Job *job);

bool refuse_unknown_table(Job *job, const char *pointer, const char *id);

#endif
