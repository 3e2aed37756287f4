check_LTLIBRARIES += tests/libmissions.la
tests_libmissions_la_SOURCES = \
	tests/missions/plans.c \
	tests/missions/plans.h \
	tests/missions/player.c \
	tests/missions/player.h

mission_tests = tests/missions/requests_test tests/missions/solver_test tests/missions/variants_test
tests_missions_solver_test_LDADD = tests/libmissions.la $(TEST_LIBS)
tests_missions_variants_test_LDADD = tests/libmissions.la $(TEST_LIBS)
check_PROGRAMS += $(mission_tests)
TESTS += $(mission_tests)

EXTRA_PROGRAMS += tests/missions/bench
tests_missions_bench_SOURCES = tests/missions/bench.c tests/missions/corpus.c tests/missions/corpus.h \
	tests/bench/trial.c tests/bench/trial.h
tests_missions_bench_LDADD = tests/libmissions.la tests/libchecker.la libcore.la -lm

.PHONY: bench-missions
bench-missions: tests/missions/bench$(EXEEXT)
	@tests/missions/bench $(BENCH_MISSIONS)
