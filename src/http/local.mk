if DAEMON
bin_PROGRAMS += dungeond
dist_man_MANS = src/bin/dungeond.1
dungeond_LDADD = libassets.la libcore.la $(MICROHTTPD_LIBS) $(SODIUM_LIBS)
dungeond_SOURCES = \
	src/bin/dungeond.c \
	src/http/access_log.c \
	src/http/access_log.h \
	src/http/answer.c \
	src/http/answer.h \
	src/http/body.c \
	src/http/body.h \
	src/http/clock.h \
	src/http/complain.c \
	src/http/complain.h \
	src/http/config.c \
	src/http/config.h \
	src/http/connections.c \
	src/http/connections.h \
	src/http/context.h \
	src/http/cors.c \
	src/http/cors.h \
	src/http/exchange.c \
	src/http/exchange.h \
	src/http/head.c \
	src/http/head.h \
	src/http/health_check.c \
	src/http/health_check.h \
	src/http/inbox.c \
	src/http/inbox.h \
	src/http/listener.c \
	src/http/listener.h \
	src/http/loop.c \
	src/http/loop.h \
	src/http/metrics.c \
	src/http/metrics.h \
	src/http/pool.c \
	src/http/pool.h \
	src/http/process.c \
	src/http/process.h \
	src/http/quota.h \
	src/http/routes.c \
	src/http/routes.h \
	src/http/secrets.c \
	src/http/secrets.h \
	src/http/server.c \
	src/http/server.h \
	src/http/waitlist.h
endif
