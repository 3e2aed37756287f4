libcore_la_SOURCES += \
	src/level/doorways.h \
	src/level/drawing.c \
	src/level/drawing.h \
	src/level/dungeon.h \
	src/level/legend.h \
	src/level/outline.h \
	src/level/passage.h \
	src/level/room_library.h \
	src/level/shape.c \
	src/level/shape.h \
	src/level/spec.c \
	src/level/spec.h \
	src/level/stage.h \
	src/level/template_choice.h
