check_PROGRAMS += tests/packed/packed_test
TESTS += tests/packed/packed_test
tests_packed_packed_test_LDADD = $(PLAYABLE_LIBS)
