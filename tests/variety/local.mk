variety_sources = tests/variety/requests.c tests/variety/requests.h tests/variety/tally.c tests/variety/tally.h

check_PROGRAMS += tests/variety/variety_test tests/variety/rooms_test
TESTS += tests/variety/variety_test tests/variety/rooms_test
tests_variety_variety_test_SOURCES = tests/variety/variety_test.c $(variety_sources)

EXTRA_PROGRAMS += tests/bench/variety
tests_bench_variety_SOURCES = tests/bench/variety.c $(variety_sources)
tests_bench_variety_LDADD = libcore.la

.PHONY: bench-variety
bench-variety: tests/bench/variety$(EXEEXT)
	@tests/bench/variety $(BENCH_FLAGS)

EXTRA_PROGRAMS += tests/bench/costs
tests_bench_costs_LDADD = libcore.la

.PHONY: bench-costs
bench-costs: tests/bench/costs$(EXEEXT)
	@tests/bench/costs $(BENCH_FLAGS)
