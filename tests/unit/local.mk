
check_PROGRAMS += tests/unit/checker_test tests/unit/validate_test
TESTS += tests/unit/checker_test tests/unit/validate_test
tests_unit_checker_test_LDADD = $(TEST_LIBS)
tests_unit_validate_test_LDADD = $(TEST_LIBS)
EXTRA_DIST += tests/unit/corruptions
