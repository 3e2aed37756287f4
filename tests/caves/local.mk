caves_tests = \
	tests/caves/caves_test \
	tests/caves/outline_test
check_PROGRAMS += $(caves_tests)
TESTS += $(caves_tests)
