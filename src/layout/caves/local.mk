libcore_la_SOURCES += \
	src/layout/caves/cave_map.h \
	src/layout/caves/caves.c \
	src/layout/caves/caves.h \
	src/layout/caves/scatter.c \
	src/layout/caves/tunnel.c \
	src/level/cave_floor.c \
	src/level/cave_floor.h \
	src/level/dice.h \
	src/level/outline.c
