unit_tests = \
	tests/unit/buffer_test \
	tests/unit/advice_test \
	tests/unit/checker_test \
	tests/unit/deck_test \
	tests/unit/drawing_test \
	tests/unit/graph_layout_test \
	tests/unit/graph_quality_test \
	tests/unit/layouts_test \
	tests/unit/loot_test \
	tests/unit/openapi_test \
	tests/unit/printable_test \
	tests/unit/request_test \
	tests/unit/rng_test \
	tests/unit/spelling_test \
	tests/unit/validate_test \
	tests/unit/version_inference_test
check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
EXTRA_DIST += tests/unit/corruptions
