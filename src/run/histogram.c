#include "run/histogram.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4 };

static Bar *find_bar(const Histogram *histogram, int64_t value)
{
    for (uint64_t hash = (uint64_t)value * UINT64_C(0x9e3779b97f4a7c15) >> 32;; hash++) {
        Bar *bar = &histogram->bars[hash & (uint64_t)(histogram->capacity - 1)];
        if (bar->count == 0 || bar->value == value) {
            return bar;
        }
    }
}

static void grow(Histogram *histogram, Job *job)
{
    Histogram old = *histogram;
    histogram->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    histogram->bars = JOB_ZEROED(job, Bar, histogram->capacity);
    job_spend(job, histogram->capacity);
    for (int32_t i = 0; i < old.capacity; i++) {
        if (old.bars[i].count) {
            *find_bar(histogram, old.bars[i].value) = old.bars[i];
        }
    }
}

void histogram_add(Histogram *histogram, int64_t value, Job *job)
{
    if (2 * histogram->count >= histogram->capacity) {
        grow(histogram, job);
    }
    Bar *bar = find_bar(histogram, value);
    histogram->count += bar->count == 0;
    *bar = (Bar){value, bar->count + 1};
}

static int by_value(const void *a, const void *b)
{
    int64_t first = ((const Bar *)a)->value;
    int64_t second = ((const Bar *)b)->value;
    return (first > second) - (first < second);
}

void histogram_finish(Histogram *histogram, Job *job)
{
    job_spend(job, 16 * (int64_t)histogram->capacity);
    for (int32_t i = 0, kept = 0; i < histogram->capacity; i++) {
        if (histogram->bars[i].count) {
            histogram->bars[kept++] = histogram->bars[i];
        }
    }
    if (histogram->count > 1) {
        qsort(histogram->bars, (size_t)histogram->count, sizeof *histogram->bars, by_value);
    }
}

/* The plain sum of the values could overflow, so each is divided first. */
Mean histogram_mean(const Histogram *histogram)
{
    int64_t samples = 0;
    for (int32_t i = 0; i < histogram->count; i++) {
        samples += histogram->bars[i].count;
    }
    if (samples == 0) {
        return (Mean){0};
    }
    int64_t whole = 0;
    int64_t rest = 0;
    for (const Bar *bar = histogram->bars; bar < histogram->bars + histogram->count; bar++) {
        whole += bar->value / samples * bar->count;
        rest += bar->value % samples * bar->count;
    }
    Decimal fraction = (rest % samples * DECIMAL_ONE + samples / 2) / samples;
    return (Mean){whole + rest / samples + fraction / DECIMAL_ONE, fraction % DECIMAL_ONE};
}
