# The catalogue program does without Check, so that it cross-compiles with only the product's libraries.
check_PROGRAMS += tests/golden/catalogue tests/golden/playable_test tests/golden/values_test
tests_golden_catalogue_SOURCES = tests/golden/catalogue.c tests/golden/values.c tests/golden/values.h
tests_golden_catalogue_LDADD = libcore.la
tests_golden_values_test_SOURCES = tests/golden/values_test.c tests/golden/values.c

TESTS += tests/golden/compare tests/golden/playable_test tests/golden/values_test tests/golden/shuffle_test.py
EXTRA_DIST += tests/golden/v1 tests/golden/v2 tests/golden/compare tests/golden/coverage \
	tests/golden/shuffle_test.py api/examples/redo_shuffle.py
