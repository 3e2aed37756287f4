lib_LTLIBRARIES += libdungeond.la
libdungeond_la_SOURCES = src/library/dungeond.c
libdungeond_la_LIBADD = libcore.la
# current:revision:age. A new function raises current and age together, so the soname stays libdungeond.so.1.
libdungeond_la_LDFLAGS = $(AM_LDFLAGS) -version-info 1:1:0 -no-undefined \
	-export-symbols $(srcdir)/src/library/exports.txt
EXTRA_libdungeond_la_DEPENDENCIES = src/library/exports.txt
EXTRA_DIST += src/library/exports.txt

# Only packaging/build.mk compiles these.
godot_extension_sources = src/library/godot/extension.c src/library/godot/interface.h
EXTRA_DIST += $(godot_extension_sources) src/base/wasm_jump.c src/library/wasm_start.c
