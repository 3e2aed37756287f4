#include "generate/paint_passages.h"

#include "generate/doorway_paths.h"
#include "generate/paint.h"

/* Paints those tiles of a box that are void or, if `cuts`, wall or passage too. */
static void open_box(TileMap *map, Box box, char tile, bool cuts)
{
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        char *row = tile_row(map, y);
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            if (row[x] == TILE_VOID || (cuts && tile_traits(row[x]) & (TRAIT_WALL | TRAIT_PASSAGE))) {
                row[x] = tile;
            }
        }
    }
}

static void wall_in_box(TileMap *map, Box box, Job *job)
{
    job_spend(job, 4 + (int64_t)box.width * box.height);
    open_box(map, box_intersection(box_grown(box, 1), (Box){0, 0, map->width, map->height}), TILE_WALL,
             false);
}

static void paint_link(TileMap *map, const Dungeon *dungeon, const Link *link)
{
    for (int32_t i = 0; i < link->corridor.count; i++) {
        open_box(map, link->corridor.at[i], TILE_CORRIDOR, link->secret);
    }
    int32_t nearer = dungeon->rooms.at[link->from].depth <= dungeon->rooms.at[link->to].depth ? 0 : 1;
    int32_t locked = link->secret ? 1 - nearer : nearer;
    char door = link->secret ? TILE_SECRET_DOOR : TILE_DOOR;
    char lock = (char)(link->lock ? TILE_LOCKED_DOOR : door);
    open_box(map, link->doorways[1 - locked], (char)(link->is_uneven ? lock : door), true);
    open_box(map, link->doorways[locked], lock, true);
}

/* A door between two rooms that touch, and that fill their boxes, has no void around it. */
static bool may_touch_void(const Dungeon *dungeon, const Link *link)
{
    const Box *ends = link->doorways;
    return link->corridor.count > 0 || ends[0].width != ends[1].width || ends[0].height != ends[1].height
           || dungeon->rooms.at[link->from].shape->has_void || dungeon->rooms.at[link->to].shape->has_void;
}

/* Where two rooms share a wall, a bare # gives way to the other's torch or banner. */
static void paint_symbols(Job *job, Dungeon *dungeon)
{
    int32_t bare_wall = dungeon->legend->of_ascii['#'];
    dungeon->symbols = tiles_new(job, dungeon->tiles.width, dungeon->tiles.height, 0);
    dungeon->symbol_texts = dungeon->legend->texts;
    for (const Room *room = dungeon->rooms.at; room < dungeon->rooms.at + dungeon->rooms.count; room++) {
        const Shape *shape = room->shape;
        job_spend(job, shape->symbols ? shape->tiles.width * shape->tiles.height / 4 : 1);
        for (int32_t y = 0; shape->symbols && y < shape->tiles.height; y++) {
            unsigned char *target =
                (unsigned char *)tile_row(&dungeon->symbols, room->origin.y + y) + room->origin.x;
            const unsigned char *source = shape->symbols + y * shape->tiles.width;
            for (int32_t x = 0; x < shape->tiles.width; x++) {
                target[x] = source[x] && (source[x] != bare_wall || !target[x]) ? source[x] : target[x];
            }
        }
    }
}

bool paint_passages(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    TileMap *map = &dungeon->tiles;
    if (!paint_rooms(spec, job, dungeon)) {
        return false;
    }
    const Link *end = dungeon->links.at + dungeon->links.count;
    for (const Link *link = dungeon->links.at; link < end; link++) {
        if (!link->warp) {
            paint_link(map, dungeon, link);
        }
    }
    for (const Link *link = dungeon->links.at; link < end; link++) {
        for (int32_t i = 0; i < link->corridor.count; i++) {
            wall_in_box(map, link->corridor.at[i], job);
        }
        if (!link->warp && may_touch_void(dungeon, link)) {
            wall_in_box(map, link->doorways[0], job);
            wall_in_box(map, link->doorways[1], job);
        }
    }
    /* Only a legend makes doorways of several widths. */
    for (int32_t i = 0; spec->legend.count > 0 && i < dungeon->links.count; i++) {
        shorten_doorway_paths(map, &dungeon->links.at[i], job);
    }
    if (spec->legend.count > 0 && !spec->omit_tiles) {
        paint_symbols(job, dungeon);
    }
    return true;
}
