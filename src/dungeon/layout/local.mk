libcore_la_SOURCES += \
	src/dungeon/layout/arrange.c \
	src/dungeon/layout/catalogue.c \
	src/dungeon/layout/catalogue.h \
	src/dungeon/layout/cave.c \
	src/dungeon/layout/cave.h \
	src/dungeon/layout/corridors.c \
	src/dungeon/layout/door_rule.c \
	src/dungeon/layout/door_rule.h \
	src/dungeon/layout/draft.c \
	src/dungeon/layout/draft.h \
	src/dungeon/layout/grid_plan.c \
	src/dungeon/layout/grid_plan.h \
	src/dungeon/layout/grow.c \
	src/dungeon/layout/growth.c \
	src/dungeon/layout/lattice.c \
	src/dungeon/layout/lattice.h \
	src/dungeon/layout/loops.c \
	src/dungeon/layout/refusals.c \
	src/dungeon/layout/refusals.h \
	src/dungeon/layout/search.c \
	src/dungeon/layout/search.h \
	src/dungeon/layout/secrets.c \
	src/dungeon/layout/spine.c \
	src/dungeon/layout/templates.c \
	src/dungeon/locks.c \
	src/dungeon/locks.h \
	src/dungeon/roles.c
