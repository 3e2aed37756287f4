/* The candidate spots of one item in one or more rooms, and an even draw of a legal one. */
#ifndef ITEMS_SPOTS_H
#define ITEMS_SPOTS_H

#include "items/space.h"
#include "items/spot_pool.h"

/*
 * Each room has a grid of spots for each pose, and the grids lie end to end in the pool. The arrays are
 * allocated once and serve one item after another.
 */
typedef struct {
    Job *job;
    Space *spaces;
    const ItemSpec *item;
    IntList rooms;
    int32_t *first_words; /* by index into `rooms` */
    SpotPool pool;
    uint64_t *scratch;
    int32_t last_room;      /* where the last copy went: an index into `rooms`, or NONE */
    const Claim *last_seen; /* there, the claim before that copy's */
    LIST(Spot) rejected;
    int32_t rejected_count; /* for the last copy */
    uint64_t *splitting;    /* by word: spots that were lost at walls, with no copy beside them since */
} Spots;

/* `words` is the most that the floors of one spots_find come to, and `room_words` the most of one floor. */
Spots spots_new(Space *spaces, int32_t room_count, int32_t words, int32_t room_words, bool with_rotation,
                Job *job);

void spots_find(Spots *spots, const ItemSpec *item, IntList rooms);

/*
 * Claims a spot and gives its room, box and rotation. False if no legal spot is left. Between two calls,
 * other items may claim spots in the room of the last copy.
 */
bool spots_take(Spots *spots, Rng *rng, Placement *placement);

#endif
