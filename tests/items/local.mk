check_PROGRAMS += tests/items/once_test tests/items/play_test tests/items/rules_test
TESTS += tests/items/once_test tests/items/play_test tests/items/rules_test
