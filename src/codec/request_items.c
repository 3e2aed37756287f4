/* Items and loot tables, and the two requests that consist of them. */
#include "codec/fields.h"
#include "items/drawn_map.h"

/* An amount is 1 by default, or 0 if its maximum is; the maximum is the minimum by default. */
static bool settle_amount(int32_t *low, int32_t *high, const char *low_name, const char *high_name,
                          const Path *path, Job *job)
{
    if (*low == NONE) {
        *low = *high != 0;
    }
    if (*high == NONE) {
        *high = *low;
    }
    return check_order(*low, *high, low_name, high_name, path, job);
}

static bool refuse_item_field(const char *name, const char *reason, const Path *path, Job *job)
{
    return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, name), "%s has no use %s", name,
                    reason);
}

static bool settle_bought_item(ItemSpec *item, const Path *path, Job *job)
{
    static const char reason[] = "with a budget, whose points decide the number of copies. Leave it out.";
    /* 1 is the default, which Unity writes. */
    if (item->min > 1 || item->required) {
        return refuse_item_field(item->required ? "required" : "min", reason, path, job);
    }
    item->min = 0;
    item->max = item->max == NONE ? LIMIT_PLACEMENTS : item->max;
    return item->placement != SPOT_CORRIDOR
           || refuse_item_field("budget", "in a corridor, since only rooms have points. Use min and max.",
                                path, job);
}

static bool settle_counted_item(ItemSpec *item, const Path *path, Job *job)
{
    if (item->cost != DECIMAL_ONE || item->weight != DECIMAL_ONE) {
        return refuse_item_field(item->cost != DECIMAL_ONE ? "cost" : "weight",
                                 "without a budget. Name one of budgets in budget, or leave it out.", path,
                                 job);
    }
    return settle_amount(&item->min, &item->max, "min", "max", path, job);
}

static bool settle_item(void *value, const Path *path, Job *job)
{
    ItemSpec *item = value;
    if (item->cost == 0) {
        return job_fail(
            job, ERROR_OUT_OF_RANGE, path_pointer(job, path, "cost"),
            "cost must be above 0, or a room could buy \"%s\" without end. The least is 0.000001.", item->id);
    }
    if (item->placement == SPOT_CORRIDOR && !item->walkable) {
        return job_fail(job, ERROR_INVALID_VALUE, path_pointer(job, path, "placement"),
                        "\"%s\" would block its corridor. Set walkable to true, or choose another placement.",
                        item->id);
    }
    if (item->placement == SPOT_CORRIDOR && *item->marker) {
        return refuse_item_field("marker", "in a corridor, which has no markers. Leave it out.", path, job);
    }
    return (*item->budget ? settle_bought_item(item, path, job) : settle_counted_item(item, path, job))
           && check_order(item->min_depth, item->max_depth, "minDepth", "maxDepth", path, job)
           && check_order(item->min_floor, item->max_floor, "minFloor", "maxFloor", path, job);
}

static const char *const spot_rules[] = {"any", "open", "wall", "corner", "corridor", NULL};
static const char *const scopes[] = {"room", "dungeon", NULL};

#define OWNER ItemSpec
static const Field item_fields[] = {
    {NAME("id", id), .required = true},
    {INTEGER("min", min, 0, LIMIT_PLACEMENTS, NONE)},
    {BOUND("max", max, 0, LIMIT_PLACEMENTS)},
    {INTEGER("width", width, 1, LIMIT_ROOM_SIDE, 1)},
    {INTEGER("height", height, 1, LIMIT_ROOM_SIDE, 1)},
    {WORD("placement", placement, spot_rules, SPOT_ANY)},
    {INTEGER("margin", margin, 0, LIMIT_ROOM_SIDE, 0)},
    {BOOLEAN("walkable", walkable)},
    {WORD("per", per, scopes, PER_ROOM)},
    {TYPE("roomTypes", room_types), .max_count = LIMIT_ROOM_TYPES},
    {INTEGER("minDepth", min_depth, 0, LIMIT_ROOMS, 0)},
    {BOUND("maxDepth", max_depth, 0, LIMIT_ROOMS)},
    {BOOLEAN("required", required)},
    {NAME("table", table)},
    {DECIMAL("chance", chance, 0, 1, DECIMAL_ONE)},
    {LEAST("minFloor", min_floor, LIMIT_FLOOR)},
    {BOUND("maxFloor", max_floor, 0, LIMIT_FLOOR)},
    {NAME("marker", marker)},
    {INTEGER("doorDistance", door_distance, 0, 2 * LIMIT_MAP_SIDE, 0)},
    {BOOLEAN("rotate", rotate)},
    {NAME("budget", budget)},
    {DECIMAL("cost", cost, 0, LIMIT_POINTS, DECIMAL_ONE)},
    {WEIGHT("weight", weight)},
};
const Schema item_schema = SCHEMA(item_fields, settle_item);
#undef OWNER

#define OWNER BudgetSpec
static const Field budget_fields[] = {
    {NAME("id", id), .required = true},
    {DECIMAL("base", base, -LIMIT_POINTS, LIMIT_POINTS, 0)},
    {DECIMAL("perDepth", per_depth, -LIMIT_POINTS, LIMIT_POINTS, 0)},
    {DECIMAL("perFloor", per_floor, -LIMIT_POINTS, LIMIT_POINTS, 0)},
};
const Schema budget_schema = SCHEMA(budget_fields, NULL);
#undef OWNER

static bool settle_entry(void *value, const Path *path, Job *job)
{
    EntrySpec *entry = value;
    if (*entry->id && *entry->table) {
        return job_fail(job, ERROR_INVALID_VALUE, path_pointer(job, path, "table"),
                        "An entry names an id or a table, not both. Make two entries.");
    }
    return settle_amount(&entry->min, &entry->max, "min", "max", path, job)
           && check_order(entry->min_floor, entry->max_floor, "minFloor", "maxFloor", path, job)
           && check_order(entry->min_depth, entry->max_depth, "minDepth", "maxDepth", path, job);
}

#define OWNER EntrySpec
static const Field entry_fields[] = {
    {NAME("id", id)},
    {NAME("table", table)},
    {WEIGHT("weight", weight)},
    {INTEGER("min", min, 0, LIMIT_LOOT_AMOUNT, NONE)},
    {BOUND("max", max, 0, LIMIT_LOOT_AMOUNT)},
    {BOOLEAN("always", always)},
    {INTEGER("minFloor", min_floor, 0, LIMIT_FLOOR, 0)},
    {BOUND("maxFloor", max_floor, 0, LIMIT_FLOOR)},
    {LEAST("minDepth", min_depth, LIMIT_ROOMS)},
    {BOUND("maxDepth", max_depth, 0, LIMIT_ROOMS)},
};
static const Schema entry_schema = SCHEMA(entry_fields, settle_entry);
#undef OWNER

static bool settle_table(void *value, const Path *path, Job *job)
{
    TableSpec *table = value;
    return settle_amount(&table->min_rolls, &table->max_rolls, "minRolls", "maxRolls", path, job);
}

#define OWNER TableSpec
static const Field table_fields[] = {
    {NAME("id", id), .required = true},
    {INTEGER("minRolls", min_rolls, 0, LIMIT_LOOT_ROLLS, NONE)},
    {BOUND("maxRolls", max_rolls, 0, LIMIT_LOOT_ROLLS)},
    {BOOLEAN("unique", unique)},
    {OBJECTS("entries", entries, entry_schema, LIMIT_TABLE_ENTRIES), .required = true},
    {BOOLEAN("once", once)},
    {NAME("fallback", fallback)},
};
const Schema table_schema = SCHEMA(table_fields, settle_table);
#undef OWNER

static bool settle_loot(void *value, const Path *path, Job *job)
{
    LootSpec *spec = value;
    if (!*spec->table && spec->tables.count > 1) {
        return job_fail(job, ERROR_MISSING_FIELD, path_pointer(job, path, "table"),
                        "table must name the table to roll, since there are several.");
    }
    if (!*spec->table) {
        spec->table = spec->tables.at[0].id;
    }
    return CHECK_UNIQUE(spec->tables, "tables", "id", job);
}

#define OWNER LootSpec
static const Field loot_fields[] = {
    {SEED},
    {VERSION_NUMBER},
    {FLOOR},
    {TABLES, .required = true},
    {NAME("table", table)},
    {INTEGER("count", count, 1, LIMIT_DROPS, 1)},
    {INTEGER("depth", depth, 0, LIMIT_ROOMS, 0)},
};
const Schema loot_schema = SCHEMA(loot_fields, settle_loot);
#undef OWNER

static bool settle_placements(void *value, const Path *path, Job *job)
{
    (void)path;
    const PlacementsSpec *spec = value;
    return CHECK_UNIQUE(spec->items, "items", "id", job) && CHECK_UNIQUE(spec->tables, "tables", "id", job)
           && CHECK_UNIQUE(spec->budgets, "budgets", "id", job);
}

#define OWNER PlacementsSpec
static const Field placements_fields[] = {
    {SEED},  {VERSION_NUMBER}, {FLOOR},   {ROWS("rows", rows, LIMIT_MAP_SIDE), .required = true},
    {ITEMS}, {TABLES},         {BUDGETS},
};
const Schema placements_schema = SCHEMA(placements_fields, settle_placements);
#undef OWNER
