#include "render/census.h"

#include <inttypes.h>

static void count_links(Job *job, const Dungeon *dungeon, Census *census)
{
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        job_spend(job, 1 + link->path.count + link->needs.count);
        for (int32_t step = 0; step < link->path.count; step++) {
            census->has_tile[tile_at(&dungeon->tiles, link->path.at[step])] = true;
        }
        for (int32_t need = 0; need < needs_count(link); need++) {
            KeyTally *tally = &census->key_types.at[needed_lock(link, need) - 1];
            tally->locks++;
            tally->link = i;
        }
        census->has_one_way |= link->one_way;
        census->has_shortcut |= link->shortcut && !link->one_way;
        census->has_warp |= link->warp;
    }
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        census->key_types.at[dungeon->keys.at[i].lock - 1].keys++;
    }
}

static void find_grounds(Job *job, const Dungeon *dungeon, const Room *room, Census *census)
{
    const TileMap *tiles = &room->shape->tiles;
    job_spend(job, tiles->width * tiles->height);
    for (int32_t i = 0; i < tiles->width * tiles->height; i++) {
        int32_t ground = ground_at(dungeon, room, (Point){i % tiles->width, i / tiles->width});
        if (ground != NONE) {
            census->has_ground[ground] = true;
            *(is_terrain(dungeon, ground) ? &census->has_terrain : &census->has_tile[TILE_SOLID]) = true;
        }
    }
}

static void count_drawings(Job *job, const DungeonSpec *spec, const Dungeon *dungeon, Census *census)
{
    NameIndex names = names_new(job, spec->legend.count);
    census->markers.at = JOB_ARRAY(job, MarkerTally, spec->legend.count);
    for (int32_t i = 0; i < spec->legend.count; i++) {
        const char *name = spec->legend.at[i].marker;
        if (*name && names_add(&names, name, census->markers.count) == census->markers.count) {
            census->markers.at[census->markers.count++] = (MarkerTally){.name = name};
        }
    }
    for (const Room *room = dungeon->rooms.at; room < dungeon->rooms.at + dungeon->rooms.count; room++) {
        if (may_have_ground(room)) {
            find_grounds(job, dungeon, room, census);
        }
        job_spend(job, 8 * (int64_t)room->shape->markers.count);
        for (int32_t i = 0; i < room->shape->markers.count; i++) {
            const RoomMarker *marker = &room->shape->markers.at[i];
            MarkerTally *tally = &census->markers.at[names_find(&names, marker->name)];
            *LIST_PUSH(job, tally->tiles) = point_sum(room->origin, marker->tile);
        }
    }
}

Census census_take(Job *job, const DungeonSpec *spec, const Dungeon *dungeon)
{
    const Furnishing *furnishing = &dungeon->furnishing;
    Census census = {0};
    census.symbols = item_symbols(job, furnishing->items, spec->version);
    census.placed = JOB_ZEROED(job, int32_t, furnishing->items.count);
    census.missing = JOB_ZEROED(job, int64_t, furnishing->items.count);
    census.doors = doors_find(job, spec, dungeon);
    census.key_types.count = spec->version == 1 ? dungeon->keys.count : spec->key_types.count;
    census.key_types.at = JOB_ZEROED(job, KeyTally, census.key_types.count);

    job_spend(job, (int64_t)furnishing->placements.count + furnishing->unplaced.count);
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        census.placed[furnishing->placements.at[i].item]++;
    }
    for (int32_t i = 0; i < furnishing->unplaced.count; i++) {
        census.missing[furnishing->unplaced.at[i].item] += furnishing->unplaced.at[i].missing;
    }
    count_links(job, dungeon, &census);
    if (spec->version >= 2) {
        count_drawings(job, spec, dungeon, &census);
    }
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
