libcore_la_SOURCES += \
	src/items/drawn_map.c \
	src/items/drawn_map.h \
	src/items/items.c \
	src/items/items.h \
	src/items/loot.c \
	src/items/loot.h \
	src/items/loot_tables.c \
	src/items/loot_tables.h \
	src/items/passable.c \
	src/items/passable.h \
	src/items/room_types.c \
	src/items/room_types.h \
	src/items/site.h \
	src/items/space.c \
	src/items/space.h \
	src/items/spots.c \
	src/items/spots.h
