#include "items/drawn_map.h"

#include "base/limits.h"
#include "items/room_types.h"

static bool read_tiles(StringList rows, Job *job, TileMap *tiles)
{
    Point stranger;
    if (tiles_from_rows(job, rows, " #.,+SL", tiles, &stranger)) {
        return true;
    }
    return job_fail(
        job, ERROR_INVALID_VALUE, job_format(job, "/rows/%d", stranger.y),
        "Row %d, column %d (from 0) is no tile. Use a space for void, # for wall, . for floor, a comma "
        "for corridor, and +, S or L for doors.",
        stranger.y, stranger.x);
}

static DrawnRoom room_from_piece(PointList piece, Job *job)
{
    Box box = {piece.at[0].x, piece.at[0].y, 1, 1};
    for (int32_t i = 1; i < piece.count; i++) {
        box = box_union(box, (Box){piece.at[i].x, piece.at[i].y, 1, 1});
    }
    Box frame = box_grown(box, 1);
    DrawnRoom room = {.box = box, .floor = bitgrid_new(job, frame.width, frame.height)};
    job_spend(job, 2 * (int64_t)bitgrid_words(&room.floor));
    for (int32_t i = 0; i < piece.count; i++) {
        bitgrid_add(&room.floor, (Point){piece.at[i].x - frame.x, piece.at[i].y - frame.y});
    }
    bitgrid_nearest(&room.floor, (Point){1 + box.width / 2, 1 + box.height / 2}, &room.center);
    room.center = point_sum(room.center, (Point){frame.x, frame.y});
    return room;
}

/* A copy with void around it, since floor may be drawn up to the edge. */
static Site framed_site(const TileMap *tiles, Job *job)
{
    TileMap framed = tiles_new(job, tiles->width + 2, tiles->height + 2, TILE_VOID);
    for (int32_t y = 0; y < tiles->height; y++) {
        memcpy(tile_row(&framed, y + 1) + 1, tile_row(tiles, y), (size_t)tiles->width);
    }
    return (Site){.tiles = tile_row(&framed, 1) + 1, .pitch = framed.width};
}

static bool find_rooms(DrawnMap *map, Job *job)
{
    FloorPieces pieces = floor_pieces(job, &map->tiles);
    LIST(DrawnRoom) rooms = {0};
    for (PointList piece; floor_pieces_next(&pieces, &piece);) {
        if (rooms.count == LIMIT_ROOMS) {
            return job_fail(job, ERROR_LIMIT_EXCEEDED, "/rows",
                            "The map has more pieces of floor than the rooms limit of %d.", LIMIT_ROOMS);
        }
        DrawnRoom room = room_from_piece(piece, job);
        *LIST_PUSH(job, rooms) = room;
    }
    map->rooms = rooms.at;
    map->site = framed_site(&map->tiles, job);
    map->site.rooms.at = JOB_ARRAY(job, SiteRoom, rooms.count);
    map->site.rooms.count = rooms.count;
    for (int32_t i = 0; i < rooms.count; i++) {
        const DrawnRoom *room = &rooms.at[i];
        map->site.rooms.at[i] =
            (SiteRoom){"normal", 0, &room->floor, {room->box.x - 1, room->box.y - 1}, &room->floor, {0}};
    }
    return rooms.count > 0
           || job_fail(job, ERROR_INVALID_VALUE, "/rows",
                       "The map has no floor. Draw floor tiles with a full stop.");
}

bool drawn_map_furnish(const PlacementsSpec *spec, Job *job, DrawnMap *out)
{
    Seed seed = seed_from_text(spec->seed, spec->floor);
    seed.version = spec->version;
    const char *only_type = "normal";
    out->warnings = (WarningList){0};
    RoomTypeCheck types = room_type_check((StringList){&only_type, 1}, &out->warnings, job);
    check_item_room_types(&types, spec->items);
    ItemRules rules;
    return read_tiles(spec->rows, job, &out->tiles) && find_rooms(out, job)
           && item_rules_prepare(spec->items, spec->tables, job, &rules)
           && furnish(&out->site, &rules, loot_new(&rules.loot_tables, job), &seed, job, &out->furnishing);
}
