#include "fuzz/mutate.h"

#include "fuzz/floor_sketch.h"
#include "fuzz/input.h"
#include "support/guarantees.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_REPAIRS = 16 };

/* Enough to read a request, and too little to go far with it. */
static const Budget reading_budget = {.memory_bytes = 1 << 20, .steps = 60000};

/* The same value, or none, as a careless client would write it. */
static json_t *respelled(Rng *rng, const json_t *value)
{
    if (json_is_integer(value) && !one_in(rng, 4)) {
        json_int_t number = json_integer_value(value);
        return one_in(rng, 2) ? json_real((double)number) : json_sprintf("%" JSON_INTEGER_FORMAT, number);
    }
    static const char *const blanks[] = {"null", "\"\"", "[]", "{}", "-1", "0", "\"true\""};
    return json_loads(blanks[rng_below(rng, COUNT_OF(blanks))], JSON_DECODE_ANY, NULL);
}

static void change_field(Rng *rng, json_t *object, const json_t *schema, const char *name)
{
    json_t *old = json_incref(field_of(object, name));
    json_object_del(object, key_of(object, name));
    if (one_in(rng, 8)) {
        char *capitalised = strdup(name);
        capitalised[0] = (char)toupper((unsigned char)name[0]);
        json_object_set_new(object, one_in(rng, 2) ? capitalised : name, respelled(rng, old));
        free(capitalised);
    } else if (!old || !one_in(rng, 5)) {
        json_object_set_new(object, name, invent(rng, schema, name));
    }
    json_decref(old);
}

static void change_list(Rng *rng, json_t *list, const json_t *schema, const char *name)
{
    size_t index = (size_t)rng_below(rng, (int32_t)json_array_size(list) + 1);
    if (one_in(rng, 3)) {
        json_array_remove(list, index);
        return;
    }
    for (int32_t left = one_in(rng, 3) ? 6 : 1; left > 0; left--) {
        json_array_insert_new(list, index, invent(rng, element_schema(schema), name));
    }
}

/* Walks down from the request to a random field or list, and changes that. */
static void change_somewhere(Rng *rng, json_t *object, const json_t *schema)
{
    for (;;) {
        const json_t *fields = json_object_get(schema, "properties");
        bool existing = json_object_size(object) > 0 && one_in(rng, 2);
        const char *name = key_of(fields, random_key(rng, existing ? object : fields));
        name = json_object_get(fields, name) ? name : random_key(rng, fields);
        json_t *inner = field_of(object, name);
        const json_t *inner_schema = field_schema(schema, name);
        if (json_is_array(inner) && element_schema(inner_schema) && !one_in(rng, 4)) {
            json_t *list = inner;
            inner = json_array_get(list, (size_t)rng_below(rng, (int32_t)json_array_size(list)));
            if (!json_is_object(inner) || one_in(rng, 3)) {
                change_list(rng, list, inner_schema, name);
                return;
            }
            inner_schema = element_schema(inner_schema);
        }
        if (!json_is_object(inner) || !json_object_get(inner_schema, "properties") || one_in(rng, 6)) {
            change_field(rng, object, field_schema(schema, name), name);
            return;
        }
        object = inner;
        schema = inner_schema;
    }
}

/* Removes what the pointer names, or the nearest thing above it that exists. */
static bool remove_at(json_t *root, const char *pointer)
{
    char *path = strdup(pointer);
    char *rest = NULL;
    json_t *parent = NULL;
    const char *last = NULL;
    json_t *at = root;
    for (const char *step = strtok_r(path, "/", &rest); step; step = strtok_r(NULL, "/", &rest)) {
        json_t *next = json_is_array(at) ? json_array_get(at, strtoul(step, NULL, 10)) : field_of(at, step);
        if (!next || (last && strcmp(last, "rows") == 0)) {
            break;
        }
        parent = at;
        last = step;
        at = next;
    }
    if (json_is_array(parent)) {
        json_array_remove(parent, strtoul(last, NULL, 10));
    } else if (parent) {
        json_object_del(parent, key_of(parent, last));
    }
    free(path);
    return parent != NULL;
}

/* Lets the service's own refusals say what to drop. */
static void repair(Operation operation, json_t *fields)
{
    bool changed = true;
    for (int32_t i = 0; changed && i < MOST_REPAIRS; i++) {
        Reply reply = call_fields(operation, fields, reading_budget);
        json_t *problem = reply.status != 200 ? json_loadb(reply.body, reply.length, 0, NULL) : NULL;
        const char *pointer = json_string_value(json_object_get(problem, "pointer"));
        changed = pointer && remove_at(fields, pointer);
        json_decref(problem);
        reply_free(&reply);
    }
}

/* Now and then asks for a picture, or moves a field into the query. */
static void write_query(Rng *rng, Operation operation, json_t *fields, FILE *out)
{
    static const char *const formats[] = {"json", "text", "SVG", "tiled", "tmx"};
    char separator = '?';
    if (operation_last_format(operation) != FORMAT_JSON && one_in(rng, 5)) {
        fprintf(out, "?format=%s", formats[rng_below(rng, COUNT_OF(formats))]);
        separator = '&';
    }
    while (json_object_size(fields) > 0 && one_in(rng, 6)) {
        const char *name = random_key(rng, fields);
        const json_t *value = json_object_get(fields, name);
        if (json_is_number(value) || json_is_boolean(value)) {
            fprintf(out, "%c%s=", separator, name);
            json_dumpf(value, out, JSON_ENCODE_ANY);
            json_object_del(fields, name);
            separator = '&';
        }
    }
    fputs(separator == '&' ? "\n" : "", out);
}

size_t mutate_input(Rng *rng, Operation operation, char *input, size_t length, size_t capacity)
{
    Parameter parameters[MOST_PARAMETERS];
    Request request = request_from_input(operation, input, length, parameters);
    json_t *fields = length > 0 ? request_fields(&request) : NULL;
    if (!fields) {
        bool is_sketched = operation == OPERATION_DUNGEON && one_in(rng, 2);
        fields = is_sketched ? sketch_floor(rng) : invent(rng, request_schema(operation), "");
    }
    json_object_del(fields, key_of(fields, "format"));
    for (int32_t changes = rng_between(rng, 1, 3); changes > 0; changes--) {
        change_somewhere(rng, fields, request_schema(operation));
    }
    if (takes_seed(operation) && (!field_of(fields, "seed") || one_in(rng, 2))) {
        json_object_set_new(fields, key_of(fields, "seed"), json_integer(rng_word(rng)));
    }
    /* The usual thousand seeds never fit the budget. */
    if (operation == OPERATION_SURVEY && !one_in(rng, 8)) {
        json_object_set_new(fields, key_of(fields, "count"), json_integer(rng_between(rng, 1, 12)));
    }
    if (!one_in(rng, 8)) {
        repair(operation, fields);
    }
    char *text = NULL;
    FILE *out = open_memstream(&text, &length);
    write_query(rng, operation, fields, out);
    json_dumpf(fields, out, JSON_COMPACT);
    fclose(out);
    length = length <= capacity ? length : 0;
    memcpy(input, text, length);
    free(text);
    json_decref(fields);
    return length;
}
