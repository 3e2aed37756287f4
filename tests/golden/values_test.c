#include "base/types.h"
#include "golden/values.h"
#include "support/suite.h"

#include <string.h>

static ValueHash hash_of(const char *text)
{
    json_t *fields = json_loads("[\"seed\", {\"rooms\": [\"x\", \"open\"]}]", 0, NULL);
    json_t *reply = json_loads(text, 0, NULL);
    ck_assert_ptr_nonnull(reply);
    ValueHash hash = hash_values(reply, fields);
    json_decref(reply);
    json_decref(fields);
    return hash;
}

static const struct {
    const char *reply;
    bool same;
} variants[] = {
    {"{\"rooms\":[{\"open\":false,\"x\":2.0,\"added\":1}],\"seed\":\"1\",\"added\":[]}", true},
    {"{\"seed\":\"2\",\"rooms\":[{\"x\":2,\"open\":false}]}", false},
    {"{\"seed\":1,\"rooms\":[{\"x\":2,\"open\":false}]}", false},
    {"{\"seed\":\"1\",\"rooms\":[{\"x\":2.000001,\"open\":false}]}", false},
    {"{\"seed\":\"1\",\"rooms\":[{\"x\":2,\"open\":true}]}", false},
    {"{\"seed\":\"1\",\"rooms\":[{\"x\":2}]}", false},
    {"{\"seed\":\"1\",\"rooms\":[]}", false},
};

START_TEST(only_listed_values_count)
{
    ValueHash original = hash_of("{\"seed\":\"1\",\"rooms\":[{\"x\":2,\"open\":false}]}");
    ValueHash variant = hash_of(variants[_i].reply);
    ck_assert_int_eq(strcmp(original.hex, variant.hex) == 0, variants[_i].same);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_listed_values_count, 0, COUNT_OF(variants));
}
