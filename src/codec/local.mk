libcore_la_SOURCES += \
	src/codec/json_text.h \
	src/codec/parameter.h
