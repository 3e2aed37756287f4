#include "render/tiled/writer.h"

#include "render/tiled/identifier.h"

static void write_property(const TiledWriter *writer, const char *name, PropertyType type, const char *value)
{
    job_spend(writer->out->job, 16);
    writer->syntax->property(writer->out, name, type, value);
}

void tiled_number_property(const TiledWriter *writer, const char *name, PropertyType type, int32_t value)
{
    char digits[NUMBER_BYTES + 1];
    *put_int(digits, value) = '\0';
    write_property(writer, name, type, digits);
}

void tiled_int_property(const TiledWriter *writer, const char *name, int32_t value)
{
    tiled_number_property(writer, name, PROPERTY_INT, value);
}

void tiled_bool_property(const TiledWriter *writer, const char *name, bool value)
{
    write_property(writer, name, PROPERTY_BOOL, value ? "true" : "false");
}

void tiled_string_property(const TiledWriter *writer, const char *name, const char *value)
{
    write_property(writer, name, PROPERTY_STRING, value);
}

void tiled_count_property(const TiledWriter *writer, const char *prefix, const char *id, int32_t count)
{
    Job *job = writer->out->job;
    ArenaMark mark = job_mark(job);
    tiled_int_property(writer, identifier_for(job, prefix, id), count);
    job_release(job, mark);
}

void tiled_open_object_layer(TiledWriter *writer, const char *name, const char *color)
{
    writer->syntax->open_object_layer(writer->out, ++writer->layers, name, color);
}

void tiled_close_object_layer(const TiledWriter *writer)
{
    buffer_text(writer->out, writer->syntax->object_layer_end);
}

void tiled_open_object(TiledWriter *writer, const char *type, const char *name, Box box)
{
    Box pixels = {box.x * TILE_PIXELS, box.y * TILE_PIXELS, box.width * TILE_PIXELS,
                  box.height * TILE_PIXELS};
    job_spend(writer->out->job, 16);
    writer->syntax->open_object(writer->out, ++writer->objects, type, name, pixels);
}

void tiled_close_object_as(const TiledWriter *writer, bool is_solid)
{
    if (writer->engine_names) {
        tiled_string_property(writer, "godot_node_type", is_solid ? "staticbody" : "area");
    }
    buffer_text(writer->out, is_solid ? "" : writer->syntax->unity_trigger);
    buffer_text(writer->out, writer->syntax->object_end);
}

void tiled_close_object(const TiledWriter *writer)
{
    tiled_close_object_as(writer, false);
}
