check_PROGRAMS += tests/graphs/missions_test
TESTS += tests/graphs/missions_test
tests_graphs_missions_test_SOURCES = tests/graphs/missions_test.c tests/graphs/played.c tests/graphs/played.h \
	tests/missions/corpus.c tests/missions/corpus.h
tests_graphs_missions_test_LDADD = tests/libmissions.la tests/libchecker.la $(TEST_LIBS)

check_PROGRAMS += tests/graphs/sharing_test
TESTS += tests/graphs/sharing_test
tests_graphs_sharing_test_LDADD = tests/libchecker.la $(TEST_LIBS)
