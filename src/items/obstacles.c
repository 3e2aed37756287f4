/*
 * Free floor is connected by sides, so obstacles are connected by sides and corners. A new footprint splits
 * the floor exactly when it closes a ring of obstacles: when two separate stretches of obstacle around it are
 * connected already. That takes a walk around the footprint and no flood fill, however large the room.
 */
#include "items/obstacles.h"

#include "base/sets.h"

/* A blocking item or some wall. It is small, so that many crowded rooms fit the processor's cache. */
typedef struct Obstacle {
    int32_t last_walk;   /* of a set's root: the walk that last met the set */
    int16_t ring_length; /* of an item; 0 for wall */
    int16_t free_beside; /* of an item: the free tiles at its sides */
} Obstacle;

/* A clockwise walk over the tiles around a box, from the top left corner. */
typedef struct {
    int32_t *tile;
    ptrdiff_t step, next_step;   /* from tile to tile, along this side and the next */
    int32_t length, next_length; /* of the box's sides */
    int32_t position;            /* along this side; 0 at a corner */
} Ring;

static int32_t *tile_of(const Obstacles *obstacles, int32_t x, int32_t y)
{
    return &obstacles->tiles[y * obstacles->width + x];
}

static Ring ring_around(const Obstacles *obstacles, Box box)
{
    return (Ring){tile_of(obstacles, box.x - 1, box.y - 1), 1, obstacles->width, box.width, box.height, 0};
}

static inline void ring_advance(Ring *ring)
{
    ring->tile += ring->step;
    if (ring->position++ == ring->length) {
        *ring = (Ring){ring->tile, ring->next_step, -ring->step, ring->next_length, ring->length, 0};
    }
}

static int32_t add_obstacle(Obstacles *obstacles, int32_t length_of_ring)
{
    int32_t added = ++obstacles->last;
    obstacles->at[added] = (Obstacle){.ring_length = (int16_t)length_of_ring};
    obstacles->sets[added] = NONE;
    return added;
}

static void forget_refusals(const Obstacles *obstacles, Box box)
{
    box = box_intersection(box, (Box){0, 0, obstacles->width, obstacles->height});
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t *tile = tile_of(obstacles, box.x, y), *end = tile + box.width; tile < end; tile++) {
            *tile = max32(*tile, 0);
        }
    }
}

/* Blocks a box with an obstacle, and joins it to those around. */
static ALWAYS_INLINE void block(Obstacles *obstacles, Box box, int32_t added)
{
    int32_t free_beside = 0;
    int32_t reach = 0;
    bool in_stretch = false;
    Ring ring = ring_around(obstacles, box);
    for (int32_t i = ring_length(box); i > 0; i--, ring_advance(&ring)) {
        int32_t met = *ring.tile;
        if (met <= 0) {
            *ring.tile = 0;
            free_beside += ring.position > 0;
            in_stretch = false;
            continue;
        }
        /* The rest of a stretch is joined to its first tile already. */
        if (!in_stretch) {
            set_join(obstacles->sets, met, added);
        }
        in_stretch = true;
        Obstacle *neighbour = &obstacles->at[met];
        /* The verdict on an item's last free tile changes. That lies within its width and height. */
        if (ring.position > 0 && neighbour->ring_length && --neighbour->free_beside == 1) {
            reach = max32(reach, neighbour->ring_length / 2 - 2);
        }
    }
    if (reach > 0) {
        forget_refusals(obstacles, box_grown(box, reach));
    }
    obstacles->at[added].free_beside = (int16_t)free_beside;
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            *tile_of(obstacles, box.x + x, box.y + y) = added;
        }
    }
}

static void block_tile(Obstacles *obstacles, int32_t x, int32_t y, int32_t added)
{
    block(obstacles, (Box){x, y, 1, 1}, added);
}

void obstacles_add(Obstacles *obstacles, const Claim *blocker, Job *job)
{
    Box box = blocker->box;
    job_spend(job, (int64_t)box.width * box.height + 2 * ring_length(box));
    int32_t added = add_obstacle(obstacles, ring_length(box));
    if (box.width == 1 && box.height == 1) {
        block_tile(obstacles, box.x, box.y, added);
    } else {
        block(obstacles, box, added);
    }
}

/* The tiles that are not floor. The border is one obstacle, which is all there is to a plain room. */
static void add_walls(Obstacles *obstacles, const BitGrid *floor)
{
    int32_t border = add_obstacle(obstacles, 0);
    Box inside = {1, 1, floor->width - 2, floor->height - 2};
    for (int32_t x = 0; x < inside.width + 2; x++) {
        *tile_of(obstacles, x, 0) = *tile_of(obstacles, x, inside.height + 1) = border;
    }
    for (int32_t y = 1; y <= inside.height; y++) {
        *tile_of(obstacles, 0, y) = *tile_of(obstacles, inside.width + 1, y) = border;
    }
    for (int32_t column = 0; column * 64 <= inside.width; column++) {
        uint64_t span = bitgrid_span(inside, column);
        for (int32_t y = 1; y <= inside.height; y++) {
            for (uint64_t walls = ~floor->words[y * floor->stride + column] & span; walls;
                 walls &= walls - 1) {
                block_tile(obstacles, column * 64 + bits_first(walls), y, add_obstacle(obstacles, 0));
            }
        }
    }
}

Obstacles *obstacles_new(const Space *space, Job *job)
{
    const BitGrid *floor = space->room->floor;
    size_t area = (size_t)floor->width * (size_t)floor->height;
    job_spend(job, 4 * (int64_t)area);
    Obstacles *obstacles = JOB_ARRAY(job, Obstacles, 1);
    *obstacles =
        (Obstacles){.tiles = JOB_ZEROED(job, int32_t, area), .width = floor->width, .height = floor->height};
    /* At most one for each tile inside the border, which has a number too. */
    int32_t numbers = (floor->width - 2) * (floor->height - 2) + 2;
    obstacles->at = JOB_ARRAY(job, Obstacle, numbers);
    obstacles->sets = JOB_ARRAY(job, int32_t, numbers);
    add_walls(obstacles, floor);
    for (const Claim *claim = space->last_claim; claim; claim = claim->previous) {
        if (claim->blocks) {
            obstacles_add(obstacles, claim, job);
        }
    }
    return obstacles;
}

/* Walks once around, from a free tile beside the box. A free corner parts no stretches. */
static ALWAYS_INLINE Passage walk_around(Obstacles *obstacles, Box box, int32_t *sets_met)
{
    Passage passage = {false, 0};
    Ring ring = ring_around(obstacles, box);
    for (int32_t left = ring_length(box); *ring.tile > 0 || ring.position == 0; ring_advance(&ring)) {
        if (--left == 0) {
            return passage;
        }
    }
    int32_t walk = ++obstacles->walk;
    int32_t current = 0;
    int32_t covered = 0; /* of the current obstacle's free tiles */
    bool in_stretch = false;
    for (int32_t i = ring_length(box); i > 1; i--) {
        ring_advance(&ring);
        int32_t met = *ring.tile;
        if (met <= 0) {
            in_stretch &= ring.position == 0;
            continue;
        }
        if (!in_stretch) {
            Obstacle *root = &obstacles->at[set_root(obstacles->sets, met)];
            if (root->last_walk == walk) {
                return passage;
            }
            root->last_walk = walk;
            in_stretch = true;
            ++*sets_met;
        }
        const Obstacle *obstacle = &obstacles->at[met];
        passage.item_steps += met == current ? 0 : obstacle->ring_length;
        covered = (met == current ? covered : 0) + (ring.position > 0);
        current = met;
        if (covered == obstacle->free_beside && obstacle->ring_length) {
            return passage;
        }
    }
    passage.is_kept = true;
    return passage;
}

/*
 * As a room fills up, the same tiles are refused again and again. A verdict and its price last until
 * something changes nearby, unless the walk met two sets, which may be joined from afar.
 */
Passage obstacles_judge(Obstacles *obstacles, Box box)
{
    int32_t sets_met = 0;
    if (box.width > 1 || box.height > 1) {
        return walk_around(obstacles, box, &sets_met);
    }
    int32_t *tile = tile_of(obstacles, box.x, box.y);
    Passage passage = walk_around(obstacles, (Box){box.x, box.y, 1, 1}, &sets_met);
    if (!passage.is_kept && sets_met <= 1) {
        *tile = -1 - passage.item_steps;
    }
    return passage;
}
