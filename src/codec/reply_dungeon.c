#include "codec/put.h"
#include "codec/replies.h"

/* Typical sizes, to allocate the reply once. */
enum { ROOM_BYTES = 260, LINK_BYTES = 110, CELL_BYTES = 4, PLACEMENT_BYTES = 90 };

static size_t expected_size(const DungeonSpec *spec, const Dungeon *dungeon)
{
    size_t tiles = spec->omit_tiles ? 0 : (size_t)(dungeon->tiles.width + 3) * (size_t)dungeon->tiles.height;
    return tiles + (size_t)dungeon->rooms.count * ROOM_BYTES + (size_t)dungeon->links.count * LINK_BYTES
           + (size_t)dungeon->grid.width * (size_t)dungeon->grid.height * CELL_BYTES
           + (size_t)dungeon->furnishing.placements.count * PLACEMENT_BYTES + RECORD_BYTES;
}

static char *put_mark(char *cursor, Mark mark)
{
    cursor = put_number(cursor, "\"room\":", mark.room);
    cursor = put_number(cursor, ",\"x\":", mark.tile.x);
    cursor = put_number(cursor, ",\"y\":", mark.tile.y);
    return put_text(cursor, "}");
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

static char *put_room(char *cursor, int32_t id, const Room *room)
{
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
    cursor = put_number(cursor, ",\"templateX\":", room->origin.x);
    cursor = put_number(cursor, ",\"templateY\":", room->origin.y);
    return put_text(put_center(put_box(cursor, room_box(room)), room_center(room)), "}");
}

static char *put_link(char *cursor, const Link *link)
{
    Point first = link->path.at[0];
    Point last = link->path.at[link->path.count - 1];
    cursor = put_number(cursor, "{\"from\":", link->from);
    cursor = put_number(cursor, ",\"to\":", link->to);
    cursor = link->secret ? put_text(cursor, ",\"secret\":true") : put_text(cursor, ",\"secret\":false");
    cursor = put_number(cursor, ",\"lock\":", link->lock);
    cursor = put_number(cursor, ",\"length\":", link->path.count);
    cursor = put_number(cursor, ",\"fromX\":", first.x);
    cursor = put_number(cursor, ",\"fromY\":", first.y);
    cursor = put_number(cursor, ",\"toX\":", last.x);
    cursor = put_number(cursor, ",\"toY\":", last.y);
    return put_text(cursor, "}");
}

static void write_tiles(Buffer *out, const TileMap *tiles, bool omit)
{
    char *cursor = put_number(buffer_reserve(out, RECORD_BYTES), ",\"tiles\":{\"width\":", tiles->width);
    cursor = put_number(cursor, ",\"height\":", tiles->height);
    buffer_commit(out, put_text(cursor, ",\"rows\":["));
    for (int32_t y = 0; y < tiles->height && !omit; y++) {
        cursor = buffer_reserve(out, (size_t)tiles->width + 3);
        cursor = y > 0 ? put_text(cursor, ",\"") : put_text(cursor, "\"");
        buffer_commit(out, put_text(put_bytes(cursor, tile_row(tiles, y), (size_t)tiles->width), "\""));
    }
    buffer_text(out, "]}");
}

void write_dungeon(Buffer *out, const DungeonSpec *spec, const Dungeon *dungeon)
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
        buffer_commit(out, put_room(start_element(out, i), i, &dungeon->rooms.at[i]));
    }
    buffer_text(out, "],\"links\":[");
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        buffer_commit(out, put_link(start_element(out, i), &dungeon->links.at[i]));
    }
    buffer_text(out, "],\"keys\":[");
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        cursor = put_number(start_element(out, i), "{\"lock\":", dungeon->keys.at[i].lock);
        buffer_commit(out, put_mark(put_text(cursor, ","), dungeon->keys.at[i].mark));
    }
    buffer_text(out, "]");

    write_tiles(out, &dungeon->tiles, spec->omit_tiles);
    write_furnishing(out, &dungeon->furnishing);
    buffer_text(out, ",\"decks\":[");
    for (int32_t i = 0; i < dungeon->decks.count; i++) {
        buffer_commit(out, start_element(out, i));
        write_deck(out, &dungeon->decks.at[i]);
    }
    buffer_text(out, "]}");
}
