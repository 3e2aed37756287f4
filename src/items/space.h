/* One room while it is being furnished: where an item may stand, and what stands there. */
#ifndef ITEMS_SPACE_H
#define ITEMS_SPACE_H

#include "items/site.h"

/* A footprint, or a mark. */
typedef struct Claim {
    const struct Claim *previous;
    Box box;
    int32_t margin; /* NONE for a mark, which an item may stand beside whatever its own margin */
    bool blocks;
} Claim;

/* Every grid and box is in the frame of the room's floor. */
typedef struct {
    const SiteRoom *room;
    BitGrid free_floor;
    BitGrid by_vertical_wall, by_horizontal_wall, by_passage;
    BitGrid reserved; /* every claim, with its own margin */
    const Claim *last_claim;
    struct Obstacles *obstacles; /* NULL until a spot is hard to judge */
} Space;

Space space_open(const Site *site, const SiteRoom *room, Job *job);

void space_claim(Space *space, Box box, int32_t margin, bool blocks, Job *job);

/*
 * Fills `spots`, a grid of the floor's size, with the top left tiles at which the item obeys every rule but
 * those of keeps_passable. `scratch` has as many words.
 */
void space_find_spots(const Space *space, const ItemSpec *item, BitGrid *spots, uint64_t *scratch, Job *job);

/* The top left tiles at which the item would come too close to `claim`. */
static inline Box spots_near(const Claim *claim, const ItemSpec *item)
{
    Box near = box_grown(claim->box, claim->margin == NONE ? 0 : max32(claim->margin, item->margin));
    return (Box){near.x - item->width + 1, near.y - item->height + 1, near.width + item->width - 1,
                 near.height + item->height - 1};
}

#endif
