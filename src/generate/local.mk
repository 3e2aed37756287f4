libcore_la_SOURCES += \
	src/generate/generate.c \
	src/generate/generate.h \
	src/generate/paint.c \
	src/generate/paint.h \
	src/generate/versions.c \
	src/generate/versions.h
