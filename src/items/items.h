/* Places items in rooms. */
#ifndef ITEMS_ITEMS_H
#define ITEMS_ITEMS_H

#include "items/site.h"

typedef struct {
    int32_t item;
    int32_t room; /* NONE for an item of the whole floor */
    int32_t missing;
} Shortfall;

typedef struct {
    ItemList items;
    LIST(Placement) placements; /* item by item, in the order of the list */
    LIST(Shortfall) unplaced;
} Furnishing;

/* Items with their tables, checked. They depend on no seed. */
typedef struct {
    ItemList items;
    LootTables loot_tables;
    int32_t *table_of; /* by item: a table, or NONE */
} ItemRules;

bool item_rules_prepare(ItemList items, TableList tables, Job *job, ItemRules *out);

/* `loot` rolls the rules' tables. */
bool furnish(const Site *site, const ItemRules *rules, Loot *loot, const Seed *seed, Job *job,
             Furnishing *out);

#endif
