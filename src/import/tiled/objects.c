#include "import/tiled/objects.h"

#include "codec/letters.h"
#include "import/files.h"
#include "import/tiled/canvas.h"
#include "import/tiled/values.h"

typedef struct {
    json_t *members, *properties; /* with those of its template */
    const MapTile *tile;          /* or NULL */
    const char *class_name;
} MapObject;

static int32_t rounded_down(double number)
{
    int32_t whole = (int32_t)number;
    return whole - (number < whole);
}

Point tile_under(const LayerSetting *setting, Pixels point)
{
    return (Point){rounded_down((point.x + setting->offset.x) / setting->tile_size.x),
                   rounded_down((point.y + setting->offset.y) / setting->tile_size.y)};
}

static const MapTile *tile_of(Tilesets *tilesets, const json_t *object)
{
    const json_t *json = json_object_get(object, "gid");
    int32_t gid = json ? tiled_gid(tilesets->importer, json) : 0;
    return gid ? tilesets_find(tilesets, gid) : NULL;
}

/* A template numbers its tile by a tileset of its own. */
static bool inherit(Importer *importer, const char *path, const char *link, MapObject *out)
{
    const char *place = importer->place;
    importer->place = job_format(importer->job, "%s: template %s", place, text_excerpt(importer->job, link));
    RoomFile file;
    if (!file_read_linked(importer, path, link, &file)) {
        return false;
    }
    json_t *original = json_object_get(file.document, "object");
    const json_t *tileset = json_object_get(file.document, "tileset");
    Tilesets tilesets = tilesets_new(importer);
    if (!json_is_object(original)) {
        return import_refuse(importer, "This is not an object template.");
    }
    if (tileset && !tilesets_add(&tilesets, tileset, file.path)) {
        return false;
    }
    json_object_update(out->members, original);
    tiled_properties(importer, original, out->properties);
    out->class_name = tiled_class(importer, original);
    out->tile = tile_of(&tilesets, original);
    importer->place = place;
    return import_is_sound(importer);
}

static bool read_object(Importer *importer, const LayerSetting *setting, json_t *instance, MapObject *out)
{
    *out = (MapObject){json_object(), json_object(), NULL, ""};
    const char *link = tiled_text(instance, "template");
    if (*link && !inherit(importer, setting->path, link, out)) {
        return false;
    }
    json_object_update(out->members, instance);
    tiled_properties(importer, instance, out->properties);
    const MapTile *tile = tile_of(setting->tilesets, instance);
    out->tile = tile ? tile : out->tile;
    const char *class_name = tiled_class(importer, instance);
    out->class_name = *class_name ? class_name : out->class_name;
    return import_is_sound(importer);
}

static bool has_shape(const MapObject *object, const char *shape)
{
    const json_t *member = json_object_get(object->members, shape);
    return member && !json_is_false(member);
}

/* Which point of its box an object's position is, as shares of the width and the height. */
static Pixels anchor_of(const LayerSetting *setting, const MapObject *object)
{
    if (!object->tile) {
        return (Pixels){0, 0};
    }
    const char *alignment = object->tile->alignment;
    if (!*alignment || strcmp(alignment, "unspecified") == 0) {
        alignment = "bottomleft";
    }
    if (setting->is_isometric) {
        return (Pixels){1, 1};
    }
    return (Pixels){strstr(alignment, "left")    ? 0
                    : strstr(alignment, "right") ? 1
                                                 : 0.5,
                    strstr(alignment, "top")      ? 0
                    : strstr(alignment, "bottom") ? 1
                                                  : 0.5};
}

typedef struct {
    Pixels centre, size;
} ObjectBox;

/* False if it is turned by other than quarter turns. */
static bool find_box(Importer *importer, const LayerSetting *setting, const MapObject *object, ObjectBox *out)
{
    Pixels size = {tiled_number(importer, object->members, "width"),
                   tiled_number(importer, object->members, "height")};
    if (object->tile && (setting->is_isometric || size.x <= 0 || size.y <= 0)) {
        size = setting->tile_size;
    } else if (has_shape(object, "point")) {
        size = (Pixels){0, 0};
    }
    Pixels anchor = anchor_of(setting, object);
    Pixels to_centre = {(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y};
    double degrees = tiled_number(importer, object->members, "rotation");
    int32_t turns = rounded_down(degrees / 90);
    for (int32_t i = 0; i < (turns % 4 + 4) % 4; i++) {
        to_centre = (Pixels){-to_centre.y, to_centre.x};
        size = (Pixels){size.y, size.x};
    }
    out->centre = (Pixels){tiled_number(importer, object->members, "x") + to_centre.x,
                           tiled_number(importer, object->members, "y") + to_centre.y};
    out->size = size;
    return degrees == 90.0 * turns || (size.x == 0 && size.y == 0);
}

/* Paints the tiles whose centres it covers, and at least the one under its own centre. */
static bool paint_area(Importer *importer, const LayerSetting *setting, ObjectBox box, const MapTile *tile)
{
    Pixels reach = {(box.size.x - setting->tile_size.x) / 2, (box.size.y - setting->tile_size.y) / 2};
    reach = (Pixels){reach.x > 0 ? reach.x : 0, reach.y > 0 ? reach.y : 0};
    Point first = tile_under(setting, (Pixels){box.centre.x - reach.x, box.centre.y - reach.y});
    Point last = tile_under(setting, (Pixels){box.centre.x + reach.x, box.centre.y + reach.y});
    for (Point at = first; at.y <= last.y; at.y++) {
        for (at.x = first.x; at.x <= last.x; at.x++) {
            if (!canvas_paint(importer, at, tile)) {
                return false;
            }
        }
    }
    return true;
}

/* What an object with a size paints, or NULL. */
static const MapTile *paint_of(Importer *importer, const MapObject *object)
{
    Meaning meaning;
    if (meaning_of_class(importer, object->class_name, &meaning)) {
        MapTile *tile = JOB_ARRAY(importer->job, MapTile, 1);
        *tile = (MapTile){TILE_MEANT, meaning, object->class_name, "", ""};
        return tile;
    }
    return object->tile && object->tile->certainty == TILE_MEANT ? object->tile : NULL;
}

static const char *marker_of(Importer *importer, const MapObject *object, bool paints)
{
    const char *name = text_trimmed(importer->job, tiled_text(object->members, "name"));
    bool is_generic = same_but_for_case(object->class_name, "marker") && *name;
    bool is_kind = paints && meaning_of_class(importer, object->class_name, &(Meaning){0});
    const char *candidates[] = {
        tiled_text(object->properties, "marker"),
        is_generic || is_kind ? "" : object->class_name,
        object->tile && !paints ? object->tile->meaning.spec.marker : "",
        object->tile && !paints ? object->tile->class_name : "",
        paints && !is_generic ? "" : name,
    };
    for (int32_t i = 0; i < COUNT_OF(candidates); i++) {
        if (*candidates[i]) {
            return candidates[i];
        }
    }
    return NULL;
}

static const char *why_unusable(const MapObject *object)
{
    if (tiled_is_hidden(object->members)) {
        return "is hidden";
    }
    if (has_shape(object, "polygon") || has_shape(object, "polyline") || has_shape(object, "text")) {
        return "is a polygon, a line or text";
    }
    return NULL;
}

static void warn_of_properties(Importer *importer, const MapObject *object, const char *layer)
{
    const char *place = importer->place;
    importer->place = layer;
    json_t *properties = object->properties;
    for (void *member = json_object_iter(properties); member;
         member = json_object_iter_next(properties, member)) {
        const char *name = json_object_iter_key(member);
        if (strcmp(name, "marker") != 0) {
            import_warn(importer, "The object property \"%s\" is left out: a marker has only a name.",
                        text_excerpt(importer->job, name));
        }
    }
    importer->place = place;
}

/* Returns why it is left out, or NULL. */
static const char *place(Importer *importer, const LayerSetting *setting, const MapObject *object)
{
    ObjectBox box;
    if (!find_box(importer, setting, object, &box)) {
        return "is turned, and not by quarter turns";
    }
    bool is_point = box.size.x <= 0 && box.size.y <= 0;
    bool is_small = box.size.x < 1.5 * setting->tile_size.x && box.size.y < 1.5 * setting->tile_size.y;
    if (!is_small && (has_shape(object, "ellipse") || has_shape(object, "capsule"))) {
        return "is round, and larger than a tile";
    }
    const MapTile *paint = is_point ? NULL : paint_of(importer, object);
    const char *marker = marker_of(importer, object, paint != NULL);
    if (!paint && !marker) {
        return "has neither a class nor a name";
    }
    if (!paint && !is_small && !object->tile) {
        return "is too large for a marker, and has no class that gives a kind of tile";
    }
    if (marker && strlen(marker) > LIMIT_NAME_BYTES) {
        import_refuse(importer, "A marker's name may be at most %d bytes long.", LIMIT_NAME_BYTES);
    } else if ((!paint || paint_area(importer, setting, box, paint)) && marker) {
        canvas_mark(importer, tile_under(setting, box.centre), marker);
    }
    return NULL;
}

bool object_place(Importer *importer, const LayerSetting *setting, json_t *instance)
{
    const char *layer = importer->place;
    importer->place =
        job_format(importer->job, "%s: object %d", layer, (int32_t)tiled_number(importer, instance, "id"));
    MapObject object;
    if (read_object(importer, setting, instance, &object)) {
        const char *fault = why_unusable(&object);
        fault = fault ? fault : place(importer, setting, &object);
        if (fault) {
            import_warn(importer, "This %s, so it is left out.", fault);
        } else {
            warn_of_properties(importer, &object, layer);
        }
    }
    importer->place = layer;
    return import_is_sound(importer);
}
