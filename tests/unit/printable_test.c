#include "render/printable.h"
#include "support/suite.h"

static void expect_shown(const char *text, int32_t most_columns, const char *shown, int32_t columns)
{
    Job job = {0};
    job_start(&job, (Budget){1 << 20, 1 << 20});
    Printable result = printable(&job, text, most_columns);
    ck_assert_str_eq(result.text, shown);
    ck_assert_int_eq(result.columns, columns);
    job_free(&job);
}

START_TEST(ordinary_text_is_kept)
{
    expect_shown("", ANY_COLUMNS, "", 0);
    expect_shown(" <a & 'b'>~", ANY_COLUMNS, " <a & 'b'>~", 11);
    expect_shown("é洞🐉", ANY_COLUMNS, "é洞🐉", 5);
}
END_TEST

START_TEST(controls_are_spelled_out_and_their_neighbours_are_not)
{
    expect_shown("\x1f \x7f", ANY_COLUMNS, "\\u001f \\u007f", 13);
    expect_shown("\xc2\x9f\xc2\xa0", ANY_COLUMNS, "\\u009f\xc2\xa0", 7);
    expect_shown("\xe2\x80\xa7\xe2\x80\xa8", ANY_COLUMNS, "\xe2\x80\xa7\\u2028", 7);
    expect_shown("\xef\xbf\xbd\xef\xbf\xbe", ANY_COLUMNS, "\xef\xbf\xbd\\ufffe", 8);
}
END_TEST

START_TEST(long_text_is_cut_between_characters)
{
    expect_shown("crypt", 5, "crypt", 5);
    expect_shown("crypts", 5, "cryp…", 5);
    expect_shown("洞洞洞", 4, "洞…", 3);
    expect_shown("a\nb", 6, "a…", 2);
    expect_shown("ab", 0, "…", 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ordinary_text_is_kept);
    tcase_add_test(tests, controls_are_spelled_out_and_their_neighbours_are_not);
    tcase_add_test(tests, long_text_is_cut_between_characters);
}
