# Links the Universal C Runtime, which is part of Windows 10 and later.
triple = x86_64-windows-gnu
DEPENDENCY_CFLAGS += -DUSE_WINDOWS_CRYPTOAPI
LDFLAGS += -Wl,--gc-sections
LDLIBS = -ladvapi32
LIBRARY = dungeond.dll
$(out)/objects/src/library/%.o: FILE_CFLAGS = -DDUNGEOND_BUILDING_DLL
LIBRARY_LDFLAGS += -Wl,--out-implib,$(@D)/dungeond.lib
EXE = .exe
COMMAND_RESOURCES = src/command/windows.manifest
