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
	src/http/exchange.c \
	src/http/exchange.h \
	src/http/head.c \
	src/http/head.h \
	src/http/quota.h \
	src/http/site.h

include src/daemon/local.mk
