libcore_la_SOURCES += \
	src/graph/graph.c \
	src/graph/graph.h \
	src/graph/kuratowski.c \
	src/graph/kuratowski.h \
	src/graph/matching.c \
	src/graph/matching.h \
	src/graph/planarity.c \
	src/graph/planarity.h
