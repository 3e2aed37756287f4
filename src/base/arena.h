/* A bump allocator. Memory comes back all at once, or down to a mark. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/types.h"

typedef struct ArenaBlock ArenaBlock;

/* All zero is an empty arena. */
typedef struct {
    ArenaBlock *block;
    char *next;
    size_t left;     /* bytes free at `next` */
    size_t reserved; /* bytes in all blocks */
} Arena;

typedef Arena ArenaMark;

enum { ARENA_ALIGNMENT = 8 };

/* The bytes of the block that arena_grow would add for `size`. */
size_t arena_block_size(size_t size);

/* Adds a block with room for `size` bytes. False if the system has no memory. */
bool arena_grow(Arena *arena, size_t size);

/* Frees everything that was taken since `mark` was copied from the arena. */
void arena_release(Arena *arena, ArenaMark mark);

/* Frees everything, but keeps one small block for the next request. */
void arena_reset(Arena *arena);

void arena_free(Arena *arena);

static inline size_t arena_aligned(size_t size)
{
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

/* `size` is at most `left`. */
static inline void *arena_take(Arena *arena, size_t size)
{
    size = arena_aligned(size);
    void *taken = arena->next;
    arena->next += size;
    arena->left -= size;
    return taken;
}

#endif
