embedded_files = \
	$(srcdir)/api/openapi.json \
	$(srcdir)/api/request.schema.json \
	$(srcdir)/src/render/tileset/dungeond-tiles.png \
	$(srcdir)/src/playground/page/address.js \
	$(srcdir)/src/playground/page/api-key.js \
	$(srcdir)/src/playground/page/api.js \
	$(srcdir)/src/playground/page/camera.js \
	$(srcdir)/src/playground/page/card-faces.js \
	$(srcdir)/src/playground/page/contact-sheet.js \
	$(srcdir)/src/playground/page/controls.js \
	$(srcdir)/src/playground/page/curl.js \
	$(srcdir)/src/playground/page/describe.js \
	$(srcdir)/src/playground/page/dom.js \
	$(srcdir)/src/playground/page/edit-history.js \
	$(srcdir)/src/playground/page/editor.js \
	$(srcdir)/src/playground/page/examples.js \
	$(srcdir)/src/playground/page/files.js \
	$(srcdir)/src/playground/page/fine-detail.js \
	$(srcdir)/src/playground/page/floors.js \
	$(srcdir)/src/playground/page/hints.js \
	$(srcdir)/src/playground/page/histogram.js \
	$(srcdir)/src/playground/page/icon.svg \
	$(srcdir)/src/playground/page/index.html \
	$(srcdir)/src/playground/page/json-print.js \
	$(srcdir)/src/playground/page/json-rewrite.js \
	$(srcdir)/src/playground/page/json-source.js \
	$(srcdir)/src/playground/page/level.js \
	$(srcdir)/src/playground/page/link.js \
	$(srcdir)/src/playground/page/main.js \
	$(srcdir)/src/playground/page/map-view.js \
	$(srcdir)/src/playground/page/memory-game.js \
	$(srcdir)/src/playground/page/outcome.js \
	$(srcdir)/src/playground/page/overlays.js \
	$(srcdir)/src/playground/page/page.css \
	$(srcdir)/src/playground/page/picture.js \
	$(srcdir)/src/playground/page/problems.js \
	$(srcdir)/src/playground/page/request.css \
	$(srcdir)/src/playground/page/request.js \
	$(srcdir)/src/playground/page/runs.js \
	$(srcdir)/src/playground/page/seed-field.js \
	$(srcdir)/src/playground/page/seeds-view.js \
	$(srcdir)/src/playground/page/seeds.js \
	$(srcdir)/src/playground/page/share.js \
	$(srcdir)/src/playground/page/status.js \
	$(srcdir)/src/playground/page/survey-view.js \
	$(srcdir)/src/playground/page/survey.css \
	$(srcdir)/src/playground/page/tabs.js \
	$(srcdir)/src/playground/page/toast.js \
	$(srcdir)/src/playground/page/transport.js \
	$(srcdir)/src/playground/page/undo.js \
	$(srcdir)/src/playground/page/views.css

include src/playground/graph-editor.mk
include src/playground/room-painter.mk

EXTRA_DIST += src/playground/static src/playground/embed.sh $(embedded_files)

if DAEMON
noinst_LTLIBRARIES += libassets.la
libassets_la_SOURCES = src/playground/assets.h
nodist_libassets_la_SOURCES = src/playground/assets.c
CLEANFILES += src/playground/assets.c

src/playground/assets.c: $(srcdir)/src/playground/embed.sh $(embedded_files) Makefile
	$(AM_V_at)$(MKDIR_P) src/playground
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/playground/embed.sh $(embedded_files) >$@.tmp && mv $@.tmp $@
endif
