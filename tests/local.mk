TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTHON)
AM_TESTS_ENVIRONMENT = \
	export BUILD_DIR='$(abs_top_builddir)' SOURCE_DIR='$(abs_top_srcdir)' \
	PYTHONPATH='$(abs_top_srcdir)/tests' PYTHONDONTWRITEBYTECODE=1;

check_LTLIBRARIES += tests/libsupport.la
tests_libsupport_la_SOURCES = tests/support/call.c tests/support/call.h tests/support/suite.c tests/support/suite.h
TEST_LIBS = tests/libsupport.la libcore.la $(CHECK_LIBS)
# For every program that names no libraries of its own.
LDADD = $(TEST_LIBS)

include tests/support/local.mk
include tests/unit/local.mk
include tests/property/local.mk
include tests/missions/local.mk
include tests/progression/local.mk
include tests/items/local.mk
include tests/runs/local.mk
include tests/import/local.mk
include tests/rooms/local.mk
include tests/packed/local.mk
include tests/caves/local.mk
include tests/variety/local.mk
include tests/graphs/local.mk
include tests/http/local.mk
include tests/formats/local.mk
include tests/browser/local.mk
include tests/fuzz/local.mk
include tests/golden/local.mk
include tests/release/local.mk
include tests/bench/local.mk
include tests/offline/local.mk
include tests/docs/local.mk
