#include "items/drawn_map.h"

#include "base/limits.h"
#include "items/word_check.h"

static bool read_tiles(StringList rows, Job *job, TileMap *tiles)
{
    Point stranger;
    if (tiles_from_rows(job, rows, " #.%,+SL", tiles, &stranger)) {
        return true;
    }
    return job_fail(job, ERROR_INVALID_VALUE, job_format(job, "/rows/%d", stranger.y),
                    "Row %d, column %d (from 0) is no tile. Use a space for void, # for wall, . for floor, "
                    "%% for a pit or a pillar, a comma "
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

typedef LIST(DrawnRoom) DrawnRoomList;

/* Appends the map's pieces of floor, which are pieces of `what` to the client. */
static bool add_pieces(const TileMap *tiles, const char *what, Job *job, DrawnRoomList *rooms)
{
    FloorPieces pieces = floor_pieces(job, tiles);
    int32_t before = rooms->count;
    for (PointList piece; floor_pieces_next(&pieces, &piece);) {
        if (rooms->count - before == LIMIT_ROOMS) {
            return job_fail(job, ERROR_LIMIT_EXCEEDED, "/rows",
                            "The map has more pieces of %s than the rooms limit of %d.", what, LIMIT_ROOMS);
        }
        DrawnRoom room = room_from_piece(piece, job);
        *LIST_PUSH(job, *rooms) = room;
    }
    return true;
}

static bool add_corridors(const TileMap *tiles, Job *job, DrawnRoomList *rooms)
{
    TileMap as_floor = tiles_new(job, tiles->width, tiles->height, TILE_VOID);
    for (size_t i = 0; i < (size_t)tiles->width * (size_t)tiles->height; i++) {
        as_floor.at[i] = tiles->at[i] == TILE_CORRIDOR ? TILE_FLOOR : TILE_VOID;
    }
    return add_pieces(&as_floor, "corridor", job, rooms);
}

static bool has_corridor_item(ItemList items)
{
    for (int32_t i = 0; i < items.count; i++) {
        if (items.at[i].placement == SPOT_CORRIDOR) {
            return true;
        }
    }
    return false;
}

static bool find_rooms(DrawnMap *map, ItemList items, Job *job)
{
    DrawnRoomList rooms = {0};
    if (!add_pieces(&map->tiles, "floor", job, &rooms)) {
        return false;
    }
    int32_t room_count = rooms.count;
    if (has_corridor_item(items) && !add_corridors(&map->tiles, job, &rooms)) {
        return false;
    }
    map->rooms = rooms.at;
    map->site = framed_site(&map->tiles, job);
    map->site.rooms.at = JOB_ARRAY(job, SiteRoom, rooms.count);
    map->site.rooms.count = room_count;
    map->site.corridor_count = rooms.count - room_count;
    for (int32_t i = 0; i < rooms.count; i++) {
        const DrawnRoom *room = &rooms.at[i];
        map->site.rooms.at[i] = (SiteRoom){.type = "normal",
                                           .other_type = "normal",
                                           .floor = &room->floor,
                                           .plain_floor = &room->floor,
                                           .origin = {room->box.x - 1, room->box.y - 1},
                                           .link = i < room_count ? NONE : i - room_count};
    }
    return room_count > 0
           || job_fail(job, ERROR_INVALID_VALUE, "/rows",
                       "The map has no floor. Draw floor tiles with a full stop.");
}

bool drawn_map_furnish(const PlacementsSpec *spec, Job *job, DrawnMap *out)
{
    Seed seed = seed_from_text(spec->seed, spec->floor);
    seed.version = spec->version;
    const char *only_type = "normal";
    out->warnings = (WarningList){0};
    WordCheck types = word_check((StringList){&only_type, 1}, &out->warnings, job);
    WordCheck markers = word_check((StringList){0}, &out->warnings, job);
    check_item_room_types(&types, spec->items, "/items");
    check_item_markers(&markers, spec->items, "/items");
    if (spec->version > FIRST_VERSION) {
        warn_of_empty_budgets(spec->budgets, &out->warnings, job);
    }
    ItemRules rules;
    DropHistory history = {0};
    return read_tiles(spec->rows, job, &out->tiles) && find_rooms(out, spec->items, job)
           && item_rules_prepare(spec->items, spec->tables, spec->budgets, job, &rules)
           && furnish(&out->site, &rules, &history, &seed, job, &out->furnishing);
}
