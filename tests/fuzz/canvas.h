/* Characters on a grid, which become the rows of a request. */
#ifndef FUZZ_CANVAS_H
#define FUZZ_CANVAS_H

#include "base/geometry.h"
#include "rng/rng.h"

#include <jansson.h>

enum { CANVAS_SIDE = 80 };

typedef struct {
    Box bounds;
    char rows[CANVAS_SIDE][CANVAS_SIDE];
} Canvas;

/* Changes only the tiles that are `over`, unless that is 0. */
void paint(Canvas *canvas, Box box, char over, char tile);

Point random_point(Rng *rng, Box box);

/* Gives the canvas a random size, and fills it with void. */
void clear_canvas(Rng *rng, Canvas *canvas);

/* A ~ comes out as ≈, a character of three bytes. */
json_t *rows_of(Rng *rng, const Canvas *canvas);

#endif
