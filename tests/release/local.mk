check_PROGRAMS += tests/release/old_program
tests_release_old_program_LDADD = libdungeond.la

TESTS += tests/release/test_description.py tests/release/test_offline.py
if DAEMON
TESTS += tests/release/test_flags.py tests/release/test_routes.py
endif
EXTRA_DIST += \
	tests/release/1.0.0 \
	tests/release/2.0.0 \
	tests/release/interface.py \
	tests/release/samples.py \
	tests/release/test_description.py \
	tests/release/test_flags.py \
	tests/release/test_offline.py \
	tests/release/test_routes.py
