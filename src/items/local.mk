libcore_la_SOURCES += \
	src/items/budgets.c \
	src/items/door_distance.c \
	src/items/door_distance.h \
	src/items/drawn_map.c \
	src/items/drawn_map.h \
	src/items/drop_history.c \
	src/items/drop_history.h \
	src/items/furnisher.h \
	src/items/furnishing.h \
	src/items/items.c \
	src/items/items.h \
	src/items/loot.c \
	src/items/loot.h \
	src/items/loot_tables.c \
	src/items/loot_tables.h \
	src/items/misfits.c \
	src/items/obstacles.c \
	src/items/obstacles.h \
	src/items/passable.c \
	src/items/passable.h \
	src/items/rearrange.c \
	src/items/refusals.c \
	src/items/rules.c \
	src/items/rules.h \
	src/items/site.h \
	src/items/space.c \
	src/items/space.h \
	src/items/spot_pool.h \
	src/items/spots.c \
	src/items/spots.h \
	src/items/surroundings.c \
	src/items/surroundings.h \
	src/items/word_check.c \
	src/items/word_check.h

libcore_la_SOURCES += src/generate/site_of.c src/generate/site_of.h
