# Builds one target, with the dependencies compiled in. packaging/build runs this.
.DELETE_ON_ERROR:
.PHONY: library command godot catalogue
.DEFAULT_GOAL := library

out := build/dist/$(target)

# A target's file sets `triple` for Zig, or else CC and AR, and adds to the rest.
CC = $(ZIG) cc -target $(triple)
AR = $(ZIG) ar
CFLAGS = -O2 -g0 -fvisibility=hidden -ffunction-sections -fdata-sections
WARNINGS = -Wall -Wextra -Wshadow -Werror
DEPENDENCY_CFLAGS = -DNATIVE_LITTLE_ENDIAN
LDFLAGS = -s
LIBRARY_LDFLAGS = -shared
include packaging/targets/$(target).mk
include packaging/dependencies.mk

# The lists of sources are automake's. Only the daemon's folders have lines that plain make cannot read.
source_lists := $(shell sed -n 's|^include \(src/.*\)|\1|p' Makefile.am) tests/golden/local.mk
include $(filter-out src/daemon/% src/http/% src/playground/%,$(source_lists))

objects_of = $(patsubst %.c,$(out)/objects/%.o,$(filter %.c,$(1)))
core := $(call objects_of,$(libcore_la_SOURCES) $(RUNTIME_SOURCES)) $(library_dependencies)
library := $(call objects_of,$(libdungeond_la_SOURCES) $(LIBRARY_SOURCES)) $(core)
command := $(call objects_of,$(dungeongen_SOURCES) $(libimport_la_SOURCES) $(libpresets_la_SOURCES)) \
	$(core) $(command_dependencies)
godot := $(call objects_of,$(godot_extension_sources)) $(library)
catalogue := $(call objects_of,$(tests_golden_catalogue_SOURCES)) $(core)

library: $(out)/$(LIBRARY)
command: $(out)/dungeongen$(EXE)
godot: $(out)/godot/$(LIBRARY)
catalogue: $(out)/tests/golden/catalogue$(EXE)

$(out)/objects/%.o: %.c $(settings) | $(dependency_headers)
	mkdir -p $(@D)
	$(CC) $(CFLAGS) $(FILE_CFLAGS) $(WARNINGS) -std=c11 -D_POSIX_C_SOURCE=200809L -Isrc -Iapi -Itests $(dependency_includes) \
		$(if $(filter src/bin/%,$<),-DPACKAGE_VERSION='"$(version)"') -MMD -MP -c $< -o $@

$(call objects_of,src/bin/dungeongen.c): configure.ac

link = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(out)/$(LIBRARY): $(library)
	$(link) $(LIBRARY_LDFLAGS)

$(out)/godot/$(LIBRARY): $(godot)
	$(link) $(LIBRARY_LDFLAGS)

$(out)/dungeongen$(EXE): $(command) $(COMMAND_RESOURCES)
	$(link)

$(out)/tests/golden/catalogue$(EXE): $(catalogue)
	$(link)

# For platforms that link a game statically. q, since r would replace one attempt.o with another.
.PHONY: static
static: $(library)
	rm -f $(out)/libdungeond.a
	$(AR) qcs $(out)/libdungeond.a $^

-include $(patsubst %.o,%.d,$(sort $(command) $(godot) $(catalogue)))
