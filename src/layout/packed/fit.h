/* Fitting a new room against one that is there. */
#ifndef LAYOUT_PACKED_FIT_H
#define LAYOUT_PACKED_FIT_H

#include "layout/packed/packing.h"

/* A room that is more than this many times as long as it is broad is a sliver. */
enum { MOST_STRETCH = 3 };

/* A room that waits for its place. A drawn one has its shape; a plain one gets it from the space it finds. */
typedef struct {
    int32_t template; /* or NONE */
    int32_t orientation;
    const Shape *shape;
    BitGrid footprint;
    SpotList spots;
    Outline outline;
    Sides doors;
    Point least, wanted, most; /* its floor, as turned */
    bool is_secret;
} Newcomer;

typedef struct {
    int32_t host;
    Course course;
    Box floor;    /* for a plain room, the space that it found */
    Point origin; /* of a drawn room */
} Fit;

/* Tries one doorway of the host, drawn at random and, if it can, on one of these sides. */
bool fit_find(Packing *packing, const Newcomer *newcomer, int32_t host, Sides sides, Fit *out);

/* Adds the room and its link. False if the two turn out not to suit each other. */
bool fit_build(Packing *packing, const Newcomer *newcomer, const Fit *fit);

/* The shape of a plain room with a floor of this size. */
const Shape *newcomer_shape(Packing *packing, const Newcomer *newcomer, Point size);

/* How much of the wanted floor a fit has, in percent. Of a sliver, only a part counts. */
static inline int32_t fit_percent(const Newcomer *newcomer, const Fit *fit)
{
    int32_t narrow = min32(fit->floor.width, fit->floor.height);
    int32_t wide = max32(fit->floor.width, fit->floor.height);
    int32_t percent = min32(100 * narrow * wide / (newcomer->wanted.x * newcomer->wanted.y), 100);
    return newcomer->template == NONE && wide > MOST_STRETCH * narrow ? percent / 2 : percent;
}

#endif
