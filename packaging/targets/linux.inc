CFLAGS += -fPIC -pthread -fstack-protector-strong
DEPENDENCY_CFLAGS += -DHAVE_PTHREAD -DUSE_URANDOM
LDFLAGS += -Wl,--gc-sections,-z,defs,-z,relro,-z,now
LIBRARY = libdungeond.so
LIBRARY_LDFLAGS += -Wl,-soname,$(LIBRARY)
