progression_tests = tests/progression/layouts_test tests/progression/marks_test tests/progression/mission_test
check_PROGRAMS += $(progression_tests)
TESTS += $(progression_tests)
random_floors = tests/progression/floors.c tests/progression/floors.h
every_order = tests/progression/every_order.c tests/progression/every_order.h
floor_sampler = tests/progression/sampler.c tests/progression/sampler.h $(random_floors)
tests_progression_layouts_test_SOURCES = tests/progression/layouts_test.c $(every_order) $(floor_sampler)
tests_progression_marks_test_SOURCES = tests/progression/marks_test.c $(random_floors)
tests_progression_mission_test_SOURCES = tests/progression/mission_test.c $(every_order) $(random_floors)

EXTRA_PROGRAMS += tests/bench/generated_missions
tests_bench_generated_missions_SOURCES = tests/bench/generated_missions.c $(every_order) $(floor_sampler)
tests_bench_generated_missions_LDADD = libcore.la

.PHONY: bench-generated-missions
bench-generated-missions: tests/bench/generated_missions$(EXEEXT)
	@tests/bench/generated_missions $(BENCH_FLAGS)
