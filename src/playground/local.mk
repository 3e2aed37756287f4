embedded_files = \
	$(srcdir)/api/openapi.json \
	$(srcdir)/src/render/tileset/dungeond-tiles.png \
	$(srcdir)/src/playground/page/index.html

EXTRA_DIST += src/playground/embed.sh $(embedded_files)

if DAEMON
noinst_LTLIBRARIES += libassets.la
libassets_la_SOURCES = src/playground/assets.h
nodist_libassets_la_SOURCES = src/playground/assets.c
CLEANFILES += src/playground/assets.c

src/playground/assets.c: $(srcdir)/src/playground/embed.sh $(embedded_files) Makefile
	$(AM_V_at)$(MKDIR_P) src/playground
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/playground/embed.sh $(embedded_files) >$@.tmp && mv $@.tmp $@
endif
