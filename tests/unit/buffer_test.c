/* A writer that leaves its buffer is stopped. */
#include "base/buffer.h"
#include "support/suite.h"

#include <signal.h>

START_TEST(a_cursor_must_be_inside_the_buffer)
{
    char bytes[16] = {0};
    const char *cursors[] = {bytes + 11, bytes + 12, bytes + 3};
    Buffer buffer = {.bytes = bytes + 4, .capacity = 8};
    buffer_commit(&buffer, cursors[_i]);
    ck_assert_uint_eq(buffer.length, 7);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_cursor_must_be_inside_the_buffer, 0, 1);
    tcase_add_loop_test_raise_signal(tests, a_cursor_must_be_inside_the_buffer, SIGABRT, 1, 3);
}
