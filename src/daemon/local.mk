if DAEMON
bin_PROGRAMS += dungeond
dist_man_MANS = src/bin/dungeond.1
dungeond_LDADD = libassets.la libpresets.la libcore.la $(MICROHTTPD_LIBS) $(DEFLATE_LIBS) $(SODIUM_LIBS)
dungeond_SOURCES = \
	$(http_sources) \
	src/bin/dungeond.c \
	src/daemon/access_log.c \
	src/daemon/access_log.h \
	src/daemon/clock.h \
	src/daemon/complain.c \
	src/daemon/complain.h \
	src/daemon/config.c \
	src/daemon/config.h \
	src/daemon/connections.c \
	src/daemon/connections.h \
	src/daemon/credentials.c \
	src/daemon/credentials.h \
	src/daemon/handover.c \
	src/daemon/handover.h \
	src/daemon/handshakes.c \
	src/daemon/handshakes.h \
	src/daemon/health_check.c \
	src/daemon/health_check.h \
	src/daemon/inbox.c \
	src/daemon/inbox.h \
	src/daemon/io_thread.h \
	src/daemon/lingering.c \
	src/daemon/lingering.h \
	src/daemon/listener.c \
	src/daemon/listener.h \
	src/daemon/loop.c \
	src/daemon/loop.h \
	src/daemon/metrics.c \
	src/daemon/metrics.h \
	src/daemon/peer.c \
	src/daemon/peer.h \
	src/daemon/pool.c \
	src/daemon/pool.h \
	src/daemon/process.c \
	src/daemon/process.h \
	src/daemon/reloader.c \
	src/daemon/reloader.h \
	src/daemon/server.c \
	src/daemon/server.h \
	src/daemon/waitlist.h
endif
