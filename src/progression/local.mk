libcore_la_SOURCES += \
	src/progression/locks.c \
	src/progression/locks.h \
	src/progression/marks.c \
	src/progression/marks.h \
	src/progression/roles.c \
	src/progression/roles.h
