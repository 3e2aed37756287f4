check_LTLIBRARIES += tests/libfuzzing.la
tests_libfuzzing_la_SOURCES = \
	tests/fuzz/as_preset.c \
	tests/fuzz/as_preset.h \
	tests/fuzz/canvas.c \
	tests/fuzz/canvas.h \
	tests/fuzz/drawn_sketches.c \
	tests/fuzz/drawn_sketches.h \
	tests/fuzz/exercise.c \
	tests/fuzz/exercise.h \
	tests/fuzz/floor_sketch.c \
	tests/fuzz/floor_sketch.h \
	tests/fuzz/input.c \
	tests/fuzz/input.h \
	tests/fuzz/invent.c \
	tests/fuzz/invent.h \
	tests/fuzz/mutate.c \
	tests/fuzz/mutate.h \
	tests/fuzz/relations.c \
	tests/fuzz/relations.h \
	tests/fuzz/sketches.c \
	tests/fuzz/sketches.h

# Built by tests/fuzz/run, with clang.
EXTRA_PROGRAMS += tests/fuzz/target
tests_fuzz_target_LDADD = tests/libfuzzing.la tests/libchecker.la libcore.la
tests_fuzz_target_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer
EXTRA_PROGRAMS += tests/fuzz/import_target
tests_fuzz_import_target_LDADD = tests/libfuzzing.la tests/libchecker.la libimport.la libcore.la
tests_fuzz_import_target_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer -Wl,--wrap=stat
EXTRA_PROGRAMS += tests/fuzz/head_target
tests_fuzz_head_target_SOURCES = tests/fuzz/head_target.c src/http/endpoints.c src/http/gzip.c
tests_fuzz_head_target_LDADD = libcore.la -ldeflate
tests_fuzz_head_target_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer
EXTRA_DIST += tests/fuzz/request.dict tests/fuzz/run tests/fuzz/seeds

check_PROGRAMS += tests/fuzz/seed_sweep
tests_fuzz_seed_sweep_LDADD = tests/libfuzzing.la tests/libchecker.la libcore.la

check_PROGRAMS += tests/fuzz/random_requests_test tests/fuzz/exhaustion_test
TESTS += tests/fuzz/random_requests_test tests/fuzz/exhaustion_test
tests_fuzz_random_requests_test_LDADD = tests/libfuzzing.la $(TEST_LIBS)
tests_fuzz_exhaustion_test_LDADD = tests/libfuzzing.la $(TEST_LIBS)
tests_fuzz_exhaustion_test_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
