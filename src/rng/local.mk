libcore_la_SOURCES += \
	src/rng/rng.c \
	src/rng/rng.h
