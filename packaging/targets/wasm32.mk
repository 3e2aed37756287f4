# A module with no JavaScript of the compiler's: api/clients/javascript/offline.js is its host.
triple = wasm32-wasi
# -O2 would be a third larger.
CFLAGS += -Os -mexception-handling -mllvm -wasm-enable-sjlj
DEPENDENCY_CFLAGS += -D_WASI_EMULATED_SIGNAL
LDFLAGS += -O2 -Wl,-z,stack-size=1048576
RUNTIME_SOURCES = src/base/wasm_jump.c
LIBRARY_SOURCES = src/library/wasm_start.c
LIBRARY = dungeond.wasm
LIBRARY_LDFLAGS = -mexec-model=reactor $(addprefix -Wl$(comma)--export=,dungeond_call dungeond_free malloc free)
comma = ,
EXE = .wasm
