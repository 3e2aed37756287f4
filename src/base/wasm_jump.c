/*
 * The three calls that clang turns setjmp and longjmp into, by WebAssembly's tool conventions. Zig's C
 * library for WASI lacks them.
 */
#include <stdint.h>

#ifdef __wasm__
/* What a jmp_buf holds. The compiler's code reads `thrown` once it has caught the exception. */
typedef struct Jump {
    void *frame;
    uint32_t label;
    struct {
        struct Jump *jump;
        int value;
    } thrown;
} Jump;

void save_jump(Jump *jump, uint32_t label, void *frame) __asm__("__wasm_setjmp");
uint32_t label_in_frame(const Jump *jump, const void *frame) __asm__("__wasm_setjmp_test");
void throw_jump(Jump *jump, int value) __asm__("__wasm_longjmp");

void save_jump(Jump *jump, uint32_t label, void *frame)
{
    *jump = (Jump){.frame = frame, .label = label};
}

/* 0 lets the exception pass on to an outer frame. */
uint32_t label_in_frame(const Jump *jump, const void *frame)
{
    return jump->frame == frame ? jump->label : 0;
}

void throw_jump(Jump *jump, int value)
{
    enum { LONGJMP_TAG = 1 };
    jump->thrown.jump = jump;
    jump->thrown.value = value ? value : 1;
    __builtin_wasm_throw(LONGJMP_TAG, &jump->thrown);
}
#endif
