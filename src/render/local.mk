libcore_la_SOURCES += \
	src/render/census.c \
	src/render/census.h \
	src/render/doors.c \
	src/render/doors.h \
	src/render/ground.h \
	src/render/printable.c \
	src/render/printable.h \
	src/render/render.h \
	src/render/svg/doors.c \
	src/render/svg/doors.h \
	src/render/svg/drawings.c \
	src/render/svg/drawings.h \
	src/render/svg/glyphs.c \
	src/render/svg/glyphs.h \
	src/render/svg/labels.c \
	src/render/svg/labels.h \
	src/render/svg/legend.c \
	src/render/svg/legend.h \
	src/render/svg/map.c \
	src/render/svg/map.h \
	src/render/svg/outline.c \
	src/render/svg/outline.h \
	src/render/svg/picture.c \
	src/render/svg/picture.h \
	src/render/svg/svg.c \
	src/render/symbols.c \
	src/render/symbols.h \
	src/render/text.c \
	src/render/tiled/identifier.c \
	src/render/tiled/identifier.h \
	src/render/tiled/json.c \
	src/render/tiled/map.c \
	src/render/tiled/syntax.h \
	src/render/tiled/writer.c \
	src/render/tiled/writer.h \
	src/render/tiled/xml.c

dist_pkgdata_DATA = src/render/tileset/dungeond-tiles.png
EXTRA_DIST += src/render/tileset/draw.py
