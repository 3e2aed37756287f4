/* Templates without dead ends close only in loops, so their floor starts as one: a rectangle of rooms. */
#include "layout/grid/attempt.h"

/* A thicker ring of many rooms would enclose a vast empty map. */
enum { THICKEST_RING = 8 };

bool lay_ring(Attempt *attempt)
{
    Lattice *lattice = &attempt->lattice;
    int32_t half = max32(attempt->strategy.ring / 2, 2);
    int32_t thickness = rng_between(attempt->rng, 1, min32(half / 2, THICKEST_RING));
    int32_t turn = rng_below(attempt->rng, SIDE_COUNT);
    int32_t start = rng_below(attempt->rng, half);
    int32_t node = 0;
    for (int32_t step = 1; step <= 2 * half; step++) {
        int32_t position = start + step - 1;
        Side side = (Side)((turn + position / half * 2 + (position % half >= thickness)) % SIDE_COUNT);
        if (step == 2 * half) {
            lattice_join(lattice, node, side);
        } else if (attempt_is_open(attempt, node, side)) {
            node = lattice_add(lattice, node, side, ROLE_NORMAL);
            attempt_node(attempt, node)->depth = min32(step, 2 * half - step);
        } else {
            return false;
        }
    }
    attempt->loops_left--;
    return attempt_commit(attempt, 1, attempt_close(attempt, 0, 1));
}
