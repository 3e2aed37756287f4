/* Version 2 graphs, from the request to the tiles. */
#include "graphs/played.h"
#include "missions/corpus.h"
#include "support/graphs.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SEEDS = 12 };

/* Every kind of door. */
#define KEEP                                                                                                 \
    "'keyTypes': [{'id': 'small', 'consumed': true}, {'id': 'bow'}], 'graph': {'rules': 'free', 'nodes': ["  \
    "{'id': 'in', 'type': 'entrance'}, {'id': 'hall'}, {'id': 'cell', 'gives': ['small']},"                  \
    "{'id': 'armoury', 'gives': ['bow']}, {'id': 'ledge'}, {'id': 'hoard'}, {'id': 'end', 'type': 'boss'}]," \
    "'edges': [{'from': 'in', 'to': 'hall'}, {'from': 'hall', 'to': 'cell'},"                                \
    "{'from': 'hall', 'to': 'armoury', 'needs': ['small']}, {'from': 'armoury', 'to': 'ledge', 'oneWay': "   \
    "true},"                                                                                                 \
    "{'from': 'ledge', 'to': 'in', 'shortcut': true}, {'from': 'ledge', 'to': 'end', 'needs': ['bow']},"     \
    "{'from': 'cell', 'to': 'hoard', 'secret': true, 'needs': ['bow']},"                                     \
    "{'from': 'hoard', 'to': 'ledge', 'warp': true, 'oneWay': true}]}"

/* in - a - b - c - d, with e off a, and f off b. The arguments add fields to the request, d, the first edge
 * and the graph. */
static const char *tree(Job *job, const char *fields, const char *node_d, const char *edge, const char *graph)
{
    return job_format(
        job,
        "'version': 2, %s 'graph': {%s 'rules': 'free', 'nodes': [{'id': 'in'}, {'id': 'a'}, {'id': 'b'},"
        "{'id': 'c'}, {'id': 'e'}, {'id': 'f'}, {%s 'id': 'd'}], 'edges': [{%s 'from': 'in', 'to': 'a'},"
        "{'from': 'a', 'to': 'b'}, {'from': 'b', 'to': 'c'}, {'from': 'c', 'to': 'd'},"
        "{'from': 'a', 'to': 'e'}, {'from': 'b', 'to': 'f'}]}",
        fields, graph, node_d, edge);
}

static int32_t count_of(const json_t *dungeon, const char *list)
{
    return (int32_t)json_array_size(array_of(dungeon, list));
}

static const json_t *link_at(const json_t *dungeon, int32_t index)
{
    return json_array_get(array_of(dungeon, "links"), (size_t)index);
}

static int32_t count_locks(const json_t *dungeon)
{
    int32_t count = 0;
    for (int32_t i = 0; i < count_of(dungeon, "links"); i++) {
        count += int_of(link_at(dungeon, i), "lock") > 0;
    }
    return count;
}

START_TEST(doors_keep_their_rules_at_every_width)
{
    Job *job = test_job();
    const char *request = job_format(job, "'doorWidth': %d, 'roomWidth': 13, 'roomHeight': 11, %s", _i, KEEP);
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_played(job, request, seed);
        const char *rules = "";
        for (int32_t i = 0; i < count_of(dungeon, "links"); i++) {
            const json_t *link = link_at(dungeon, i);
            rules = job_format(job, "%s%d-%d:%d%s%s%s%s ", rules, int_of(link, "from"), int_of(link, "to"),
                               int_of(link, "lock"), flag_of(link, "oneWay") ? "o" : "",
                               flag_of(link, "shortcut") ? "c" : "", flag_of(link, "secret") ? "s" : "",
                               flag_of(link, "warp") ? "w" : "");
            ck_assert_int_eq(int_of(link, "width"), flag_of(link, "warp") ? 1 : _i);
        }
        ck_assert_str_eq(rules, "0-1:0 1-2:0 1-3:1 3-4:0o 4-0:0c 4-6:2 2-5:2s 5-4:0ow ");
        ck_assert_int_eq(int_of(room_named(dungeon, "ledge"), "depth"), 3);
        ck_assert_int_eq(int_of(room_named(dungeon, "end"), "zone"), 2);
        json_decref(dungeon);
    }
}
END_TEST

START_TEST(random_missions_are_laid_out)
{
    Job *job = test_job();
    json_t *missions = made_missions(job);
    for (size_t i = 0; i < json_array_size(missions); i++) {
        json_t *request = json_object_get(json_array_get(missions, i), "request");
        json_object_set_new(json_object_get(request, "graph"), "allowSoftlocks",
                            json_boolean(flag_of(json_array_get(missions, i), "softlock")));
        char *text = json_dumps(request, JSON_EMBED);
        json_decref(call_played(job, text, (int32_t)i));
        free(text);
    }
    json_decref(missions);
}
END_TEST

START_TEST(rooms_that_only_warps_join_are_laid_out)
{
    Job *job = test_job();
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_played(job, tree(job, "", "", "'warp': true,", ""), seed);
        ck_assert(flag_of(link_at(dungeon, 0), "warp"));
        json_decref(dungeon);
    }
}
END_TEST

START_TEST(a_graph_varies_within_its_bounds)
{
    Job *job = test_job();
    const char *request =
        tree(job, "'keyTypes': [{'id': 'pass', 'held': 1}],", "'chance': 0.5, 'type': 'shop',",
             "'minRooms': 1, 'maxRooms': 3, 'roomType': 'hall', 'needs': ['pass'],", "'sideRooms': 4,");
    uint32_t variants = 0;
    for (int32_t seed = 0; seed < 5 * SEEDS; seed++) {
        json_t *dungeon = call_played(job, request, seed);
        int32_t halls = count_rooms_of_type(dungeon, "hall");
        int32_t shops = count_rooms_of_type(dungeon, "shop");
        variants |= 1U << (2 * halls + shops);
        ck_assert_int_eq(count_of(dungeon, "rooms"), 6 + halls + shops + 4);
        ck_assert_int_eq(count_of(dungeon, "links"), count_of(dungeon, "rooms") - 1);
        ck_assert_int_eq(count_locks(dungeon), 1);
        ck_assert_int_eq(int_of(room_named(dungeon, "a"), "depth"), halls + 1);
        json_decref(dungeon);
    }
    ck_assert_uint_eq(variants, 0xfc);
}
END_TEST

static const struct {
    const char *fields, *node_d, *edge;
    int32_t locks, keys;
} generated[] = {
    {"'locks': 2, 'secretRooms': 1,", "", "", 2, 2},
    {"'keyTypes': [{'id': 'small', 'consumed': true, 'locks': 3}, {'id': 'bow', 'locks': 2}],", "", "", 5, 4},
    {"'locks': 1, 'specials': [{'type': 'shop', 'deadEnd': true}],", "'chance': 0.5,", "'maxRooms': 2,", 1,
     1},
    {"'keyTypes': [{'id': 'small', 'consumed': true, 'locks': 2, 'held': 1}],", "", "'needs': ['small'],", 3,
     2},
    {"'locks': 2,", "", "'oneWay': true,", 2, 2},
};

START_TEST(generated_locks_are_safe_beside_authored_ones)
{
    Job *job = test_job();
    const char *request = tree(job, generated[_i].fields, generated[_i].node_d, generated[_i].edge, "");
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_played(job, request, seed);
        ck_assert_int_eq(count_locks(dungeon), generated[_i].locks);
        ck_assert_int_eq(count_of(dungeon, "keys"), generated[_i].keys);
        json_decref(dungeon);
    }
}
END_TEST

START_TEST(too_many_generated_locks_are_refused)
{
    Job *job = test_job();
    expect_refusal(OPERATION_DUNGEON, job_format(job, "{%s}", tree(job, "'locks': 5,", "", "", "")),
                   "impossible", "/locks", "too few links");
    expect_refusal(
        OPERATION_DUNGEON,
        job_format(job, "{%s}",
                   tree(job, "'keyTypes': [{'id': 'k', 'consumed': true, 'locks': 7}],", "", "", "")),
        "impossible", "/keyTypes/0/locks", "have only 6");
}
END_TEST

START_TEST(a_typed_node_never_becomes_the_boss)
{
    Job *job = test_job();
    const char *rule = _i ? "'bossRule': 'last'," : "";
    json_t *dungeon = call_played(job, tree(job, rule, "'type': 'shop',", "", ""), 0);
    ck_assert_str_eq(text_of(room_named(dungeon, "d"), "type"), "shop");
    ck_assert_str_eq(text_of(room_named(dungeon, "f"), "type"), "boss");
    json_decref(dungeon);
}
END_TEST

START_TEST(a_typed_node_becomes_the_entrance_only_with_a_warning)
{
    static const char *const types[] = {"shop", "entrance", "normal", "none"};
    json_t *dungeon =
        call_ok(OPERATION_DUNGEON,
                "{'seed': 1, 'version': 2, 'graph': {'rules': 'free', 'nodes': [{'id': 'end', 'type': "
                "'boss'}, {'id': 'a', 'type': '%s'}], 'edges': [{'from': 'a', 'to': 'end'}]}}",
                types[_i]);
    const json_t *warning = json_array_get(json_object_get(dungeon, "warnings"), 0);
    ck_assert_str_eq(text_of(room_named(dungeon, "a"), "type"), "entrance");
    ck_assert_pstr_eq(json_string_value(json_object_get(warning, "pointer")),
                      _i ? NULL : "/graph/nodes/1/type");
    json_decref(dungeon);
}
END_TEST

START_TEST(a_special_room_avoids_a_template_that_excludes_it)
{
    Job *job = test_job();
    const char *request =
        "'version': 2, 'specials': [{'type': 'shop'}], 'templates': [{'id': 'any', 'width': 5, 'height': 5},"
        "{'id': 'crypt', 'width': 7, 'height': 7, 'roomTypes': ['normal']}], 'graph': {'rules': 'free', "
        "'nodes': ["
        "{'id': 'in'}, {'id': 'a', 'template': 'crypt'}, {'id': 'b'}, {'id': 'end', 'type': 'boss'}], "
        "'edges': ["
        "{'from': 'in', 'to': 'a'}, {'from': 'in', 'to': 'b'}, {'from': 'in', 'to': 'end'}]}";
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_played(job, request, seed);
        ck_assert_str_eq(text_of(room_named(dungeon, "a"), "template"), "crypt");
        ck_assert_str_eq(text_of(room_named(dungeon, "b"), "type"), "shop");
        json_decref(dungeon);
    }
}
END_TEST

static char symbol_under(const json_t *dungeon, const json_t *mark)
{
    const json_t *rows = array_of(json_object_get(dungeon, "tiles"), "symbols");
    return json_string_value(json_array_get(rows, (size_t)int_of(mark, "y")))[int_of(mark, "x")];
}

START_TEST(drawn_rooms_put_keys_and_roles_on_their_markers)
{
    Job *job = test_job();
    const char *request =
        "'legend': [{'symbol': 'k', 'marker': 'key'}, {'symbol': 'e', 'marker': 'entrance'},"
        "{'symbol': 'b', 'marker': 'boss'}, {'symbol': 'o', 'tile': 'solid'}, {'symbol': 'D', 'tile': "
        "'door'}],"
        "'templates': [{'id': 'screen', 'rotate': true, 'mirror': true, 'rows': ['###########', "
        "'####DD#####',"
        "'##k.....e##', '#D...o...D#', '#D...o...D#', '##b......##', '####DD#####', '###########']}]," KEEP;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_played(job, request, seed);
        ck_assert_int_eq(symbol_under(dungeon, json_object_get(dungeon, "entrance")), 'e');
        ck_assert_int_eq(symbol_under(dungeon, json_object_get(dungeon, "boss")), 'b');
        for (size_t i = 0; i < 2; i++) {
            ck_assert_int_eq(symbol_under(dungeon, json_array_get(array_of(dungeon, "keys"), i)), 'k');
        }
        ck_assert_int_eq(int_of(link_at(dungeon, 0), "width"), 2);
        json_decref(dungeon);
    }
}
END_TEST

START_TEST(the_boss_is_in_the_farthest_room_of_each_variant)
{
    static const char request[] =
        "'graph': {'rules': 'free', 'nodes': [{'id': 'in'}, {'id': 'a'}, {'id': 'b'}, {'id': 'c', 'chance': "
        "0.5}],"
        "'edges': [{'from': 'in', 'to': 'a', 'maxRooms': 3}, {'from': 'in', 'to': 'b', 'maxRooms': 3},"
        "{'from': 'b', 'to': 'c'}]}";
    bool was_boss[3] = {false};
    for (int32_t seed = 0; seed < 3 * SEEDS; seed++) {
        json_t *dungeon = call_played(test_job(), request, seed);
        const json_t *boss = json_array_get(array_of(dungeon, "rooms"),
                                            (size_t)int_of(json_object_get(dungeon, "boss"), "room"));
        was_boss[*text_of(boss, "name") - 'a'] = true;
        json_decref(dungeon);
    }
    ck_assert(was_boss[0] && was_boss[1] && was_boss[2]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, doors_keep_their_rules_at_every_width, 1, 5);
    tcase_add_test(tests, random_missions_are_laid_out);
    tcase_add_test(tests, rooms_that_only_warps_join_are_laid_out);
    tcase_add_test(tests, the_boss_is_in_the_farthest_room_of_each_variant);
    tcase_add_test(tests, a_graph_varies_within_its_bounds);
    tcase_add_loop_test(tests, generated_locks_are_safe_beside_authored_ones, 0, COUNT_OF(generated));
    tcase_add_test(tests, too_many_generated_locks_are_refused);
    tcase_add_loop_test(tests, a_typed_node_never_becomes_the_boss, 0, 2);
    tcase_add_loop_test(tests, a_typed_node_becomes_the_entrance_only_with_a_warning, 0, 4);
    tcase_add_test(tests, a_special_room_avoids_a_template_that_excludes_it);
    tcase_add_test(tests, drawn_rooms_put_keys_and_roles_on_their_markers);
}
