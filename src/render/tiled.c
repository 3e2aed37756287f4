/* The map in Tiled's JSON format: one tile layer, and object layers for all that is not a tile. */
#include "codec/json_text.h"
#include "render/render.h"

enum { TILE_PIXELS = 16 };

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
};

typedef struct {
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

static void write_tileset(Buffer *out)
{
    buffer_printf(out,
                  "{\"firstgid\":1,\"name\":\"dungeond\",\"image\":\"dungeond-tiles.png\",\"imagewidth\":%d,"
                  "\"imageheight\":%d,\"tilewidth\":%d,\"tileheight\":%d,\"tilecount\":%d,\"columns\":%d,"
                  "\"margin\":0,\"spacing\":0,\"tiles\":[",
                  COUNT_OF(tileset) * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS, TILE_PIXELS, COUNT_OF(tileset),
                  COUNT_OF(tileset));
    for (int32_t i = 0; i < COUNT_OF(tileset); i++) {
        write_comma_unless_first(out);
        buffer_printf(out, "{\"id\":%d,\"type\":\"%s\",\"properties\":[", i, tileset[i].type);
        bool_property(out, "collides", tileset[i].collides);
        close_element(out);
    }
    close_element(out);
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
    for (int32_t y = 0; y < tiles->height; y++) {
        const char *row = tile_row(tiles, y);
        *cursor++ = '\n';
        for (int32_t x = 0; x < tiles->width; x++) {
            *cursor++ = (char)('0' + gid_of_tile[(unsigned char)row[x]]);
            *cursor++ = ',';
        }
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
        close_element(out);
    }
    close_element(out);
}

/* NULL for a tile that is no door. */
static const char *door_type(int tile)
{
    for (int32_t i = 0; i < COUNT_OF(tileset) && tile != TILE_CORRIDOR; i++) {
        if (tileset[i].tile == tile) {
            return tileset[i].type;
        }
    }
    return NULL;
}

static void write_doors(Writer *writer)
{
    Buffer *out = writer->out;
    open_object_layer(writer, "doors", "#c98440");
    for (int32_t i = 0; i < writer->dungeon->links.count; i++) {
        const Link *link = &writer->dungeon->links.at[i];
        job_spend(out->job, link->path.count);
        for (int32_t step = 0; step < link->path.count; step++) {
            Point at = link->path.at[step];
            const char *type = door_type(tile_at(&writer->dungeon->tiles, at));
            if (type) {
                open_object(writer, type, "", (Box){at.x, at.y, 1, 1});
                int_property(out, "from", link->from);
                int_property(out, "to", link->to);
                int_property(out, "lock", link->lock);
                close_element(out);
            }
        }
    }
    close_element(out);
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
    close_element(writer->out);
}

static void write_marks(Writer *writer)
{
    const Dungeon *dungeon = writer->dungeon;
    open_object_layer(writer, "marks", "#e5484d");
    write_mark(writer, "entrance", dungeon->entrance, 0);
    write_mark(writer, "boss", dungeon->boss, 0);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        write_mark(writer, "key", dungeon->keys.at[i].mark, i + 1);
    }
    close_element(writer->out);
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
    buffer_text(out, "],\n\"tilesets\":[");
    write_tileset(out);
    buffer_text(out, "],\n\"layers\":[");
    Writer writer = {.dungeon = dungeon, .out = out};
    write_tile_layer(&writer);
    write_rooms(&writer);
    write_doors(&writer);
    write_items(&writer);
    write_marks(&writer);
    buffer_printf(out, "],\n\"nextlayerid\":%d,\"nextobjectid\":%d}\n", writer.layers + 1,
                  writer.objects + 1);
}
