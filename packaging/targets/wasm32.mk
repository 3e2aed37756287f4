# A module with no JavaScript of the compiler's: api/clients/javascript/offline.js is its host.
triple = wasm32-wasi
DEPENDENCY_CFLAGS += -D_WASI_EMULATED_SIGNAL
LDFLAGS += -Wl,-z,stack-size=1048576
RUNTIME_SOURCES = src/base/wasm_jump.c
LIBRARY_SOURCES = src/library/wasm_start.c
LIBRARY = dungeond.wasm
LIBRARY_LDFLAGS = -mexec-model=reactor $(addprefix -Wl$(comma)--export=,dungeond_call dungeond_free malloc free)
comma = ,
EXE = .wasm

# The download must stay small. What every request runs is compiled with -Os, and the rest with the smaller -Oz.
CFLAGS += -flto -mexception-handling
$(out)/%.o: FILE_CFLAGS = -Os -Xclang -Oz
hot := objects/src/base/ objects/src/rng/ objects/src/items/ objects/src/codec/reply_ sodium/crypto_stream/ jansson/
$(foreach start,$(hot),$(out)/$(start)%.o): FILE_CFLAGS = -Os

# setjmp and longjmp become exceptions, in a step that Zig's linker cannot be told to take.
$(out)/objects/src/base/job.o $(out)/objects/src/base/wasm_jump.o: FILE_CFLAGS = \
	-fno-lto -mllvm -wasm-enable-sjlj
