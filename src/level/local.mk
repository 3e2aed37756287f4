libcore_la_SOURCES += \
	src/level/drawing.c \
	src/level/drawing.h \
	src/level/dungeon.h \
	src/level/shape.c \
	src/level/shape.h \
	src/level/spec.c \
	src/level/spec.h \
	src/level/stage.h
