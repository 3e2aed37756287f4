EXTRA_PROGRAMS += tests/bench/ceiling tests/bench/stages
tests_bench_ceiling_LDADD = $(MICROHTTPD_LIBS)
tests_bench_stages_LDADD = libcore.la
EXTRA_DIST += tests/bench/compare.py tests/bench/servers.py tests/bench/new_seed.lua tests/bench/peer.mjs \
	tests/bench/drawn_rooms.py tests/bench/heavy_items.py tests/bench/request.json tests/bench/runs.py \
	tests/bench/in_process.mjs tests/bench/peer_generators.mjs tests/bench/wasm.py

BENCH_REQUEST = $(srcdir)/tests/bench/request.json

.PHONY: bench
bench: all tests/bench/ceiling$(EXEEXT) tests/bench/stages$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) $(PYTHON) -m bench.compare $(BENCH_REQUEST) $(BENCH_FLAGS)
	@$(AM_TESTS_ENVIRONMENT) $(PYTHON) -m bench.runs $(BENCH_REQUEST)
	@tests/bench/stages $(BENCH_REQUEST)
	@$(MAKE) -s bench-costs bench-items bench-variety BENCH_FLAGS=
	@$(MAKE) $(AM_MAKEFLAGS) -s bench-missions
	@$(MAKE) $(AM_MAKEFLAGS) -s bench-large-graphs BENCH_FLAGS=

.PHONY: bench-wasm
bench-wasm:
	@$(srcdir)/bootstrap dist npm
	@$(AM_TESTS_ENVIRONMENT) $(PYTHON) -m bench.wasm $(srcdir)/dist/dungeond-client-$(VERSION).tgz $(BENCH_REQUEST)

# BENCH_RELEASE may be the path of a released dungeongen, to compare with.
.PHONY: bench-items
bench-items: dungeongen$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) $(PYTHON) -m bench.heavy_items $(BENCH_RELEASE)

EXTRA_PROGRAMS += tests/bench/graphs
tests_bench_graphs_SOURCES = tests/bench/graphs.c tests/bench/corpus.c tests/bench/corpus.h \
	tests/bench/trial.c tests/bench/trial.h
tests_bench_graphs_LDADD = tests/libchecker.la libcore.la -lm

.PHONY: bench-graphs
bench-graphs: tests/bench/graphs$(EXEEXT)
	@tests/bench/graphs $(BENCH_FLAGS)
