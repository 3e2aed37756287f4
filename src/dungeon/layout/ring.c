/* Templates without dead ends close only in loops, so their floor starts as one: a rectangle of rooms. */
#include "dungeon/layout/draft.h"

/* A thicker ring of many rooms would enclose a vast empty map. */
enum { THICKEST_RING = 8 };

bool lay_ring(Draft *draft)
{
    Lattice *lattice = &draft->lattice;
    int32_t half = max32(draft->style.ring / 2, 2);
    int32_t thickness = rng_between(draft->rng, 1, min32(half / 2, THICKEST_RING));
    int32_t turn = rng_below(draft->rng, SIDE_COUNT);
    int32_t start = rng_below(draft->rng, half);
    int32_t node = 0;
    for (int32_t step = 1; step <= 2 * half; step++) {
        int32_t position = start + step - 1;
        Side side = (Side)((turn + position / half * 2 + (position % half >= thickness)) % SIDE_COUNT);
        if (step == 2 * half) {
            lattice_join(lattice, node, side);
        } else if (draft_is_open(draft, node, side)) {
            node = lattice_add(lattice, node, side, ROLE_NORMAL);
            draft_node(draft, node)->depth = min32(step, 2 * half - step);
        } else {
            return false;
        }
    }
    draft->loops_left--;
    return draft_commit(draft, 1, draft_close(draft, 0, 1));
}
