/* A Tiled map as XML, a .tmx file. */
#include "render/tiled/syntax.h"

#include <stdio.h>

#define MAP_START "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"" TILED_FORMAT_VERSION "\""

/* The most that a byte of text becomes. */
enum { ESCAPE_BYTES = 6 };

/* A parser would turn a bare tab or line break in an attribute into a space. */
static const char *const references['>' + 1] = {
    ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;", ['"'] = "&quot;",
    ['&'] = "&amp;", ['<'] = "&lt;",   ['>'] = "&gt;",
};

/* XML cannot hold the other C0 controls, U+FFFE or U+FFFF even as references, so they are spelled \u001b. */
static char *put_attribute_text(char *cursor, const char *text)
{
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < COUNT_OF(references) && references[*byte]) {
            cursor = put_text(cursor, references[*byte]);
        } else if (*byte < ' ') {
            cursor += snprintf(cursor, ESCAPE_BYTES + 1, "\\u%04x", *byte);
        } else if (byte[0] == 0xef && byte[1] == 0xbf && byte[2] >= 0xbe) {
            byte += 2;
            cursor = put_text(cursor, *byte == 0xbe ? "\\ufffe" : "\\uffff");
        } else {
            *cursor++ = (char)*byte;
        }
    }
    return cursor;
}

static void open_map(Buffer *out, const TileMap *tiles)
{
    buffer_printf(out,
                  MAP_START " orientation=\"orthogonal\" renderorder=\"right-down\" infinite=\"0\""
                            " backgroundcolor=\"" TILED_BACKGROUND "\" width=\"%d\" height=\"%d\""
                            " tilewidth=\"%d\" tileheight=\"%d\">\n<properties>",
                  tiles->width, tiles->height, TILE_PIXELS, TILE_PIXELS);
}

static void open_tileset(Buffer *out, int32_t rows)
{
    buffer_printf(out,
                  "</properties>\n<tileset firstgid=\"1\" name=\"" TILESET_NAME "\" tilewidth=\"%d\""
                  " tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n"
                  "<image source=\"" TILESET_IMAGE "\" width=\"%d\" height=\"%d\"/>",
                  TILE_PIXELS, TILE_PIXELS, rows * TILESET_COLUMNS, TILESET_COLUMNS,
                  TILESET_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS);
}

static void open_tile(Buffer *out, int32_t id, const char *type)
{
    buffer_printf(out, "\n<tile id=\"%d\" type=\"%s\"><properties>", id, type);
}

static void open_tile_layer(Buffer *out, int32_t id, const char *name, const TileMap *tiles)
{
    buffer_printf(out, "\n<layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n<data encoding=\"csv\">",
                  id, name, tiles->width, tiles->height);
}

static void open_object_layer(Buffer *out, int32_t id, const char *name, const char *color)
{
    buffer_printf(out, "\n<objectgroup id=\"%d\" name=\"%s\" color=\"%s\" draworder=\"index\">", id, name,
                  color);
}

static void open_object(Buffer *out, int32_t id, const char *type, const char *name, Box pixels)
{
    char *cursor = buffer_reserve(out, OBJECT_SYNTAX_BYTES + strlen(type) + ESCAPE_BYTES * strlen(name));
    cursor = put_int(put_text(cursor, "\n<object id=\""), id);
    cursor = put_text(put_text(cursor, "\" type=\""), type);
    cursor = put_attribute_text(put_text(cursor, "\" name=\""), name);
    cursor = put_int(put_text(cursor, "\" x=\""), pixels.x);
    cursor = put_int(put_text(cursor, "\" y=\""), pixels.y);
    cursor = put_int(put_text(cursor, "\" width=\""), pixels.width);
    cursor = put_int(put_text(cursor, "\" height=\""), pixels.height);
    buffer_commit(out, put_text(cursor, "\"><properties>"));
}

static void property(Buffer *out, const char *name, PropertyType type, const char *value)
{
    char *cursor = buffer_reserve(out, PROPERTY_SYNTAX_BYTES + ESCAPE_BYTES * (strlen(name) + strlen(value)));
    cursor = put_attribute_text(put_text(cursor, "<property name=\""), name);
    cursor = put_text(put_text(cursor, "\" type=\""), property_type_name(type));
    cursor = put_attribute_text(put_text(cursor, "\" value=\""), value);
    buffer_commit(out, put_text(cursor, "\"/>"));
}

static void close_tile(Buffer *out, bool collides)
{
    buffer_text(out, "</properties>");
    if (collides) {
        buffer_printf(out,
                      "<objectgroup draworder=\"index\">"
                      "<object id=\"1\" x=\"0\" y=\"0\" width=\"%d\" height=\"%d\"/></objectgroup>",
                      TILE_PIXELS, TILE_PIXELS);
    }
    buffer_text(out, "</tile>");
}

/* The next ids are known last, and belong in the first tag. */
static void close_map(Buffer *out, int32_t next_layer_id, int32_t next_object_id)
{
    buffer_text(out, "\n</map>\n");
    const char *ids =
        job_format(out->job, " nextlayerid=\"%d\" nextobjectid=\"%d\"", next_layer_id, next_object_id);
    size_t length = strlen(ids);
    char *end = buffer_reserve(out, length);
    char *place = out->bytes + strlen(MAP_START);
    memmove(place + length, place, (size_t)(end - place));
    put_bytes(place, ids, length);
    buffer_commit(out, end + length);
}

const TiledSyntax tiled_xml_syntax = {
    .open_map = open_map,
    .open_tileset = open_tileset,
    .open_tile = open_tile,
    .open_tile_layer = open_tile_layer,
    .open_object_layer = open_object_layer,
    .open_object = open_object,
    .property = property,
    .close_tile = close_tile,
    .close_map = close_map,
    .tileset_end = "\n</tileset>",
    .tile_layer_end = "\n</data>\n</layer>",
    .object_layer_end = "\n</objectgroup>",
    .object_end = "</properties></object>",
    .unity_trigger = "<property name=\"unity:IsTrigger\" type=\"bool\" value=\"true\"/>",
};
