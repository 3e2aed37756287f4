libcore_la_SOURCES += \
	src/deck/deck.c \
	src/deck/deck.h \
	src/deck/replay.c \
	src/deck/replay.h
