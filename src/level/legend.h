/* What the characters of a template's rows stand for. */
#ifndef LEVEL_LEGEND_H
#define LEVEL_LEGEND_H

#include "level/spec.h"

/* Symbols are known by their index. The first is the space. */
typedef struct {
    DrawnKind kind;     /* for a symbol with choices, the most blocking of theirs */
    bool is_door_spot;  /* the built-in +, of which a doorway takes doorWidth in a row */
    bool may_be_walked; /* it is floor or terrain, or one of its choices is */
    bool per_room;
    const char *marker; /* or NULL */
    IntList choices;
} DrawnSymbol;

typedef struct {
    LIST(DrawnSymbol) symbols;
    const char **texts;
    int16_t of_ascii[128]; /* or NONE */
    NameIndex of_text;     /* the other symbols */
} RoomLegend;

bool legend_prepare(const DungeonSpec *spec, Job *job, RoomLegend *out);

/* The symbol at the start of UTF-8 text, or NONE. Moves `text` past its character. */
int32_t legend_read(const RoomLegend *legend, const char **text, Job *job);

#endif
