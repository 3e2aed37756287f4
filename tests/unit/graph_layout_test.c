/* The graph layout on graphs that are known to be hard, with each field that bears on it. */
#include "support/graphs.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SEEDS = 8 };

#define ELL "'rows':['##+##','#...#','+...#','#...##+##','#.......#','#.......+','####+####']"
#define HORSESHOE "'rows':['#+##','#..+','#..#  #+##','#..#  #..#','#..#+##..+','+........#','####+#####']"
#define CROSS "'rows':['  #+#','###.###','+.....+','###.###','  #+#']"

typedef LIST(Edge) EdgeList;

static void join(Job *job, EdgeList *edges, int32_t a, int32_t b)
{
    *LIST_PUSH(job, *edges) = (Edge){a, b};
}

static const char *json_of(Job *job, int32_t rooms, EdgeList edges)
{
    Graph graph = graph_build(job, rooms, edges.at, edges.count);
    return graph_json(job, &graph);
}

/* Room 0 is the hub. */
static const char *hub(Job *job, int32_t spokes, bool with_rim)
{
    EdgeList edges = {0};
    for (int32_t room = 1; room <= spokes; room++) {
        join(job, &edges, 0, room);
        if (with_rim) {
            join(job, &edges, room, room % spokes + 1);
        }
    }
    return json_of(job, spokes + 1, edges);
}

static const char *ring(Job *job, int32_t rooms)
{
    EdgeList edges = {0};
    for (int32_t room = 0; room < rooms; room++) {
        join(job, &edges, room, (room + 1) % rooms);
    }
    return json_of(job, rooms, edges);
}

static const char *full_tree(Job *job, int32_t rooms, int32_t children)
{
    EdgeList edges = {0};
    for (int32_t room = 1; room < rooms; room++) {
        join(job, &edges, (room - 1) / children, room);
    }
    return json_of(job, rooms, edges);
}

static const char *lattice(Job *job, int32_t side)
{
    EdgeList edges = {0};
    for (int32_t room = 0; room < side * side; room++) {
        if (room % side > 0) {
            join(job, &edges, room - 1, room);
        }
        if (room >= side) {
            join(job, &edges, room - side, room);
        }
    }
    return json_of(job, side * side, edges);
}

static const char *ladder(Job *job, int32_t rungs)
{
    EdgeList edges = {0};
    for (int32_t room = 1; room < 2 * rungs; room++) {
        if (room % 2) {
            join(job, &edges, room - 1, room);
        }
        if (room >= 2) {
            join(job, &edges, room - 2, room);
        }
    }
    return json_of(job, 2 * rungs, edges);
}

static const char *level(Job *job, int32_t rooms, int32_t loops)
{
    Graph graph = random_level_graph(job, test_rng(rooms), rooms, loops);
    ck_assert_int_eq(graph.edge_count, rooms - 1 + loops);
    return graph_json(job, &graph);
}

static void expect_on_each_seed(const char *graph, const char *fields)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        expect_playable("{'seed':%d,'graph':%s%s}", seed, graph, fields);
    }
}

static const char *template_of(const json_t *dungeon, size_t room)
{
    return text_of(json_array_get(array_of(dungeon, "rooms"), room), "template");
}

START_TEST(the_smallest_graphs_are_laid_out)
{
    Job *job = test_job();
    expect_on_each_seed(full_tree(job, 1, 1), "");
    expect_on_each_seed(full_tree(job, 2, 1), "");
    expect_on_each_seed(ring(job, 3), "");
    expect_on_each_seed(ring(job, 3), ",'maxCorridor':4");
}
END_TEST

/* The wheel of three spokes is K4. */
START_TEST(wheels_are_laid_out)
{
    expect_on_each_seed(hub(test_job(), _i, true), "");
}
END_TEST

START_TEST(hubs_are_laid_out_up_to_their_last_door)
{
    Job *job = test_job();
    expect_on_each_seed(hub(job, 10, false), "");
    expect_on_each_seed(hub(job, 24, false), "");
    expect_on_each_seed(hub(job, 24, true), "");
    expect_on_each_seed(hub(job, 8, true), ",'roomWidth':3,'roomHeight':3");
}
END_TEST

START_TEST(large_trees_and_many_loops_are_laid_out)
{
    Job *job = test_job();
    expect_on_each_seed(full_tree(job, 127, 2), "");
    expect_on_each_seed(full_tree(job, 121, 3), "");
    expect_on_each_seed(level(job, 100, 10), "");
    expect_on_each_seed(lattice(job, 6), "");
    expect_playable("{'seed':1,'roomWidth':5,'roomHeight':5,'graph':%s}", level(job, 1000, 50));
}
END_TEST

START_TEST(a_room_with_too_few_door_spots_is_refused_by_name)
{
    Job *job = test_job();
    expect_refusal(OPERATION_DUNGEON, job_format(job, "{'graph':%s}", hub(job, 25, false)), "impossible",
                   "/graph/nodes/0", "The room \"0\" needs 25 doors, and has door spots for 24");
    expect_refusal(
        OPERATION_DUNGEON,
        "{'templates':[{'id':'any'},{'id':'closet','rows':['#+##','#..#','####']}],'graph':{'rules':"
        "'free','nodes':[{'id':'a'},{'id':'pantry','template':'closet'},{'id':'b'}],"
        "'edges':[{'from':'a','to':'pantry'},{'from':'pantry','to':'b'}]}}",
        "impossible", "/graph/nodes/1", "\"pantry\" needs 2 doors");
}
END_TEST

/* Three rooms that have only corners for each other cannot be joined by straight links. */
START_TEST(a_loop_that_will_not_close_is_named)
{
    Reply reply =
        call(OPERATION_DUNGEON,
             "{'seed':1,'maxCorridor':3,'templates':[{'id':'cross'," CROSS "}],'graph':{'rules':'free',"
             "'nodes':[{'id':'porch'},{'id':'nave'},{'id':'crypt'},{'id':'vestry'}],'edges':["
             "{'from':'porch','to':'nave'},{'from':'nave','to':'crypt'},"
             "{'from':'crypt','to':'vestry'},{'from':'vestry','to':'nave'}]}}");
    json_t *problem = json_loadb(reply.body, reply.length, 0, NULL);
    ck_assert_str_eq(text_of(problem, "code"), "search_exhausted");
    ck_assert_str_eq(text_of(problem, "pointer"), "/maxCorridor");
    const char *detail = text_of(problem, "detail");
    ck_assert_msg(strstr(detail, "The loop through") && strstr(detail, "nave") && strstr(detail, "crypt")
                      && strstr(detail, "vestry") && !strstr(detail, "porch"),
                  "%s", detail);
    json_decref(problem);
    reply_free(&reply);
}
END_TEST

START_TEST(a_crowded_tree_is_refused_by_its_rooms)
{
    Job *job = test_job();
    expect_refusal(OPERATION_DUNGEON,
                   job_format(job, "{'seed':1,'maxCorridor':3,'graph':%s}", hub(job, 20, false)),
                   "search_exhausted", "/maxCorridor", "found no place beside each other");
}
END_TEST

START_TEST(links_keep_their_bounds)
{
    Job *job = test_job();
    const char *graph = level(job, 14, 2);
    expect_on_each_seed(graph, ",'minCorridor':1");
    expect_on_each_seed(graph, ",'minCorridor':60");
    expect_on_each_seed(graph, ",'minCorridor':3,'maxCorridor':9");
    expect_on_each_seed(graph, ",'minCorridor':30,'maxCorridor':36");
    expect_on_each_seed(full_tree(job, 10, 2), ",'minCorridor':1,'maxCorridor':1");
    expect_on_each_seed(ring(job, 6), ",'minCorridor':1,'maxCorridor':1");
    expect_on_each_seed(ring(job, 8), ",'minCorridor':5,'maxCorridor':5");
    expect_playable("{'seed':1,'minCorridor':1000,'graph':%s}", hub(job, 3, true));
}
END_TEST

START_TEST(handmade_rooms_of_any_shape_are_laid_out)
{
    Job *job = test_job();
    const char *turning = ",'templates':[{'id':'ell','rotate':true," ELL
                          "},{'id':'shoe','rotate':true," HORSESHOE "},{'id':'cross'," CROSS "}]";
    expect_on_each_seed(level(job, 20, 3), turning);
    expect_on_each_seed(hub(job, 4, true), ",'templates':[{'id':'cross'," CROSS "}]");
    expect_on_each_seed(hub(job, 6, true), ",'templates':[{'id':'shoe'," HORSESHOE "}]");
    expect_on_each_seed(ring(job, 5), ",'templates':[{'id':'shelf','doors':'N'}]");
}
END_TEST

START_TEST(a_node_takes_its_own_template_or_one_for_its_type)
{
    json_t *dungeon =
        call_checked(OPERATION_DUNGEON,
                     "{'seed':%d,'templates':[{'id':'plain'},{'id':'arena','roomTypes':['Boss']," CROSS "},"
                     "{'id':'chapel','weight':0," ELL "}],'graph':{'rules':'free','nodes':[{'id':'a'},"
                     "{'id':'b','template':'chapel'},{'id':'c','type':'boss'}],"
                     "'edges':[{'from':'a','to':'b'},{'from':'b','to':'c'},{'from':'c','to':'a'}]}}",
                     _i);
    ck_assert_str_eq(template_of(dungeon, 0), "plain");
    ck_assert_str_eq(template_of(dungeon, 1), "chapel");
    ck_assert_str_eq(template_of(dungeon, 2), "arena");
    json_decref(dungeon);
}
END_TEST

START_TEST(a_node_without_a_template_is_refused)
{
    expect_refusal(OPERATION_DUNGEON, "{'graph':{'rules':'free','nodes':[{'id':'a','template':'hall'}]}}",
                   "unknown_id", "/graph/nodes/0/template", "hall");
    expect_refusal(
        OPERATION_DUNGEON,
        "{'templates':[{'id':'t','roomTypes':['boss']}],'graph':{'rules':'free','nodes':[{'id':'a'},"
        "{'id':'b'}],'edges':[{'from':'a','to':'b'}]}}",
        "impossible", "/graph/nodes/0", "no template");
}
END_TEST

START_TEST(items_specials_secret_rooms_and_locks_work)
{
    expect_on_each_seed(level(test_job(), 30, 2),
                        ",'locks':2,'secretRooms':3,'specials':[{'type':'shop','deadEnd':true},"
                        "{'type':'shrine','count':3}],'items':[{'id':'chest','width':2,'placement':'wall'},"
                        "{'id':'rat','min':2,'max':4,'walkable':true}],'templates':[{'id':'plain'},"
                        "{'id':'stall','roomTypes':['shop']," CROSS "},{'id':'ell','rotate':true," ELL "}]");
}
END_TEST

START_TEST(corridor_nodes_become_links)
{
    json_t *dungeon = call_checked(
        OPERATION_DUNGEON,
        "{'seed':%d,'graph':{'nodes':[{'id':'gate','type':'entrance'},{'id':1,'type':'corridor'},{'id':'hall'"
        "},"
        "{'id':2,'type':'corridor'},{'id':'lair','type':'boss'},{'id':3,'type':'corridor'},"
        "{'id':'vault','type':'treasure'}],'edges':[{'from':'gate','to':1},{'from':1,'to':'hall'},"
        "{'from':'hall','to':2},{'from':2,'to':'lair'},{'from':'hall','to':3},{'from':3,'to':'vault'}]}}",
        _i);
    const json_t *rooms = array_of(dungeon, "rooms");
    ck_assert_uint_eq(json_array_size(rooms), 4);
    ck_assert_uint_eq(json_array_size(array_of(dungeon, "links")), 3);
    ck_assert_str_eq(text_of(json_array_get(rooms, 3), "name"), "vault");
    ck_assert_str_eq(text_of(json_array_get(rooms, 3), "type"), "treasure");
    ck_assert_int_eq(int_of(json_object_get(dungeon, "boss"), "room"), 2);
    json_decref(dungeon);
}
END_TEST

/* Which wall of a plain room a door is in. Opposite walls give opposite numbers. */
static int32_t wall_of(const json_t *room, int32_t x, int32_t y)
{
    x -= int_of(room, "x");
    y -= int_of(room, "y");
    return (x >= int_of(room, "width")) - (x < 0) + 2 * ((y >= int_of(room, "height")) - (y < 0));
}

/*
 * For each two links of a room, whether they leave by opposite walls. Mirroring, turning, stretching a
 * corridor and moving a door along its wall all leave this as it is.
 */
static uint64_t straight_ways(const json_t *dungeon)
{
    enum { MOST_ENDS = 64 };
    static const char *const keys[2][3] = {{"from", "fromX", "fromY"}, {"to", "toX", "toY"}};
    const json_t *links = array_of(dungeon, "links");
    int32_t rooms[MOST_ENDS];
    int32_t walls[MOST_ENDS];
    uint64_t ways = 0;
    ck_assert_uint_le(2 * json_array_size(links), MOST_ENDS);
    for (size_t end = 0; end < 2 * json_array_size(links); end++) {
        const json_t *link = json_array_get(links, end / 2);
        rooms[end] = int_of(link, keys[end % 2][0]);
        walls[end] = wall_of(json_array_get(array_of(dungeon, "rooms"), (size_t)rooms[end]),
                             int_of(link, keys[end % 2][1]), int_of(link, keys[end % 2][2]));
        for (size_t other = 0; other < end; other++) {
            ways = rooms[other] == rooms[end] ? 2 * ways + (walls[other] == -walls[end]) : ways;
        }
    }
    return ways;
}

START_TEST(shapes_differ_between_seeds_beyond_mirroring)
{
    enum { MAPS = 20, MOST_REPEATS = 2 };
    const char *graph = level(test_job(), 20, _i);
    uint64_t shapes[MAPS];
    int32_t repeats = 0;
    int32_t tall = 0;
    for (int32_t seed = 0; seed < MAPS; seed++) {
        json_t *dungeon = call_ok(OPERATION_DUNGEON, "{'seed':%d,'graph':%s}", seed, graph);
        const json_t *map = json_object_get(dungeon, "tiles");
        tall += int_of(map, "height") > int_of(map, "width");
        shapes[seed] = straight_ways(dungeon);
        for (int32_t earlier = 0; earlier < seed; earlier++) {
            repeats += shapes[earlier] == shapes[seed];
        }
        json_decref(dungeon);
    }
    ck_assert_int_le(repeats, MOST_REPEATS);
    /* Wide rooms must not make every map run from west to east. */
    ck_assert_int_gt(tall, 0);
}
END_TEST

START_TEST(maps_are_compact_and_links_short)
{
    enum { ROOMS = 30, FLOOR_TILES = ROOMS * 13 * 9, SHORT = 9 };
    const char *graph = level(test_job(), ROOMS, _i);
    int32_t tiles = 0;
    int32_t long_links = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_ok(OPERATION_DUNGEON, "{'seed':%d,'graph':%s}", seed, graph);
        const json_t *map = json_object_get(dungeon, "tiles");
        tiles += int_of(map, "width") * int_of(map, "height");
        for (size_t link = 0; link < json_array_size(array_of(dungeon, "links")); link++) {
            long_links += int_of(json_array_get(array_of(dungeon, "links"), link), "length") > SHORT;
        }
        json_decref(dungeon);
    }
    ck_assert_int_le(tiles, 5 * SEEDS * FLOOR_TILES);
    ck_assert_int_le(long_links, SEEDS * ROOMS / 5);
}
END_TEST

static int32_t longest_link(const char *graph, int32_t seed)
{
    json_t *dungeon = call_ok(OPERATION_DUNGEON, "{'seed':%d,'graph':%s}", seed, graph);
    int32_t longest = 0;
    for (size_t link = 0; link < json_array_size(array_of(dungeon, "links")); link++) {
        longest = max32(longest, int_of(json_array_get(array_of(dungeon, "links"), link), "length"));
    }
    json_decref(dungeon);
    return longest;
}

START_TEST(a_chain_of_loops_is_not_nested)
{
    ck_assert_int_le(longest_link(ladder(test_job(), 50), _i), 24);
}
END_TEST

START_TEST(a_long_path_does_not_shut_itself_in)
{
    ck_assert_int_le(longest_link(full_tree(test_job(), 1500, 1), _i), 24);
}
END_TEST

/* Nested triangles need such links. Looking at all that they pass would run into the steps limit. */
START_TEST(annealing_passes_over_links_that_span_the_map)
{
    enum { ROOMS = 900 };
    Job *job = test_job();
    EdgeList edges = {0};
    for (int32_t room = 0; room < ROOMS; room++) {
        join(job, &edges, room, room / 3 * 3 + (room + 1) % 3);
        if (room >= 3) {
            join(job, &edges, room - 3, room);
        }
    }
    json_decref(call_ok(OPERATION_DUNGEON, "{'seed':1,'roomWidth':3,'roomHeight':3,'graph':%s}",
                        json_of(job, ROOMS, edges)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_smallest_graphs_are_laid_out);
    tcase_add_loop_test(tests, wheels_are_laid_out, 3, 13);
    tcase_add_test(tests, hubs_are_laid_out_up_to_their_last_door);
    tcase_add_test(tests, large_trees_and_many_loops_are_laid_out);
    tcase_add_test(tests, a_room_with_too_few_door_spots_is_refused_by_name);
    tcase_add_test(tests, a_loop_that_will_not_close_is_named);
    tcase_add_test(tests, a_crowded_tree_is_refused_by_its_rooms);
    tcase_add_test(tests, links_keep_their_bounds);
    tcase_add_test(tests, handmade_rooms_of_any_shape_are_laid_out);
    tcase_add_loop_test(tests, a_node_takes_its_own_template_or_one_for_its_type, 0, SEEDS);
    tcase_add_test(tests, a_node_without_a_template_is_refused);
    tcase_add_test(tests, items_specials_secret_rooms_and_locks_work);
    tcase_add_loop_test(tests, corridor_nodes_become_links, 0, SEEDS);
    tcase_add_loop_test(tests, shapes_differ_between_seeds_beyond_mirroring, 0, 4);
    tcase_add_loop_test(tests, maps_are_compact_and_links_short, 0, 4);
    tcase_add_loop_test(tests, a_chain_of_loops_is_not_nested, 0, SEEDS);
    tcase_add_loop_test(tests, a_long_path_does_not_shut_itself_in, 0, 4);
    tcase_add_test(tests, annealing_passes_over_links_that_span_the_map);
}
