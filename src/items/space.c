#include "items/space.h"

#include "items/door_distance.h"

static void note_passage(Space *space, Point tile)
{
    BitGrid by_passage = space->free_floor;
    by_passage.words = space->by_passage;
    for (int side = 0; side < SIDE_COUNT; side++) {
        Point beside = point_moved(tile, (Side)side, 1);
        if ((uint32_t)beside.x < (uint32_t)by_passage.width
            && (uint32_t)beside.y < (uint32_t)by_passage.height) {
            bitgrid_add(&by_passage, beside);
        }
    }
}

/* Those of `bits` whose tiles are wall, which nearly all are. The first bit stands for `tiles`, at `first`.
 */
static inline uint64_t keep_walls(Space *space, const char *tiles, Point first, uint64_t bits)
{
    uint64_t walls = bits;
    for (; bits; bits &= bits - 1) {
        size_t x = (uint32_t)bits_first(bits);
        if (__builtin_expect(tiles[x] != TILE_WALL, 0)) {
            walls ^= UINT64_C(1) << x;
            if (tile_traits(tiles[x]) & TRAIT_WALKABLE) {
                note_passage(space, (Point){first.x + (int32_t)x, first.y});
            }
        }
    }
    return walls;
}

/* Looks at the tiles that are not floor, 64 columns at a time. */
static void find_walls(Space *space, const Site *site)
{
    Point origin = space->room->origin;
    BitGrid floor = *space->room->floor;
    ptrdiff_t pitch = site->pitch;
    for (int32_t column = 0; column < floor.stride; column++) {
        uint64_t span = bitgrid_span((Box){0, 0, floor.width, 1}, column);
        const char *tiles = site->tiles + origin.y * pitch + origin.x + column * 64;
        for (int32_t y = 0, i = column; y < floor.height; y++, i += floor.stride) {
            space->walls[i] =
                keep_walls(space, tiles + y * pitch, (Point){column * 64, y}, ~floor.words[i] & span);
        }
    }
}

/* The tiles of a word, of a row that is neither the first nor the last, that have a wall on one of `sides`.
 */
static inline uint64_t with_wall_on(const uint64_t *walls, ptrdiff_t stride, Sides sides)
{
    return (sides & side_bit(NORTH) ? walls[-stride] : 0) | (sides & side_bit(SOUTH) ? walls[stride] : 0)
           | (sides & side_bit(WEST) ? walls[0] << 1 | walls[-1] >> 63 : 0)
           | (sides & side_bit(EAST) ? walls[0] >> 1 | walls[1] << 63 : 0);
}

/* Leaves the first and the last row of `tiles` as they are, since they hold no floor. */
static inline void find_by_wall(const Space *space, Sides sides, uint64_t *restrict tiles)
{
    const uint64_t *walls = space->walls;
    int32_t stride = space->free_floor.stride;
    for (int32_t i = stride, end = bitgrid_words(&space->free_floor) - stride; i < end; i++) {
        tiles[i] = with_wall_on(walls + i, stride, sides);
    }
}

/* The grids may hold tiles that are not floor, since they only ever narrow down a set of floor tiles. */
void space_open(Space *space, const Site *site, const SiteRoom *room, Job *job)
{
    const BitGrid *floor = room->floor;
    size_t count = (size_t)bitgrid_words(floor);
    job_spend(job, (int64_t)floor->height * (4 + floor->width / 8));
    uint64_t *words = JOB_ZEROED(job, uint64_t, 5 * count);
    *space = (Space){.room = room,
                     .free_floor = *floor,
                     .reserved = *floor,
                     .walls = words + 2 * count,
                     .by_wall = words + 3 * count,
                     .by_passage = words + 4 * count};
    space->free_floor.words = memcpy(words, floor->words, sizeof *words * count);
    space->reserved.words = words + count;
    find_walls(space, site);
    find_by_wall(space, ALL_SIDES, space->by_wall);
}

void space_rewind(Space *space, const Claim *last, Job *job)
{
    int32_t count = bitgrid_words(&space->reserved);
    job_spend(job, count);
    memset(space->reserved.words, 0, sizeof(uint64_t) * (size_t)count);
    memcpy(space->free_floor.words, space->room->floor->words, sizeof(uint64_t) * (size_t)count);
    space->obstacles = NULL;
    space->misfits = NULL;
    space->last_claim = last;
    for (const Claim *claim = last; claim; claim = claim->previous) {
        space_apply(space, *claim, job);
    }
}

/* Keeps the spots at which the footprint holds a tile of `tiles`, which is overwritten. */
static void keep_holding(BitGrid *spots, const Pose *pose, uint64_t *tiles)
{
    BitGrid touching = *spots;
    touching.words = tiles;
    bitgrid_add_boxes_touching(&touching, pose->width, pose->height);
    for (int32_t i = bitgrid_words(spots) - 1; i >= 0; i--) {
        spots->words[i] &= tiles[i];
    }
}

static void keep_at_wall(const Space *space, const Pose *pose, Sides sides, BitGrid *spots, uint64_t *scratch)
{
    memcpy(scratch, space->by_wall, sizeof *scratch * (size_t)bitgrid_words(spots));
    if (sides != ALL_SIDES) {
        find_by_wall(space, sides, scratch);
    }
    keep_holding(spots, pose, scratch);
}

/* Keeps the tiles that have the item's marker. */
static void keep_marked(const SiteRoom *room, const ItemSpec *item, BitGrid *tiles, uint64_t *scratch,
                        Job *job)
{
    job_spend(job, room->markers.count);
    BitGrid marked = *tiles;
    marked.words = memset(scratch, 0, sizeof *scratch * (size_t)bitgrid_words(tiles));
    for (int32_t i = 0; i < room->markers.count; i++) {
        if (marker_takes(&room->markers.at[i], item)) {
            bitgrid_add(&marked, room->markers.at[i].tile);
        }
    }
    for (int32_t i = 0; i < bitgrid_words(tiles); i++) {
        tiles->words[i] &= scratch[i];
    }
}

static void keep_far_from_doors(Space *space, int32_t distance, BitGrid *tiles, Job *job)
{
    if (!space->door_walk) {
        space->door_walk = walk_from_doors(space->room->floor, space->by_passage, space->warps, job);
    }
    remove_tiles_near_doors(space->door_walk, distance, tiles, job);
}

/* The tiles of `allowed` that a footprint may cover, whatever its other tiles are. */
static void find_vacant(const Space *space, const ItemSpec *item, const uint64_t *allowed,
                        uint64_t *restrict tiles)
{
    const uint64_t *ground = (*item->marker ? space->room->floor : space->room->plain_floor)->words;
    const uint64_t *reserved = space->reserved.words;
    const uint64_t *in_the_way = item->walkable ? reserved : space->by_passage;
    for (int32_t i = 0, count = bitgrid_words(&space->reserved); i < count; i++) {
        tiles[i] = ground[i] & allowed[i] & ~(reserved[i] | in_the_way[i]);
    }
}

void space_find_spots(Space *space, const Pose *pose, uint64_t *words, uint64_t *scratch, Job *job)
{
    const ItemSpec *item = pose->item;
    const BitGrid *floor = space->room->floor;
    BitGrid spots = *floor;
    spots.words = words;
    job_spend(job, 8 + 4 * (int64_t)bitgrid_words(floor));
    bool is_one_tile = pose->width == 1 && pose->height == 1;
    const uint64_t *allowed = item->placement == SPOT_WALL && is_one_tile ? space->by_wall : floor->words;
    if (item->placement == SPOT_OPEN) {
        bitgrid_find_interior(floor, scratch);
        allowed = scratch;
    }
    find_vacant(space, item, allowed, words);
    if (*item->marker) {
        keep_marked(space->room, item, &spots, scratch, job);
    }
    if (item->door_distance > 1) {
        keep_far_from_doors(space, item->door_distance, &spots, job);
    }
    if (!is_one_tile) {
        bitgrid_keep_boxes_inside(&spots, pose->width, pose->height);
    }
    if (item->placement == SPOT_WALL && !is_one_tile) {
        keep_at_wall(space, pose, ALL_SIDES, &spots, scratch);
    } else if (item->placement == SPOT_CORNER) {
        keep_at_wall(space, pose, side_bit(EAST) | side_bit(WEST), &spots, scratch);
        keep_at_wall(space, pose, side_bit(NORTH) | side_bit(SOUTH), &spots, scratch);
    }
    if (item->rotate && (item->placement == SPOT_WALL || item->placement == SPOT_CORNER)) {
        keep_at_wall(space, pose, side_bit(pose->back), &spots, scratch);
    }
    for (const Claim *claim = space->last_claim; claim && item->margin > 0; claim = claim->previous) {
        Box near = spots_near(claim, pose);
        job_spend(job, 1 + min32(near.height, floor->height) * (1 + near.width / 64) / 2);
        bitgrid_remove_box(&spots, near);
    }
}

static bool touches_wall(const Space *space, Box box, Side side)
{
    int32_t first = side == SOUTH ? box.y + box.height - 1 : box.y;
    int32_t last = side == NORTH ? box.y : box.y + box.height - 1;
    int32_t stride = space->free_floor.stride;
    for (int32_t y = first; y <= last; y++) {
        for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
            if (with_wall_on(&space->walls[y * stride + column], stride, side_bit(side))
                & bitgrid_span(box, column)) {
                return true;
            }
        }
    }
    return false;
}

/* An item that only happens to stand at a wall turns its back to it too, if that keeps its footprint. */
Side space_settled_back(const Space *space, Side back, Box box)
{
    for (int32_t turns = 0; turns < SIDE_COUNT; turns += box.width == box.height ? 1 : 2) {
        if (touches_wall(space, box, side_turned(back, turns))) {
            return side_turned(back, turns);
        }
    }
    return back;
}
