http_sources = \
	src/http/answer.c \
	src/http/answer.h \
	src/http/api_keys.c \
	src/http/api_keys.h \
	src/http/body.c \
	src/http/body.h \
	src/http/cors.c \
	src/http/cors.h \
	src/http/endpoints.c \
	src/http/endpoints.h \
	src/http/escapes.h \
	src/http/exchange.c \
	src/http/exchange.h \
	src/http/gzip.c \
	src/http/gzip.h \
	src/http/head.c \
	src/http/head.h \
	src/http/large_head.c \
	src/http/large_head.h \
	src/http/query.c \
	src/http/query.h \
	src/http/quota.h \
	src/http/shelf.c \
	src/http/shelf.h \
	src/http/site.h \
	src/http/work.c \
	src/http/work.h
