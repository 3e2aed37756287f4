libcore_la_SOURCES += \
	src/service/service.h
