check_PROGRAMS += tests/graphs/missions_test
TESTS += tests/graphs/missions_test
tests_graphs_missions_test_SOURCES = tests/graphs/missions_test.c tests/graphs/played.c tests/graphs/played.h \
	tests/missions/corpus.c tests/missions/corpus.h
tests_graphs_missions_test_LDADD = tests/libmissions.la tests/libchecker.la $(TEST_LIBS)

check_PROGRAMS += tests/graphs/sharing_test
TESTS += tests/graphs/sharing_test
tests_graphs_sharing_test_LDADD = tests/libchecker.la $(TEST_LIBS)

large_graph_sources = tests/graphs/kinds.c tests/graphs/kinds.h tests/bench/trial.c tests/bench/trial.h

check_PROGRAMS += tests/graphs/large_test
TESTS += tests/graphs/large_test
tests_graphs_large_test_SOURCES = tests/graphs/large_test.c $(large_graph_sources)
tests_graphs_large_test_LDADD = tests/libchecker.la $(TEST_LIBS) -lm

EXTRA_PROGRAMS += tests/graphs/bench
tests_graphs_bench_SOURCES = tests/graphs/bench.c $(large_graph_sources)
tests_graphs_bench_LDADD = tests/libchecker.la libcore.la -lm

.PHONY: bench-large-graphs
bench-large-graphs: tests/graphs/bench$(EXEEXT)
	@tests/graphs/bench $(BENCH_FLAGS)
