#include "fuzz/invent.h"

#include "base/geometry.h"
#include "fuzz/drawn_sketches.h"
#include "fuzz/sketches.h"

#include <stdio.h>
#include <stdlib.h>

const char *random_key(Rng *rng, const json_t *object)
{
    void *at = json_object_iter((json_t *)object);
    for (int32_t skip = rng_below(rng, (int32_t)json_object_size(object)); skip > 0; skip--) {
        at = json_object_iter_next((json_t *)object, at);
    }
    return json_object_iter_key(at);
}

static bool has_type(const json_t *schema, const char *type)
{
    const char *own = json_string_value(json_object_get(schema, "type"));
    return own && strcmp(own, type) == 0;
}

/* Mostly small, since only small requests fit the budget; now and then at a bound, or just past it. */
static json_int_t invent_integer(Rng *rng, const json_t *schema)
{
    json_int_t low = json_integer_value(json_object_get(schema, "minimum"));
    json_int_t high = json_integer_value(json_object_get(schema, "maximum"));
    if (one_in(rng, 24)) {
        json_int_t bound = one_in(rng, 2) ? low : high;
        return bound + rng_between(rng, -1, 1);
    }
    json_int_t usual = json_integer_value(json_object_get(schema, "default"));
    int32_t span = one_in(rng, 10) ? 80 : one_in(rng, 3) ? 12 : 3;
    return (low > 0 ? low : 0) + rng_below(rng, span + 2 * (int32_t)(usual > 1 ? usual : 0));
}

/* Few names, so that ids and the fields that refer to them meet. */
static json_t *invent_text(Rng *rng, const char *name)
{
    static const char *const types[] = {"shop",     "Vault",  "normal",   "boss",
                                        "entrance", "secret", "corridor", "none"};
    static const char *const ids[] = {
        "a", "b", "c", "d", "e", "0", "1", "2", "<x>&\"'\\\n\033", "\u00e9/~\uffff"};
    if (strcmp(name, "doors") == 0) {
        return json_string(sides_name(rng_below(rng, ALL_SIDES + 1)));
    }
    if (strcmp(name, "seed") == 0 && !one_in(rng, 8)) {
        return json_integer(rng_word(rng));
    }
    if ((strcmp(name, "type") == 0 || strcmp(name, "roomTypes") == 0) && !one_in(rng, 8)) {
        return json_string(types[rng_below(rng, one_in(rng, 2) ? 2 : COUNT_OF(types))]);
    }
    return json_string(ids[rng_below(rng, one_in(rng, 2) ? 3 : COUNT_OF(ids))]);
}

/* Objects and arrays come out empty. */
static json_t *invent_shallow(Rng *rng, const json_t *schema, const char *name)
{
    const json_t *words = json_object_get(schema, "enum");
    if (words) {
        return json_copy(json_array_get(words, (size_t)rng_below(rng, (int32_t)json_array_size(words))));
    }
    if (strcmp(name, "graph") == 0) {
        return one_in(rng, 4) ? sketch_mission(rng) : sketch_room_graph(rng);
    }
    if (strcmp(name, "legend") == 0 && has_type(schema, "array") && !one_in(rng, 4)) {
        return sketch_legend();
    }
    if (strcmp(name, "cells") == 0 && has_type(schema, "array")) {
        return sketch_cells(rng);
    }
    if (strcmp(name, "rows") == 0 && has_type(schema, "array")) {
        return one_in(rng, 3) ? sketch_map(rng) : sketch_room(rng);
    }
    if (has_type(schema, "object") || has_type(schema, "array")) {
        return has_type(schema, "object") ? json_object() : json_array();
    }
    if (has_type(schema, "number") && one_in(rng, 2)) {
        return json_real(rng_between(rng, -1000000, 10000000) / 7000000.0);
    }
    if (has_type(schema, "number") || has_type(schema, "integer")) {
        return json_integer(invent_integer(rng, schema));
    }
    return has_type(schema, "boolean") ? json_boolean(!one_in(rng, 4)) : invent_text(rng, name);
}

typedef struct {
    json_t *value;
    const json_t *schema;
    const char *name;
} Blank;

typedef struct {
    Blank at[256];
    int32_t count;
} Blanks;

static json_t *invent_blank(Rng *rng, const json_t *schema, const char *name, Blanks *blanks)
{
    json_t *value = invent_shallow(rng, schema, name);
    if (json_array_size(value) + json_object_size(value) == 0 && blanks->count < COUNT_OF(blanks->at)) {
        blanks->at[blanks->count++] = (Blank){value, schema, name};
    }
    return value;
}

static bool is_expected(const json_t *schema, const char *name)
{
    const json_t *required = json_object_get(schema, "required");
    for (size_t i = 0; i < json_array_size(required); i++) {
        if (strcmp(json_string_value(json_array_get(required, i)), name) == 0) {
            return true;
        }
    }
    return strcmp(name, "seed") == 0 || strcmp(name, "id") == 0;
}

json_t *invent(Rng *rng, const json_t *schema, const char *name)
{
    Blanks blanks = {.count = 0};
    json_t *whole = invent_blank(rng, schema, name, &blanks);
    for (int32_t i = 0; i < blanks.count; i++) {
        Blank blank = blanks.at[i];
        for (int32_t left = json_is_array(blank.value) ? rng_between(rng, 1, 4) : 0; left > 0; left--) {
            json_array_append_new(blank.value,
                                  invent_blank(rng, element_schema(blank.schema), blank.name, &blanks));
        }
        const char *key = NULL;
        const json_t *field = NULL;
        json_object_foreach(json_object_get(blank.schema, "properties"), key, field)
        {
            if (is_expected(blank.schema, key) || one_in(rng, 4)) {
                json_object_set_new(blank.value, key,
                                    invent_blank(rng, field_schema(blank.schema, key), key, &blanks));
            }
        }
    }
    return whole;
}
