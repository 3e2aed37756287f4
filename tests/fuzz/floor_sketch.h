/* Version 2's fields work in concert, which fields that are invented one by one seldom do. */
#ifndef FUZZ_FLOOR_SKETCH_H
#define FUZZ_FLOOR_SKETCH_H

#include "rng/rng.h"

#include <jansson.h>

/* A dungeon request of version 2 in any layout, which can mostly be met. */
json_t *sketch_floor(Rng *rng);

/* The same with up to 300 rooms, for which layouts have other methods. It outgrows a fuzzer's budget. */
json_t *sketch_large_floor(Rng *rng);

json_t *sketch_run(Rng *rng);

#endif
