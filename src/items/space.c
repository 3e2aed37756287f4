#include "items/space.h"

#include "items/door_distance.h"
#include "items/surroundings.h"

/* The tiles of a word, in neither the first nor the last row, that have a wall on one of `sides`. */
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
    int32_t row_bits = floor->width > 32 ? 64 * floor->stride : 1 << bits_width((uint32_t)floor->width - 1);
    uint64_t *words = JOB_ZEROED(job, uint64_t, 5 * count);
    *space = (Space){.room = room,
                     .free_floor = *floor,
                     .reserved = *floor,
                     .row_bits = row_bits,
                     .spot_words = (row_bits * floor->height + 63) / 64,
                     .walls = words + 2 * count,
                     .by_wall = words + 3 * count,
                     .by_passage = words + 4 * count};
    space->free_floor.words = memcpy(words, floor->words, sizeof *words * count);
    space->reserved.words = words + count;
    find_walls_and_passages(site, room, space->walls, space->by_passage);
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

/* From the tiles that the pose may cover to its top left tiles. */
static void narrow_down(Space *space, const Pose *pose, uint64_t *words, uint64_t *scratch, Job *job)
{
    const ItemSpec *item = pose->item;
    const BitGrid *floor = space->room->floor;
    BitGrid spots = *floor;
    spots.words = words;
    if (*item->marker) {
        keep_marked(space->room, item, &spots, scratch, job);
    }
    if (item->door_distance > 1) {
        keep_far_from_doors(space, item->door_distance, &spots, job);
    }
    bitgrid_keep_boxes_inside(&spots, pose->width, pose->height);
    if (item->placement == SPOT_WALL && !is_simple(item)) {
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

void space_find_spots(Space *space, const Pose *pose, uint64_t *words, uint64_t *scratch, Job *job)
{
    const ItemSpec *item = pose->item;
    const BitGrid *floor = space->room->floor;
    job_spend(job, 8 + 4 * (int64_t)bitgrid_words(floor));
    const uint64_t *allowed = item->placement == SPOT_OPEN                      ? space->interior
                              : item->placement == SPOT_WALL && is_simple(item) ? space->by_wall
                                                                                : floor->words;
    find_vacant(space, item, allowed, words);
    if (!is_simple(item) || *item->marker || item->door_distance > 1 || item->placement == SPOT_CORNER
        || item->margin > 0) {
        narrow_down(space, pose, words, scratch, job);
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
