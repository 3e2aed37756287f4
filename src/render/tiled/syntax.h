/* The two ways to spell a Tiled map. map.c says what the map holds, through one of these. */
#ifndef RENDER_TILED_SYNTAX_H
#define RENDER_TILED_SYNTAX_H

#include "base/buffer.h"
#include "level/dungeon.h"

#define TILED_FORMAT_VERSION "1.8"
#define TILED_BACKGROUND "#14161f"
#define TILESET_NAME "dungeond"
#define TILESET_IMAGE "dungeond-tiles.png"

enum { TILE_PIXELS = 16, TILESET_COLUMNS = 6 };

/* The most that the opening of an object, or a property, takes apart from its texts. */
enum { OBJECT_SYNTAX_BYTES = 256, PROPERTY_SYNTAX_BYTES = 64 };

typedef enum { PROPERTY_INT, PROPERTY_BOOL, PROPERTY_STRING, PROPERTY_OBJECT } PropertyType;

static inline const char *property_type_name(PropertyType type)
{
    static const char *const names[] = {"int", "bool", "string", "object"};
    return names[type];
}

/*
 * The map comes first in `out`. Its properties follow its opening, then its tileset, then its layers. A tile
 * and an object hold only properties, and the tile layer holds its numbers with commas between them.
 */
typedef struct {
    void (*open_map)(Buffer *out, const TileMap *tiles);
    void (*open_tileset)(Buffer *out, int32_t rows);
    void (*open_tile)(Buffer *out, int32_t id, const char *type);
    void (*open_tile_layer)(Buffer *out, int32_t id, const char *name, const TileMap *tiles);
    void (*open_object_layer)(Buffer *out, int32_t id, const char *name, const char *color);
    void (*open_object)(Buffer *out, int32_t id, const char *type, const char *name, Box pixels);
    /* `value` is the text of a string, and any other value as JSON spells it. */
    void (*property)(Buffer *out, const char *name, PropertyType type, const char *value);
    /* A tile that collides gets a collision shape that fills it. */
    void (*close_tile)(Buffer *out, bool collides);
    void (*close_map)(Buffer *out, int32_t next_layer_id, int32_t next_object_id);
    const char *tileset_end, *tile_layer_end, *object_layer_end, *object_end;
    /* A last property for Unity, which reads only XML. Godot would complain of its name. */
    const char *unity_trigger;
} TiledSyntax;

extern const TiledSyntax tiled_json_syntax, tiled_xml_syntax;

#endif
