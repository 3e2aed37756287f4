#include "import/tiled/map.h"

#include "codec/letters.h"
#include "import/room_fields.h"
#include "import/tiled/canvas.h"
#include "import/tiled/layer_data.h"
#include "import/tiled/objects.h"
#include "import/tiled/values.h"

/* What a layer's tiles are if they do not say: by its class, or by a name such as "Walls". Or NULL. */
static const MapTile *tile_of_layer(Importer *importer, const json_t *layer, const MapTile *of_group)
{
    Job *job = importer->job;
    const char *name = text_excerpt(job, text_trimmed(job, tiled_text(layer, "name")));
    int length = (int)strlen(name);
    bool is_plural = length > 1 && ascii_lower(name[length - 1]) == 's';
    Meaning meaning;
    if (!meaning_of_class(importer, tiled_text(layer, "class"), &meaning)
        && !meaning_of_class(importer, name, &meaning)
        && !(is_plural && meaning_of_class(importer, job_format(job, "%.*s", length - 1, name), &meaning))) {
        return of_group;
    }
    MapTile *tile = JOB_ARRAY(job, MapTile, 1);
    *tile = (MapTile){TILE_MEANT, meaning, name, "", ""};
    return tile;
}

/* A tile of the class "pit" must not become floor because its layer is named so. */
static bool yields_to_layer(const MapTile *tile, const MapTile *of_layer)
{
    bool is_walkable =
        of_layer->meaning.spec.tile == DRAWN_FLOOR || of_layer->meaning.spec.tile == DRAWN_TERRAIN;
    return !*tile->meaning.spec.marker
           && (tile->certainty == TILE_NO_CLASS || (tile->certainty == TILE_UNKNOWN_CLASS && !is_walkable));
}

/* Room for `count` gids, which the next block takes over. */
static int32_t *gid_buffer(Importer *importer, int32_t count)
{
    if (!importer->gids.at || count > importer->gids.count) {
        importer->gids.count = 2 * count;
        importer->gids.at = JOB_ARRAY(importer->job, int32_t, importer->gids.count);
    }
    return importer->gids.at;
}

/* A block is a whole layer, or a chunk of one. */
static bool paint_block(Importer *importer, const LayerSetting *setting, const json_t *layer,
                        const json_t *block, const MapTile *fallback)
{
    int32_t width = (int32_t)tiled_number(importer, block, "width");
    int32_t height = (int32_t)tiled_number(importer, block, "height");
    if (width < 0 || height < 0 || (int64_t)width * height > LIMIT_LAYER_TILES) {
        return import_refuse(importer, "This is %d by %d tiles, and the layer size limit is %d tiles in all.",
                             width, height, LIMIT_LAYER_TILES);
    }
    Point corner = tile_under(setting, (Pixels){setting->tile_size.x / 2, setting->tile_size.y / 2});
    corner.x += (int32_t)tiled_number(importer, block, "x");
    corner.y += (int32_t)tiled_number(importer, block, "y");
    int32_t count = width * height;
    job_spend(importer->job, 2 * (int64_t)count);
    int32_t *gids = gid_buffer(importer, count);
    if (!layer_data_decode(importer, layer, json_object_get(block, "data"), count, gids)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        if (gids[i] == 0) {
            continue;
        }
        Point at = {corner.x + i % width, corner.y + i / width};
        const MapTile *tile = tilesets_find(setting->tilesets, gids[i]);
        bool falls_back = tile && fallback && yields_to_layer(tile, fallback);
        if (!tile || !canvas_paint(importer, at, falls_back ? fallback : tile)) {
            return false;
        }
    }
    return true;
}

static void paint_tile_layer(Importer *importer, const LayerSetting *setting, const json_t *layer,
                             const MapTile *fallback)
{
    const json_t *chunks = tiled_list(importer, layer, "chunks");
    const char *data = tiled_text(layer, "data");
    bool is_blank = !json_is_array(json_object_get(layer, "data")) && !data[strspn(data, " \t\r\n")];
    /* In XML, an empty layer of an infinite map has neither chunks nor data. */
    if (!chunks && !(setting->is_infinite && is_blank)) {
        paint_block(importer, setting, layer, layer, fallback);
    }
    for (size_t i = 0; i < json_array_size(chunks) && import_is_sound(importer); i++) {
        paint_block(importer, setting, layer, json_array_get(chunks, i), fallback);
    }
}

static void paint_layers(Importer *importer, const LayerSetting *setting, const json_t *group,
                         const MapTile *fallback);

static void paint_layer(Importer *importer, LayerSetting setting, const json_t *layer,
                        const MapTile *fallback)
{
    /* On an isometric map, an offset shows height. */
    if (!setting.is_isometric) {
        setting.offset.x += tiled_number(importer, layer, "offsetx");
        setting.offset.y += tiled_number(importer, layer, "offsety");
    }
    const char *type = tiled_text(layer, "type");
    if (tiled_is_hidden(layer)) {
        import_warn(importer, "This is hidden, so it is left out.");
        return;
    }
    if (json_array_size(tiled_list(importer, layer, "properties")) > 0) {
        import_warn(importer, "A layer's properties are left out. Template fields go on the map.");
    }
    if (strcmp(type, "tilelayer") == 0) {
        paint_tile_layer(importer, &setting, layer, tile_of_layer(importer, layer, fallback));
    } else if (strcmp(type, "group") == 0) {
        paint_layers(importer, &setting, layer, tile_of_layer(importer, layer, fallback));
    } else if (strcmp(type, "objectgroup") == 0) {
        const json_t *objects = tiled_list(importer, layer, "objects");
        for (size_t i = 0; i < json_array_size(objects) && import_is_sound(importer); i++) {
            object_place(importer, &setting, json_array_get(objects, i));
        }
    } else {
        import_warn(importer, "This holds neither tiles nor objects, so it is left out.");
    }
}

/* From the bottom up. The parsers have limited how deeply groups nest. */
static void paint_layers(Importer *importer, const LayerSetting *setting, const json_t *group,
                         const MapTile *fallback)
{
    const char *place = importer->place;
    const json_t *layers = tiled_list(importer, group, "layers");
    for (size_t i = 0; i < json_array_size(layers) && import_is_sound(importer); i++) {
        const json_t *layer = json_array_get(layers, i);
        importer->place = job_format(importer->job, "%s: layer \"%s\"", setting->file_name,
                                     text_excerpt(importer->job, tiled_text(layer, "name")));
        paint_layer(importer, *setting, layer, fallback);
    }
    importer->place = place;
}

static bool read_grid(Importer *importer, const json_t *map, LayerSetting *setting)
{
    const char *orientation = tiled_text(map, "orientation");
    setting->is_isometric = strcmp(orientation, "isometric") == 0;
    if (*orientation && !setting->is_isometric && strcmp(orientation, "orthogonal") != 0) {
        return import_refuse(importer, "The map is %s, and a room needs an orthogonal or isometric grid.",
                             text_excerpt(importer->job, orientation));
    }
    setting->is_infinite =
        json_is_true(json_object_get(map, "infinite")) || strcmp(tiled_text(map, "infinite"), "1") == 0;
    /* An isometric map measures its objects in tile heights, along both axes. */
    setting->tile_size =
        (Pixels){tiled_number(importer, map, setting->is_isometric ? "tileheight" : "tilewidth"),
                 tiled_number(importer, map, "tileheight")};
    return (setting->tile_size.x >= 1 && setting->tile_size.y >= 1)
           || import_refuse(importer, "The map needs a tilewidth and a tileheight of at least 1.");
}

static bool read_fields(Importer *importer, const RoomFile *file, ImportedRoom *room)
{
    json_t *properties = tiled_properties(importer, file->document, json_object());
    for (void *member = json_object_iter(properties); member;
         member = json_object_iter_next(properties, member)) {
        room_set_field(importer, room, json_object_iter_key(member), json_object_iter_value(member));
    }
    if (*tiled_text(file->document, "class")) {
        import_warn(importer, "The map's class is left out. The property roomTypes says what a room is for.");
    }
    return import_is_sound(importer) && room_default_id(importer, room, file_stem(importer->job, file->path));
}

bool tiled_read_room(Importer *importer, const RoomFile *file, ImportedRoom *out)
{
    *out = (ImportedRoom){.place = importer->place, .fields = json_object()};
    Tilesets tilesets = tilesets_new(importer);
    LayerSetting setting = {.path = file->path, .file_name = importer->place, .tilesets = &tilesets};
    if (!read_grid(importer, file->document, &setting) || !read_fields(importer, file, out)) {
        return false;
    }
    const json_t *references = tiled_list(importer, file->document, "tilesets");
    for (size_t i = 0; i < json_array_size(references) && import_is_sound(importer); i++) {
        tilesets_add(&tilesets, json_array_get(references, i), file->path);
    }
    canvas_start(importer);
    paint_layers(importer, &setting, file->document, NULL);
    return import_is_sound(importer) && canvas_finish(importer, out);
}
