libcore_la_SOURCES += \
	src/generate/caves.c \
	src/generate/doorway_paths.c \
	src/generate/doorway_paths.h \
	src/generate/generate.c \
	src/generate/generate.h \
	src/generate/graph.c \
	src/generate/packed.c \
	src/generate/paint.c \
	src/generate/paint.h \
	src/generate/paint_passages.c \
	src/generate/paint_passages.h \
	src/generate/pipelines.h \
	src/generate/rooms.c \
	src/generate/versions.c \
	src/generate/versions.h \
	src/generate/warnings.c \
	src/generate/warnings.h
