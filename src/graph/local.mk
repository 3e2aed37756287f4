libcore_la_SOURCES += \
	src/graph/free_rules.c \
	src/graph/graph.c \
	src/graph/graph.h \
	src/graph/kuratowski.c \
	src/graph/kuratowski.h \
	src/graph/planarity.c \
	src/graph/planarity.h \
	src/graph/review.c \
	src/graph/review.h \
	src/graph/strict_rules.c \
	src/graph/validate.c \
	src/graph/validate.h
