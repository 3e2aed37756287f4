runs_tests = tests/runs/run_test tests/runs/survey_test
check_PROGRAMS += $(runs_tests)
TESTS += $(runs_tests) tests/runs/test_command.py
EXTRA_DIST += tests/runs/test_command.py
