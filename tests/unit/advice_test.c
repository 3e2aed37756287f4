/* What a reply tells a designer besides its values: warnings, and whether a refusal holds for every seed. */
#include "support/call.h"
#include "support/suite.h"

#define PAIR                                                                                                 \
    "'graph':{'rules':'free','nodes':[{'id':1},{'id':2,'type':'den'},{'id':3}],'edges':[{'from':1,'to':2},{" \
    "'from':2,'to':3}]}"

static const struct {
    Operation operation;
    const char *fields, *pointer, *phrase;
} mistakes[] = {
    {OPERATION_DUNGEON,
     "'specials':[{'type':'treasure'}],'items':[{'id':'a','roomTypes':['boss','tresure']}]",
     "/items/0/roomTypes/1", "Did you mean \"treasure\"?"},
    {OPERATION_DUNGEON, "'items':[{'id':'a'},{'id':'b','roomTypes':['corridor']}]", "/items/1/roomTypes/0",
     "A corridor is a link"},
    {OPERATION_DUNGEON, PAIR ",'templates':[{'id':'a'},{'id':'b','roomTypes':['den','dens']}]",
     "/templates/1/roomTypes/1", "\"den\"?"},
    {OPERATION_PLACEMENTS, "'rows':['...'],'items':[{'id':'a','roomTypes':['normal','boss']}]",
     "/items/0/roomTypes/1", "\"boss\""},
};

static const json_t *expect_one_warning(const json_t *reply, const char *code, const char *pointer)
{
    ck_assert_uint_eq(json_array_size(array_of(reply, "warnings")), 1);
    const json_t *warning = json_array_get(array_of(reply, "warnings"), 0);
    ck_assert_str_eq(text_of(warning, "code"), code);
    ck_assert_str_eq(text_of(warning, "pointer"), pointer);
    return warning;
}

START_TEST(a_type_that_no_room_can_have_is_a_warning)
{
    json_t *reply = call_ok(mistakes[_i].operation, "{'seed':1,%s}", mistakes[_i].fields);
    const json_t *warning = expect_one_warning(reply, "unknown_room_type", mistakes[_i].pointer);
    ck_assert_ptr_nonnull(strstr(text_of(warning, "detail"), mistakes[_i].phrase));
    json_decref(reply);
}
END_TEST

#define TRAP "'items':[{'id':'trap','placement':'corridor','walkable':true}]"

static const struct {
    Operation operation;
    const char *fields, *pointer;
} idle_fields[] = {
    {OPERATION_DUNGEON, TRAP, "/items/0/placement"},
    {OPERATION_DUNGEON, "'layout':'templates','repeats':'apart'," TRAP, "/items/0/placement"},
    {OPERATION_DUNGEON, "'budgets':[{'id':'a','perFloor':1},{'id':'b','base':0.9,'perDepth':-1}]",
     "/budgets/1"},
    {OPERATION_DUNGEON, "'layout':'packed','legend':[{'symbol':'~'}],'templates':[{'id':'a'}]", "/legend"},
    {OPERATION_DUNGEON, "'layout':'packed','repeats':'apart'", "/repeats"},
    {OPERATION_PLACEMENTS, "'rows':['...'],'budgets':[{'id':'a'}]", "/budgets/0"},
    {OPERATION_RUN, "'floors':[{'layout':'packed'},{'count':2," TRAP "}]", "/floors/1/items/0/placement"},
    {OPERATION_RUN, "'floors':[{},{}],'budgets':[{'id':'a'}]", "/budgets/0"},
};

START_TEST(a_field_that_changes_nothing_is_a_warning)
{
    json_t *reply = call_ok(idle_fields[_i].operation, "{'seed':1,'version':2,%s}", idle_fields[_i].fields);
    expect_one_warning(reply, "no_effect", idle_fields[_i].pointer);
    json_decref(reply);
}
END_TEST

START_TEST(a_shared_list_may_be_for_other_floors_of_a_run)
{
    json_t *reply = call_ok(OPERATION_RUN, "{'floors':[{},{'layout':'corridors'}]," TRAP "}");
    ck_assert_ptr_null(json_object_get(reply, "warnings"));
    json_decref(reply);
}
END_TEST

START_TEST(a_sound_request_has_no_warnings)
{
    json_t *reply =
        call_ok(OPERATION_DUNGEON, "{" PAIR ",'items':[{'id':'a','roomTypes':['Den','secret']}]}");
    ck_assert_ptr_null(json_object_get(reply, "warnings"));
    json_decref(reply);
}
END_TEST

#define MAYBE_SHOP                                                                                        \
    "'seed':1,'graph':{'rules':'free','nodes':[{'id':1},{'id':2},{'id':3,'type':'shop','chance':0.01}],'" \
    "edges':[{'from':1,'to':2},{'from':1,'to':3}]}"

static const struct {
    const char *fields;
    bool depends_on_seed;
} required_items[] = {
    {"'seed':5,'items':[{'id':'a','minDepth':4,'required':true}]", true},
    {"'seed':1,'items':[{'id':'a','min':117,'required':true}]", true},
    {"'items':[{'id':'a','minDepth':10,'required':true}]", false},
    {"'items':[{'id':'a','minDepth':1,'roomTypes':['entrance'],'required':true}]", false},
    {"'items':[{'id':'a','roomTypes':['secret'],'required':true}]", false},
    {"'items':[{'id':'a','width':14,'required':true}]", false},
    {"'seed':1,'items':[{'id':'a','width':14,'chance':0.9,'required':true}]", true},
    {"'items':[{'id':'a','placement':'corridor','walkable':true,'required':true}]", false},
    {PAIR
     ",'seed':1,'maxCorridor':2,'items':[{'id':'a','placement':'corridor','walkable':true,'required':true}]",
     true},
    {MAYBE_SHOP ",'items':[{'id':'a','roomTypes':['shop'],'required':true}]", true},
    {MAYBE_SHOP ",'items':[{'id':'a','roomTypes':['shed'],'required':true}]", false},
    {PAIR ",'items':[{'id':'a','minDepth':2,'roomTypes':['den'],'required':true}]", false},
};

START_TEST(a_required_item_says_whether_the_seed_matters)
{
    Reply reply = call(OPERATION_DUNGEON, "{%s}", required_items[_i].fields);
    ck_assert_ptr_nonnull(strstr(reply.body, "\"impossible\""));
    ck_assert_int_eq(strstr(reply.body, "depends on the seed") != NULL, required_items[_i].depends_on_seed);
    reply_free(&reply);
}
END_TEST

static const char *const hopeless[] = {
    ("{\"secretRooms\":10000,\"roomWidth\":256,\"roomHeight\":256,\"graph\":{\"rules\":\"free\",\"nodes\":[{"
     "\"id\":1},{\"id\":2}],\"edges\":[{\"from\":1,\"to\":2}]}}"),
    "{\"layout\":\"corridors\",\"rooms\":3000,\"walkLength\":65536,\"roomWidth\":3,\"roomHeight\":3}",
    "{\"layout\":\"corridors\",\"rooms\":7000,\"walkLength\":65536,\"roomWidth\":5,\"roomHeight\":5}",
};

static bool count_slice(void *slices)
{
    ++*(int32_t *)slices;
    return false;
}

/* The whole steps limit is some 3,800 slices. */
START_TEST(a_limit_that_is_certain_to_be_passed_is_refused_early)
{
    int32_t slices = 0;
    Job job = {.supervisor = {count_slice, &slices}};
    Reply reply = service_call(&job, &(Request){OPERATION_DUNGEON, hopeless[_i], strlen(hopeless[_i]), {0}});
    ck_assert_int_eq(reply.status, 413);
    ck_assert_int_lt(slices, 50);
    reply_free(&reply);
    job_free(&job);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_type_that_no_room_can_have_is_a_warning, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, a_field_that_changes_nothing_is_a_warning, 0, COUNT_OF(idle_fields));
    tcase_add_test(tests, a_shared_list_may_be_for_other_floors_of_a_run);
    tcase_add_test(tests, a_sound_request_has_no_warnings);
    tcase_add_loop_test(tests, a_required_item_says_whether_the_seed_matters, 0, COUNT_OF(required_items));
    tcase_add_loop_test(tests, a_limit_that_is_certain_to_be_passed_is_refused_early, 0, COUNT_OF(hopeless));
}
