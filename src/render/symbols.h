/* The characters that stand for things in the text map and in the SVG. */
#ifndef RENDER_SYMBOLS_H
#define RENDER_SYMBOLS_H

#include "items/items.h"

#define SYMBOL_ENTRANCE "@"
#define SYMBOL_BOSS "B"
#define SYMBOL_KEY "K"
#define SYMBOL_EXIT ">"
#define SYMBOL_WARP "<"
#define SYMBOL_MARKER "&"
#define SYMBOL_TERRAIN ":"

/* One character of UTF-8, one column wide. */
typedef struct {
    char text[4];
} Symbol;

/*
 * A symbol for each item that no tile, mark or other item has: a letter of its id where one is free. It
 * depends only on the ids up to its own, so neither the seed nor an appended item changes it.
 */
const Symbol *item_symbols(Job *job, ItemList items, int32_t version);

#endif
