libcore_la_SOURCES += \
	src/deck/deck.h
