
check_PROGRAMS += tests/unit/checker_test tests/unit/validate_test
TESTS += tests/unit/checker_test tests/unit/validate_test
tests_unit_checker_test_LDADD = $(TEST_LIBS)
tests_unit_validate_test_LDADD = $(TEST_LIBS)
EXTRA_DIST += tests/unit/corruptions

check_PROGRAMS += tests/unit/rng_test
TESTS += tests/unit/rng_test
tests_unit_rng_test_LDADD = $(TEST_LIBS)

check_PROGRAMS += tests/unit/request_test
TESTS += tests/unit/request_test
tests_unit_request_test_LDADD = $(TEST_LIBS)

check_PROGRAMS += tests/unit/loot_test
TESTS += tests/unit/loot_test
tests_unit_loot_test_LDADD = $(TEST_LIBS)

check_PROGRAMS += tests/unit/deck_test
TESTS += tests/unit/deck_test
tests_unit_deck_test_LDADD = $(TEST_LIBS)

check_PROGRAMS += tests/unit/drawing_test
TESTS += tests/unit/drawing_test
tests_unit_drawing_test_LDADD = $(TEST_LIBS)
check_PROGRAMS += tests/unit/layouts_test
TESTS += tests/unit/layouts_test
tests_unit_layouts_test_LDADD = $(TEST_LIBS)


check_PROGRAMS += tests/unit/printable_test
TESTS += tests/unit/printable_test
tests_unit_printable_test_LDADD = $(TEST_LIBS)
