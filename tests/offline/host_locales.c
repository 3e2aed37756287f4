/* The library on threads whose decimal point is not a full stop. test_locales.py builds the locales. */
#include "dungeond.h"
#include "support/call.h"
#include "support/suite.h"

#include <locale.h>
#include <pthread.h>

static const char *const locale_names[] = {"comma", "two-bytes", "C"};

static const char *const requests[] = {
    "{\"seed\": 1, \"rooms\": 3.0, \"layout\": \"corridors\", \"roomShare\": 0.25}",
    "{\"seed\": 1, \"rooms\": \"3.0\"}",
    "{\"rooms\": 2.5}",
    "{\"rooms\": \"2,0\"}",
};

typedef struct {
    const char *locale_name;
    const Reply *expected;
    int32_t right_replies;
    bool kept_its_locale;
} Host;

enum { ROUNDS = 200 };

static void *call_under_locale(void *context)
{
    Host *host = context;
    locale_t own = newlocale(LC_NUMERIC_MASK, host->locale_name, (locale_t)0);
    if (!own) {
        return NULL;
    }
    uselocale(own);
    for (int32_t round = 0; round < ROUNDS; round++) {
        int32_t i = round % COUNT_OF(requests);
        char *reply = NULL;
        dungeond_call("dungeon", NULL, requests[i], strlen(requests[i]), &reply, NULL);
        host->right_replies += strcmp(reply, host->expected[i].body) == 0;
        dungeond_free(reply);
    }
    host->kept_its_locale = uselocale(LC_GLOBAL_LOCALE) == own;
    freelocale(own);
    return NULL;
}

static void expect_right_replies(const char *const *names, int32_t count)
{
    Reply expected[COUNT_OF(requests)];
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        expected[i] = call(OPERATION_DUNGEON, "%s", requests[i]);
    }
    ck_assert_int_eq(expected[0].status, 200);
    ck_assert_ptr_nonnull(strstr(expected[2].body, "not 2.5"));

    Host hosts[COUNT_OF(locale_names)];
    pthread_t threads[COUNT_OF(locale_names)];
    for (int32_t i = 0; i < count; i++) {
        hosts[i] = (Host){.locale_name = names[i], .expected = expected};
        ck_assert_int_eq(pthread_create(&threads[i], NULL, call_under_locale, &hosts[i]), 0);
    }
    for (int32_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(hosts[i].right_replies, ROUNDS);
        ck_assert(hosts[i].kept_its_locale);
    }
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        reply_free(&expected[i]);
    }
}

START_TEST(a_locale_changes_no_reply)
{
    expect_right_replies(&locale_names[_i], 1);
}
END_TEST

START_TEST(threads_may_differ_in_their_locales)
{
    expect_right_replies(locale_names, COUNT_OF(locale_names));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_locale_changes_no_reply, 0, COUNT_OF(locale_names));
    tcase_add_test(tests, threads_may_differ_in_their_locales);
}
