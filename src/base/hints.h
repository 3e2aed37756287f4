/* Advice to the compiler and the processor. None of it changes a result. */
#ifndef BASE_HINTS_H
#define BASE_HINTS_H

/* For code that gets much shorter where the caller's arguments are constants. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* Starts to load memory that will be read soon. */
static inline void prefetch(const void *memory)
{
    __builtin_prefetch(memory);
}

#endif
