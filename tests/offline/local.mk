check_PROGRAMS += tests/offline/host_locales tests/offline/test_library
tests_offline_host_locales_LDADD = libdungeond.la $(TEST_LIBS)
tests_offline_test_library_LDADD = libdungeond.la $(TEST_LIBS)

TESTS += tests/offline/test_library tests/offline/test_command.py tests/offline/test_exports.py tests/offline/test_locales.py
if DAEMON
TESTS += tests/offline/test_same_bytes.py tests/offline/test_small_stack.py
endif
EXTRA_DIST += \
	tests/packages \
	tests/offline/check_install.py \
	tests/offline/samples.py \
	tests/offline/test_command.py \
	tests/offline/test_exports.py \
	tests/offline/test_locales.py \
	tests/offline/test_same_bytes.py \
	tests/offline/test_small_stack.py
