/* What drawn rooms refuse, and how each refusal names its cause. */
#include "support/call.h"
#include "support/graphs.h"
#include "support/suite.h"

typedef struct {
    const char *fields, *code, *pointer, *phrase;
} Refusal;

#define TRIANGLE                                                             \
    "'graph': {'rules': 'free', 'nodes': [{'id': 0}, {'id': 1}, {'id': 2}]," \
    "'edges': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2}, {'from': 2, 'to': 0}]}"

/* Each makes three rooms. */
static const char *const layouts[] = {"'layout': 'templates', 'rooms': 3, 'sealDoors': true",
                                      "'layout': 'packed', 'rooms': 3", TRIANGLE};

#define DRAWING(rows)                                                               \
    "'legend': [{'symbol': 'D', 'tile': 'door'}, {'symbol': '~', 'tile': 'solid'}," \
    "{'symbol': '?', 'oneOf': '..~'}], 'templates': [{'id': 'a'}, {'id': 'bad', 'rows': [" rows "]}]"
#define BAD_ROW(row) "invalid_template", "/templates/1/rows/" #row

static const Refusal in_every_layout[] = {
    {"'repeats': 'never', 'templates': [{'id': 'a'}, {'id': 'b'}]", "impossible", "/repeats",
     "2 templates can make only 2. Add 1 more"},
    {"'templates': [{'id': 'a', 'max': 2}]", "impossible", "/templates", "1 template can make only 2"},
    {"'templates': [{'id': 'a', 'min': 4}]", "impossible", "/templates/0/min", "min of 4, but only 3 rooms"},
    {"'templates': [{'id': 'a', 'min': 2}, {'id': 'b', 'min': 2}]", "impossible", "/templates/1/min",
     "earlier templates takes 2"},
    {"'templates': [{'id': 'a'}, {'id': 'b', 'min': 2, 'roomTypes': ['boss']}]", "impossible",
     "/templates/1/min", "only 1 room can"},
    {"'repeats': 'never', 'templates': [{'id': 'a', 'min': 2}]", "impossible", "/templates/0/min",
     "at most 1 time"},
    {"'doorWidth': 5, 'templates': [{'id': 'a', 'width': 4}]", "impossible", "/doorWidth", "4 by 9"},
    {DRAWING("'#D##', '#.x#', '####'"), BAD_ROW(1), "\"bad\", row 1, column 2 (from 0): \"x\" is no tile"},
    {DRAWING("'#D##', '#.≈#', '####'"), BAD_ROW(1), "\"≈\" is no tile"},
    {DRAWING("'#D##', '#..#', '\\t###'"), BAD_ROW(2), "this is a tab"},
    {DRAWING("'#D#', '#.#', '###'"), BAD_ROW(1), "the only floor tile"},
    {DRAWING("'####', '#~?#', '####'"), "invalid_template", "/templates/1/rows", "needs a floor"},
    {DRAWING("'####', '#..#', '####'"), "invalid_template", "/templates/1/rows", "no way in"},
    {DRAWING("'#D##', '#..#', '### '"), BAD_ROW(1), "open to the void"},
    {DRAWING("'#D###', '#..?', '#####'"), BAD_ROW(1), "open to the void"},
    {DRAWING("'#######', 'D..~..D', '#######'"), BAD_ROW(1),
     "column 0 (from 0): there is no way on foot from this doorway to the one at row 1, column 6"},
    {DRAWING("'#######', 'D..?..D', '#######'"), BAD_ROW(1), "each oneOf at its most blocking"},
    {DRAWING("'#D###', '#~..#', '#####'"), BAD_ROW(0), "no floor is behind it"},
    {DRAWING("'#~##', '#D##', '#..#', '####'"), BAD_ROW(1), "something is in its way"},
    {DRAWING("'#D###', '#...#', '##D##', '#...#', '#####'"), BAD_ROW(2),
     "Draw a door inside a room as terrain"},
    {DRAWING("'#DD##', '#D###', '#...#', '#####'"), BAD_ROW(0), "not straight"},
    {"'doorWidth': 2, " DRAWING("'#+#+#', '#...#', '#####'"), BAD_ROW(0), "doorWidth is 2"},
};

#define ON_GRID "'layout': 'templates', "
#define SYMBOLS(entries) ON_GRID "'legend': [" entries "]"
#define TEMPLATE(fields) ON_GRID "'templates': [{'id': 'a', " fields "}]"

static const Refusal others[] = {
    {SYMBOLS("{'symbol': 'ab'}"), "invalid_value", "/legend/0/symbol", "one printable character"},
    {SYMBOLS("{'symbol': 'a'}, {'symbol': 'a'}"), "duplicate_id", "/legend/1/symbol", "\"a\""},
    {SYMBOLS("{'symbol': '?', 'oneOf': '.x'}"), "unknown_id", "/legend/0/oneOf",
     "\"x\", which is not in the legend"},
    {SYMBOLS("{'symbol': '?', 'oneOf': '.+'}"), "invalid_value", "/legend/0/oneOf", "a door or void"},
    {SYMBOLS("{'symbol': '?', 'oneOf': '. '}"), "invalid_value", "/legend/0/oneOf", "a door or void"},
    {SYMBOLS("{'symbol': '?', 'oneOf': '.!'}, {'symbol': '!', 'oneOf': '.#'}"), "invalid_value",
     "/legend/0/oneOf", "has a oneOf itself"},
    {SYMBOLS("{'symbol': '?', 'oneOf': '.#', 'marker': 'm'}"), "unusable_field", "/legend/0/marker",
     "the symbol that is drawn"},
    {SYMBOLS("{'symbol': 'v', 'tile': 'void', 'marker': 'm'}"), "unusable_field", "/legend/0/marker", "Void"},
    {SYMBOLS("{'symbol': 'a', 'per': 'room'}"), "unusable_field", "/legend/0/per", "without oneOf"},
    {"'version': 1, " SYMBOLS("{'symbol': 'a'}"), "unusable_field", "/legend", "2"},
    {"'version': 1, " TEMPLATE("'mirror': true"), "unusable_field", "/templates/0/mirror", "2"},
    {TEMPLATE("'minFloor': 2"), "impossible", "/templates", "on floor 1"},
    {TEMPLATE("'open': true"), "unusable_field", "/templates/0/open", "without rows"},
    {TEMPLATE("'shape': 'round', 'rows': ['#+##', '#..#', '####']"), "unusable_field", "/templates/0/shape",
     "rows"},
    {TEMPLATE("'maxWidth': 20, 'cells': ['##']"), "unusable_field", "/templates/0/maxWidth", "cells"},
    {TEMPLATE("'cells': ['#########']"), "out_of_range", "/templates/0/cells/0", "8"},
    {TEMPLATE("'cells': ['# ', ' #']"), "invalid_template", "/templates/0/cells", "piece"},
    {TEMPLATE("'cells': ['# ', '##'], 'rotate': true,"
              "'rows': ['#######', '#...###', '+...###', '#...###', '#.....#', '#.....+', '#######']"),
     "invalid_template", "/templates/0/cells", "row 2, column 3 (from 0), once it is turned"},
    {TEMPLATE("'min': 1, 'minDepth': 10"), "impossible", "/templates/0/minDepth", "deeper than 9"},
    {TEMPLATE("'mirror': true, 'rows': ['  ####', '  #..#', '  +..#', '#+#..#', '#....#', '######']"),
     "invalid_template", "/templates/0/rows/2", "would meet"},
    {"'rooms': 1, 'loops': 1, " TEMPLATE("'cells': ['##']"), "impossible", "/loops", "at most 0"},
    {"'layout': 'templates', 'rooms': 2, 'loops': 2,"
     "'templates': [{'id': 'a', 'doors': 'NSW', 'rotate': true}, {'id': 'b', 'cells': ['##']}]",
     "search_exhausted", "/loops", "raise rooms"},
    {"'rooms': 1, 'oneWays': 1, " TEMPLATE("'cells': ['##']"), "impossible", "/oneWays", "at most 0"},
    {"'rooms': 1, 'secretRooms': 1, " TEMPLATE("'cells': ['##']"), "impossible", "/secretRooms", "boss"},
    {"'layout': 'packed', 'templates': [{'id': 'a', 'cells': ['##']}]", "unusable_field",
     "/templates/0/cells", "templates"},
    {"'layout': 'packed', 'walls': 'separate'", "unusable_field", "/walls", "packed"},
};

static void expect(const char *layout, const Refusal *refusal)
{
    expect_refusal(OPERATION_DUNGEON, job_format(test_job(), "{%s, %s}", layout, refusal->fields),
                   refusal->code, refusal->pointer, refusal->phrase);
}

START_TEST(counts_and_drawings_are_refused_in_every_layout)
{
    for (int32_t i = 0; i < COUNT_OF(layouts); i++) {
        expect(layouts[i], &in_every_layout[_i]);
    }
}
END_TEST

START_TEST(legends_and_fields_are_refused)
{
    expect("'seed': 1", &others[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, counts_and_drawings_are_refused_in_every_layout, 0, COUNT_OF(in_every_layout));
    tcase_add_loop_test(tests, legends_and_fields_are_refused, 0, COUNT_OF(others));
}
