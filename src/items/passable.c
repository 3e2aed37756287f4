/*
 * Free floor is connected by sides, so obstacles are connected by sides and corners. A new footprint splits
 * the floor exactly when it closes a ring of obstacles: when two separate stretches of obstacle around it are
 * connected already. That takes a walk around the footprint and no flood fill, however large the room.
 */
#include "items/passable.h"

#include "base/sets.h"

/* Each array is by tile. */
typedef struct Obstacles {
    const BitGrid *free_floor;
    int32_t *sets;
    const Claim **blockers;
    int32_t *last_seen; /* by root: the walk that last met it */
    int32_t walk;
} Obstacles;

/* A clockwise walk over the tiles around a box, from the top left corner. */
typedef struct {
    Box box;
    Point tile;
    Side heading;
    int32_t step; /* along this side; 0 at a corner */
} Ring;

static Ring ring_around(Box box)
{
    return (Ring){box, {box.x - 1, box.y - 1}, EAST, 0};
}

static int32_t ring_length(Box box)
{
    return 2 * (box.width + box.height) + 4;
}

static inline void ring_advance(Ring *ring)
{
    ring->tile = point_moved(ring->tile, ring->heading, 1);
    bool across = ring->heading == EAST || ring->heading == WEST;
    if (ring->step++ == (across ? ring->box.width : ring->box.height)) {
        ring->heading = (Side)((ring->heading + 1) % SIDE_COUNT);
        ring->step = 0;
    }
}

static int32_t tile_index(const Obstacles *obstacles, Point tile)
{
    return tile.y * obstacles->free_floor->width + tile.x;
}

static void join_neighbour(Obstacles *obstacles, Point tile, Point neighbour)
{
    const BitGrid *grid = obstacles->free_floor;
    if (box_contains((Box){0, 0, grid->width, grid->height}, neighbour) && !bitgrid_has(grid, neighbour)) {
        set_join(obstacles->sets, tile_index(obstacles, tile), tile_index(obstacles, neighbour));
    }
}

static void obstacles_add(Obstacles *obstacles, const Claim *blocker, Job *job)
{
    Box box = blocker->box;
    job_spend(job, (int64_t)box.width * box.height + 2 * ring_length(box));
    Point first = {box.x, box.y};
    for (Point tile = first; tile.y < box.y + box.height; tile.y++) {
        for (tile.x = box.x; tile.x < box.x + box.width; tile.x++) {
            obstacles->blockers[tile_index(obstacles, tile)] = blocker;
            join_neighbour(obstacles, first, tile);
        }
    }
    Ring ring = ring_around(box);
    for (int32_t i = ring_length(box); i > 0; i--, ring_advance(&ring)) {
        join_neighbour(obstacles, first, ring.tile);
    }
}

/* Joins the tiles that are not floor. The border is one set, which is all there is to a plain room. */
static void join_walls(Obstacles *obstacles, const BitGrid *floor)
{
    Box inside = {1, 1, floor->width - 2, floor->height - 2};
    Ring border = ring_around(inside);
    for (int32_t i = ring_length(inside); i > 1; i--) {
        ring_advance(&border);
        obstacles->sets[tile_index(obstacles, border.tile)] = 0;
    }
    obstacles->sets[0] = -ring_length(inside);
    for (int32_t y = 1; y <= inside.height; y++) {
        for (int32_t column = 0; column * 64 <= inside.width; column++) {
            uint64_t walls = ~floor->words[y * floor->stride + column] & bitgrid_span(inside, column);
            for (; walls; walls &= walls - 1) {
                Point tile = {column * 64 + bits_first(walls), y};
                Ring ring = ring_around((Box){tile.x, tile.y, 1, 1});
                for (int32_t i = 0; i < 8; i++, ring_advance(&ring)) {
                    join_neighbour(obstacles, tile, ring.tile);
                }
            }
        }
    }
}

static Obstacles *obstacles_of(Space *space, Job *job)
{
    if (!space->obstacles) {
        size_t area = (size_t)space->free_floor.width * (size_t)space->free_floor.height;
        job_spend(job, 4 * (int64_t)area);
        space->obstacles = JOB_ARRAY(job, Obstacles, 1);
        *space->obstacles =
            (Obstacles){&space->free_floor, job_nones(job, area), JOB_ZEROED(job, const Claim *, area),
                        JOB_ZEROED(job, int32_t, area), 0};
        join_walls(space->obstacles, space->room->floor);
        for (const Claim *claim = space->last_claim; claim; claim = claim->previous) {
            if (claim->blocks) {
                obstacles_add(space->obstacles, claim, job);
            }
        }
    }
    return space->obstacles;
}

static bool has_free_side(const BitGrid *free_floor, Box blocker, Box newcomer, Job *job)
{
    job_spend(job, ring_length(blocker));
    Ring ring = ring_around(blocker);
    for (int32_t i = ring_length(blocker); i > 0; i--, ring_advance(&ring)) {
        if (ring.step > 0 && bitgrid_has(free_floor, ring.tile) && !box_contains(newcomer, ring.tile)) {
            return true;
        }
    }
    return false;
}

/* Walks once around from `ring`, which is at a free tile beside the box. A free corner parts no stretches. */
static bool judge_in_full(Space *space, Ring ring, Job *job)
{
    Obstacles *obstacles = obstacles_of(space, job);
    obstacles->walk++;
    const Claim *checked = NULL;
    bool in_stretch = false;
    for (int32_t i = ring_length(ring.box); i > 0; i--, ring_advance(&ring)) {
        if (bitgrid_has(&space->free_floor, ring.tile)) {
            in_stretch &= ring.step == 0;
            continue;
        }
        int32_t tile = tile_index(obstacles, ring.tile);
        int32_t *last_seen = &obstacles->last_seen[set_root(obstacles->sets, tile)];
        if (!in_stretch && *last_seen == obstacles->walk) {
            return false;
        }
        *last_seen = obstacles->walk;
        in_stretch = true;
        const Claim *blocker = obstacles->blockers[tile];
        if (blocker && blocker != checked
            && !has_free_side(&space->free_floor, blocker->box, ring.box, job)) {
            return false;
        }
        checked = blocker;
    }
    return true;
}

/* Most spots have no item beside them and at most one stretch of wall around them, which bit masks show. */
static bool is_plainly_harmless(const Space *space, Box box)
{
    int32_t shift = (box.x - 1) & 63;
    if (shift + box.width + 2 > 64) {
        return false;
    }
    Point corner = {box.x - 1, box.y - 1};
    const uint64_t *free_row = bitgrid_word(&space->free_floor, corner);
    const uint64_t *floor_row = bitgrid_word(space->room->floor, corner);
    uint64_t whole = bitgrid_span((Box){shift, 0, box.width + 2, 1}, 0);
    uint64_t middle = whole & whole << 1 & whole >> 1;
    int32_t stride = space->free_floor.stride;
    int32_t last = (box.height + 1) * stride;

    /* Each change between free and not free on the way around; two are one stretch. */
    uint64_t pairs = whole & whole >> 1;
    int32_t changes = bits_count((free_row[0] ^ free_row[0] >> 1) & pairs)
                      + bits_count((free_row[last] ^ free_row[last] >> 1) & pairs);
    uint64_t free_beside = 0;
    uint64_t items_beside = 0;
    for (int32_t i = 0; i <= last; i += stride) {
        uint64_t beside = i == 0 || i == last ? middle : whole ^ middle;
        free_beside |= free_row[i] & beside;
        items_beside |= (floor_row[i] ^ free_row[i]) & beside;
        uint64_t changed = i == 0 ? 0 : (free_row[i] ^ free_row[i - stride]) & (whole ^ middle);
        changes += (changed != 0) + (changed == (whole ^ middle));
    }
    return changes <= 2 && free_beside && !items_beside;
}

bool keeps_passable(Space *space, Box box, Job *job)
{
    job_spend(job, 2 * ring_length(box));
    if (is_plainly_harmless(space, box)) {
        return true;
    }
    Ring ring = ring_around(box);
    for (int32_t i = ring_length(box); i > 0; i--, ring_advance(&ring)) {
        if (ring.step > 0 && bitgrid_has(&space->free_floor, ring.tile)) {
            return judge_in_full(space, ring, job);
        }
    }
    return false;
}

void passable_note_claim(Space *space, Job *job)
{
    if (space->obstacles && space->last_claim->blocks) {
        obstacles_add(space->obstacles, space->last_claim, job);
    }
}
