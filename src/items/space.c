#include "items/space.h"

typedef struct {
    uint64_t walls, passages;
} Surroundings;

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
    Space space = {room, *floor, *floor, *floor, *floor, *floor, NULL, NULL};
    uint64_t *words = JOB_ZEROED(job, uint64_t, 5 * (size_t)count);
    space.free_floor.words = memcpy(words, floor->words, sizeof *words * (size_t)count);
    space.by_vertical_wall.words = words + count;
    space.by_horizontal_wall.words = words + 2 * count;
    space.by_passage.words = words + 3 * count;
    space.reserved.words = words + 4 * count;

    Surroundings *near = JOB_ARRAY(job, Surroundings, count);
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

void space_claim(Space *space, Box box, int32_t margin, bool blocks, Job *job)
{
    Claim *claim = JOB_ARRAY(job, Claim, 1);
    *claim = (Claim){space->last_claim, box, margin, blocks};
    space->last_claim = claim;
    Box reserved = box_grown(box, max32(margin, 0));
    job_spend(job, min32(reserved.height, space->reserved.height) * (1 + reserved.width / 64));
    bitgrid_add_box(&space->reserved, reserved);
    if (blocks) {
        bitgrid_remove_box(&space->free_floor, box);
    }
}

/* Keeps the spots at which the footprint holds a tile of `a` or `b`. */
static void keep_touching(BitGrid *spots, const ItemSpec *item, const BitGrid *a, const BitGrid *b,
                          uint64_t *scratch)
{
    BitGrid touching = {spots->width, spots->height, spots->stride, scratch};
    int32_t count = bitgrid_words(spots);
    for (int32_t i = 0; i < count; i++) {
        scratch[i] = a->words[i] | b->words[i];
    }
    bitgrid_add_boxes_touching(&touching, item->width, item->height);
    for (int32_t i = 0; i < count; i++) {
        spots->words[i] &= scratch[i];
    }
}

void space_find_spots(const Space *space, const ItemSpec *item, BitGrid *spots, uint64_t *scratch, Job *job)
{
    const BitGrid *floor = space->room->floor;
    int32_t count = bitgrid_words(floor);
    job_spend(job, 8 + 4 * (int64_t)count);
    const uint64_t *ground = floor->words;
    if (item->placement == SPOT_OPEN) {
        bitgrid_find_interior(floor, scratch);
        ground = scratch;
    }
    uint64_t passages = item->walkable ? 0 : UINT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        spots->words[i] = ground[i] & ~space->reserved.words[i] & ~(space->by_passage.words[i] & passages);
    }
    bitgrid_keep_boxes_inside(spots, item->width, item->height);
    if (item->placement == SPOT_WALL) {
        keep_touching(spots, item, &space->by_vertical_wall, &space->by_horizontal_wall, scratch);
    } else if (item->placement == SPOT_CORNER) {
        keep_touching(spots, item, &space->by_vertical_wall, &space->by_vertical_wall, scratch);
        keep_touching(spots, item, &space->by_horizontal_wall, &space->by_horizontal_wall, scratch);
    }
    for (const Claim *claim = space->last_claim; claim && item->margin > 0; claim = claim->previous) {
        Box near = spots_near(claim, item);
        job_spend(job, 1 + min32(near.height, floor->height) * (1 + near.width / 64) / 2);
        bitgrid_remove_box(spots, near);
    }
}
