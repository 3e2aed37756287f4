/* What the parts of the checker share: failing, scratch memory, and reading the two documents. */
#ifndef SUPPORT_CHECKER_CHECKER_H
#define SUPPORT_CHECKER_CHECKER_H

#include "base/names.h"

#include <jansson.h>

/* Holds the scratch memory and the fault of the check that is running. */
extern Job checker_job;

#define SCRATCH(Type, count) JOB_ZEROED(&checker_job, Type, count)

/* Ends the check with this fault, unless `holds`. */
#define REQUIRE(holds, ...)                                               \
    do {                                                                  \
        if (!(holds)) {                                                   \
            job_fail(&checker_job, ERROR_INVALID_VALUE, "", __VA_ARGS__); \
            job_abandon(&checker_job);                                    \
        }                                                                 \
    } while (0)

/* 0 for a list that was not given. */
static inline int32_t length_of(const json_t *list)
{
    return (int32_t)json_array_size(list);
}

/* NULL outside the list. */
static inline const json_t *element(const json_t *list, int32_t index)
{
    return json_array_get(list, (size_t)index);
}

static inline bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

/* Fields of a reply, which must be there with their type. */
const json_t *got(const json_t *object, const char *name, json_type type);
int32_t got_int(const json_t *object, const char *name);
int32_t got_index(const json_t *object, const char *name, int32_t count);
bool got_flag(const json_t *object, const char *name);
const char *got_text(const json_t *object, const char *name);

/* Fields of a request, in any form that the service accepts. NULL if not given. */
const json_t *asked(const json_t *object, const char *name);
double asked_number(const json_t *object, const char *name, double fallback);
int32_t asked_int(const json_t *object, const char *name, int32_t fallback);
bool asked_flag(const json_t *object, const char *name);
const char *asked_text(const json_t *object, const char *name, const char *fallback);

/* For fixed words and room types, which lose the spaces around them too. */
const char *in_lower_case(const char *text);
const char *asked_word(const json_t *object, const char *name, const char *fallback);
bool names_type(const json_t *room_types, const char *type);

/* A string, or an integer as its digits. */
const char *as_text(const json_t *value);
double as_number(const json_t *value);

typedef struct {
    int32_t min, max;
} Range;

/* `min` defaults to 1, or to 0 if `max` is 0, and `max` to `min`. */
Range asked_range(const json_t *object, const char *min_name, const char *max_name);

/* Whether the value lies between the two fields, of which either may be left out. */
bool asked_bounds_hold(const json_t *object, const char *min_name, const char *max_name, int32_t value);

int32_t oldest_version_for(const json_t *request);

/* Finds the elements of a request's list by their `id`. */
NameIndex index_by_id(const json_t *list);

/* What each table can drop on the request's floor. */
typedef struct LootBounds LootBounds;
LootBounds *loot_bounds(const json_t *request);
void check_drop(LootBounds *bounds, const char *table, const json_t *loot);

void check_dungeon(const json_t *request, const json_t *reply);
void check_loot(const json_t *request, const json_t *reply);
void check_deck(const json_t *request, const json_t *reply);
void check_replay(const json_t *request, const json_t *reply);
void check_play(const json_t *request, const json_t *reply);
void check_run(const json_t *request, const json_t *reply);
void check_survey(const json_t *request, const json_t *reply);

#endif
