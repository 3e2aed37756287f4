# Zig brings the headers of macOS's C library, so Apple's SDK is not needed.
CFLAGS += -D_DARWIN_C_SOURCE
DEPENDENCY_CFLAGS += -DHAVE_PTHREAD -DHAVE_SAFE_ARC4RANDOM -DUSE_URANDOM
LDFLAGS += -Wl,-dead_strip
LIBRARY = libdungeond.dylib
LIBRARY_LDFLAGS += -Wl,-install_name,@rpath/$(LIBRARY)
