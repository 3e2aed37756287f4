#include "support/suite.h"

#include "service/service.h"

#include <stdlib.h>

/* Only there to end a hang, so it is far above what a sanitizer build on a busy machine needs. */
enum { TIMEOUT_SECONDS = 600 };

int main(int argc, char **argv)
{
    if (argc < 1 || !service_init()) {
        return EXIT_FAILURE;
    }
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
