/* A request that names no version gets the first that has all its fields. */
#include "base/limits.h"
#include "codec/document.h"
#include "codec/requests.h"
#include "level/spec.h"
#include "support/call.h"
#include "support/suite.h"

#include <stdio.h>

/* The members of a request, and the first that needs version 2. */
static const struct {
    const char *members, *pointer;
} newer_uses[] = {
    {"'doorWidth':2", "/doorWidth"},
    {"'branching':0", "/branching"},
    {"'maxBossDepth':0", "/maxBossDepth"},
    {"'walls':'separate'", "/walls"},
    {"'keyTypes':[{'id':'a'}]", "/keyTypes"},
    {"'layout':'packed'", "/layout"},
    {"'layout':'corridors','maxCorridor':12", "/maxCorridor"},
    {"'layout':'corridors','minCorridor':3", "/minCorridor"},
    {"'layout':'templates','legend':[{'symbol':'~'}]", "/legend"},
    {"'layout':'templates','templates':[{'id':'a'},{'id':'b','mirror':true}]", "/templates/1/mirror"},
    {"'graph':{'nodes':[{'id':'a','chance':0.5}]}", "/graph/nodes/0/chance"},
    {"'graph':{'nodes':[{'id':'a'}],'edges':[{'from':'a','to':'a','warp':true}]}", "/graph/edges/0/warp"},
    {"'graph':{'nodes':[{'id':'a'}],'sideRooms':1}", "/graph/sideRooms"},
};

static int32_t version_read_from(const char *members)
{
    char body[256];
    snprintf(body, sizeof body, "{'seed':1,%s}", members);
    for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Job job = {0};
    job_start(&job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
    Document document = {0};
    DungeonSpec spec;
    ck_assert(document_parse(&document, body, strlen(body), &job));
    ck_assert(document_read(&document, &dungeon_schema, &spec, &job));
    document_free(&document);
    job_free(&job);
    return spec.version;
}

START_TEST(a_later_field_infers_its_version_and_refuses_an_older_one)
{
    ck_assert_int_eq(version_read_from(newer_uses[_i].members), 2);
    char request[256];
    snprintf(request, sizeof request, "{'version':1,%s}", newer_uses[_i].members);
    expect_refusal(OPERATION_DUNGEON, request, "unusable_field", newer_uses[_i].pointer, "Set version to 2");
}
END_TEST

START_TEST(other_requests_keep_their_version)
{
    ck_assert_int_eq(version_read_from("'locks':2,'items':[{'id':'a','chance':0.5,'rotate':true}]"), 1);
    ck_assert_int_eq(version_read_from("'graph':{'nodes':[{'id':'a'}]},'maxCorridor':12"), 1);
    ck_assert_int_eq(version_read_from("'version':2"), 2);
}
END_TEST

START_TEST(later_fields_at_their_defaults_change_nothing)
{
    expect_same(
        OPERATION_DUNGEON, "{'seed':1,'layout':'templates','templates':[{'id':'a'}],'sealDoors':true}",
        "{'seed':1,'layout':'templates','sealDoors':true,'legend':[],'repeats':'any','doorWidth':1,"
        "'walls':'shared','keyTypes':[],'oneWays':0,'shortcuts':0,'branching':0.5,'winding':0.5,"
        "'minBossDepth':-1,'maxBossDepth':-1,'mapWidth':-1,'mapHeight':0,'budgets':[],'templates':["
        "{'id':'a','open':false,'min':-1,'max':-1,'minDepth':0,'cells':[],'shape':'','maxWidth':-1}]}");
}
END_TEST

START_TEST(a_verdict_infers_its_version_too)
{
    static const char graph[] = "'graph':{'rules':'free','nodes':[{'id':'a'}]}";
    json_t *plain = call_ok(OPERATION_GRAPH_VALIDATE, "{%s}", graph);
    json_t *keyed = call_ok(OPERATION_GRAPH_VALIDATE, "{%s,'keyTypes':[{'id':'k','held':1}]}", graph);
    ck_assert_int_eq(int_of(plain, "version"), 1);
    ck_assert_int_eq(int_of(keyed, "version"), 2);
    expect_refusal(OPERATION_GRAPH_VALIDATE, "{'version':1,'graph':{'nodes':[{'id':'a','gives':['k']}]}}",
                   "unusable_field", "/graph/nodes/0/gives", "Set version to 2");
    json_decref(plain);
    json_decref(keyed);
}
END_TEST

/* Whether a field of this schema, at any depth, came after version 1. The inference must be led to each. */
static bool leads_to_later_fields(const Schema *schema)
{
    bool found = false;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        bool inside = field->schema && !field->since && leads_to_later_fields(field->schema);
        ck_assert_msg(!inside || field->holds_newer, "%s hides a later field", field->name);
        found |= inside || field->since;
    }
    return found;
}

START_TEST(no_later_field_escapes_the_inference)
{
    ck_assert(leads_to_later_fields(&dungeon_schema));
    ck_assert(leads_to_later_fields(&validate_schema));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_later_field_infers_its_version_and_refuses_an_older_one, 0,
                        COUNT_OF(newer_uses));
    tcase_add_test(tests, other_requests_keep_their_version);
    tcase_add_test(tests, later_fields_at_their_defaults_change_nothing);
    tcase_add_test(tests, a_verdict_infers_its_version_too);
    tcase_add_test(tests, no_later_field_escapes_the_inference);
}
