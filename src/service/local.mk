libcore_la_SOURCES += \
	src/service/operations.c \
	src/service/operations.h \
	src/service/preset.c \
	src/service/preset.h \
	src/service/request.h \
	src/service/service.c \
	src/service/service.h
