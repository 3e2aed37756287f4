libcore_la_SOURCES += \
	src/dungeon/dungeon.h \
	src/dungeon/shape.h \
	src/dungeon/spec.h \
	src/dungeon/stages.h
