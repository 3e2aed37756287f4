check_PROGRAMS += tests/items/play_test
TESTS += tests/items/play_test
