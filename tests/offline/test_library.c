/* The shared library, against the service that this program links for itself. */
#include "dungeond.h"
#include "support/call.h"
#include "support/suite.h"

#include <errno.h>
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

/* As glibc's does when brk fails and mmap succeeds. */
static void *malloc_that_leaves_enomem(size_t size)
{
    void *block = malloc(size);
    errno = ENOMEM;
    return block;
}

START_TEST(a_stale_enomem_is_no_failure)
{
    json_set_alloc_funcs(malloc_that_leaves_enomem, free);
    errno = ENOMEM;
    expect_reply("dungeon", "text", request, 200, "###");
    expect_reply("dungeon", NULL, "{\"rooms\": \"3\", \"omitTiles\": \"true\"}", 200, "\"rows\":[]");
    expect_reply("dungeon", NULL, "{\"rooms\": \"[1\"}", 400, "wrong_type");
    expect_reply("dungeon", NULL, "{\"rooms\": 3,}", 400, "trailing comma");
    expect_reply("dungeon", NULL, "{\"rooms\": 3 \"seed\": 1}", 400, "malformed_json");
}
END_TEST

static int blocks_until_failure;

static void *malloc_that_fails_once(size_t size)
{
    if (blocks_until_failure-- == 0) {
        errno = ENOMEM;
        return NULL;
    }
    return malloc(size);
}

START_TEST(a_failed_allocation_is_never_blamed_on_the_request)
{
    /* The spaces in the seed are where jansson's token buffer grows, and may drop a byte. */
    static const char body[] =
        "{\"seed\": \"abcdefghijklmn opqrstuvwxyzabc defg\", \"rooms\": \"2\", \"items\": [{\"id\": 1}]}";
    Reply expected = call(OPERATION_DUNGEON, "%s", body);
    json_set_alloc_funcs(malloc_that_fails_once, free);
    int refusals = 0;
    for (int blocks = 0; blocks_until_failure <= 0; blocks++) {
        blocks_until_failure = blocks;
        char *reply = NULL;
        int status = dungeond_call("dungeon", NULL, body, strlen(body), &reply, NULL);
        ck_assert_msg(status == 503 || strcmp(reply, expected.body) == 0, "block %d: %.300s", blocks, reply);
        refusals += status == 503;
        dungeond_free(reply);
    }
    ck_assert_int_gt(refusals, 10);
    reply_free(&expected);
}
END_TEST

typedef struct {
    char body[8192];
    int status;
} DeepCall;

static void *call_deeply(void *context)
{
    DeepCall *deep = context;
    char *reply = NULL;
    deep->status = dungeond_call("dungeon", NULL, deep->body, strlen(deep->body), &reply, NULL);
    dungeond_free(reply);
    return NULL;
}

static const struct {
    const char *before, *level, *after;
} nestings[] = {
    {"", "[", ""},
    {"", "{\"\":", ""},
    {"{\"$schema\":", "[", ""},
    {"{\"rooms\":\"", "[", "\"}"},
    {"{\"roomShare\":\"", "[", "\"}"},
    {"{\"omitTiles\":\"", "[", "\"}"},
};

START_TEST(deep_nesting_is_refused_on_a_small_stack)
{
    DeepCall deep = {0};
    char *end = stpcpy(deep.body, nestings[_i].before);
    for (int level = 0; level < 2000; level++) {
        end = stpcpy(end, nestings[_i].level);
    }
    stpcpy(end, nestings[_i].after);
    pthread_attr_t small;
    pthread_t thread;
    pthread_attr_init(&small);
    ck_assert_int_eq(pthread_attr_setstacksize(&small, (size_t)128 << 10), 0);
    ck_assert_int_eq(pthread_create(&thread, &small, call_deeply, &deep), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&small);
    ck_assert_int_eq(deep.status, 400);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_operation_gives_the_bytes_of_the_service, 0, OPERATION_COUNT);
    tcase_add_test(tests, formats_and_missing_arguments);
    tcase_add_test(tests, threads_may_make_the_first_calls_together);
    tcase_add_test(tests, the_host_keeps_its_json_allocator_and_gets_every_block_back);
    tcase_add_test(tests, a_stale_enomem_is_no_failure);
    tcase_add_test(tests, a_failed_allocation_is_never_blamed_on_the_request);
    tcase_add_loop_test(tests, deep_nesting_is_refused_on_a_small_stack, 0, COUNT_OF(nestings));
}
