/* How often each value came up. Its memory grows with the distinct values alone. */
#ifndef RUN_HISTOGRAM_H
#define RUN_HISTOGRAM_H

#include "base/job.h"

typedef struct {
    int64_t value; /* not below 0 */
    int32_t count;
} Bar;

/* Starts as all zero. */
typedef struct {
    Bar *bars; /* a hash table, until histogram_finish puts them first, by rising value */
    int32_t count, capacity;
} Histogram;

void histogram_add(Histogram *histogram, int64_t value, Job *job);

void histogram_finish(Histogram *histogram, Job *job);

typedef struct {
    int64_t whole;
    Decimal fraction; /* below 1 */
} Mean;

/* Of a finished histogram, rounded to six places. 0 if it is empty. */
Mean histogram_mean(const Histogram *histogram);

#endif
