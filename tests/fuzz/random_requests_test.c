/* The fuzzer's mutator and checks without libFuzzer: a seeded walk through the requests of each operation. */
#include "fuzz/exercise.h"
#include "fuzz/mutate.h"
#include "support/graphs.h"
#include "support/suite.h"

enum { REQUESTS = 1000, WALK_LENGTH = 8, INPUT_BYTES = 8192 };

START_TEST(random_requests_keep_every_guarantee)
{
    Operation operation = (Operation)_i;
    Rng *rng = test_rng(_i);
    char input[INPUT_BYTES];
    size_t length = 0;
    int32_t served = 0;
    ck_assert(load_schemas());
    for (int32_t i = 0; i < REQUESTS; i++) {
        length = mutate_input(rng, operation, input, i % WALK_LENGTH ? length : 0, sizeof input);
        Outcome outcome = exercise(operation, input, length);
        if (outcome.fault) {
            ck_abort_msg("%s: %s, for %.*s", operation_name(operation), outcome.fault,
                         min32((int32_t)length, 3000), input);
        }
        served += outcome.status == 200;
    }
    ck_assert_msg(served > REQUESTS / 10, "%s served only %d requests", operation_name(operation), served);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_requests_keep_every_guarantee, 0, OPERATION_COUNT);
}
