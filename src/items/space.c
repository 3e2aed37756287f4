#include "items/space.h"

#include "items/passable.h"

/* Notes what lies on `side` of each floor tile in `edge`, which are tiles of word `index`. */
static inline void survey_edge(Space *space, const TileMap *tiles, int32_t index, Point first, uint64_t edge,
                               Side side)
{
    Point beyond = point_moved(point_sum(space->room->origin, first), side, 1);
    uint64_t walls = 0;
    uint64_t passages = 0;
    for (; edge; edge &= edge - 1) {
        int32_t bit = bits_first(edge);
        int tile = tile_at(tiles, (Point){beyond.x + bit, beyond.y});
        walls |= (uint64_t)(tile == TILE_WALL) << bit;
        passages |= (uint64_t)(tile != TILE_WALL && tile != TILE_VOID) << bit;
    }
    (side == EAST || side == WEST ? space->by_vertical_wall : space->by_horizontal_wall).words[index] |=
        walls;
    space->by_passage.words[index] |= passages;
}

Space space_open(const SiteRoom *room, const TileMap *tiles, Job *job)
{
    const BitGrid *floor = room->floor;
    job_spend(job, 16 * (int64_t)bitgrid_words(floor) + floor->width);
    Space space = {room,
                   bitgrid_copy(job, floor),
                   bitgrid_new(job, floor->width, floor->height),
                   bitgrid_new(job, floor->width, floor->height),
                   bitgrid_new(job, floor->width, floor->height),
                   NULL,
                   NULL};
    const uint64_t *words = floor->words;
    for (int32_t y = 1, i = floor->stride; y < floor->height - 1; y++) {
        for (int32_t x = 0; x < floor->width; x += 64, i++) {
            Point first = {x, y};
            survey_edge(&space, tiles, i, first, words[i] & ~words[i - floor->stride], NORTH);
            survey_edge(&space, tiles, i, first, words[i] & ~words[i + floor->stride], SOUTH);
            survey_edge(&space, tiles, i, first, words[i] & ~(words[i] << 1 | words[i - 1] >> 63), WEST);
            survey_edge(&space, tiles, i, first, words[i] & ~(words[i] >> 1 | words[i + 1] << 63), EAST);
        }
    }
    return space;
}

void space_claim(Space *space, Box box, int32_t margin, bool blocks, Job *job)
{
    Claim *claim = JOB_ARRAY(job, Claim, 1);
    *claim = (Claim){space->last_claim, box, margin, blocks};
    space->last_claim = claim;
    if (blocks) {
        bitgrid_remove_box(&space->free_floor, box);
        if (space->obstacles) {
            obstacles_add(space->obstacles, claim, job);
        }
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
    if (item->placement == SPOT_OPEN) {
        bitgrid_find_interior(floor, spots->words);
    } else {
        uint64_t passages = item->walkable ? 0 : UINT64_MAX;
        for (int32_t i = 0; i < count; i++) {
            spots->words[i] = floor->words[i] & ~(space->by_passage.words[i] & passages);
        }
    }
    bitgrid_keep_boxes_inside(spots, item->width, item->height);
    if (item->placement == SPOT_WALL) {
        keep_touching(spots, item, &space->by_vertical_wall, &space->by_horizontal_wall, scratch);
    } else if (item->placement == SPOT_CORNER) {
        keep_touching(spots, item, &space->by_vertical_wall, &space->by_vertical_wall, scratch);
        keep_touching(spots, item, &space->by_horizontal_wall, &space->by_horizontal_wall, scratch);
    }
    for (const Claim *claim = space->last_claim; claim; claim = claim->previous) {
        Box near = spots_near(claim, item);
        job_spend(job, 1 + min32(near.height, floor->height) * (1 + near.width / 64) / 2);
        bitgrid_remove_box(spots, near);
    }
}
