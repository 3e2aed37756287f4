#include "items/door_distance.h"

typedef struct {
    Point tile;
    int32_t distance;
} Step;

/* The floor, nearest tiles first. */
struct DoorWalk {
    Step *steps;
    int32_t count;
};

static void visit(DoorWalk *walk, BitGrid *unseen, Point tile, int32_t distance)
{
    if (bitgrid_has(unseen, tile)) {
        bitgrid_remove(unseen, tile);
        walk->steps[walk->count++] = (Step){tile, distance};
    }
}

const DoorWalk *walk_from_doors(const BitGrid *floor, const uint64_t *by_passage, PointList warps, Job *job)
{
    BitGrid unseen = bitgrid_copy(job, floor);
    int32_t words = bitgrid_words(&unseen);
    int64_t area = 0;
    for (int32_t i = 0; i < words; i++) {
        area += bits_count(unseen.words[i]);
    }
    job_spend(job, words + 4 * area);
    DoorWalk *walk = JOB_ARRAY(job, DoorWalk, 1);
    *walk = (DoorWalk){JOB_ARRAY(job, Step, area), 0};
    for (int32_t i = 0; i < warps.count; i++) {
        visit(walk, &unseen, warps.at[i], 0);
    }
    for (int32_t i = 0; i < words; i++) {
        for (uint64_t bits = unseen.words[i] & by_passage[i]; bits; bits &= bits - 1) {
            visit(walk, &unseen, (Point){i % unseen.stride * 64 + bits_first(bits), i / unseen.stride}, 1);
        }
    }
    for (int32_t i = 0; i < walk->count; i++) {
        Step step = walk->steps[i];
        for (int side = 0; side < SIDE_COUNT; side++) {
            visit(walk, &unseen, point_moved(step.tile, (Side)side, 1), step.distance + 1);
        }
    }
    return walk;
}

void remove_tiles_near_doors(const DoorWalk *walk, int32_t distance, BitGrid *tiles, Job *job)
{
    int32_t near = 0;
    for (; near < walk->count && walk->steps[near].distance < distance; near++) {
        bitgrid_remove(tiles, walk->steps[near].tile);
    }
    job_spend(job, near);
}
