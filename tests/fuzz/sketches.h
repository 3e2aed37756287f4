/* Drawings and graphs, which chance alone would hardly ever get right. */
#ifndef FUZZ_SKETCHES_H
#define FUZZ_SKETCHES_H

#include "fuzz/canvas.h"

/* The rows of a template: floor of any shape, walled in, with door spots. */
json_t *sketch_room(Rng *rng);
Canvas sketch_room_canvas(Rng *rng);

/* The rows of a map with tiles of every kind. */
json_t *sketch_map(Rng *rng);

/* A graph that is mostly valid under its rules. */
json_t *sketch_room_graph(Rng *rng);

/* A graph with keys of the types a, b and c, and with doors of every kind. */
json_t *sketch_mission(Rng *rng);

#endif
