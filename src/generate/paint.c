#include "generate/paint.h"

#include "base/limits.h"

/* A row of a usual room is too short for a call to pay. It is two pieces, which may overlap. */
static inline void copy_row(char *target, const char *source, size_t width)
{
    enum { PIECE = 8 };
    if (width < PIECE || width > 2 * PIECE) {
        memcpy(target, source, width);
    } else {
        memcpy(target, source, PIECE);
        memcpy(target + width - PIECE, source + width - PIECE, PIECE);
    }
}

static void paint_room(TileMap *map, const Room *room, Job *job)
{
    TileMap shape = room->shape->tiles;
    job_spend(job, room->shape->has_void ? shape.width * shape.height / 4 : shape.height);
    size_t pitch = (size_t)map->width;
    size_t width = (size_t)shape.width;
    char *corner = tile_row(map, room->origin.y) + room->origin.x;
    if (!room->shape->has_void) {
        for (size_t y = 0; y < (size_t)shape.height; y++) {
            copy_row(corner + y * pitch, shape.at + y * width, width);
        }
        return;
    }
    for (size_t y = 0; y < (size_t)shape.height; y++) {
        char *target = corner + y * pitch;
        const char *source = shape.at + y * width;
        for (size_t x = 0; x < width; x++) {
            target[x] = (char)(source[x] == TILE_VOID ? target[x] : source[x]);
        }
    }
}

/* Runs before any corridor has walls, so a wall in the way is a room's. */
static void paint_link(TileMap *map, const Dungeon *dungeon, const Link *link)
{
    int32_t last = link->path.count - 1;
    int32_t nearer_end = dungeon->rooms.at[link->from].depth <= dungeon->rooms.at[link->to].depth ? 0 : last;
    for (int32_t i = 0; i <= last; i++) {
        char *tile = &tile_row(map, link->path.at[i].y)[link->path.at[i].x];
        bool is_end = i == 0 || i == last;
        if (link->secret) {
            *tile = is_end || *tile == TILE_WALL ? TILE_SECRET_DOOR : TILE_CORRIDOR;
        } else if (link->lock && i == nearer_end) {
            *tile = TILE_LOCKED_DOOR;
        } else {
            *tile = is_end ? TILE_DOOR : TILE_CORRIDOR;
        }
    }
}

bool paint_rooms(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    TileMap *map = &dungeon->tiles;
    if ((int64_t)map->width * map->height > LIMIT_TILES) {
        return job_fail(
            job, ERROR_LIMIT_EXCEEDED, spec->layout == LAYOUT_GRAPH ? "/graph" : "/rooms",
            "The map would be %d by %d tiles, and the tiles limit is %d. Ask for fewer or smaller rooms.",
            map->width, map->height, LIMIT_TILES);
    }
    *map = tiles_new(job, map->width, map->height, TILE_VOID);
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        paint_room(map, &dungeon->rooms.at[i], job);
    }
    return true;
}

bool paint_tiles(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    TileMap *map = &dungeon->tiles;
    if (!paint_rooms(spec, job, dungeon)) {
        return false;
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        paint_link(map, dungeon, &dungeon->links.at[i]);
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        job_spend(job, 4 * (int64_t)link->path.count);
        /* A lone door lies in a shared wall, which has no void around it. */
        for (int32_t j = 0; link->path.count > 1 && j < link->path.count; j++) {
            tiles_wall_in(map, link->path.at[j]);
        }
    }
    return true;
}
