#include "base/arena.h"

#include "base/pages.h"

#include <stdlib.h>

/* The sanitizer builds give each allocation a block of its own, so that an overrun is seen. */
#ifdef ARENA_SEPARATE_BLOCKS
enum { BLOCK_BYTES = 0 };
#else
enum { BLOCK_BYTES = 256 << 10 };
#endif

struct ArenaBlock {
    ArenaBlock *previous;
    size_t size;
};

size_t arena_block_size(size_t size)
{
    return size > BLOCK_BYTES ? size : BLOCK_BYTES;
}

bool arena_grow(Arena *arena, size_t size)
{
    size = arena_aligned(arena_block_size(size));
    ArenaBlock *block = malloc(sizeof *block + size);
    if (!block) {
        return false;
    }
    pages_prefer_huge(block, sizeof *block + size);
    *block = (ArenaBlock){arena->block, size};
    *arena = (Arena){block, (char *)(block + 1), size, arena->reserved + size};
    return true;
}

void arena_release(Arena *arena, ArenaMark mark)
{
    while (arena->block != mark.block) {
        ArenaBlock *block = arena->block;
        arena->block = block->previous;
        free(block);
    }
    *arena = mark;
}

void arena_reset(Arena *arena)
{
    ArenaBlock *first = arena->block;
    while (first && first->previous) {
        first = first->previous;
    }
    if (first && first->size == BLOCK_BYTES) {
        arena_release(arena, (ArenaMark){first, (char *)(first + 1), BLOCK_BYTES, BLOCK_BYTES});
    } else {
        arena_free(arena);
    }
}

void arena_free(Arena *arena)
{
    arena_release(arena, (ArenaMark){0});
}
