/* Each drop lies between the least and the most that its table can give of each thing. */
#include "support/checker/checker.h"

typedef struct {
    double least, most;
} Amount;

struct LootBounds {
    const json_t *tables;
    NameIndex table_ids, thing_ids;
    int32_t thing_count;
    int32_t floor;
    Amount **amounts; /* by table and thing; NULL until the tables that it names are known */
};

static bool can_drop(const LootBounds *bounds, const json_t *entry)
{
    int32_t last = asked_int(entry, "maxFloor", NONE);
    return bounds->floor >= asked_int(entry, "minFloor", 0) && (last == NONE || bounds->floor <= last)
           && (asked_flag(entry, "always") || asked_number(entry, "weight", 1) > 0);
}

/* What one count of the entry gives of each thing. NULL while its table is not known. */
static const Amount *unit_of(const LootBounds *bounds, const json_t *entry)
{
    int32_t table = names_find(&bounds->table_ids, asked_text(entry, "table", ""));
    if (table != NONE) {
        return bounds->amounts[table];
    }
    Amount *unit = SCRATCH(Amount, bounds->thing_count);
    if (asked(entry, "id")) {
        unit[names_find(&bounds->thing_ids, asked_text(entry, "id", ""))] = (Amount){1, 1};
    }
    return unit;
}

/* Of one thing in one table. */
typedef struct {
    Amount always, one_draw;
    double all_draws;
} Yield;

static void add_entry(Yield *yield, Amount amount, bool always, bool first_drawn)
{
    if (always) {
        yield->always = (Amount){yield->always.least + amount.least, yield->always.most + amount.most};
        return;
    }
    if (first_drawn || amount.least < yield->one_draw.least) {
        yield->one_draw.least = amount.least;
    }
    if (amount.most > yield->one_draw.most) {
        yield->one_draw.most = amount.most;
    }
    yield->all_draws += amount.most;
}

static Amount *table_amounts(const LootBounds *bounds, const json_t *table)
{
    const json_t *entries = asked(table, "entries");
    Yield *yields = SCRATCH(Yield, bounds->thing_count);
    int32_t drawable = 0;
    bool may_run_dry = asked_flag(table, "once");
    for (int32_t i = 0; i < length_of(entries); i++) {
        const json_t *entry = element(entries, i);
        const Amount *unit = unit_of(bounds, entry);
        if (!unit) {
            return NULL;
        }
        may_run_dry |= asked_int(entry, "minDepth", 0) > 0 || asked_int(entry, "maxDepth", NONE) != NONE;
        if (can_drop(bounds, entry)) {
            Range count = asked_range(entry, "min", "max");
            bool always = asked_flag(entry, "always");
            for (int32_t thing = 0; thing < bounds->thing_count; thing++) {
                Amount amount = {unit[thing].least * count.min, unit[thing].most * count.max};
                add_entry(&yields[thing], amount, always, drawable == 0);
            }
            drawable += !always;
        }
    }
    Range rolls = asked_range(table, "minRolls", "maxRolls");
    bool unique = asked_flag(table, "unique");
    Amount *amounts = SCRATCH(Amount, bounds->thing_count);
    for (int32_t thing = 0; thing < bounds->thing_count; thing++) {
        Yield yield = yields[thing];
        double most = yield.one_draw.most * rolls.max;
        amounts[thing] = yield.always;
        amounts[thing].least += yield.one_draw.least * (unique ? min32(rolls.min, drawable) : rolls.min);
        amounts[thing].most += unique && yield.all_draws < most ? yield.all_draws : most;
        /* Neither the depth of a drop nor what dropped before it is known here. */
        amounts[thing].least = may_run_dry ? 0 : amounts[thing].least;
        amounts[thing].most = asked(table, "fallback") ? INT32_MAX : amounts[thing].most;
    }
    return amounts;
}

static void number_things(LootBounds *bounds)
{
    int32_t entry_count = 0;
    for (int32_t table = 0; table < length_of(bounds->tables); table++) {
        entry_count += length_of(asked(element(bounds->tables, table), "entries"));
    }
    bounds->thing_ids = names_new(&checker_job, entry_count);
    for (int32_t table = 0; table < length_of(bounds->tables); table++) {
        const json_t *entries = asked(element(bounds->tables, table), "entries");
        for (int32_t i = 0; i < length_of(entries); i++) {
            const char *id = asked_text(element(entries, i), "id", "");
            bounds->thing_count +=
                names_add(&bounds->thing_ids, id, bounds->thing_count) == bounds->thing_count;
        }
    }
}

LootBounds *loot_bounds(const json_t *request)
{
    const json_t *tables = asked(request, "tables");
    LootBounds *bounds = SCRATCH(LootBounds, 1);
    *bounds = (LootBounds){.tables = tables,
                           .table_ids = index_by_id(tables),
                           .floor = asked_int(request, "floor", 1),
                           .amounts = SCRATCH(Amount *, length_of(tables))};
    number_things(bounds);
    for (int32_t known = 0; known < length_of(tables);) {
        int32_t before = known;
        for (int32_t i = 0; i < length_of(tables); i++) {
            if (!bounds->amounts[i]) {
                bounds->amounts[i] = table_amounts(bounds, element(tables, i));
                known += bounds->amounts[i] != NULL;
            }
        }
        REQUIRE(known > before, "tables that name each other in a circle were accepted");
    }
    return bounds;
}

void check_drop(LootBounds *bounds, const char *table, const json_t *loot)
{
    if (!*table) {
        REQUIRE(length_of(loot) == 0, "there is loot without a table");
        return;
    }
    int32_t index = names_find(&bounds->table_ids, table);
    REQUIRE(index != NONE, "the unknown table %s was accepted", table);
    ArenaMark mark = job_mark(&checker_job);
    int32_t *counts = SCRATCH(int32_t, bounds->thing_count);
    for (int32_t i = 0; i < length_of(loot); i++) {
        const char *id = got_text(element(loot, i), "id");
        int32_t thing = names_find(&bounds->thing_ids, id);
        REQUIRE(thing != NONE && counts[thing] == 0, "%s is in no table, or twice in a drop", id);
        counts[thing] = got_int(element(loot, i), "count");
        REQUIRE(counts[thing] > 0, "a drop lists none of %s", id);
    }
    for (int32_t thing = 0; thing < bounds->thing_count; thing++) {
        Amount amount = bounds->amounts[index][thing];
        REQUIRE(counts[thing] >= amount.least && counts[thing] <= amount.most,
                "%s dropped %d of a thing that it gives %.0f to %.0f of", table, counts[thing], amount.least,
                amount.most);
    }
    job_release(&checker_job, mark);
}

void check_loot(const json_t *request, const json_t *reply)
{
    const json_t *drops = got(reply, "drops", JSON_ARRAY);
    LootBounds *bounds = loot_bounds(request);
    const char *table = asked_text(request, "table", asked_text(element(bounds->tables, 0), "id", ""));
    REQUIRE(length_of(drops) == asked_int(request, "count", 1), "there are %d drops", length_of(drops));
    for (int32_t i = 0; i < length_of(drops); i++) {
        check_drop(bounds, table, got(element(drops, i), "loot", JSON_ARRAY));
    }
}
