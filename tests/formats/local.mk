if DAEMON
TESTS += tests/formats/test_text.py tests/formats/test_svg.py tests/formats/test_tiled.py \
	tests/formats/test_tiled_engines.py tests/formats/test_tmx.py tests/formats/test_version_2.py
endif
EXTRA_DIST += \
	tests/formats/levels.py \
	tests/formats/test_svg.py \
	tests/formats/test_text.py \
	tests/formats/test_tiled.py \
	tests/formats/test_tiled_engines.py \
	tests/formats/test_tmx.py \
	tests/formats/test_version_2.py
