/* Prints the catalogue of a file of cases: a hash for each reply, and the first map of the cases that ask for
 * it. */
#include "golden/values.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_PARAMETERS = 16 };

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

/* A case's `body` is sent as it stands. Its `request` is given the version, and a seed if it has none. */
static char *body_of(const json_t *entry, const json_t *book, int seed)
{
    if (text(entry, "body")) {
        return strdup(text(entry, "body"));
    }
    json_t *fields = json_copy(json_object_get(entry, "request"));
    json_object_set(fields, "version", json_object_get(book, "version"));
    if (!json_object_get(fields, "seed") && strcmp(text(entry, "operation"), "survey") != 0) {
        json_object_set_new(fields, "seed",
                            seed % 2 ? json_sprintf("s\xc3\xa9%d", seed) : json_integer(seed));
    }
    char *body = json_dumps(fields, 0);
    json_decref(fields);
    return body;
}

static ParameterList parameters_of(const json_t *entry, Parameter *parameters)
{
    ParameterList list = {parameters, 0};
    json_t *query = json_object_get(entry, "query");
    for (void *at = json_object_iter(query); at && list.count < MOST_PARAMETERS;
         at = json_object_iter_next(query, at)) {
        const char *name = json_object_iter_key(at);
        const char *value = text(query, name);
        parameters[list.count++] = (Parameter){name, strlen(name), value, strlen(value)};
    }
    return list;
}

/* A final * stands for any ending. */
static bool matches(const char *name, const char *pattern)
{
    size_t length = strcspn(pattern, "*");
    return strncmp(name, pattern, length) == 0 && (pattern[length] || !name[length]);
}

/* The properties of the first release count, and those that the file lists in `addedProperties`. */
static bool is_released_property(const char *name, const json_t *book)
{
    static const char *const first[] = {
        "room", "roomType", "depth", "template", "templateRotation",
        "from", "to",       "lock",  "walkable", "loot:*",
    };
    const json_t *added = json_object_get(book, "addedProperties");
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(first); i++) {
        found |= matches(name, first[i]);
    }
    for (size_t i = 0; i < json_array_size(added); i++) {
        found |= matches(name, json_string_value(json_array_get(added, i)));
    }
    return found;
}

static void keep_released_properties(json_t *owner, const json_t *book)
{
    json_t *properties = json_object_get(owner, "properties");
    for (size_t i = json_array_size(properties); i > 0; i--) {
        if (!is_released_property(text(json_array_get(properties, i - 1), "name"), book)) {
            json_array_remove(properties, i - 1);
        }
    }
}

/* The fields of a Tiled map and of its objects are an array, from which `fields` cannot pick. */
static void drop_later_properties(json_t *map, const json_t *book)
{
    keep_released_properties(map, book);
    json_t *layers = json_object_get(map, "layers");
    for (size_t layer = 0; layer < json_array_size(layers); layer++) {
        json_t *objects = json_object_get(json_array_get(layers, layer), "objects");
        for (size_t object = 0; object < json_array_size(objects); object++) {
            keep_released_properties(json_array_get(objects, object), book);
        }
    }
}

/* Of a text only the map counts, since the legend below it may change. */
static json_t *map_in(const char *floor)
{
    const char *legend = strstr(floor, "\nseed ");
    return legend ? json_stringn(floor, (size_t)(legend - floor)) : NULL;
}

/* In the text of a run, each floor follows a heading. */
static json_t *maps_in(const char *run)
{
    static const char heading_end[] = " ==\n";
    json_t *maps = json_array();
    for (const char *at = strstr(run, heading_end); at; at = strstr(at + 1, heading_end)) {
        json_array_append_new(maps, map_in(at + strlen(heading_end)));
    }
    return maps;
}

static json_t *values_of(const Reply *reply)
{
    if (reply->body[0] == '{') {
        return json_loadb(reply->body, reply->length, 0, NULL);
    }
    return reply->body[0] == '=' ? maps_in(reply->body) : map_in(reply->body);
}

static bool print_case(Job *job, const json_t *entry, const json_t *book)
{
    Parameter parameters[MOST_PARAMETERS];
    Request request = {.parameters = parameters_of(entry, parameters)};
    if (!operation_find(text(entry, "operation"), &request.operation)) {
        return false;
    }
    const char *kind = text(entry, "fields") ? text(entry, "fields") : text(entry, "operation");
    const json_t *fields = json_object_get(json_object_get(book, "fields"), kind);
    bool answered = fields != NULL;
    for (int seed = 0; answered && seed < number(entry, "seeds"); seed++) {
        char *body = body_of(entry, book, seed);
        request.body = body;
        request.body_length = strlen(body);
        Reply reply = service_call(job, &request);
        json_t *values = values_of(&reply);
        drop_later_properties(values, book);
        answered = reply.status == 200 && values;
        ValueHash hash = hash_values(values, fields);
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
