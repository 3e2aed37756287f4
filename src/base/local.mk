libcore_la_SOURCES += \
	src/base/arena.c \
	src/base/arena.h \
	src/base/bitgrid.c \
	src/base/bitgrid.h \
	src/base/buffer.c \
	src/base/buffer.h \
	src/base/c_locale.c \
	src/base/c_locale.h \
	src/base/error.c \
	src/base/error.h \
	src/base/geometry.h \
	src/base/job.c \
	src/base/job.h \
	src/base/limits.h \
	src/base/names.c \
	src/base/names.h \
	src/base/pages.c \
	src/base/pages.h \
	src/base/sets.h \
	src/base/spelling.c \
	src/base/spelling.h \
	src/base/tally.h \
	src/base/tiles.c \
	src/base/tiles.h \
	src/base/types.h
