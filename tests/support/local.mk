# The checker of the guarantees and the random graphs need no Check, so that the fuzzer can link them too.
check_LTLIBRARIES += tests/libchecker.la
tests_libchecker_la_SOURCES = \
	tests/support/checker/checker.h \
	tests/support/checker/decks.c \
	tests/support/checker/door_steps.c \
	tests/support/checker/drawing.c \
	tests/support/checker/drawing.h \
	tests/support/checker/drawn_rooms.c \
	tests/support/checker/fields.c \
	tests/support/checker/graph.c \
	tests/support/checker/grid.c \
	tests/support/checker/items.c \
	tests/support/checker/level.c \
	tests/support/checker/level.h \
	tests/support/checker/links.c \
	tests/support/checker/loot.c \
	tests/support/checker/mission.c \
	tests/support/checker/progress.c \
	tests/support/checker/rooms.c \
	tests/support/checker/runs.c \
	tests/support/checker/template_use.c \
	tests/support/checker/templates.c \
	tests/support/checker/versions.c \
	tests/support/graphs.c \
	tests/support/graphs.h \
	tests/support/guarantees.c \
	tests/support/guarantees.h \
	tests/support/openapi.c \
	tests/support/openapi.h

tests_libsupport_la_LIBADD = tests/libchecker.la
tests_libsupport_la_SOURCES += \
	tests/support/graph_shapes.c \
	tests/support/graph_shapes.h \
	tests/support/playable.c \
	tests/support/playable.h \
	tests/support/request_text.c \
	tests/support/request_text.h
