/* One room while it is being furnished: where an item may stand, and what stands there. */
#ifndef ITEMS_SPACE_H
#define ITEMS_SPACE_H

#include "base/hints.h"
#include "items/site.h"

/* A footprint, or a mark. */
typedef struct Claim {
    const struct Claim *previous;
    Box box;
    int32_t margin; /* NONE for a mark, which an item may stand beside whatever its own margin */
    bool blocks;
} Claim;

/* Every grid and box is in the frame of the room's floor, and bare words are laid out as the floor's are. */
typedef struct {
    const SiteRoom *room;
    BitGrid free_floor;
    BitGrid reserved; /* every claim, with its own margin */
    uint64_t *walls, *by_wall, *by_passage;
    const uint64_t *interior;     /* of the floor, if some item stands in the open */
    int32_t row_bits, spot_words; /* of a grid of spots, in which narrow rows share a word */
    const Claim *last_claim;
    struct Obstacles *obstacles; /* NULL until a spot is hard to judge */
    PointList warps;
    const struct DoorWalk *door_walk; /* NULL until an item keeps its distance */
    const struct Misfit *misfits;     /* since the last claim */
} Space;

void space_open(Space *space, const Site *site, const SiteRoom *room, Job *job);

/* Enters a claim in the grids. */
static ALWAYS_INLINE void space_apply(Space *space, Claim claim, Job *job)
{
    Box box = claim.box;
    /* A footprint lies on the floor, and needs no clipping. */
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t done = 0, length = 0; done < box.width; done += length) {
            int32_t x = box.x + done;
            length = box.width == 1 ? 1 : min32(box.width - done, 64 - (x & 63));
            uint64_t span = UINT64_MAX >> (64 - length) << (x & 63);
            int32_t word = (box.y + y) * space->reserved.stride + (x >> 6);
            space->reserved.words[word] |= span;
            space->free_floor.words[word] &= claim.blocks ? ~span : UINT64_MAX;
        }
    }
    if (claim.margin > 0) {
        box = box_grown(box, claim.margin);
        bitgrid_add_box(&space->reserved, box);
        box.height = min32(box.height, space->reserved.height);
    }
    job_spend(job, box.height * (1 + box.width / 64));
}

static ALWAYS_INLINE void space_claim(Space *space, Box box, int32_t margin, bool blocks, Job *job)
{
    Claim claim = {space->last_claim, box, margin, blocks};
    space->last_claim = memcpy(JOB_ARRAY(job, Claim, 1), &claim, sizeof claim);
    space->misfits = NULL;
    space_apply(space, claim, job);
}

/* Takes back every claim after `last`, which may be NULL. */
void space_rewind(Space *space, const Claim *last, Job *job);

/* An item, turned clockwise so that its back, the top of its footprint, is on the side `back`. */
typedef struct {
    const ItemSpec *item;
    Side back;
    int32_t width, height;
} Pose;

static inline Pose pose_of(const ItemSpec *item, Side back)
{
    return side_is_vertical(back) ? (Pose){item, back, item->width, item->height}
                                  : (Pose){item, back, item->height, item->width};
}

/* Most items are one tile that does not turn. */
static inline bool is_simple(const ItemSpec *item)
{
    return item->width == 1 && item->height == 1 && !item->rotate;
}

static inline int32_t pose_count(const ItemSpec *item)
{
    return item->rotate ? SIDE_COUNT : 1;
}

/* The least width and the least height of any pose. */
static inline Point least_size(const ItemSpec *item)
{
    int32_t side = min32(item->width, item->height);
    return item->rotate ? (Point){side, side} : (Point){item->width, item->height};
}

static inline bool marker_takes(const RoomMarker *marker, const ItemSpec *item)
{
    return marker->takes_items && strcmp(marker->name, item->marker) == 0;
}

/*
 * Fills `words`, as many as the floor's, with the top left tiles at which the pose obeys every rule but
 * those of judge_passage. `scratch` has as many words.
 */
void space_find_spots(Space *space, const Pose *pose, uint64_t *words, uint64_t *scratch, Job *job);

/* The side that a footprint's back is on, for an item that may turn. */
Side space_settled_back(const Space *space, Side back, Box box);

/* Fills in a placement's box and rotation, for a footprint in the space. */
static inline void space_describe(const Space *space, Pose pose, Box box, Placement *placement)
{
    Point origin = space->room->origin;
    placement->box = (Box){box.x + origin.x, box.y + origin.y, box.width, box.height};
    placement->rotation = pose.item->rotate ? 90 * (int32_t)space_settled_back(space, pose.back, box) : 0;
}

/* The top left tiles at which the pose would come too close to `claim`. */
static inline Box spots_near(const Claim *claim, const Pose *pose)
{
    Box near = box_grown(claim->box, claim->margin == NONE ? 0 : max32(claim->margin, pose->item->margin));
    return (Box){near.x - pose->width + 1, near.y - pose->height + 1, near.width + pose->width - 1,
                 near.height + pose->height - 1};
}

#endif
