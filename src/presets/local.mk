# It reads files, so it is no part of libcore.
noinst_LTLIBRARIES += libpresets.la
libpresets_la_SOURCES = \
	src/presets/folder.c \
	src/presets/folder.h \
	src/presets/preset_set.c \
	src/presets/preset_set.h
