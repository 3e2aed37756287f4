#include "graphs/played.h"

#include "missions/player.h"

#include <check.h>
#include <stdio.h>

char tile_at(const json_t *dungeon, int32_t x, int32_t y)
{
    const json_t *row = json_array_get(array_of(json_object_get(dungeon, "tiles"), "rows"), (size_t)y);
    return *(x >= 0 && (size_t)x < json_string_length(row) ? json_string_value(row) + x : " ");
}

static int32_t end_coordinate(const json_t *link, const char *end, char axis)
{
    char name[sizeof "fromX"];
    snprintf(name, sizeof name, "%s%c", end, axis);
    return int_of(link, name);
}

char tile_at_end(const json_t *dungeon, const json_t *link, const char *end)
{
    return tile_at(dungeon, end_coordinate(link, end, 'X'), end_coordinate(link, end, 'Y'));
}

const json_t *room_named(const json_t *dungeon, const char *name)
{
    const json_t *rooms = array_of(dungeon, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        if (strcmp(text_of(json_array_get(rooms, i), "name"), name) == 0) {
            return json_array_get(rooms, i);
        }
    }
    return NULL;
}

int32_t count_rooms_of_type(const json_t *dungeon, const char *type)
{
    const json_t *rooms = array_of(dungeon, "rooms");
    int32_t count = 0;
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        count += strcmp(text_of(json_array_get(rooms, i), "type"), type) == 0;
    }
    return count;
}

/* Adds a type that the request does not declare, as `locks` does. */
static int32_t key_type_of(Job *job, FloorPlan *plan, const char *id)
{
    for (int32_t type = 0; type < plan->key_types.count; type++) {
        if (strcmp(plan->key_types.at[type].id, id) == 0) {
            return type;
        }
    }
    *LIST_PUSH(job, plan->key_types) = (KeyTypeSpec){.id = id};
    return plan->key_types.count - 1;
}

static FloorPlan plan_of(Job *job, const json_t *request, const json_t *dungeon)
{
    FloorPlan plan = {.entrance = int_of(json_object_get(dungeon, "entrance"), "room"),
                      .boss = int_of(json_object_get(dungeon, "boss"), "room")};
    const json_t *types = json_object_get(request, "keyTypes");
    for (size_t i = 0; i < json_array_size(types); i++) {
        const json_t *type = json_array_get(types, i);
        *LIST_PUSH(job, plan.key_types) =
            (KeyTypeSpec){.id = text_of(type, "id"),
                          .consumed = flag_of(type, "consumed"),
                          .held = (int32_t)json_integer_value(json_object_get(type, "held"))};
    }
    plan.rooms.count = (int32_t)json_array_size(array_of(dungeon, "rooms"));
    plan.rooms.at = JOB_ZEROED(job, PlanRoom, plan.rooms.count);
    for (size_t i = 0; i < json_array_size(array_of(dungeon, "keys")); i++) {
        const json_t *key = json_array_get(array_of(dungeon, "keys"), i);
        int32_t type = key_type_of(job, &plan, text_of(key, "id"));
        *LIST_PUSH(job, plan.rooms.at[int_of(key, "room")].gives) = type;
        ck_assert_int_eq(tile_at(dungeon, int_of(key, "x"), int_of(key, "y")), '.');
    }
    for (size_t i = 0; i < json_array_size(array_of(dungeon, "links")); i++) {
        const json_t *link = json_array_get(array_of(dungeon, "links"), i);
        PlanLink read = {.from = int_of(link, "from"),
                         .to = int_of(link, "to"),
                         .one_way = flag_of(link, "oneWay"),
                         .shortcut = flag_of(link, "shortcut")};
        for (size_t k = 0; k < json_array_size(array_of(link, "needs")); k++) {
            int32_t type =
                key_type_of(job, &plan, json_string_value(json_array_get(array_of(link, "needs"), k)));
            *LIST_PUSH(job, read.needs) = type;
        }
        *LIST_PUSH(job, plan.links) = read;
    }
    return plan;
}

static void check_play(Job *job, const json_t *request, const json_t *dungeon)
{
    FloorPlan plan = plan_of(job, request, dungeon);
    ck_assert(plan.rooms.count <= PLAYER_MOST_ROOMS && plan.links.count <= PLAYER_MOST_LINKS);
    Findings found = play_every_order(&plan, job);
    ck_assert_uint_eq(found.entered, (1U << plan.rooms.count) - 1);
    ck_assert(found.shortest_stranding == 0 || flag_of(json_object_get(request, "graph"), "allowSoftlocks"));
    IntList walk = {0};
    for (size_t i = 0; i < json_array_size(array_of(dungeon, "solution")); i++) {
        *LIST_PUSH(job, walk) = (int32_t)json_integer_value(json_array_get(array_of(dungeon, "solution"), i));
    }
    ck_assert_int_eq(play_walk(&plan, walk, job), WALK_WINS);
}

static bool is_passage(char tile)
{
    return tile == '+' || tile == ',' || tile == 'L' || tile == 'S';
}

typedef struct {
    int32_t x, y;
} Spot;

/* The tiles of a link are one passage, which has both its ends, shows its rules, and touches no other. */
static void check_passage(Job *job, const json_t *dungeon, const json_t *link, bool *is_taken)
{
    int32_t width = int_of(json_object_get(dungeon, "tiles"), "width");
    const Spot steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    LIST(Spot) spots = {0};
    *LIST_PUSH(job, spots) = (Spot){int_of(link, "fromX"), int_of(link, "fromY")};
    bool *far_end = &is_taken[int_of(link, "toY") * width + int_of(link, "toX")];
    bool *near_end = &is_taken[spots.at[0].y * width + spots.at[0].x];
    ck_assert(!*near_end && !*far_end && is_passage(tile_at_end(dungeon, link, "from")));
    *near_end = true;
    bool has_lock = false;
    bool has_secret = false;
    for (int32_t i = 0; i < spots.count; i++) {
        Spot here = spots.at[i];
        has_lock |= tile_at(dungeon, here.x, here.y) == 'L';
        has_secret |= tile_at(dungeon, here.x, here.y) == 'S';
        for (int32_t k = 0; k < COUNT_OF(steps); k++) {
            Spot next = {here.x + steps[k].x, here.y + steps[k].y};
            if (is_passage(tile_at(dungeon, next.x, next.y)) && !is_taken[next.y * width + next.x]) {
                is_taken[next.y * width + next.x] = true;
                *LIST_PUSH(job, spots) = next;
            }
        }
    }
    ck_assert(*far_end);
    ck_assert(has_lock == (json_array_size(array_of(link, "needs")) > 0));
    ck_assert(has_secret == flag_of(link, "secret"));
}

static void check_links(Job *job, const json_t *dungeon)
{
    const json_t *tiles = json_object_get(dungeon, "tiles");
    bool *is_taken = JOB_ZEROED(job, bool, int_of(tiles, "width") * int_of(tiles, "height"));
    for (size_t i = 0; i < json_array_size(array_of(dungeon, "links")); i++) {
        const json_t *link = json_array_get(array_of(dungeon, "links"), i);
        if (flag_of(link, "warp")) {
            ck_assert_int_eq(int_of(link, "length"), 0);
            ck_assert(tile_at_end(dungeon, link, "from") == '.' && tile_at_end(dungeon, link, "to") == '.');
        } else {
            check_passage(job, dungeon, link, is_taken);
        }
    }
}

json_t *call_played(Job *job, const char *fields, int32_t seed)
{
    ArenaMark mark = job_mark(job);
    char *text = (char *)job_format(job, "{\"seed\": %d, %s}", seed, fields);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *request = json_loads(text, 0, NULL);
    json_t *dungeon = call_ok(OPERATION_DUNGEON, "%s", text);
    ck_assert_int_eq(int_of(dungeon, "version"), 2);
    check_links(job, dungeon);
    check_play(job, request, dungeon);
    json_decref(request);
    job_release(job, mark);
    return dungeon;
}
