/* Version 2's drawn rooms, all in the symbols of one legend. */
#ifndef FUZZ_DRAWN_SKETCHES_H
#define FUZZ_DRAWN_SKETCHES_H

#include "fuzz/canvas.h"

/* What the rooms of one designer have in common. */
typedef struct {
    Point size;
    int32_t wall, door_width, overlap;
    char door;
} RoomStyle;

json_t *sketch_legend(void);
json_t *sketch_cells(Rng *rng);

/* A + comes in runs of `door_width`, the request's. */
RoomStyle sketch_style(Rng *rng, int32_t door_width);

/* Another designer's, for rooms of the same size: its walls and doors differ. */
RoomStyle sketch_other_style(Rng *rng, RoomStyle style);

/* The rows of a room in that style, over one cell if `cells` is NULL. */
json_t *sketch_styled_room(Rng *rng, RoomStyle style, const json_t *cells);

/* The rows of a room of any outline. Without walls it needs `open`. */
json_t *sketch_vault(Rng *rng, bool has_walls);

#endif
