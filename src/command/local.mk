bin_PROGRAMS += dungeongen
dungeongen_SOURCES = src/bin/dungeongen.c src/command/arguments.c src/command/arguments.h \
	src/command/console.c src/command/console.h src/command/crew.c src/command/crew.h \
	src/command/threads.c src/command/threads.h
dungeongen_LDADD = libimport.la libpresets.la libcore.la
dist_man1_MANS = src/command/dungeongen.1
EXTRA_DIST += src/command/windows.manifest
