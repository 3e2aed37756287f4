#include "render/census.h"

#include <inttypes.h>

static void count_link_tiles(Job *job, const Dungeon *dungeon, Census *census)
{
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        job_spend(job, link->path.count);
        for (int32_t step = 0; step < link->path.count; step++) {
            int tile = tile_at(&dungeon->tiles, link->path.at[step]);
            census->has_tile[tile] = true;
            if (tile == TILE_LOCKED_DOOR) {
                census->locked_doors[link->lock - 1] = link->path.at[step];
            }
        }
    }
}

Census census_take(Job *job, const Dungeon *dungeon)
{
    const Furnishing *furnishing = &dungeon->furnishing;
    Census census = {0};
    census.symbols = item_symbols(job, furnishing->items);
    census.placed = JOB_ZEROED(job, int32_t, furnishing->items.count);
    census.missing = JOB_ZEROED(job, int64_t, furnishing->items.count);
    census.locked_doors = JOB_ZEROED(job, Point, dungeon->keys.count);

    job_spend(job, (int64_t)furnishing->placements.count + furnishing->unplaced.count);
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        census.placed[furnishing->placements.at[i].item]++;
    }
    for (int32_t i = 0; i < furnishing->unplaced.count; i++) {
        census.missing[furnishing->unplaced.at[i].item] += furnishing->unplaced.at[i].missing;
    }
    count_link_tiles(job, dungeon, &census);
    return census;
}

const char *dungeon_summary(Job *job, const DungeonSpec *spec, const Dungeon *dungeon)
{
    return job_format(job, "%s, floor %d, %d room%s, %d x %d tiles", layout_names[spec->layout], spec->floor,
                      dungeon->rooms.count, dungeon->rooms.count == 1 ? "" : "s", dungeon->tiles.width,
                      dungeon->tiles.height);
}

const char *census_item_count(Job *job, const Census *census, int32_t item)
{
    if (census->missing[item]) {
        return job_format(job, "%d, %" PRId64 " unplaced", census->placed[item], census->missing[item]);
    }
    return job_format(job, "%d", census->placed[item]);
}
