libcore_la_SOURCES += \
	src/deck/deck.c \
	src/deck/deck.h \
	src/deck/play.c \
	src/deck/play.h \
	src/deck/replay.c \
	src/deck/replay.h
