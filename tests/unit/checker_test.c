/*
 * The checker of the guarantees must object to each kind of wrong reply, and for the right reason. Each file
 * in corruptions/ has a request, a right reply, and edits that spoil the pair. An edit's key is a JSON
 * Pointer into the file, or the "x,y" of a tile.
 */
#include "support/call.h"
#include "support/guarantees.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const files[] = {"grid",       "graph", "drawn",  "mission",
                                    "placements", "deck",  "replay", "validation"};

static void set_tile(json_t *exchange, const char *place, const json_t *tile)
{
    char *comma = NULL;
    size_t x = strtoul(place, &comma, 10);
    json_t *rows = array_of(json_object_get(json_object_get(exchange, "reply"), "tiles"), "rows");
    json_t *row = json_array_get(rows, strtoul(comma + 1, NULL, 10));
    char *text = strdup(json_string_value(row));
    text[x] = json_string_value(tile)[0];
    json_string_set(row, text);
    free(text);
}

/* An index just past the end of an array appends. */
static void set_value(json_t *at, const char *pointer, json_t *value)
{
    for (;;) {
        char step[32];
        size_t length = strcspn(++pointer, "/");
        snprintf(step, sizeof step, "%.*s", (int)length, pointer);
        size_t index = strtoul(step, NULL, 10);
        pointer += length;
        if (!*pointer) {
            json_array_remove(at, index);
            int status =
                json_is_array(at) ? json_array_insert(at, index, value) : json_object_set(at, step, value);
            ck_assert_int_eq(status, 0);
            return;
        }
        at = json_is_array(at) ? json_array_get(at, index) : json_object_get(at, step);
    }
}

static const char *fault_in(const json_t *exchange)
{
    Operation operation = OPERATION_COUNT;
    ck_assert(operation_find(text_of(exchange, "operation"), &operation));
    const char *fault =
        broken_guarantee(operation, json_object_get(exchange, "request"), json_object_get(exchange, "reply"));
    return fault ? fault : "none";
}

START_TEST(each_corruption_is_found)
{
    const char *source = getenv("SOURCE_DIR");
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/unit/corruptions/%s.json", source ? source : ".", files[_i]);
    json_t *file = json_load_file(path, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_ptr_nonnull(file);
    ck_assert_str_eq(fault_in(file), "none");
    for (size_t i = 0; i < json_array_size(array_of(file, "corruptions")); i++) {
        const json_t *corruption = json_array_get(array_of(file, "corruptions"), i);
        json_t *spoiled = json_deep_copy(file);
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(json_object_get(corruption, "edits"), key, value)
        {
            if (key[0] == '/') {
                set_value(spoiled, key, value);
            } else {
                set_tile(spoiled, key, value);
            }
        }
        const char *fault = fault_in(spoiled);
        ck_assert_msg(strstr(fault, text_of(corruption, "fault")), "%s: expected \"%s\", found \"%s\"",
                      files[_i], text_of(corruption, "fault"), fault);
        json_decref(spoiled);
    }
    json_decref(file);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_corruption_is_found, 0, COUNT_OF(files));
}
