/* Requests on which version 1's floors were most alike. */
#ifndef VARIETY_REQUESTS_H
#define VARIETY_REQUESTS_H

#include <jansson.h>
#include <stdint.h>

enum {
    SAMPLE_LOCKS,
    SAMPLE_SECRET,
    SAMPLE_LOOPS,
    SAMPLE_TIGHT,
    SAMPLE_UNBRANCHED,
    SAMPLE_BRANCHED,
    SAMPLE_BOUNDED_DEPTH,
    SAMPLE_COUNT
};

/* Layouts are numbered with those on a grid first. */
enum { GRID_LAYOUTS = 3, ALL_LAYOUTS };

const char *sample_name(int32_t sample);

/* In version 2. The caller releases it with json_decref. */
json_t *sample_request(int32_t sample, int32_t layout);

#endif
