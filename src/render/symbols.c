#include "render/symbols.h"

#include "base/limits.h"
#include "base/tiles.h"

/* Leaves out the tiles and the marks, and what markup would have to escape. */
static const char ascii_symbols[] = "abcdefghijklmnopqrstuvwxyzACDEFGHIJMNOPQRTUVWXYZ0123456789$%*=?!^~";

/* After ASCII come two unbroken runs of narrow letters: extended Latin, then Canadian syllabics. */
enum { LATIN_FIRST = 0x0100, LATIN_COUNT = 432, SYLLABICS_FIRST = 0x1401, SYLLABICS_COUNT = 620 };
_Static_assert(LATIN_COUNT + SYLLABICS_COUNT >= LIMIT_ITEMS, "every item needs a symbol of its own");

static Symbol spare_symbol(int32_t index)
{
    if (index < LATIN_COUNT) {
        int32_t letter = LATIN_FIRST + index;
        return (Symbol){{(char)(0xc0 | letter >> 6), (char)(0x80 | (letter & 0x3f))}};
    }
    int32_t letter = SYLLABICS_FIRST + index - LATIN_COUNT;
    return (Symbol){
        {(char)(0xe0 | letter >> 12), (char)(0x80 | (letter >> 6 & 0x3f)), (char)(0x80 | (letter & 0x3f))}};
}

/* Takes the first of `wishes` that is free in either case. Returns 0 if none is. */
static char take_first_free(bool *is_free, const char *wishes)
{
    for (; *wishes; wishes++) {
        unsigned char wish = (unsigned char)*wishes;
        bool is_letter = (wish | 0x20) >= 'a' && (wish | 0x20) <= 'z';
        if (!is_free[wish] && is_letter) {
            wish ^= 0x20;
        }
        if (is_free[wish]) {
            is_free[wish] = false;
            return (char)wish;
        }
    }
    return 0;
}

const Symbol *item_symbols(Job *job, ItemList items, int32_t version)
{
    bool is_free[UINT8_MAX + 1] = {false};
    for (const char *symbol = ascii_symbols; *symbol; symbol++) {
        is_free[(unsigned char)*symbol] = true;
    }
    is_free[TILE_SOLID] = version == 1; /* which has no solid tiles */
    Symbol *symbols = JOB_ZEROED(job, Symbol, items.count);
    int32_t spares_used = 0;
    for (int32_t i = 0; i < items.count; i++) {
        job_spend(job, (int64_t)strlen(items.at[i].id) + COUNT_OF(ascii_symbols));
        symbols[i].text[0] = take_first_free(is_free, items.at[i].id);
        if (!symbols[i].text[0]) {
            symbols[i].text[0] = take_first_free(is_free, ascii_symbols);
        }
        if (!symbols[i].text[0]) {
            symbols[i] = spare_symbol(spares_used++);
        }
    }
    return symbols;
}
