check_PROGRAMS += tests/items/crowded_test tests/items/once_test tests/items/play_test tests/items/rules_test
TESTS += tests/items/crowded_test tests/items/once_test tests/items/play_test tests/items/rules_test
