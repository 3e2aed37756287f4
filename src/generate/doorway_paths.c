#include "generate/doorway_paths.h"

typedef struct {
    Box window;
    int32_t *steps; /* by tile, or NONE */
} Distances;

static int32_t *steps_at(Distances distances, Point tile)
{
    Point at = point_minus(tile, (Point){distances.window.x, distances.window.y});
    return &distances.steps[at.y * distances.window.width + at.x];
}

static Distances measure_from(const TileMap *map, Box window, Point start, Job *job)
{
    int32_t area = window.width * window.height;
    job_spend(job, 4 * area);
    Distances distances = {window, job_nones(job, (size_t)area)};
    PointList queue = {JOB_ARRAY(job, Point, area), 1};
    queue.at[0] = start;
    *steps_at(distances, start) = 0;
    for (int32_t i = 0; i < queue.count; i++) {
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(queue.at[i], side, 1);
            if (box_contains(window, next) && tile_traits(tile_at(map, next)) & TRAIT_PASSAGE
                && *steps_at(distances, next) == NONE) {
                *steps_at(distances, next) = *steps_at(distances, queue.at[i]) + 1;
                queue.at[queue.count++] = next;
            }
        }
    }
    return distances;
}

static Point step_nearer(Distances distances, Point tile)
{
    Point next = tile;
    for (Side side = NORTH; side <= WEST; side++) {
        Point near = point_moved(tile, side, 1);
        next = box_contains(distances.window, near)
                       && *steps_at(distances, near) == *steps_at(distances, tile) - 1
                   ? near
                   : next;
    }
    return next;
}

static void shorten_end(const TileMap *map, Link *link, int32_t end, Job *job)
{
    Box window = box_grown(link->doorways[end], 1);
    ptrdiff_t onwards = end ? -1 : 1;
    Point *first = &link->path.at[end ? link->path.count - 1 : 0];
    int32_t steps = 0;
    while (steps + 1 < link->path.count && box_contains(window, first[(steps + 1) * onwards])) {
        steps++;
    }
    if (steps == steps_between(*first, first[steps * onwards])) {
        return;
    }
    ArenaMark mark = job_mark(job);
    Distances distances = measure_from(map, window, first[steps * onwards], job);
    Point tile = *first;
    int32_t fewest = *steps_at(distances, tile);
    if (fewest != NONE && fewest < steps) {
        for (int32_t i = steps - fewest; i < steps; i++, tile = step_nearer(distances, tile)) {
            first[i * onwards] = tile;
        }
        link->path.at += end ? 0 : steps - fewest;
        link->path.count -= steps - fewest;
    }
    job_release(job, mark);
}

void shorten_doorway_paths(const TileMap *map, Link *link, Job *job)
{
    for (int32_t end = 0; link->width == 1 && !link->warp && end < 2; end++) {
        shorten_end(map, link, end, job);
    }
}
