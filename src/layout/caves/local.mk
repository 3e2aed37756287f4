libcore_la_SOURCES += \
	src/level/cave_floor.c \
	src/level/cave_floor.h \
	src/level/outline.c
