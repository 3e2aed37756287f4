/* Prints the catalogue of a file of cases: a hash for each reply, and the first map of the cases that ask for
 * it. */
#include "golden/values.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>

static int number(const json_t *object, const char *name)
{
    return (int)json_integer_value(json_object_get(object, name));
}

static const char *text(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

/* The first letter of the item on a tile, or a sign for the entrance, the boss or a key. */
static int symbol_at(const json_t *level, int x, int y, int tile)
{
    static const char *const lists[] = {"entrance", "boss", "keys", "placements"};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(level, lists[i]);
        for (size_t j = 0; j < (json_is_array(list) ? json_array_size(list) : 1); j++) {
            const json_t *thing = json_is_array(list) ? json_array_get(list, j) : list;
            int dx = x - number(thing, "x");
            int dy = y - number(thing, "y");
            if (dx >= 0 && dx < max32(number(thing, "width"), 1) && dy >= 0
                && dy < max32(number(thing, "height"), 1)) {
                return text(thing, "item") ? text(thing, "item")[0] : "@BK"[i];
            }
        }
    }
    return tile;
}

static void print_map(const json_t *level)
{
    const json_t *rows = json_object_get(json_object_get(level, "tiles"), "rows");
    for (size_t y = 0; y < json_array_size(rows); y++) {
        const char *row = json_string_value(json_array_get(rows, y));
        for (int x = 0; row[x + (int)strspn(row + x, " ")]; x++) {
            putchar(symbol_at(level, x, (int)y, row[x]));
        }
        putchar('\n');
    }
}

static bool print_case(Job *job, const json_t *entry, const json_t *book)
{
    Request request = {0};
    if (!operation_find(text(entry, "operation"), &request.operation)) {
        return false;
    }
    json_t *fields = json_object_get(entry, "request");
    json_object_set(fields, "version", json_object_get(book, "version"));
    bool answered = true;
    for (int seed = 0; answered && seed < number(entry, "seeds"); seed++) {
        json_object_set_new(fields, "seed",
                            seed % 2 ? json_sprintf("s\xc3\xa9%d", seed) : json_integer(seed));
        char *body = json_dumps(fields, 0);
        request.body = body;
        request.body_length = strlen(body);
        Reply reply = service_call(job, &request);
        answered = reply.status == 200;
        json_t *values = json_loadb(reply.body, reply.length, 0, NULL);
        ValueHash hash =
            hash_values(values, json_object_get(json_object_get(book, "fields"), text(entry, "operation")));
        printf("%s %d %s\n", text(entry, "name"), seed, answered ? hash.hex : reply.body);
        if (seed == 0 && json_is_true(json_object_get(entry, "map"))) {
            print_map(values);
        }
        json_decref(values);
        reply_free(&reply);
        free(body);
    }
    return answered;
}

int main(int argc, char **argv)
{
    json_t *book = argc == 2 && service_init() ? json_load_file(argv[1], 0, NULL) : NULL;
    const json_t *cases = json_object_get(book, "cases");
    if (json_array_size(cases) == 0) {
        fputs("usage: catalogue CASES.json\n", stderr);
        return EXIT_FAILURE;
    }
    Job job = {0};
    bool answered = true;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        answered &= print_case(&job, json_array_get(cases, i), book);
    }
    job_free(&job);
    json_decref(book);
    return answered ? EXIT_SUCCESS : EXIT_FAILURE;
}
