/* The caption and the legend below the map. */
#ifndef RENDER_SVG_LEGEND_H
#define RENDER_SVG_LEGEND_H

#include "render/svg/picture.h"

typedef enum {
    ENTRY_ROOM_TYPE,
    ENTRY_GLYPH,
    ENTRY_ITEM,
    ENTRY_KEY_TYPE,
    ENTRY_GROUND,
    ENTRY_MARKER
} EntryKind;

typedef struct {
    EntryKind kind;
    int32_t index; /* of the thing of that kind */
    const char *name, *count;
    Point at;
} LegendEntry;

typedef struct {
    LIST(LegendEntry) entries;
    int32_t width, height;
    Point next; /* where another entry would go */
} Legend;

/* Flows an entry for each thing on the map into lines of this width. */
Legend legend_lay_out(const Picture *picture, int32_t width);

/* With its top left corner at 0,0. */
void draw_legend(const Picture *picture, const Legend *legend);

#endif
