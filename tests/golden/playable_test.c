/* What version 2's catalogues fix for good keeps every guarantee, on paths that random requests seldom take.
 */
#include "base/types.h"
#include "support/call.h"
#include "support/guarantees.h"
#include "support/suite.h"

#include <stdlib.h>

static const char *const files[] = {"cases.json", "rare-cases.json"};

static void check_case(const json_t *entry, json_t *request)
{
    json_object_set_new(request, "version", json_integer(2));
    Request call = {0};
    ck_assert(operation_find(text_of(entry, "operation"), &call.operation));
    if (takes_seed(call.operation) && !json_object_get(request, "seed")) {
        json_object_set_new(request, "seed", json_integer(0));
    }
    char *body = json_dumps(request, 0);
    call.body = body;
    call.body_length = strlen(body);
    Job job = {0};
    Reply reply = service_call(&job, &call);
    ck_assert_msg(reply.status == 200, "%s: %.300s", text_of(entry, "name"), reply.body);
    json_t *values = json_loadb(reply.body, reply.length, 0, NULL);
    const char *fault = broken_guarantee(call.operation, request, values);
    ck_assert_msg(!fault, "%s: %s", text_of(entry, "name"), fault);
    json_decref(values);
    reply_free(&reply);
    job_free(&job);
    free(body);
}

START_TEST(each_case_keeps_every_guarantee)
{
    json_t *path = json_sprintf("%s/tests/golden/v2/%s", getenv("SOURCE_DIR"), files[_i]);
    json_t *book = json_load_file(json_string_value(path), 0, NULL);
    const json_t *cases = array_of(book, "cases");
    ck_assert_uint_gt(json_array_size(cases), 0);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *request = json_object_get(json_array_get(cases, i), "request");
        if (request && strcmp(text_of(json_array_get(cases, i), "operation"), "graph/validate") != 0) {
            check_case(json_array_get(cases, i), request);
        }
    }
    json_decref(book);
    json_decref(path);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_case_keeps_every_guarantee, 0, COUNT_OF(files));
}
