/* The map in Tiled's JSON format: one tile layer, and object layers for all that is not a tile. */
#include "codec/json_text.h"
#include "render/doors.h"
#include "render/ground.h"
#include "render/render.h"

/* Version 1 has the first row of the tileset. Terrain is floor in a level's tiles, and has a tile here alone.
 */
enum { TILE_PIXELS = 16, TILESET_COLUMNS = 6, TERRAIN_GID = 8 };

/* In the order of tileset/dungeond-tiles.png. */
static const struct {
    const char *type;
    char tile;
    bool collides;
} tileset[] = {
    {"wall", TILE_WALL, true},
    {"floor", TILE_FLOOR, false},
    {"corridor", TILE_CORRIDOR, false},
    {"door", TILE_DOOR, false},
    {"secretDoor", TILE_SECRET_DOOR, false},
    {"lockedDoor", TILE_LOCKED_DOOR, true},
    {"solid", TILE_SOLID, true},
    [TERRAIN_GID - 1] = {"terrain", 0, false},
};

typedef struct {
    const DungeonSpec *spec;
    const Dungeon *dungeon;
    Buffer *out;
    int32_t layers, objects; /* written so far */
} Writer;

static void write_comma_unless_first(Buffer *out)
{
    if (out->bytes[out->length - 1] != '[') {
        buffer_text(out, ",");
    }
}

static void open_property(Buffer *out, const char *name, const char *type)
{
    job_spend(out->job, 16);
    write_comma_unless_first(out);
    buffer_text(out, "{\"name\":");
    write_json_string(out, name);
    buffer_text(out, ",\"type\":\"");
    buffer_text(out, type);
    buffer_text(out, "\",\"value\":");
}

static void int_property(Buffer *out, const char *name, int32_t value)
{
    open_property(out, name, "int");
    buffer_int(out, value);
    buffer_text(out, "}");
}

static void bool_property(Buffer *out, const char *name, bool value)
{
    open_property(out, name, "bool");
    buffer_text(out, value ? "true}" : "false}");
}

static void string_property(Buffer *out, const char *name, const char *value)
{
    open_property(out, name, "string");
    write_json_string(out, value);
    buffer_text(out, "}");
}

/* Ends the array that a layer or an object was left in, and the layer or object with it. */
static void close_element(Buffer *out)
{
    buffer_text(out, "]}");
}

static void open_layer(Writer *writer, const char *type, const char *name)
{
    write_comma_unless_first(writer->out);
    buffer_printf(
        writer->out,
        "\n{\"id\":%d,\"type\":\"%s\",\"name\":\"%s\",\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true,",
        ++writer->layers, type, name);
}

static void open_object_layer(Writer *writer, const char *name, const char *color)
{
    open_layer(writer, "objectgroup", name);
    buffer_printf(writer->out, "\"color\":\"%s\",\"draworder\":\"index\",\"objects\":[", color);
}

/* Leaves the object open for its properties. */
static void open_object(Writer *writer, const char *type, const char *name, Box box)
{
    Buffer *out = writer->out;
    write_comma_unless_first(out);
    buffer_printf(out, "\n{\"id\":%d,\"type\":\"%s\",\"name\":", ++writer->objects, type);
    write_json_string(out, name);
    buffer_printf(
        out, ",\"x\":%d,\"y\":%d,\"width\":%d,\"height\":%d,\"rotation\":0,\"visible\":true,\"properties\":[",
        box.x * TILE_PIXELS, box.y * TILE_PIXELS, box.width * TILE_PIXELS, box.height * TILE_PIXELS);
}

static void write_tileset(Buffer *out, int32_t version)
{
    int32_t rows = version == 1 ? 1 : 2;
    buffer_printf(out,
                  "{\"firstgid\":1,\"name\":\"dungeond\",\"image\":\"dungeond-tiles.png\",\"imagewidth\":%d,"
                  "\"imageheight\":%d,\"tilewidth\":%d,\"tileheight\":%d,\"tilecount\":%d,\"columns\":%d,"
                  "\"margin\":0,\"spacing\":0,\"tiles\":[",
                  TILESET_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS,
                  rows * TILESET_COLUMNS, TILESET_COLUMNS);
    for (int32_t i = 0; i < min32(COUNT_OF(tileset), rows * TILESET_COLUMNS); i++) {
        write_comma_unless_first(out);
        buffer_printf(out, "{\"id\":%d,\"type\":\"%s\",\"properties\":[", i, tileset[i].type);
        bool_property(out, "collides", tileset[i].collides);
        close_element(out);
    }
    close_element(out);
}

/* `data` has a line for each row: its break, and a digit and a comma for each tile. */
static void mark_terrain(Job *job, const Dungeon *dungeon, const Room *room, char *data)
{
    const TileMap *tiles = &room->shape->tiles;
    size_t line = 2 * (size_t)dungeon->tiles.width + 1;
    job_spend(job, tiles->width * tiles->height);
    for (int32_t i = 0; i < tiles->width * tiles->height; i++) {
        Point tile = {i % tiles->width, i / tiles->width};
        if (is_terrain(dungeon, ground_at(dungeon, room, tile))) {
            Point at = point_sum(room->origin, tile);
            data[(size_t)at.y * line + 1 + 2 * (size_t)at.x] = '0' + TERRAIN_GID;
        }
    }
}

static void write_tile_layer(Writer *writer)
{
    const TileMap *tiles = &writer->dungeon->tiles;
    Buffer *out = writer->out;
    int gid_of_tile[INT8_MAX] = {0};
    for (int32_t i = 0; i < COUNT_OF(tileset); i++) {
        gid_of_tile[(unsigned char)tileset[i].tile] = i + 1;
    }
    open_layer(writer, "tilelayer", "tiles");
    buffer_printf(out, "\"width\":%d,\"height\":%d,\"data\":[", tiles->width, tiles->height);
    job_spend(out->job, (int64_t)tiles->width * tiles->height / 4);
    char *cursor = buffer_reserve(out, (2 * (size_t)tiles->width + 1) * (size_t)tiles->height);
    char *data = cursor;
    for (int32_t y = 0; y < tiles->height; y++) {
        const char *row = tile_row(tiles, y);
        *cursor++ = '\n';
        for (int32_t x = 0; x < tiles->width; x++) {
            *cursor++ = (char)('0' + gid_of_tile[(unsigned char)row[x]]);
            *cursor++ = ',';
        }
    }
    for (int32_t i = 0; writer->dungeon->legend && i < writer->dungeon->rooms.count; i++) {
        mark_terrain(out->job, writer->dungeon, &writer->dungeon->rooms.at[i], data);
    }
    buffer_commit(out, cursor - 1); /* without the last comma */
    close_element(out);
}

static void write_rooms(Writer *writer)
{
    Buffer *out = writer->out;
    open_object_layer(writer, "rooms", "#5aa9e6");
    for (int32_t i = 0; i < writer->dungeon->rooms.count; i++) {
        const Room *room = &writer->dungeon->rooms.at[i];
        open_object(writer, "room", room->name, room_box(room));
        int_property(out, "room", i);
        string_property(out, "roomType", room->type);
        int_property(out, "depth", room->depth);
        if (room->shape->source) {
            string_property(out, "template", room->shape->source->id);
            int_property(out, "templateRotation", room->shape->rotation);
        }
        if (writer->spec->version >= 2) {
            int_property(out, "zone", room->zone);
            bool_property(out, "templateMirrored", room->shape->mirrored);
        }
        close_element(out);
    }
    close_element(out);
}

static const char *door_type(int tile)
{
    int32_t index = 0;
    while (tileset[index].tile != tile) {
        index++;
    }
    return tileset[index].type;
}

/* A key type that is needed several times has one property, with that count. */
static void write_needs(const Writer *writer, IntList needs)
{
    Job *job = writer->out->job;
    ArenaMark mark = job_mark(job);
    job_spend(job, (int64_t)needs.count * needs.count);
    for (int32_t i = 0; i < needs.count; i++) {
        int32_t earlier = 0;
        int32_t count = 0;
        for (int32_t k = 0; k < needs.count; k++) {
            earlier += k < i && needs.at[k] == needs.at[i];
            count += needs.at[k] == needs.at[i];
        }
        if (earlier == 0) {
            int_property(writer->out, job_format(job, "needs:%s", writer->spec->key_types.at[needs.at[i]].id),
                         count);
        }
    }
    job_release(job, mark);
}

static void write_link_properties(const Writer *writer, int32_t index)
{
    const Link *link = &writer->dungeon->links.at[index];
    Buffer *out = writer->out;
    int_property(out, "from", link->from);
    int_property(out, "to", link->to);
    int_property(out, "lock", link->lock);
    if (writer->spec->version >= 2) {
        int_property(out, "link", index);
        bool_property(out, "secret", link->secret);
        bool_property(out, "oneWay", link->one_way);
        bool_property(out, "shortcut", link->shortcut);
        write_needs(writer, link->needs);
    }
}

static void write_doors(Writer *writer)
{
    const DoorList *doors = doors_find(writer->out->job, writer->spec, writer->dungeon);
    open_object_layer(writer, "doors", "#c98440");
    for (int32_t i = 0; i < writer->dungeon->links.count; i++) {
        for (int32_t k = 0; k < doors[i].count; k++) {
            const Door *door = &doors[i].at[k];
            open_object(writer, door_type(door->tile), "", door->box);
            write_link_properties(writer, i);
            if (writer->spec->version >= 2) {
                string_property(writer->out, "heading", heading_name(door->heading));
            }
            close_element(writer->out);
        }
    }
    close_element(writer->out);
}

static void write_items(Writer *writer)
{
    const Furnishing *furnishing = &writer->dungeon->furnishing;
    Buffer *out = writer->out;
    open_object_layer(writer, "items", "#2f9e55");
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        const Placement *placement = &furnishing->placements.at[i];
        const ItemSpec *item = &furnishing->items.at[placement->item];
        open_object(writer, "item", item->id, placement->box);
        int_property(out, "room", placement->room);
        bool_property(out, "walkable", item->walkable);
        if (item->rotate) {
            int_property(out, "itemRotation", placement->rotation);
        }
        if (placement->room == NONE) {
            int_property(out, "link", placement->link);
        }
        ArenaMark mark = job_mark(out->job);
        for (int32_t k = 0; k < placement->loot.count; k++) {
            const Stack *stack = &placement->loot.at[k];
            int_property(out, job_format(out->job, "loot:%s", stack->id), stack->count);
        }
        job_release(out->job, mark);
        close_element(out);
    }
    close_element(out);
}

/* `lock` is 0 for a mark that is no key. */
static void write_mark(Writer *writer, const char *type, Mark mark, int32_t lock)
{
    open_object(writer, type, type, (Box){mark.tile.x, mark.tile.y, 1, 1});
    int_property(writer->out, "room", mark.room);
    if (lock) {
        int_property(writer->out, "lock", lock);
    }
    if (lock && writer->spec->version >= 2) {
        const KeyTypeSpec *key_type = &writer->spec->key_types.at[lock - 1];
        string_property(writer->out, "keyType", key_type->id);
        bool_property(writer->out, "consumed", key_type->consumed);
    }
    close_element(writer->out);
}

static void write_marks(Writer *writer)
{
    const Dungeon *dungeon = writer->dungeon;
    open_object_layer(writer, "marks", "#e5484d");
    write_mark(writer, "entrance", dungeon->entrance, 0);
    write_mark(writer, "boss", dungeon->boss, 0);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        write_mark(writer, "key", dungeon->keys.at[i].mark, dungeon->keys.at[i].lock);
    }
    if (dungeon->exit.room != NONE) {
        write_mark(writer, "exit", dungeon->exit, 0);
    }
    close_element(writer->out);
}

static void write_warps(Writer *writer)
{
    open_object_layer(writer, "warps", "#22b8cf");
    for (int32_t i = 0; i < writer->dungeon->links.count; i++) {
        const Link *link = &writer->dungeon->links.at[i];
        for (int32_t end = 0; link->warp && end < 2; end++) {
            open_object(writer, "warp", "", link->doorways[end]);
            write_link_properties(writer, i);
            int_property(writer->out, "room", end ? link->to : link->from);
            open_property(writer->out, "target", "object");
            buffer_printf(writer->out, "%d}", writer->objects + (end ? -1 : 1));
            close_element(writer->out);
        }
    }
    close_element(writer->out);
}

static void write_markers(Writer *writer)
{
    open_object_layer(writer, "markers", "#ffc629");
    for (int32_t id = 0; id < writer->dungeon->rooms.count; id++) {
        const Room *room = &writer->dungeon->rooms.at[id];
        for (int32_t i = 0; i < room->shape->markers.count; i++) {
            const RoomMarker *marker = &room->shape->markers.at[i];
            Point at = point_sum(room->origin, marker->tile);
            open_object(writer, "marker", marker->name, (Box){at.x, at.y, 1, 1});
            int_property(writer->out, "room", id);
            close_element(writer->out);
        }
    }
    close_element(writer->out);
}

static void write_mission_properties(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    open_property(out, "solution", "string");
    buffer_text(out, "\"");
    for (int32_t i = 0; i < dungeon->solution.count; i++) {
        buffer_text(out, i > 0 ? "," : "");
        buffer_int(out, dungeon->solution.at[i]);
    }
    buffer_text(out, "\"}");
    for (int32_t i = 0; i < spec->key_types.count; i++) {
        if (spec->key_types.at[i].held > 0) {
            int_property(out, job_format(out->job, "held:%s", spec->key_types.at[i].id),
                         spec->key_types.at[i].held);
        }
    }
}

void render_tiled(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    buffer_printf(
        out,
        "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\",\"renderorder\":\"right-down\","
        "\"infinite\":false,\"backgroundcolor\":\"#14161f\",\"width\":%d,\"height\":%d,"
        "\"tilewidth\":%d,\"tileheight\":%d,\n\"properties\":[",
        dungeon->tiles.width, dungeon->tiles.height, TILE_PIXELS, TILE_PIXELS);
    string_property(out, "seed", spec->seed);
    int_property(out, "version", spec->version);
    string_property(out, "layout", layout_names[spec->layout]);
    int_property(out, "floor", spec->floor);
    if (spec->version >= 2) {
        write_mission_properties(spec, dungeon, out);
    }
    buffer_text(out, "],\n\"tilesets\":[");
    write_tileset(out, spec->version);
    buffer_text(out, "],\n\"layers\":[");
    Writer writer = {.spec = spec, .dungeon = dungeon, .out = out};
    write_tile_layer(&writer);
    write_rooms(&writer);
    write_doors(&writer);
    write_items(&writer);
    write_marks(&writer);
    if (spec->version >= 2) {
        write_warps(&writer);
        write_markers(&writer);
    }
    buffer_printf(out, "],\n\"nextlayerid\":%d,\"nextobjectid\":%d}\n", writer.layers + 1,
                  writer.objects + 1);
}
