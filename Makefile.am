ACLOCAL_AMFLAGS = -I m4

AM_CPPFLAGS = -D_POSIX_C_SOURCE=200809L -I$(srcdir)/src -I$(srcdir)/api -I$(srcdir)/tests
AM_CFLAGS = $(PROJECT_CFLAGS) -pthread $(JANSSON_CFLAGS) $(SODIUM_CFLAGS) $(MICROHTTPD_CFLAGS) $(DEFLATE_CFLAGS) \
	$(CHECK_CFLAGS)
AM_LDFLAGS = $(PROJECT_LDFLAGS) -pthread

# Each folder's local.mk adds to these.
bin_PROGRAMS =
lib_LTLIBRARIES =
check_PROGRAMS =
check_LTLIBRARIES =
EXTRA_PROGRAMS =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
TESTS =
EXTRA_DIST = .ci/install NEWS.md bootstrap docs packaging

# Everything but HTTP: what the daemon, the command and the shared library have in common.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =
libcore_la_LIBADD = $(JANSSON_LIBS) $(SODIUM_LIBS)

include src/base/local.mk
include src/rng/local.mk
include src/graph/local.mk
include src/mission/local.mk
include src/items/local.mk
include src/deck/local.mk
include src/level/local.mk
include src/progression/local.mk
include src/layout/grid/local.mk
include src/layout/caves/local.mk
include src/layout/packed/local.mk
include src/layout/graph/local.mk
include src/generate/local.mk
include src/run/local.mk
include src/codec/local.mk
include src/render/local.mk
include src/render/run/local.mk
include src/service/local.mk
include src/presets/local.mk
include src/playground/local.mk
include src/http/local.mk
include src/daemon/local.mk
include src/library/local.mk
include src/import/local.mk
include src/command/local.mk
include api/local.mk
include deploy/local.mk
include tests/local.mk
