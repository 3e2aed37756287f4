/* Handmade rooms. */
#include "level/shape.h"
#include "support/call.h"
#include "support/suite.h"

#define TEMPLATE(fields) \
    "{'layout':'templates','sealDoors':true,'seed':1,'templates':[{'id':'a'," fields "}]}"

static const struct {
    const char *request, *pointer, *phrase;
} refusals[] = {
    {TEMPLATE("'rows':['#+##','#..','####']"), "/templates/0/rows/1",
     "row 1, column 2 (from 0): the floor is open"},
    {TEMPLATE("'rows':['#+##','#..#',' ###']"), "/templates/0/rows/1",
     "row 1, column 1 (from 0): the floor is open"},
    {TEMPLATE("'rows':['#+###','#..##','###.#','#####']"), "/templates/0/rows/2",
     "column 3 (from 0): the floor is in two"},
    {TEMPLATE("'rows':['+###','#..#','####']"), "/templates/0/rows/0",
     "column 0 (from 0): this door cannot open, as no floor"},
    {TEMPLATE("'rows':['####','#+##','#..#','####']"), "/templates/0/rows/1", "as something is in its way"},
    {TEMPLATE("'rows':['######','#.#..+','######']"), "/templates/0/rows/1",
     "\"a\", row 1, column 3 (from 0): the floor is in two pieces. Join this one to the one at row 1, column "
     "1"},
    {TEMPLATE("'rows':['#+#####','#.#.#.#','#######']"), "/templates/0/rows/1", "in several pieces"},
    {TEMPLATE("'rows':['#+#','#.#','###']"), "/templates/0/rows/1",
     "column 1 (from 0): this is the only floor tile"},
    {TEMPLATE("'rows':['#######','#.+ #.#','#.###.#','#.....#','#######']"), "/templates/0/rows/1",
     "cannot open"},
    {TEMPLATE("'rows':['#+##','#.x#','####']"), "/templates/0/rows/1", "column 2 (from 0): this is no tile"},
    {TEMPLATE("'rows':['###']"), "/templates/0/rows", "needs a floor"},
    {TEMPLATE("'rows':['####','#..#','####']"), "/templates/0/rows", "no way in"},
    {TEMPLATE("'doors':'NS','rows':['#+##','#..#','####']"), "/templates/0/doors", "has S in doors"},
};

START_TEST(bad_drawings_are_refused_by_place)
{
    expect_refusal(OPERATION_DUNGEON, refusals[_i].request, "invalid_template", refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

START_TEST(line_ends_change_nothing)
{
    const char *clean = TEMPLATE("'rows':['#+#  ','#.###','+...+','##+##']");
    expect_same(OPERATION_DUNGEON, clean, TEMPLATE("'rows':['#+#','#.###','+...+','##+##']"));
    expect_same(OPERATION_DUNGEON, clean, TEMPLATE("'rows':['#+#\\r','#.###\\r','+...+\\r','##+##']"));
}
END_TEST

static bool turn_an_ell(Job *job, void *shapes)
{
    static const char *rows[] = {"###", "#.+", "#.#", "#.##+#", "#....#", "#+####"};
    static TemplateSpec ell = {.id = "ell", .rows = {rows, COUNT_OF(rows)}, .rotate = true};
    return shapes_from_templates(&(DungeonSpec){.templates = {&ell, 1}}, job, shapes);
}

START_TEST(door_spots_turn_with_the_room)
{
    static const DoorSpot expected[2][3] = {
        {{{2, 1}, EAST, 1, 1}, {{4, 3}, NORTH, 1, 1}, {{1, 5}, SOUTH, 1, 1}},
        {{{4, 2}, SOUTH, 1, 1}, {{2, 4}, EAST, 1, 1}, {{0, 1}, WEST, 1, 1}},
    };
    Job job = {0};
    job_start(&job, (Budget){1 << 20, 100000});
    ShapeList shapes;
    ck_assert(job_run(&job, turn_an_ell, &shapes));
    ck_assert_int_eq(shapes.count, 4);
    ck_assert_str_eq(sides_name(shapes.at[_i].doors), _i ? "ESW" : "NES");
    ck_assert_int_eq(shapes.at[_i].spots.count, 3);
    ck_assert_mem_eq(shapes.at[_i].spots.at, expected[_i], sizeof expected[_i]);
    job_free(&job);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bad_drawings_are_refused_by_place, 0, COUNT_OF(refusals));
    tcase_add_test(tests, line_ends_change_nothing);
    tcase_add_loop_test(tests, door_spots_turn_with_the_room, 0, 2);
}
