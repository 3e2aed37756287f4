libcore_la_SOURCES += \
	src/render/render.h
