# Only dungeongen links this, so the daemon and the library need neither expat nor zlib.
noinst_LTLIBRARIES += libimport.la
libimport_la_CFLAGS = $(AM_CFLAGS) $(EXPAT_CFLAGS) $(ZLIB_CFLAGS)
libimport_la_LIBADD = $(EXPAT_LIBS) $(ZLIB_LIBS)
libimport_la_SOURCES = \
	src/base/base64.c \
	src/base/base64.h \
	src/import/files.c \
	src/import/files.h \
	src/import/import.c \
	src/import/import.h \
	src/import/importer.c \
	src/import/importer.h \
	src/import/outcome.h \
	src/import/request.c \
	src/import/request.h \
	src/import/room_fields.c \
	src/import/room_fields.h \
	src/import/symbols.c \
	src/import/symbols.h \
	src/import/text/headings.c \
	src/import/text/headings.h \
	src/import/text/legend.c \
	src/import/text/legend.h \
	src/import/text/lines.c \
	src/import/text/lines.h \
	src/import/text/rooms.c \
	src/import/text/rooms.h \
	src/import/tiled/canvas.c \
	src/import/tiled/canvas.h \
	src/import/tiled/layer_data.c \
	src/import/tiled/layer_data.h \
	src/import/tiled/map.c \
	src/import/tiled/map.h \
	src/import/tiled/objects.c \
	src/import/tiled/objects.h \
	src/import/tiled/tilesets.c \
	src/import/tiled/tilesets.h \
	src/import/tiled/values.c \
	src/import/tiled/values.h \
	src/import/tiled/xml.c \
	src/import/tiled/xml.h
