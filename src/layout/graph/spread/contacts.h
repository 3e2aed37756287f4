/* What a web's knots press against: other knots, and ropes that are not their own. */
#ifndef LAYOUT_GRAPH_SPREAD_CONTACTS_H
#define LAYOUT_GRAPH_SPREAD_CONTACTS_H

#include "layout/graph/spread/web.h"

/* A knot, and a knot or a stretch that is near it. */
typedef struct {
    int32_t knot, other;
} Contact;

/* A knot may go only so fast in this direction, or it could pass through something. */
typedef struct {
    int32_t knot, leeway;
    Point direction; /* of length FORCE_UNIT */
} Fence;

/* They hold for a few moves. */
typedef struct {
    Web *web;
    LIST(Contact) with_knots, with_stretches;
    LIST(Fence) fences;
    int32_t crushed; /* the contacts that leave no space for a link */
} Contacts;

/* Spends all of the web's effort if there are too many. */
Contacts contacts_find(Web *web);

/* Adds the forces, and sets the fences, the clearances and `crushed` anew. */
void contacts_push(Contacts *contacts);

/* Turns or slows the knots that would pass a fence. */
void contacts_fence_in(const Contacts *contacts);

#endif
