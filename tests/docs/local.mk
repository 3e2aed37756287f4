EXTRA_DIST += tests/docs/elision.py tests/docs/transcript.py tests/docs/test_elision.py tests/docs/test_examples.py \
    tests/docs/test_links.py tests/docs/test_recipes.py
TESTS += tests/docs/test_elision.py tests/docs/test_links.py
if DAEMON
TESTS += tests/docs/test_examples.py tests/docs/test_recipes.py
endif

.PHONY: update-docs
update-docs: all
	$(AM_TESTS_ENVIRONMENT) $(PYTHON) $(srcdir)/tests/docs/test_examples.py --update
