/*
 * Free floor is connected by sides, so obstacles are connected by sides and corners. A new footprint splits
 * the floor exactly when it closes a ring of obstacles: when two separate stretches of obstacle around it are
 * connected already. That takes a walk around the footprint and no flood fill, however large the room.
 */
#include "items/obstacles.h"

/* A blocking item or some wall. Those that are connected form a tree. */
typedef struct Obstacle {
    struct Obstacle *parent; /* itself at the root */
    const Box *item;         /* NULL for wall */
    int32_t free_beside;     /* of an item: the free tiles at its sides */
    int32_t last_walk;       /* of a root: the walk that last met its tree */
} Obstacle;

struct Obstacles {
    Obstacle **tiles;  /* NULL on free floor */
    uint8_t *refusals; /* by tile: 0, or 1 more than the item_steps with which that one tile was refused */
    int32_t width;
    int32_t walk;
};

/* A clockwise walk over the tiles around a box, from the top left corner. */
typedef struct {
    Obstacle **tile;
    ptrdiff_t step, next_step;   /* from tile to tile, along this side and the next */
    int32_t length, next_length; /* of the box's sides */
    int32_t position;            /* along this side; 0 at a corner */
} Ring;

static Obstacle **tile_of(const Obstacles *obstacles, int32_t x, int32_t y)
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

static Obstacle *obstacle_new(const Box *item, Job *job)
{
    Obstacle *obstacle = JOB_ARRAY(job, Obstacle, 1);
    *obstacle = (Obstacle){obstacle, item, 0, 0};
    return obstacle;
}

/* Halves the way on the way. */
static Obstacle *root_of(Obstacle *obstacle)
{
    Obstacle *parent = obstacle->parent;
    while (parent->parent != parent) {
        obstacle = obstacle->parent = parent->parent;
        parent = obstacle->parent;
    }
    return parent;
}

/* The verdicts on the tiles around a box, and on its own. */
static inline void forget_refusals(const Obstacles *obstacles, Box box)
{
    uint8_t *row = &obstacles->refusals[(box.y - 1) * obstacles->width + box.x - 1];
    for (int32_t y = 0; y < box.height + 2; y++, row += obstacles->width) {
        row[0] = row[1] = row[2] = 0;
        if (box.width > 1) {
            memset(row, 0, (size_t)box.width + 2);
        }
    }
}

/* Connects the obstacles around a box that is about to be blocked, and gives their root, or NULL. */
static Obstacle *join_around(const Obstacles *obstacles, Box box, int32_t *free_beside)
{
    Obstacle *root = NULL;
    const Obstacle *before = NULL;
    int32_t free_tiles = 0;
    Ring ring = ring_around(obstacles, box);
    for (int32_t i = ring_length(box); i > 0; i--, ring_advance(&ring)) {
        Obstacle *obstacle = *ring.tile;
        if (!obstacle) {
            free_tiles += ring.position > 0;
        } else if (obstacle->item && ring.position > 0) {
            obstacle->free_beside--;
            /* An item with more free tiles than one is not walled in by one. */
            if (obstacle->free_beside == 1) {
                forget_refusals(obstacles, *obstacle->item);
            }
        }
        /* The rest of a stretch is connected to its first tile. */
        if (obstacle && !before) {
            Obstacle *other = root_of(obstacle);
            root = root ? root : other;
            other->parent = root;
        }
        before = obstacle;
    }
    *free_beside = free_tiles;
    return root;
}

void obstacles_add(Obstacles *obstacles, const Claim *blocker, Job *job)
{
    Box box = blocker->box;
    job_spend(job, (int64_t)box.width * box.height + 2 * ring_length(box));
    Obstacle *obstacle = obstacle_new(&blocker->box, job);
    Obstacle *root = join_around(obstacles, box, &obstacle->free_beside);
    obstacle->parent = root ? root : obstacle;
    forget_refusals(obstacles, box);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            *tile_of(obstacles, x, y) = obstacle;
        }
    }
}

/* The tiles that are not floor. The border is one obstacle, which is all there is to a plain room. */
static void add_walls(Obstacles *obstacles, const BitGrid *floor, Job *job)
{
    Obstacle *border = obstacle_new(NULL, job);
    Box inside = {1, 1, floor->width - 2, floor->height - 2};
    for (int32_t x = 0; x < floor->width; x++) {
        *tile_of(obstacles, x, 0) = *tile_of(obstacles, x, floor->height - 1) = border;
    }
    for (int32_t y = 1; y <= inside.height; y++) {
        *tile_of(obstacles, 0, y) = *tile_of(obstacles, floor->width - 1, y) = border;
    }
    for (int32_t column = 0; column * 64 <= inside.width; column++) {
        uint64_t span = bitgrid_span(inside, column);
        for (int32_t y = 1; y <= inside.height; y++) {
            for (uint64_t walls = ~floor->words[y * floor->stride + column] & span; walls;
                 walls &= walls - 1) {
                Box tile = {column * 64 + bits_first(walls), y, 1, 1};
                int32_t free_beside = 0;
                Obstacle *root = join_around(obstacles, tile, &free_beside);
                *tile_of(obstacles, tile.x, y) = root ? root : obstacle_new(NULL, job);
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
        (Obstacles){JOB_ZEROED(job, Obstacle *, area), JOB_ZEROED(job, uint8_t, area), floor->width, 0};
    add_walls(obstacles, floor, job);
    for (const Claim *claim = space->last_claim; claim; claim = claim->previous) {
        if (claim->blocks) {
            obstacles_add(obstacles, claim, job);
        }
    }
    return obstacles;
}

/* The two boxes touch, so they share a length of side in one direction, and 0 in the other. */
static bool is_walled_in_by(const Obstacle *obstacle, Box box)
{
    Box shared = box_intersection(*obstacle->item, box);
    return obstacle->free_beside == shared.width + shared.height;
}

/* Walks once around, from a free tile beside the box. A free corner parts no stretches. */
static ALWAYS_INLINE Passage walk_around(Obstacles *obstacles, Box box, int32_t *trees)
{
    Passage passage = {false, 0};
    Ring ring = ring_around(obstacles, box);
    for (int32_t left = ring_length(box); *ring.tile || ring.position == 0; ring_advance(&ring)) {
        if (--left == 0) {
            return passage;
        }
    }
    int32_t walk = ++obstacles->walk;
    const Obstacle *checked = NULL;
    bool in_stretch = false;
    for (int32_t i = ring_length(box); i > 1; i--) {
        ring_advance(&ring);
        Obstacle *obstacle = *ring.tile;
        if (!obstacle) {
            in_stretch &= ring.position == 0;
            continue;
        }
        if (!in_stretch) {
            Obstacle *root = root_of(obstacle);
            if (root->last_walk == walk) {
                return passage;
            }
            root->last_walk = walk;
            in_stretch = true;
            ++*trees;
        }
        if (obstacle->item && obstacle != checked) {
            passage.item_steps += ring_length(*obstacle->item);
            if (is_walled_in_by(obstacle, box)) {
                return passage;
            }
        }
        checked = obstacle;
    }
    passage.is_kept = true;
    return passage;
}

/*
 * As a room fills up, the same tiles are refused again and again. A verdict and its price last until
 * something changes nearby, unless the walk met two trees, which may be joined from afar.
 */
Passage obstacles_judge(Obstacles *obstacles, Box box)
{
    int32_t trees = 0;
    if (box.width > 1 || box.height > 1) {
        return walk_around(obstacles, box, &trees);
    }
    uint8_t *refusal = &obstacles->refusals[box.y * obstacles->width + box.x];
    if (*refusal) {
        return (Passage){false, *refusal - 1};
    }
    Passage passage = walk_around(obstacles, (Box){box.x, box.y, 1, 1}, &trees);
    if (!passage.is_kept && trees <= 1 && passage.item_steps < UINT8_MAX) {
        *refusal = (uint8_t)(passage.item_steps + 1);
    }
    return passage;
}
