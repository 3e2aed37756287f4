libcore_la_SOURCES += \
	src/items/items.h \
	src/items/loot.h
