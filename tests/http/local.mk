http_tests = \
	tests/http/test_access.py \
	tests/http/test_bodies.py \
	tests/http/test_compression.py \
	tests/http/test_config.py \
	tests/http/test_deserted.py \
	tests/http/test_observability.py \
	tests/http/test_overload.py \
	tests/http/test_preset_folder.py \
	tests/http/test_presets.py \
	tests/http/test_reload.py \
	tests/http/test_routes.py \
	tests/http/test_shutdown.py

if DAEMON
TESTS += $(http_tests)
endif

EXTRA_DIST += $(http_tests) tests/http/soak.py tests/support/daemon.py tests/support/presets.py tests/support/wire.py
