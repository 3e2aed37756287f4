property_tests = \
	tests/property/graph_layout_test \
	tests/property/items_test \
	tests/property/layout_mixes_test \
	tests/property/level_quality_test \
	tests/property/planarity_test
check_PROGRAMS += $(property_tests)
TESTS += $(property_tests)
