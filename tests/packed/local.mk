packed_tests = \
	tests/packed/packed_test \
	tests/packed/random_requests_test
check_PROGRAMS += $(packed_tests)
TESTS += $(packed_tests)
