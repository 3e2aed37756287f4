TESTS += tests/import/test_example_set.py tests/import/test_mangled.py tests/import/test_text.py tests/import/test_tiled.py
EXTRA_DIST += \
	tests/import/importing.py \
	tests/import/resave.py \
	tests/import/saved \
	tests/import/test_example_set.py \
	tests/import/test_mangled.py \
	tests/import/test_text.py \
	tests/import/test_tiled.py
