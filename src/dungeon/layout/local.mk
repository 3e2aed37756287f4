libcore_la_SOURCES += \
	src/dungeon/layout/arrange.c \
	src/dungeon/layout/grid_plan.c \
	src/dungeon/layout/grid_plan.h \
	src/dungeon/layout/grow.c \
	src/dungeon/layout/lattice.c \
	src/dungeon/layout/lattice.h \
	src/dungeon/layout/secrets.c \
	src/dungeon/locks.c \
	src/dungeon/locks.h \
	src/dungeon/roles.c
