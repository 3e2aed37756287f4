/* Lets a web come to rest: ropes pull, knots push each other apart, and nothing passes through a rope. */
#ifndef LAYOUT_GRAPH_SPREAD_RELAX_H
#define LAYOUT_GRAPH_SPREAD_RELAX_H

#include "layout/graph/spread/web.h"

typedef enum {
    RELAX_GATHER, /* every rope pulls hard, which brings far parts together but crushes what loops shut in */
    RELAX_SWELL,  /* a loop's long rope gives way */
    RELAX_ALIGN,  /* so it does here, while the knots slow down and linked rooms come into line */
} RelaxPhase;

enum { FULL_GRIP = 16 };

/*
 * In each round, every knot makes a few moves. The ropes pull in proportion to `grip`. Returns the number of
 * places where the last round left no space for a link.
 */
int32_t relax_web(Web *web, RelaxPhase phase, int32_t grip, int32_t rounds);

#endif
