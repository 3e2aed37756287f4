/* A template's rows, read with the request's legend. */
#ifndef SUPPORT_CHECKER_DRAWING_H
#define SUPPORT_CHECKER_DRAWING_H

#include "support/checker/level.h"

/* The UTF-8 bytes of one character. */
typedef uint32_t Character;

typedef struct {
    Character character;
    char kind;                   /* a tile of the reply, with + for any door and : for terrain */
    const char *marker, *one_of; /* empty if it has none */
    bool per_room, opens_whole;
} Symbol;

typedef LIST(Symbol) Legend;

typedef struct {
    Point size;
    Character *at;
} Drawing;

Character take_character(const char **text);

Legend asked_legend(const json_t *request);
const Symbol *symbol_for(Legend legend, Character character);

/* Short rows are filled up with spaces. */
Drawing drawing_from(const json_t *rows);

/* Flipped and turned as the room says. */
Drawing drawing_oriented(Drawing drawing, const LevelRoom *room);

/* A space outside the drawing. */
static inline Character character_at(Drawing drawing, Point at)
{
    return box_contains((Box){0, 0, drawing.size.x, drawing.size.y}, at)
               ? drawing.at[at.y * drawing.size.x + at.x]
               : ' ';
}

#endif
