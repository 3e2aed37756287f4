/* The graph layout on graphs that are known to be hard, with each field that bears on it. */
#include "support/graph_shapes.h"
#include "support/playable.h"
#include "support/suite.h"

enum { SEEDS = 8 };

#define ELL "'rows':['##+##','#...#','+...#','#...##+##','#.......#','#.......+','####+####']"
#define HORSESHOE "'rows':['#+##','#..+','#..#  #+##','#..#  #..#','#..#+##..+','+........#','####+#####']"
#define CROSS "'rows':['  #+#','###.###','+.....+','###.###','  #+#']"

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
    expect_on_each_seed(full_tree_json(job, 1, 1), "");
    expect_on_each_seed(full_tree_json(job, 2, 1), "");
    expect_on_each_seed(ring_json(job, 3), "");
    expect_on_each_seed(ring_json(job, 3), ",'maxCorridor':4");
}
END_TEST

/* The wheel of three spokes is K4. */
START_TEST(wheels_are_laid_out)
{
    expect_on_each_seed(hub_json(test_job(), _i, true), "");
}
END_TEST

START_TEST(hubs_are_laid_out_up_to_their_last_door)
{
    Job *job = test_job();
    expect_on_each_seed(hub_json(job, 10, false), "");
    expect_on_each_seed(hub_json(job, 24, false), "");
    expect_on_each_seed(hub_json(job, 24, true), "");
    expect_on_each_seed(hub_json(job, 8, true), ",'roomWidth':3,'roomHeight':3");
}
END_TEST

START_TEST(large_trees_and_many_loops_are_laid_out)
{
    Job *job = test_job();
    expect_on_each_seed(full_tree_json(job, 127, 2), "");
    expect_on_each_seed(full_tree_json(job, 121, 3), "");
    expect_on_each_seed(level_json(job, 100, 10), "");
    expect_on_each_seed(lattice_json(job, 6), "");
    expect_playable("{'seed':1,'roomWidth':5,'roomHeight':5,'graph':%s}", level_json(job, 1000, 50));
}
END_TEST

START_TEST(a_room_with_too_few_door_spots_is_refused_by_name)
{
    Job *job = test_job();
    expect_refusal(OPERATION_DUNGEON, job_format(job, "{'graph':%s}", hub_json(job, 25, false)), "impossible",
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
                   job_format(job, "{'seed':1,'maxCorridor':3,'graph':%s}", hub_json(job, 20, false)),
                   "search_exhausted", "/maxCorridor", "found no place beside each other");
}
END_TEST

START_TEST(links_keep_their_bounds)
{
    Job *job = test_job();
    const char *graph = level_json(job, 14, 2);
    expect_on_each_seed(graph, ",'minCorridor':1");
    expect_on_each_seed(graph, ",'minCorridor':60");
    expect_on_each_seed(graph, ",'minCorridor':3,'maxCorridor':9");
    expect_on_each_seed(graph, ",'minCorridor':30,'maxCorridor':36");
    expect_on_each_seed(full_tree_json(job, 10, 2), ",'minCorridor':1,'maxCorridor':1");
    expect_on_each_seed(ring_json(job, 6), ",'minCorridor':1,'maxCorridor':1");
    expect_on_each_seed(ring_json(job, 8), ",'minCorridor':5,'maxCorridor':5");
    expect_playable("{'seed':1,'minCorridor':1000,'graph':%s}", hub_json(job, 3, true));
}
END_TEST

START_TEST(handmade_rooms_of_any_shape_are_laid_out)
{
    Job *job = test_job();
    const char *turning = ",'templates':[{'id':'ell','rotate':true," ELL
                          "},{'id':'shoe','rotate':true," HORSESHOE "},{'id':'cross'," CROSS "}]";
    expect_on_each_seed(level_json(job, 20, 3), turning);
    expect_on_each_seed(hub_json(job, 4, true), ",'templates':[{'id':'cross'," CROSS "}]");
    expect_on_each_seed(hub_json(job, 6, true), ",'templates':[{'id':'shoe'," HORSESHOE "}]");
    expect_on_each_seed(ring_json(job, 5), ",'templates':[{'id':'shelf','doors':'N'}]");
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
    expect_on_each_seed(level_json(test_job(), 30, 2),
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

/* Nested triangles need such links. Looking at all that they pass would run into the steps limit. */
START_TEST(annealing_passes_over_links_that_span_the_map)
{
    json_decref(call_ok(OPERATION_DUNGEON, "{'seed':1,'roomWidth':3,'roomHeight':3,'graph':%s}",
                        nested_triangles_json(test_job(), 900)));
}
END_TEST

#define FORK                                                                                                 \
    "'graph':{'rules':'free','nodes':[{'id':'e','type':'entrance'},{'id':'h'},{'id':'x'},{'id':'m'},{'id':'" \
    "B','type':'boss'}],'edges':[{'from':'e','to':'h'},{'from':'h','to':'x'},{'from':'h','to':'m'},{'from':" \
    "'m','to':'B'}]}"

/* In the second, only the special's template has the three doors that "h" needs. */
START_TEST(specials_that_fit_one_way_round_do_so_on_every_seed)
{
    expect_playable("{'seed':%d," FORK ",'specials':[{'type':'a'},{'type':'b'}],'templates':[{'id':'p'},"
                    "{'id':'ta','roomTypes':['a'],'rows':['#+##','#..#','##+#']},"
                    "{'id':'tb','roomTypes':['b'],'rows':['#+##','#..#','####']}]}",
                    _i);
    expect_playable("{'seed':%d," FORK
                    ",'specials':[{'type':'a'}],'templates':[{'id':'ta','roomTypes':['a']},"
                    "{'id':'p','rows':['#+##','#..#','##+#']}]}",
                    _i);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, specials_that_fit_one_way_round_do_so_on_every_seed, 0, 60);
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
    tcase_add_test(tests, annealing_passes_over_links_that_span_the_map);
}
