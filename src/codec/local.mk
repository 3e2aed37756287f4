libcore_la_SOURCES += \
	src/codec/document.c \
	src/codec/document.h \
	src/codec/fields.c \
	src/codec/fields.h \
	src/codec/json_text.c \
	src/codec/json_text.h \
	src/codec/letters.c \
	src/codec/letters.h \
	src/codec/parameter.h \
	src/codec/put.h \
	src/codec/read.c \
	src/codec/read.h \
	src/codec/read_scalar.c \
	src/codec/replies.h \
	src/codec/reply_deck.c \
	src/codec/reply_dungeon.c \
	src/codec/reply_items.c \
	src/codec/reply_problem.c \
	src/codec/request_deck.c \
	src/codec/request_dungeon.c \
	src/codec/request_graph.c \
	src/codec/request_items.c \
	src/codec/requests.h \
	src/codec/schema.c \
	src/codec/schema.h \
	src/codec/syntax.c \
	src/codec/syntax.h
