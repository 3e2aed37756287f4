/* The inside of a Loot: shared by the code that checks tables and the code that rolls them. */
#ifndef ITEMS_LOOT_TABLES_H
#define ITEMS_LOOT_TABLES_H

#include "base/tally.h"
#include "items/loot.h"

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

typedef enum { UNVISITED, VISITING, VISITED } Visit;

typedef struct {
    const TableSpec *spec;
    Entry *entries;
    IntList always; /* of this floor */
    Tally weights;  /* by entry; 0 for one that is not drawn on this floor */
    int32_t *drawn; /* scratch for `unique` */
    Extent extent;
    Visit visit;
} Table;

struct Loot {
    Job *job;
    NameIndex ids;
    Table *tables;
    Drop drop;         /* the one being rolled */
    int32_t *things;   /* by stack of `drop` */
    int32_t *stack_of; /* by thing: its place in `drop`, or NONE */
};

#endif
