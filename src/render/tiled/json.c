/* A Tiled map as JSON, a .tmj file. */
#include "codec/json_text.h"
#include "render/tiled/syntax.h"

#define SHOWN_AT_ORIGIN "\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true"

static void write_comma_unless_first(Buffer *out)
{
    if (out->bytes[out->length - 1] != '[') {
        buffer_text(out, ",");
    }
}

static void open_map(Buffer *out, const TileMap *tiles)
{
    buffer_printf(out,
                  "{\"type\":\"map\",\"version\":\"" TILED_FORMAT_VERSION "\",\"orientation\":\"orthogonal\","
                  "\"renderorder\":\"right-down\",\"infinite\":false,"
                  "\"backgroundcolor\":\"" TILED_BACKGROUND "\",\"width\":%d,\"height\":%d,"
                  "\"tilewidth\":%d,\"tileheight\":%d,\n\"properties\":[",
                  tiles->width, tiles->height, TILE_PIXELS, TILE_PIXELS);
}

static void open_tileset(Buffer *out, int32_t rows)
{
    buffer_printf(out,
                  "],\n\"tilesets\":[{\"firstgid\":1,\"name\":\"" TILESET_NAME "\","
                  "\"image\":\"" TILESET_IMAGE "\",\"imagewidth\":%d,\"imageheight\":%d,"
                  "\"tilewidth\":%d,\"tileheight\":%d,\"tilecount\":%d,\"columns\":%d,"
                  "\"margin\":0,\"spacing\":0,\"tiles\":[",
                  TILESET_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS,
                  rows * TILESET_COLUMNS, TILESET_COLUMNS);
}

static void open_tile(Buffer *out, int32_t id, const char *type)
{
    write_comma_unless_first(out);
    buffer_printf(out, "{\"id\":%d,\"type\":\"%s\",\"properties\":[", id, type);
}

static void open_layer(Buffer *out, int32_t id, const char *type, const char *name)
{
    write_comma_unless_first(out);
    buffer_printf(out, "\n{\"id\":%d,\"type\":\"%s\",\"name\":\"%s\"," SHOWN_AT_ORIGIN ",", id, type, name);
}

static void open_tile_layer(Buffer *out, int32_t id, const char *name, const TileMap *tiles)
{
    open_layer(out, id, "tilelayer", name);
    buffer_printf(out, "\"width\":%d,\"height\":%d,\"data\":[", tiles->width, tiles->height);
}

static void open_object_layer(Buffer *out, int32_t id, const char *name, const char *color)
{
    open_layer(out, id, "objectgroup", name);
    buffer_printf(out, "\"color\":\"%s\",\"draworder\":\"index\",\"objects\":[", color);
}

static void open_object(Buffer *out, int32_t id, const char *type, const char *name, Box pixels)
{
    write_comma_unless_first(out);
    char *cursor = buffer_reserve(out, OBJECT_SYNTAX_BYTES + strlen(type) + JSON_STRING_BYTES(strlen(name)));
    cursor = put_int(put_text(cursor, "\n{\"id\":"), id);
    cursor = put_text(put_text(cursor, ",\"type\":\""), type);
    cursor = put_json_string(put_text(cursor, "\",\"name\":"), name);
    cursor = put_int(put_text(cursor, ",\"x\":"), pixels.x);
    cursor = put_int(put_text(cursor, ",\"y\":"), pixels.y);
    cursor = put_int(put_text(cursor, ",\"width\":"), pixels.width);
    cursor = put_int(put_text(cursor, ",\"height\":"), pixels.height);
    buffer_commit(out, put_text(cursor, ",\"rotation\":0,\"visible\":true,\"properties\":["));
}

static void property(Buffer *out, const char *name, PropertyType type, const char *value)
{
    write_comma_unless_first(out);
    char *cursor =
        buffer_reserve(out, PROPERTY_SYNTAX_BYTES + JSON_STRING_BYTES(strlen(name) + strlen(value)));
    cursor = put_json_string(put_text(cursor, "{\"name\":"), name);
    cursor = put_text(put_text(cursor, ",\"type\":\""), property_type_name(type));
    cursor = put_text(cursor, "\",\"value\":");
    cursor = type == PROPERTY_STRING ? put_json_string(cursor, value) : put_text(cursor, value);
    buffer_commit(out, put_text(cursor, "}"));
}

static void close_tile(Buffer *out, bool collides)
{
    buffer_text(out, "]");
    if (collides) {
        buffer_printf(out,
                      ",\"objectgroup\":{\"type\":\"objectgroup\",\"name\":\"\"," SHOWN_AT_ORIGIN
                      ",\"draworder\":\"index\",\"objects\":[{\"id\":1,\"type\":\"\",\"name\":\"\",\"x\":0,"
                      "\"y\":0,\"width\":%d,\"height\":%d,\"rotation\":0,\"visible\":true}]}",
                      TILE_PIXELS, TILE_PIXELS);
    }
    buffer_text(out, "}");
}

static void close_map(Buffer *out, int32_t next_layer_id, int32_t next_object_id)
{
    buffer_printf(out, "],\n\"nextlayerid\":%d,\"nextobjectid\":%d}\n", next_layer_id, next_object_id);
}

const TiledSyntax tiled_json_syntax = {
    .open_map = open_map,
    .open_tileset = open_tileset,
    .open_tile = open_tile,
    .open_tile_layer = open_tile_layer,
    .open_object_layer = open_object_layer,
    .open_object = open_object,
    .property = property,
    .close_tile = close_tile,
    .close_map = close_map,
    .tileset_end = "]}],\n\"layers\":[",
    .tile_layer_end = "]}",
    .object_layer_end = "]}",
    .object_end = "]}",
    .unity_trigger = "",
};
