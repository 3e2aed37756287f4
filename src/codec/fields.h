/* Shorthand for the field tables, and the parts that several requests share. A table defines OWNER first. */
#ifndef CODEC_FIELDS_H
#define CODEC_FIELDS_H

#include "base/limits.h"
#include "codec/requests.h"

enum { SMALLEST_ROOM = 3 };

#define AT(field_name, field_kind, member) \
    .name = (field_name), .kind = (field_kind), .offset = offsetof(OWNER, member)
#define RANGE(low, high, default_value) .min = (low), .max = (high), .fallback = (default_value)

#define INTEGER(name, member, low, high, fallback) AT(name, FIELD_INTEGER, member), RANGE(low, high, fallback)
#define BOUND(name, member, low, high) AT(name, FIELD_BOUND, member), RANGE(low, high, NONE)
#define LEAST(name, member, high) AT(name, FIELD_BOUND, member), RANGE(0, high, 0)
#define SIZE(name, member, low, high) AT(name, FIELD_SIZE, member), RANGE(low, high, 0)
#define DECIMAL(name, member, low, high, millionths) \
    AT(name, FIELD_DECIMAL, member), RANGE((low)*DECIMAL_ONE, (high)*DECIMAL_ONE, millionths)
#define WEIGHT(name, member) AT(name, FIELD_WEIGHT, member), RANGE(0, LIMIT_WEIGHT *DECIMAL_ONE, DECIMAL_ONE)
#define BOOLEAN(name, member) AT(name, FIELD_BOOLEAN, member)
#define WORD(name, member, choices, default_index) \
    AT(name, FIELD_WORD, member), .words = (choices), .fallback = (default_index)
#define NAME(name, member) AT(name, FIELD_NAME, member), .max = LIMIT_NAME_BYTES
#define TYPE(name, member) AT(name, FIELD_TYPE, member), .max = LIMIT_NAME_BYTES
#define ROWS(name, member, side) AT(name, FIELD_ROW, member), .max = (side), .max_count = (side)
#define OBJECTS(name, member, element, limit) \
    AT(name, FIELD_OBJECT, member), .schema = &(element), .max_count = (limit)

#define SEED AT("seed", FIELD_NAME, seed), .max = LIMIT_SEED_BYTES, .is_seed = true
#define VERSION_NUMBER INTEGER("version", version, FIRST_VERSION, NEWEST_VERSION, FIRST_VERSION)
#define INFERRED_VERSION INTEGER("version", version, FIRST_VERSION, NEWEST_VERSION, NONE)
#define FLOOR INTEGER("floor", floor, 0, LIMIT_FLOOR, 1)
#define ITEMS OBJECTS("items", items, item_schema, LIMIT_ITEMS)
#define TABLES OBJECTS("tables", tables, table_schema, LIMIT_TABLES)
#define BUDGETS OBJECTS("budgets", budgets, budget_schema, LIMIT_BUDGETS)
#define KEY_TYPES OBJECTS("keyTypes", key_types, key_type_schema, LIMIT_KEY_TYPES), .since = 2

#define ONLY(mode) (1U << (mode))

#define SCHEMA(table, settle_function)                         \
    {                                                          \
        sizeof(OWNER), table, COUNT_OF(table), settle_function \
    }

extern const Schema item_schema, table_schema, budget_schema, template_schema, symbol_schema, graph_schema,
    key_type_schema, inner_deck_schema;

/*
 * A request with no version gets the oldest that has every field that it uses. One that names a version may
 * use no later field. `newer` is the pointer of a use that the schema cannot see, or NULL.
 */
bool settle_version(const Schema *schema, const void *value, int32_t *version, const char *newer,
                    const Path *path, Job *job);

/* Refuses `high` below `low`. A `high` of NONE is no bound. */
bool check_order(int32_t low, int32_t high, const char *low_name, const char *high_name, const Path *path,
                 Job *job);

/* Refuses a second element of a top-level list with the same name. The name is each element's first member.
 */
bool check_unique(const void *elements, int32_t count, size_t size, const char *list, const char *member,
                  Job *job);
#define CHECK_UNIQUE(list, name, member, job) \
    check_unique((list).at, (list).count, sizeof *(list).at, name, member, job)

#endif
