#include "variety/tally.h"

#include "base/geometry.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COUNTED_LINK = 4096 };

/* How often each value occurred. */
typedef struct {
    json_t *depths, *shapes;
    int32_t links[LONGEST_COUNTED_LINK + 1];
    int32_t link_count;
} Counts;

static int32_t number(const json_t *object, const char *name)
{
    return (int32_t)json_integer_value(json_object_get(object, name));
}

static bool has_type(const json_t *room, const char *type)
{
    return strcmp(json_string_value(json_object_get(room, "type")), type) == 0;
}

/* Returns the new count. */
static int32_t count_once_more(json_t *counts, const char *value)
{
    int32_t count = number(counts, value) + 1;
    json_object_set_new(counts, value, json_integer(count));
    return count;
}

static bool is_room_at(const json_t *grid, int32_t x, int32_t y)
{
    Box all = {0, 0, number(grid, "width"), number(grid, "height")};
    const json_t *cells = json_object_get(grid, "cells");
    return box_contains(all, (Point){x, y})
           && json_integer_value(json_array_get(cells, (size_t)y * (size_t)all.width + (size_t)x)) >= 0;
}

static char *shape_of(const json_t *level)
{
    const json_t *grid = json_object_get(level, "grid");
    int32_t width = number(grid, "width");
    int32_t cells = (width + 1) * number(grid, "height");
    if (cells == 0) {
        return json_dumps(json_object_get(level, "tiles"), JSON_COMPACT);
    }
    char *shape = calloc((size_t)cells + 1, 1);
    for (int32_t i = 0; i < cells; i++) {
        int32_t x = i % (width + 1);
        shape[i] = "/.#"[x == width ? 0 : 1 + is_room_at(grid, x, i / (width + 1))];
    }
    return shape;
}

static bool has_crowded_zone(const json_t *rooms)
{
    size_t count = json_array_size(rooms);
    size_t *sizes = calloc(count, sizeof *sizes);
    bool is_crowded = false;
    for (size_t i = 0; i < count; i++) {
        is_crowded |= 2 * ++sizes[number(json_array_get(rooms, i), "zone")] > count;
    }
    free(sizes);
    return is_crowded;
}

static bool has_key_in_special(const json_t *level)
{
    const json_t *keys = json_object_get(level, "keys");
    bool found = false;
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *room =
            json_array_get(json_object_get(level, "rooms"), (size_t)number(json_array_get(keys, i), "room"));
        found |= !has_type(room, "normal") && !has_type(room, "entrance");
    }
    return found;
}

static bool has_ringed_secret(const json_t *level)
{
    const json_t *grid = json_object_get(level, "grid");
    const json_t *rooms = json_object_get(level, "rooms");
    bool found = false;
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        int32_t x = number(room, "gridX");
        int32_t y = number(room, "gridY");
        found |= has_type(room, "secret") && is_room_at(grid, x - 1, y) && is_room_at(grid, x + 1, y)
                 && is_room_at(grid, x, y - 1) && is_room_at(grid, x, y + 1);
    }
    return found;
}

static double walkable_share(const json_t *tiles)
{
    const json_t *rows = json_object_get(tiles, "rows");
    int64_t walkable = 0;
    for (size_t y = 0; y < json_array_size(rows); y++) {
        for (const char *tile = json_string_value(json_array_get(rows, y)); *tile; tile++) {
            walkable += !strchr(" #%", *tile);
        }
    }
    return (double)walkable / ((double)number(tiles, "width") * number(tiles, "height"));
}

static void add_level(const json_t *level, Counts *counts, Variety *variety)
{
    const json_t *rooms = json_object_get(level, "rooms");
    int32_t depth =
        number(json_array_get(rooms, (size_t)number(json_object_get(level, "boss"), "room")), "depth");
    char depth_text[16];
    snprintf(depth_text, sizeof depth_text, "%d", depth);
    variety->commonest_depth = max32(variety->commonest_depth, count_once_more(counts->depths, depth_text));
    variety->least_depth = variety->made++ ? min32(variety->least_depth, depth) : depth;
    variety->most_depth = max32(variety->most_depth, depth);
    variety->mean_depth += depth;

    char *shape = shape_of(level);
    variety->commonest_shape = max32(variety->commonest_shape, count_once_more(counts->shapes, shape));
    free(shape);

    variety->crowded_zone += has_crowded_zone(rooms);
    variety->key_in_special += has_key_in_special(level);
    variety->ringed_secret += has_ringed_secret(level);
    variety->walkable += walkable_share(json_object_get(level, "tiles"));
    const json_t *links = json_object_get(level, "links");
    for (size_t i = 0; i < json_array_size(links); i++, counts->link_count++) {
        int32_t length = number(json_array_get(links, i), "length");
        counts->links[min32(length, LONGEST_COUNTED_LINK)]++;
        variety->longest_link = max32(variety->longest_link, length);
    }
}

/* NULL if the request is refused. */
static json_t *generate(Job *job, const json_t *request)
{
    char *body = json_dumps(request, JSON_COMPACT);
    Reply reply = service_call(
        job, &(Request){.operation = OPERATION_DUNGEON, .body = body, .body_length = strlen(body)});
    json_t *level = reply.status == 200 ? json_loadb(reply.body, reply.length, 0, NULL) : NULL;
    reply_free(&reply);
    free(body);
    return level;
}

Variety measure_variety(json_t *request, int32_t seeds)
{
    Variety variety = {0};
    Counts counts = {.depths = json_object(), .shapes = json_object()};
    Job job = {0};
    for (int32_t seed = 0; seed < seeds; seed++) {
        json_object_set_new(request, "seed", json_integer(seed));
        json_t *level = generate(&job, request);
        if (level) {
            add_level(level, &counts, &variety);
        }
        json_decref(level);
    }
    job_free(&job);
    variety.depths = (int32_t)json_object_size(counts.depths);
    variety.shapes = (int32_t)json_object_size(counts.shapes);
    variety.mean_depth /= max32(variety.made, 1);
    variety.walkable /= max32(variety.made, 1);
    for (int32_t seen = counts.links[0]; 2 * seen < counts.link_count;) {
        seen += counts.links[++variety.median_link];
    }
    json_decref(counts.depths);
    json_decref(counts.shapes);
    return variety;
}
