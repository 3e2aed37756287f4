rooms_tests = \
	tests/rooms/drawings_test \
	tests/rooms/mixes_test \
	tests/rooms/refusals_test
check_PROGRAMS += $(rooms_tests)
TESTS += $(rooms_tests)
