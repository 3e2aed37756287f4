/* Items with their tables and budgets, checked and linked. They depend on no seed. */
#ifndef ITEMS_RULES_H
#define ITEMS_RULES_H

#include "items/site.h"

typedef struct {
    const BudgetSpec *spec;
    IntList items; /* those that name it, in the order listed */
} ItemBudget;

typedef struct {
    uint64_t tag;             /* of its streams */
    int32_t table;            /* or NONE */
    const ItemBudget *budget; /* or NULL */
    int32_t first_twin;       /* of the items that have the same spots as this one; NONE if it has no twin */
} ItemRule;

typedef struct {
    ItemList items;
    ItemRule *of_item;
    LootTables loot_tables;
    bool uses_corridors, uses_open_floor, uses_rotation, uses_budgets;
} ItemRules;

bool item_rules_prepare(ItemList items, TableList tables, BudgetList budgets, Job *job, ItemRules *out);

/* A room's points, as a whole number of millionths that is not below 0. */
Decimal budget_points(const BudgetSpec *budget, int32_t depth, int32_t floor);

#endif
