#include "items/space.h"

#include "items/door_distance.h"

/* Sorts those of 64 tiles in a row that are in `wanted`. */
static Surroundings sort_tiles(const char *tiles, uint64_t wanted)
{
    Surroundings found = {0};
    for (; wanted; wanted &= wanted - 1) {
        uint64_t bit = wanted & (0 - wanted);
        int traits = tile_traits(tiles[bits_first(wanted)]);
        found.walls |= traits & TRAIT_WALL ? bit : 0;
        found.passages |= traits & TRAIT_WALKABLE ? bit : 0;
    }
    return found;
}

/* The grids may hold tiles that are not floor, since they only ever narrow down a set of floor tiles. */
Space space_open(const Site *site, const SiteRoom *room, Job *job)
{
    const BitGrid *floor = room->floor;
    int32_t count = bitgrid_words(floor);
    int32_t stride = floor->stride;
    job_spend(job, (int64_t)floor->height * (4 + floor->width / 8));
    Space space = {room, *floor, *floor, *floor, *floor, *floor, NULL, NULL, NULL, {0}, NULL};
    uint64_t *words = JOB_ZEROED(job, uint64_t, 5 * (size_t)count);
    space.free_floor.words = memcpy(words, floor->words, sizeof *words * (size_t)count);
    space.by_vertical_wall.words = words + count;
    space.by_horizontal_wall.words = words + 2 * count;
    space.by_passage.words = words + 3 * count;
    space.reserved.words = words + 4 * count;

    Surroundings *near = JOB_ARRAY(job, Surroundings, count);
    space.surroundings = near;
    for (int32_t y = 0, i = 0; y < floor->height; y++) {
        const char *row = site->tiles + (ptrdiff_t)(room->origin.y + y) * site->pitch + room->origin.x;
        for (int32_t x = 0; x < floor->width; x += 64, i++) {
            near[i] = sort_tiles(row + x, ~floor->words[i] & UINT64_MAX >> max32(x + 64 - floor->width, 0));
        }
    }
    for (int32_t i = stride; i < count - stride; i++) {
        Surroundings before = near[i - 1];
        Surroundings here = near[i];
        Surroundings after = near[i + 1];
        space.by_vertical_wall.words[i] =
            here.walls << 1 | before.walls >> 63 | here.walls >> 1 | after.walls << 63;
        space.by_horizontal_wall.words[i] = near[i - stride].walls | near[i + stride].walls;
        space.by_passage.words[i] = here.passages << 1 | before.passages >> 63 | here.passages >> 1
                                    | after.passages << 63 | near[i - stride].passages
                                    | near[i + stride].passages;
    }
    return space;
}

static inline void apply_claim(Space *space, const Claim *claim, Job *job)
{
    Box reserved = box_grown(claim->box, max32(claim->margin, 0));
    job_spend(job, min32(reserved.height, space->reserved.height) * (1 + reserved.width / 64));
    bitgrid_add_box(&space->reserved, reserved);
    if (claim->blocks) {
        bitgrid_remove_box(&space->free_floor, claim->box);
    }
}

void space_claim(Space *space, Box box, int32_t margin, bool blocks, Job *job)
{
    Claim *claim = JOB_ARRAY(job, Claim, 1);
    *claim = (Claim){space->last_claim, box, margin, blocks};
    space->last_claim = claim;
    apply_claim(space, claim, job);
}

void space_rewind(Space *space, const Claim *last, Job *job)
{
    int32_t count = bitgrid_words(&space->reserved);
    job_spend(job, count);
    memset(space->reserved.words, 0, sizeof(uint64_t) * (size_t)count);
    memcpy(space->free_floor.words, space->room->floor->words, sizeof(uint64_t) * (size_t)count);
    space->obstacles = NULL;
    space->last_claim = last;
    for (const Claim *claim = last; claim; claim = claim->previous) {
        apply_claim(space, claim, job);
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

static void keep_touching(BitGrid *spots, const Pose *pose, const BitGrid *a, const BitGrid *b,
                          uint64_t *scratch)
{
    for (int32_t i = bitgrid_words(spots) - 1; i >= 0; i--) {
        scratch[i] = a->words[i] | b->words[i];
    }
    keep_holding(spots, pose, scratch);
}

/* The tiles of a word, of a row that is neither the first nor the last, that have a wall on that side. */
static uint64_t with_wall_on(const Space *space, int32_t word, Side side)
{
    const Surroundings *here = &space->surroundings[word];
    int32_t stride = space->free_floor.stride;
    if (side_is_vertical(side)) {
        return here[side == NORTH ? -stride : stride].walls;
    }
    return side == WEST ? here->walls << 1 | here[-1].walls >> 63 : here->walls >> 1 | here[1].walls << 63;
}

static void keep_backed(const Space *space, const Pose *pose, BitGrid *spots, uint64_t *scratch)
{
    int32_t count = bitgrid_words(spots);
    for (int32_t i = 0; i < count; i++) {
        bool is_inner = i >= spots->stride && i < count - spots->stride;
        scratch[i] = is_inner ? with_wall_on(space, i, pose->back) : 0;
    }
    keep_holding(spots, pose, scratch);
}

/* The tiles that the item may cover in an empty room, whatever is around them. */
static const uint64_t *find_ground(const Space *space, const ItemSpec *item, BitGrid *scratch, Job *job)
{
    const SiteRoom *room = space->room;
    if (!*item->marker) {
        return room->plain_floor->words;
    }
    job_spend(job, room->markers.count);
    memset(scratch->words, 0, sizeof(uint64_t) * (size_t)bitgrid_words(scratch));
    for (int32_t i = 0; i < room->markers.count; i++) {
        if (marker_takes(&room->markers.at[i], item)) {
            bitgrid_add(scratch, room->markers.at[i].tile);
        }
    }
    return scratch->words;
}

void space_find_spots(Space *space, const Pose *pose, BitGrid *spots, uint64_t *scratch, Job *job)
{
    const ItemSpec *item = pose->item;
    const BitGrid *floor = space->room->floor;
    int32_t count = bitgrid_words(floor);
    job_spend(job, 8 + 4 * (int64_t)count);
    const uint64_t *ground = find_ground(space, item, spots, job);
    const uint64_t *allowed = floor->words;
    if (item->placement == SPOT_OPEN) {
        bitgrid_find_interior(floor, scratch);
        allowed = scratch;
    }
    uint64_t passages = item->walkable ? 0 : UINT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        spots->words[i] =
            ground[i] & allowed[i] & ~space->reserved.words[i] & ~(space->by_passage.words[i] & passages);
    }
    if (item->door_distance > 1) {
        if (!space->door_walk) {
            space->door_walk = walk_from_doors(space->room->floor, &space->by_passage, space->warps, job);
        }
        remove_tiles_near_doors(space->door_walk, item->door_distance, spots, job);
    }
    bitgrid_keep_boxes_inside(spots, pose->width, pose->height);
    if (item->placement == SPOT_WALL) {
        keep_touching(spots, pose, &space->by_vertical_wall, &space->by_horizontal_wall, scratch);
    } else if (item->placement == SPOT_CORNER) {
        keep_touching(spots, pose, &space->by_vertical_wall, &space->by_vertical_wall, scratch);
        keep_touching(spots, pose, &space->by_horizontal_wall, &space->by_horizontal_wall, scratch);
    }
    if (item->rotate && (item->placement == SPOT_WALL || item->placement == SPOT_CORNER)) {
        keep_backed(space, pose, spots, scratch);
    }
    for (const Claim *claim = space->last_claim; claim && item->margin > 0; claim = claim->previous) {
        Box near = spots_near(claim, pose);
        job_spend(job, 1 + min32(near.height, floor->height) * (1 + near.width / 64) / 2);
        bitgrid_remove_box(spots, near);
    }
}

static bool touches_wall(const Space *space, Box box, Side side)
{
    int32_t first = side == SOUTH ? box.y + box.height - 1 : box.y;
    int32_t last = side == NORTH ? box.y : box.y + box.height - 1;
    for (int32_t y = first; y <= last; y++) {
        for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
            if (with_wall_on(space, y * space->free_floor.stride + column, side)
                & bitgrid_span(box, column)) {
                return true;
            }
        }
    }
    return false;
}

/* An item that only happens to stand at a wall turns its back to it too, if that keeps its footprint. */
static Side settled_back(const Space *space, const Pose *pose, Box box)
{
    for (int32_t turns = 0; turns < SIDE_COUNT; turns += box.width == box.height ? 1 : 2) {
        if (touches_wall(space, box, side_turned(pose->back, turns))) {
            return side_turned(pose->back, turns);
        }
    }
    return pose->back;
}

void space_describe(const Space *space, const Pose *pose, Box box, Placement *placement)
{
    Point origin = space->room->origin;
    placement->box = (Box){box.x + origin.x, box.y + origin.y, box.width, box.height};
    placement->rotation = pose->item->rotate ? 90 * (int32_t)settled_back(space, pose, box) : 0;
}
