libcore_la_SOURCES += \
	src/graph/graph.c \
	src/graph/graph.h \
	src/graph/planarity.h \
	src/graph/validate.h
