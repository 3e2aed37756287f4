
check_PROGRAMS += tests/property/planarity_test
TESTS += tests/property/planarity_test
tests_property_planarity_test_LDADD = $(TEST_LIBS)

check_PROGRAMS += tests/property/items_test
TESTS += tests/property/items_test
tests_property_items_test_LDADD = $(TEST_LIBS)
check_PROGRAMS += tests/property/layout_mixes_test
TESTS += tests/property/layout_mixes_test
tests_property_layout_mixes_test_LDADD = $(TEST_LIBS)

check_PROGRAMS += tests/property/level_quality_test
TESTS += tests/property/level_quality_test
tests_property_level_quality_test_LDADD = $(TEST_LIBS)
