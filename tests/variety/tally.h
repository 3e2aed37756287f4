/* Measures how the floors of one request differ from seed to seed, from their JSON alone. */
#ifndef VARIETY_TALLY_H
#define VARIETY_TALLY_H

#include <jansson.h>
#include <stdint.h>

/* Each count is of seeds. */
typedef struct {
    int32_t made;
    int32_t depths, commonest_depth; /* how many boss depths occur, and how often the commonest does */
    int32_t least_depth, most_depth;
    double mean_depth;
    int32_t shapes, commonest_shape; /* a shape is the cells that hold a room, or off the grid the tiles */
    int32_t crowded_zone;            /* one zone holds most of the rooms */
    int32_t key_in_special;
    int32_t ringed_secret; /* a secret room has a room on each side */
    int32_t median_link, longest_link;
    double walkable; /* the mean share of the map */
} Variety;

/* Asks for the seeds 0 to `seeds` - 1, and passes over those that are refused. */
Variety measure_variety(json_t *request, int32_t seeds);

#endif
