/* The graph layout on random graphs and rooms. GRAPH_ROUNDS=N in the environment runs N times as many. */
#include "codec/document.h"
#include "codec/replies.h"
#include "codec/requests.h"
#include "generate/generate.h"
#include "generate/paint.h"
#include "graph/planarity.h"
#include "layout/graph/arrange.h"
#include "layout/graph/construct/construct.h"
#include "layout/graph/plan.h"
#include "progression/marks.h"
#include "progression/roles.h"
#include "support/graphs.h"
#include "support/guarantees.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdlib.h>

enum { CASES_PER_ROUND = 100 };

/* Each has rooms for up to `doors` links. */
static const struct {
    int32_t doors;
    const char *fields;
} room_sets[] = {
    {24, "'roomWidth':13"},
    {4, "'templates':[{'id':'a','rows':['#++#','+..+','#++#']}]"},
    {8, "'roomWidth':3,'roomHeight':3"},
    {24, "'roomWidth':20,'roomHeight':3"},
    {30, "'templates':[{'id':'a','width':7,'height':7},{'id':'b','width':11,'height':17,'rotate':true}]"},
    {42, "'templates':[{'id':'a','width':3,'height':4,'weight':9},{'id':'b','width':30,'height':12}]"},
    {7, "'templates':[{'id':'a','doors':'N'}]"},
    {12, "'templates':[{'id':'a','doors':'NE','rotate':true},{'id':'b','doors':'W','width':3,'height':3}]"},
    {4, "'templates':[{'id':'a','rows':['  #+#','###.###','+.....+','###.###','  #+#']}]"},
    {6, "'templates':[{'id':'a','rotate':true,'rows':['#+##','#..+','#..#  #+##','#..#  #..#','#..#+##..+',"
        "'+........#','####+#####']},{'id':'b','rotate':true,'rows':['##+##','#...#','+...#','#...##+##',"
        "'#.......#','#.......+','####+####']}]"},
};

static int32_t most_links(const Graph *graph)
{
    int32_t most = 0;
    for (int32_t room = 0; room < graph->node_count; room++) {
        most = max32(most, graph_degree(graph, room));
    }
    return most;
}

/* From trees to graphs in which every face is a triangle. */
static Graph draw_planar_graph(Job *job, Rng *rng, int32_t most_rooms)
{
    int32_t rooms = rng_between(rng, 1, most_rooms);
    int32_t loops = rng_below(rng, rng_below(rng, 3) ? 1 + rooms / 4 : 3 * rooms);
    return rng_below(rng, 2) ? random_planar_graph(job, rng, rooms, loops)
                             : random_level_graph(job, rng, rooms, min32(loops, rooms / 3));
}

/* The fields of a request that must be met: a planar graph, and rooms with enough doors for it. */
static const char *draw_fields(Job *job, Rng *rng, int32_t most_rooms, int32_t min_corridor)
{
    for (;;) {
        Graph graph = draw_planar_graph(job, rng, most_rooms);
        int32_t set = rng_below(rng, COUNT_OF(room_sets));
        int32_t secret_rooms = graph.node_count > 1 && rng_below(rng, 3) == 0 ? rng_between(rng, 1, 4) : 0;
        int32_t seed = rng_below(rng, INT32_MAX);
        if (most_links(&graph) <= room_sets[set].doors) {
            return job_format(job, "'seed':%d,'minCorridor':%d,'secretRooms':%d,%s,'graph':%s", seed,
                              min_corridor, secret_rooms, room_sets[set].fields, graph_json(job, &graph));
        }
    }
}

static int32_t draw_min_corridor(Rng *rng)
{
    return rng_between(rng, 1, rng_below(rng, 4) ? 3 : 25);
}

START_TEST(every_planar_graph_is_laid_out)
{
    Rng *rng = test_rng(_i);
    for (int32_t i = 0; i < CASES_PER_ROUND; i++) {
        expect_playable("{%s}", draw_fields(test_job(), rng, 40, draw_min_corridor(rng)));
    }
}
END_TEST

START_TEST(a_bounded_search_keeps_its_bound_or_gives_up)
{
    enum { CASES = CASES_PER_ROUND / 4 };
    Rng *rng = test_rng(_i);
    int32_t solved = 0;
    for (int32_t i = 0; i < CASES; i++) {
        int32_t least = draw_min_corridor(rng);
        int32_t most = least + rng_below(rng, 24);
        solved +=
            playable_unless_unmet("{'maxCorridor':%d,%s}", most, draw_fields(test_job(), rng, 14, least));
    }
    ck_assert_int_ge(solved, CASES / 3);
}
END_TEST

static bool construct_only(const GraphConstraints *constraints, const Room *rooms, Floorplan *floorplan)
{
    (void)rooms;
    *floorplan = construct_floorplan(constraints);
    return true;
}

/* Runs the stages as the service does, but with the construction where it would search first. */
static bool check_construction(Job *job, void *context)
{
    const char *body = context;
    Document document = {0};
    DungeonSpec spec;
    ck_assert(document_parse(&document, body, strlen(body), job));
    ck_assert(document_read(&document, &dungeon_schema, &spec, job));
    PreparedDungeon prepared;
    if (!dungeon_prepare(&spec, job, &prepared)) {
        return false;
    }
    Dungeon dungeon = dungeon_start(&prepared, seed_from_text(spec.seed, spec.floor));
    if (!plan_graph(&spec, job, &dungeon) || !assign_roles(&spec, job, &dungeon)
        || !arrange_graph_by(construct_only, &spec, job, &dungeon) || !paint_tiles(&spec, job, &dungeon)
        || !place_marks(&spec, job, &dungeon)) {
        return false;
    }
    Buffer out = {.job = job};
    write_dungeon(&out, &spec, &dungeon);
    json_t *request = json_loads(body, 0, NULL);
    json_t *reply = json_loadb(out.bytes, out.length, 0, NULL);
    const char *fault = broken_guarantee(OPERATION_DUNGEON, request, reply);
    ck_assert_msg(!fault, "%s, for %.2500s", fault, body);
    json_decref(request);
    json_decref(reply);
    free(out.bytes);
    document_free(&document);
    return true;
}

START_TEST(the_construction_alone_never_fails)
{
    Rng *rng = test_rng(_i);
    for (int32_t i = 0; i < 3 * CASES_PER_ROUND; i++) {
        Job *job = test_job();
        char *body = (char *)job_format(job, "{%s}", draw_fields(job, rng, 40, draw_min_corridor(rng)));
        for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
            *quote = '"';
        }
        ck_assert_msg(job_run(job, check_construction, body), "%s, for %.2500s", job->error.detail, body);
    }
}
END_TEST

START_TEST(a_graph_is_laid_out_exactly_when_it_is_planar)
{
    Rng *rng = test_rng(_i);
    int32_t refused = 0;
    for (int32_t i = 0; i < CASES_PER_ROUND; i++) {
        Job *job = test_job();
        int32_t rooms = rng_between(rng, 6, 16);
        Graph planar = random_planar_graph(job, rng, rooms, rooms / 2);
        Graph graph = with_random_edges(job, rng, &planar, rooms / 2);
        const char *request = job_format(job, "{'seed':%d,'graph':%s}", i, graph_json(job, &graph));
        if (planar_test(job, &graph)) {
            expect_playable("%s", request);
        } else {
            expect_refusal(OPERATION_DUNGEON, request, "invalid_graph", "/graph", "cross");
            refused++;
        }
    }
    ck_assert_int_gt(refused, CASES_PER_ROUND / 10);
    ck_assert_int_lt(refused, CASES_PER_ROUND - CASES_PER_ROUND / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    const char *wanted = getenv("GRAPH_ROUNDS");
    int rounds = wanted ? (int)strtol(wanted, NULL, 10) : 1;
    tcase_add_loop_test(tests, every_planar_graph_is_laid_out, 0, rounds);
    tcase_add_loop_test(tests, a_bounded_search_keeps_its_bound_or_gives_up, 0, rounds);
    tcase_add_loop_test(tests, the_construction_alone_never_fails, 0, rounds);
    tcase_add_loop_test(tests, a_graph_is_laid_out_exactly_when_it_is_planar, 0, rounds);
}
