/* The shared library, against the service that this program links for itself. */
#include "dungeond.h"
#include "support/call.h"
#include "support/suite.h"

#include <pthread.h>
#include <stdlib.h>

static const char request[] =
    "{\"seed\": \"a\", \"rooms\": 30, \"locks\": 2, \"items\": [{\"id\": \"urn\"}]}";

static void expect_reply(const char *operation, const char *format, const char *body, int status,
                         const char *phrase)
{
    char *reply = NULL;
    size_t length = 0;
    ck_assert_int_eq(dungeond_call(operation, format, body, body ? strlen(body) : 1, &reply, &length),
                     status);
    ck_assert_uint_eq(length, strlen(reply));
    ck_assert_msg(strstr(reply, phrase), "%.300s", reply);
    dungeond_free(reply);
}

START_TEST(each_operation_gives_the_bytes_of_the_service)
{
    const char *body = "{\"seed\": \"a\"} and bytes past the length";
    Reply expected = call((Operation)_i, "{'seed': 'a'}");
    char *reply = NULL;
    int status =
        dungeond_call(operation_name((Operation)_i), NULL, body, strcspn(body, "}") + 1, &reply, NULL);
    ck_assert_int_eq(status, expected.status);
    ck_assert_str_eq(reply, expected.body);
    dungeond_free(reply);
    reply_free(&expected);
}
END_TEST

START_TEST(formats_and_missing_arguments)
{
    expect_reply("dungeon", "svg", request, 200, "<svg");
    expect_reply("dungeon", "", request, 200, "\"entrance\"");
    expect_reply("deck", "json", NULL, 200, "\"cards\"");
    expect_reply("dungeon", "png", request, 400, "format");
    expect_reply("dungeons", NULL, request, 404, "not_found");
    expect_reply(NULL, NULL, request, 404, "not_found");
    dungeond_free(NULL);
}
END_TEST

/* Returns the last of many replies, or NULL if two of them differ. */
static void *call_repeatedly(void *unused)
{
    (void)unused;
    char *last = NULL;
    bool same = true;
    for (int round = 0; round < 200; round++) {
        char *reply = NULL;
        dungeond_call("dungeon", NULL, request, strlen(request), &reply, NULL);
        same = same && (!last || strcmp(reply, last) == 0);
        dungeond_free(last);
        last = reply;
    }
    return same ? last : NULL;
}

START_TEST(threads_may_make_the_first_calls_together)
{
    pthread_t threads[8];
    for (int32_t i = 0; i < COUNT_OF(threads); i++) {
        ck_assert_int_eq(pthread_create(&threads[i], NULL, call_repeatedly, NULL), 0);
    }
    Reply expected = call(OPERATION_DUNGEON, "%s", request);
    ck_assert_int_eq(expected.status, 200);
    for (int32_t i = 0; i < COUNT_OF(threads); i++) {
        void *reply = NULL;
        pthread_join(threads[i], &reply);
        ck_assert(reply && strcmp(reply, expected.body) == 0);
        dungeond_free(reply);
    }
    reply_free(&expected);
}
END_TEST

static int host_blocks_taken, host_blocks_freed;

static void *host_malloc(size_t size)
{
    host_blocks_taken++;
    return malloc(size);
}

static void host_free(void *block)
{
    host_blocks_freed++;
    free(block);
}

START_TEST(the_host_keeps_its_json_allocator_and_gets_every_block_back)
{
    json_set_alloc_funcs(host_malloc, host_free);
    expect_reply("dungeon", NULL, request, 200, "\"urn\"");
    expect_reply("dungeon", NULL, "{\"items\": [{\"id\": \"urn\", \"min\": -5}]}", 400, "/items/0/min");
    ck_assert_int_gt(host_blocks_taken, 0);
    ck_assert_int_eq(host_blocks_freed, host_blocks_taken);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_operation_gives_the_bytes_of_the_service, 0, OPERATION_COUNT);
    tcase_add_test(tests, formats_and_missing_arguments);
    tcase_add_test(tests, threads_may_make_the_first_calls_together);
    tcase_add_test(tests, the_host_keeps_its_json_allocator_and_gets_every_block_back);
}
