libcore_la_SOURCES += \
	src/dungeon/drawing.c \
	src/dungeon/drawing.h \
	src/dungeon/dungeon.c \
	src/dungeon/dungeon.h \
	src/dungeon/marks.c \
	src/dungeon/shape.c \
	src/dungeon/shape.h \
	src/dungeon/spec.h \
	src/dungeon/stages.h \
	src/dungeon/draw.c
