#include "items/rules.h"

static bool link_budgets(BudgetList specs, Job *job, ItemRules *rules)
{
    NameIndex ids = names_new(job, specs.count);
    ItemBudget *budgets = JOB_ARRAY(job, ItemBudget, specs.count);
    for (int32_t i = 0; i < specs.count; i++) {
        names_add(&ids, specs.at[i].id, i);
        budgets[i] = (ItemBudget){.spec = &specs.at[i]};
    }
    for (int32_t i = 0; i < rules->items.count; i++) {
        const char *id = rules->items.at[i].budget;
        if (!*id) {
            continue;
        }
        int32_t budget = names_find(&ids, id);
        if (budget == NONE) {
            return job_fail(job, ERROR_UNKNOWN_ID, job_format(job, "/items/%d/budget", i),
                            "There is no budget \"%s\" in budgets. Ids are case-sensitive.", id);
        }
        rules->of_item[i].budget = &budgets[budget];
        *LIST_PUSH(job, budgets[budget].items) = i;
    }
    return true;
}

static bool has_same_rooms(const ItemSpec *a, const ItemSpec *b)
{
    bool same = a->min_depth == b->min_depth && a->max_depth == b->max_depth
                && a->room_types.count == b->room_types.count;
    for (int32_t i = 0; same && i < a->room_types.count; i++) {
        same = strcmp(a->room_types.at[i], b->room_types.at[i]) == 0;
    }
    return same;
}

/* A required item is no twin: its search goes on from the draws that it has made. */
static bool are_twins(const ItemSpec *a, const ItemSpec *b)
{
    return a->width == b->width && a->height == b->height && a->placement == b->placement
           && a->margin == b->margin && a->walkable == b->walkable && a->door_distance == b->door_distance
           && a->rotate == b->rotate && a->per == b->per && !a->required && !b->required
           && strcmp(a->marker, b->marker) == 0 && (a->per == PER_ROOM || has_same_rooms(a, b));
}

/* Twins only save time, so one that is far up the list may be missed. */
static void find_twin(ItemRules *rules, int32_t index)
{
    enum { FARTHEST = 32 };
    for (int32_t i = index - 1; i >= max32(index - FARTHEST, 0); i--) {
        if (are_twins(&rules->items.at[i], &rules->items.at[index])) {
            int32_t *first = &rules->of_item[i].first_twin;
            rules->of_item[index].first_twin = *first = *first == NONE ? i : *first;
            return;
        }
    }
}

bool item_rules_prepare(ItemList items, TableList tables, BudgetList budgets, Job *job, ItemRules *out)
{
    *out = (ItemRules){.items = items, .of_item = JOB_ARRAY(job, ItemRule, items.count)};
    if (!loot_tables_prepare(tables, job, &out->loot_tables)) {
        return false;
    }
    for (int32_t i = 0; i < items.count; i++) {
        const ItemSpec *item = &items.at[i];
        int32_t table = *item->table ? loot_tables_find(&out->loot_tables, item->table, job) : NONE;
        if (*item->table && table == NONE) {
            return refuse_unknown_table(job, job_format(job, "/items/%d/table", i), item->table);
        }
        out->of_item[i] = (ItemRule){name_hash(item->id), table, NULL, NONE};
        find_twin(out, i);
        out->uses_corridors |= item->placement == SPOT_CORRIDOR;
        out->uses_open_floor |= item->placement == SPOT_OPEN;
        out->uses_rotation |= item->rotate;
        out->uses_budgets |= *item->budget != '\0';
    }
    return !out->uses_budgets || link_budgets(budgets, job, out);
}

Decimal budget_points(const BudgetSpec *budget, int32_t depth, int32_t floor)
{
    Decimal points = budget->base + budget->per_depth * depth + budget->per_floor * (floor - 1);
    return points < 0 ? 0 : points - points % DECIMAL_ONE;
}
