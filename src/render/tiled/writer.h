/* Writes the layers, objects and properties of a Tiled map, in either syntax. */
#ifndef RENDER_TILED_WRITER_H
#define RENDER_TILED_WRITER_H

#include "render/tiled/syntax.h"

typedef struct {
    const DungeonSpec *spec;
    const Dungeon *dungeon;
    const TiledSyntax *syntax;
    Buffer *out;
    /* `depth`, which Phaser takes for a draw order, and `loot:gold`, which Godot drops */
    bool released_names;
    bool engine_names;       /* those that came later for the engines' sake; they follow the released ones */
    int32_t layers, objects; /* written so far */
} TiledWriter;

void tiled_number_property(const TiledWriter *writer, const char *name, PropertyType type, int32_t value);
void tiled_int_property(const TiledWriter *writer, const char *name, int32_t value);
void tiled_bool_property(const TiledWriter *writer, const char *name, bool value);
void tiled_string_property(const TiledWriter *writer, const char *name, const char *value);

/* Such as loot_gold. */
void tiled_count_property(const TiledWriter *writer, const char *prefix, const char *id, int32_t count);

void tiled_open_object_layer(TiledWriter *writer, const char *name, const char *color);
void tiled_close_object_layer(const TiledWriter *writer);

/* Leaves the object open for its properties. */
void tiled_open_object(TiledWriter *writer, const char *type, const char *name, Box box);

/* Godot's and Unity's importers make a solid body of any object that does not say otherwise. */
void tiled_close_object_as(const TiledWriter *writer, bool is_solid);

void tiled_close_object(const TiledWriter *writer);

#endif
