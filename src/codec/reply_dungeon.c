#include "codec/put.h"
#include "codec/replies.h"

#include <limits.h>

/* Typical sizes, to allocate the reply once. */
enum { ROOM_BYTES = 260, LINK_BYTES = 110, CELL_BYTES = 4, PLACEMENT_BYTES = 90 };
enum { MORE_ROOM_BYTES = 30, MORE_LINK_BYTES = 70 }; /* from version 2 on */

static size_t expected_size(const DungeonSpec *spec, const Dungeon *dungeon)
{
    size_t tiles = spec->omit_tiles ? 0 : (size_t)(dungeon->tiles.width + 3) * (size_t)dungeon->tiles.height;
    size_t more = spec->version < 2
                      ? 0
                      : (dungeon->symbols.at ? tiles : 0) + (size_t)dungeon->rooms.count * MORE_ROOM_BYTES
                            + (size_t)dungeon->links.count * MORE_LINK_BYTES;
    return tiles + more + (size_t)dungeon->rooms.count * ROOM_BYTES
           + (size_t)dungeon->links.count * LINK_BYTES
           + (size_t)dungeon->grid.width * (size_t)dungeon->grid.height * CELL_BYTES
           + (size_t)dungeon->furnishing.placements.count * PLACEMENT_BYTES + RECORD_BYTES;
}

static void write_grid(Buffer *out, const RoomGrid *grid)
{
    char *cursor = put_number(buffer_reserve(out, RECORD_BYTES), ",\"grid\":{\"width\":", grid->width);
    cursor = put_number(cursor, ",\"height\":", grid->height);
    cursor = put_number(cursor, ",\"cellWidth\":", grid->cell_width);
    cursor = put_number(cursor, ",\"cellHeight\":", grid->cell_height);
    buffer_commit(out, put_text(cursor, ",\"cells\":["));
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        cursor = start_element(out, i);
        buffer_commit(out, grid->cells[i] == NONE ? put_text(cursor, "-1") : put_int(cursor, grid->cells[i]));
    }
    buffer_text(out, "]}");
}

static char *put_room(char *cursor, int32_t id, const Room *room, int32_t version)
{
    Point drawing = point_sum(room->origin, room->shape->drawing_origin);
    cursor = put_number(cursor, "{\"id\":", id);
    cursor = put_name(cursor, ",\"type\":", room->type);
    cursor = put_name(cursor, ",\"name\":", room->name);
    cursor = put_number(cursor, ",\"depth\":", room->depth);
    cursor = put_number(cursor, ",\"gridX\":", room->cell.x);
    cursor = put_number(cursor, ",\"gridY\":", room->cell.y);
    cursor = put_name(cursor, ",\"doors\":", sides_name(room->doors));
    cursor = put_name(cursor, ",\"secretDoors\":", sides_name(room->secret_doors));
    cursor = put_name(cursor, ",\"template\":", room->shape->source ? room->shape->source->id : "");
    cursor = put_number(cursor, ",\"rotation\":", room->shape->rotation);
    cursor = put_number(cursor, ",\"templateX\":", drawing.x);
    cursor = put_number(cursor, ",\"templateY\":", drawing.y);
    cursor = put_center(put_box(cursor, room_box(room)), room_center(room));
    if (version >= 2) {
        cursor =
            put_number(put_flag(cursor, ",\"mirrored\":", room->shape->mirrored), ",\"zone\":", room->zone);
    }
    return put_text(cursor, "}");
}

static Point link_end(const Link *link, bool last)
{
    if (link->warp) {
        return (Point){link->doorways[last].x, link->doorways[last].y};
    }
    return link->path.at[last ? link->path.count - 1 : 0];
}

static void write_link(Buffer *out, const DungeonSpec *spec, int32_t index, const Link *link)
{
    Point first = link_end(link, false);
    Point last = link_end(link, true);
    char *cursor = put_number(start_element(out, index), "{\"from\":", link->from);
    cursor = put_number(cursor, ",\"to\":", link->to);
    cursor = put_flag(cursor, ",\"secret\":", link->secret);
    cursor = put_number(cursor, ",\"lock\":", link->lock);
    cursor = put_number(cursor, ",\"length\":", link->path.count);
    cursor = put_number(cursor, ",\"fromX\":", first.x);
    cursor = put_number(cursor, ",\"fromY\":", first.y);
    cursor = put_number(cursor, ",\"toX\":", last.x);
    cursor = put_number(cursor, ",\"toY\":", last.y);
    if (spec->version >= 2) {
        cursor = put_number(cursor, ",\"width\":", link->width);
        cursor = put_flag(cursor, ",\"oneWay\":", link->one_way);
        cursor = put_flag(cursor, ",\"shortcut\":", link->shortcut);
        cursor = put_text(put_flag(cursor, ",\"warp\":", link->warp), ",\"needs\":[");
        for (int32_t i = 0; i < link->needs.count; i++) {
            buffer_commit(out, cursor);
            cursor = put_json_string(start_element(out, i), spec->key_types.at[link->needs.at[i]].id);
        }
        cursor = put_text(cursor, "]");
    }
    buffer_commit(out, put_text(cursor, "}"));
}

static char *put_key(char *cursor, const DungeonSpec *spec, Key key)
{
    cursor = put_number(cursor, "{\"lock\":", key.lock);
    if (spec->version >= 2) {
        cursor = put_name(cursor, ",\"id\":", spec->key_types.at[key.lock - 1].id);
    }
    return put_mark(put_text(cursor, ","), key.mark);
}

static void write_solution(Buffer *out, IntList rooms)
{
    buffer_text(out, ",\"solution\":[");
    for (int32_t i = 0; i < rooms.count; i++) {
        buffer_commit(out, put_int(start_element(out, i), rooms.at[i]));
    }
    buffer_text(out, "]");
}

static void write_markers(Buffer *out, const Dungeon *dungeon)
{
    buffer_text(out, ",\"markers\":[");
    int32_t written = 0;
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        const Room *room = &dungeon->rooms.at[id];
        for (int32_t i = 0; i < room->shape->markers.count; i++) {
            const RoomMarker *marker = &room->shape->markers.at[i];
            char *cursor = put_name(start_element(out, written++), "{\"marker\":", marker->name);
            buffer_commit(out,
                          put_mark(put_text(cursor, ","), (Mark){id, point_sum(room->origin, marker->tile)}));
        }
    }
    buffer_text(out, "]");
}

/* Reserves for row `y` of an array of strings, and opens it. */
static char *start_row(Buffer *out, int32_t y, size_t bytes)
{
    char *cursor = buffer_reserve(out, bytes + 3);
    return y > 0 ? put_text(cursor, ",\"") : put_text(cursor, "\"");
}

static void write_symbol_rows(Buffer *out, const Dungeon *dungeon)
{
    /* Each symbol is escaped once, when it is first met. The longest is a control character. */
    struct {
        char bytes[7];
        unsigned char length;
    } escaped[UCHAR_MAX + 1] = {0};
    const TileMap *symbols = &dungeon->symbols;
    for (int32_t y = 0; y < symbols->height; y++) {
        const unsigned char *row = (const unsigned char *)tile_row(symbols, y);
        char *cursor = start_row(out, y, (size_t)symbols->width * sizeof *escaped);
        for (int32_t x = 0; x < symbols->width; x++) {
            char *bytes = escaped[row[x]].bytes;
            if (!escaped[row[x]].length) {
                char *end = put_json_characters(bytes, dungeon->symbol_texts[row[x]]);
                escaped[row[x]].length = (unsigned char)(end - bytes);
            }
            memcpy(cursor, &escaped[row[x]], sizeof *escaped);
            cursor += escaped[row[x]].length;
        }
        buffer_commit(out, put_text(cursor, "\""));
    }
}

static void write_tiles(Buffer *out, const DungeonSpec *spec, const Dungeon *dungeon)
{
    const TileMap *tiles = &dungeon->tiles;
    char *cursor = put_number(buffer_reserve(out, RECORD_BYTES), ",\"tiles\":{\"width\":", tiles->width);
    cursor = put_number(cursor, ",\"height\":", tiles->height);
    buffer_commit(out, put_text(cursor, ",\"rows\":["));
    size_t width = (size_t)tiles->width;
    for (int32_t y = 0; y < tiles->height && !spec->omit_tiles; y++) {
        buffer_commit(out, put_text(put_bytes(start_row(out, y, width), tile_row(tiles, y), width), "\""));
    }
    if (spec->version >= 2) {
        buffer_text(out, "],\"symbols\":[");
        if (dungeon->symbols.at && !spec->omit_tiles) {
            write_symbol_rows(out, dungeon);
        }
    }
    buffer_text(out, "]}");
}

void write_unclosed_dungeon(Buffer *out, const DungeonSpec *spec, const Dungeon *dungeon)
{
    buffer_reserve(out, expected_size(spec, dungeon));
    char *cursor =
        put_name(start_reply(out, spec->seed, spec->version), ",\"layout\":", layout_names[spec->layout]);
    cursor = put_number(cursor, ",\"floor\":", spec->floor);
    cursor = put_mark(put_text(cursor, ",\"entrance\":{"), dungeon->entrance);
    buffer_commit(out, put_mark(put_text(cursor, ",\"boss\":{"), dungeon->boss));
    write_grid(out, &dungeon->grid);

    buffer_text(out, ",\"rooms\":[");
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        buffer_commit(out, put_room(start_element(out, i), i, &dungeon->rooms.at[i], spec->version));
    }
    buffer_text(out, "],\"links\":[");
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        write_link(out, spec, i, &dungeon->links.at[i]);
    }
    buffer_text(out, "],\"keys\":[");
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        buffer_commit(out, put_key(start_element(out, i), spec, dungeon->keys.at[i]));
    }
    buffer_text(out, "]");
    if (spec->version >= 2) {
        write_solution(out, dungeon->solution);
        write_markers(out, dungeon);
    }

    write_tiles(out, spec, dungeon);
    write_furnishing(out, &dungeon->furnishing);
    buffer_text(out, ",\"decks\":[");
    for (int32_t i = 0; i < dungeon->decks.count; i++) {
        buffer_commit(out, start_element(out, i));
        write_deck(out, &dungeon->decks.at[i]);
    }
    buffer_text(out, "]");
}

void write_dungeon(Buffer *out, const DungeonSpec *spec, const Dungeon *dungeon)
{
    write_unclosed_dungeon(out, spec, dungeon);
    buffer_text(out, "}");
}
