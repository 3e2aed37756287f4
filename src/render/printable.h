/* Users' text, made fit to show to a person. */
#ifndef RENDER_PRINTABLE_H
#define RENDER_PRINTABLE_H

#include "base/job.h"

typedef struct {
    const char *text;
    int32_t columns; /* about how many cells of a fixed-width font it takes */
} Printable;

enum { ANY_COLUMNS = INT32_MAX };

/*
 * Spells as \u001b each character of valid UTF-8 that would steer a terminal, break or reorder a line, or
 * that XML forbids. Text wider than `most_columns` is cut, and ends in an ellipsis.
 */
Printable printable(Job *job, const char *text, int32_t most_columns);

#endif
