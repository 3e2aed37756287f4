#include "import/tiled/tilesets.h"

#include "codec/fields.h"
#include "codec/letters.h"
#include "import/files.h"
#include "import/room_fields.h"
#include "import/symbols.h"
#include "import/tiled/values.h"

#include <stdio.h>

typedef struct {
    char text[12];
} Key;

static Key key_of(int32_t number)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%d", number);
    return key;
}

Tilesets tilesets_new(Importer *importer)
{
    return (Tilesets){.importer = importer, .tile_of_gid = json_object()};
}

bool meaning_of_class(Importer *importer, const char *class_name, Meaning *out)
{
    const Meaning *declared = symbols_find_class(importer, class_name);
    int32_t kind = kind_find(class_name);
    if (declared || kind != NONE) {
        *out = declared ? *declared : meaning_of_kind(kind);
    }
    return declared || kind != NONE;
}

/* A tile's properties that are fields of a legend entry. Warns of the others if it is used. */
static json_t *legend_fields(Importer *importer, const json_t *entry, bool is_used)
{
    Job *job = importer->job;
    json_t *properties = tiled_properties(importer, entry, json_object());
    json_t *fields = json_object();
    for (void *member = json_object_iter(properties); member;
         member = json_object_iter_next(properties, member)) {
        const char *name = json_object_iter_key(member);
        json_t *value = json_object_iter_value(member);
        const Field *field = field_find(&symbol_schema, name, job);
        if (field && (!json_is_string(value) || json_string_length(value) > 0)) {
            json_object_set(fields, field->name, value);
        } else if (!field && is_used) {
            import_warn(importer, "The tile property \"%s\" is no field of a legend, and is left out.%s",
                        text_excerpt(job, name), field_hint(&symbol_schema, name, job));
        }
    }
    return fields;
}

/* Properties count for more than the class. A symbol alone takes its meaning from the legend. */
static bool settle_meaning(Importer *importer, json_t *fields, MapTile *tile)
{
    Meaning own;
    if (!meaning_read(importer, fields, &own)) {
        return false;
    }
    const char *symbol = own.spec.symbol;
    Meaning *meaning = &tile->meaning;
    tile->certainty = TILE_MEANT;
    if (json_object_get(fields, "tile") || *own.spec.one_of) {
        *meaning = own;
    } else if (meaning_of_class(importer, tile->class_name, meaning)) {
        meaning->spec.symbol = *symbol || *own.spec.marker ? symbol : meaning->spec.symbol;
    } else if (*symbol && symbols_find(importer, symbol)) {
        *meaning = *symbols_find(importer, symbol);
        meaning->spec.symbol = symbol;
    } else if (*symbol) {
        return import_refuse(importer, "The tile has a symbol and no kind. Give it a property \"tile\".");
    } else {
        *meaning = meaning_of_kind(DRAWN_SOLID);
        tile->certainty = *tile->class_name ? TILE_UNKNOWN_CLASS : TILE_NO_CLASS;
    }
    meaning->spec.marker = *own.spec.marker ? own.spec.marker : meaning->spec.marker;
    if (*tile->class_name && kind_find(tile->class_name) == NONE) {
        meaning->class_name = text_lower(importer->job, text_excerpt(importer->job, tile->class_name));
    }
    return !*symbol || symbols_declare(importer, *meaning);
}

static bool read_tile(Importer *importer, const Tileset *set, int32_t id, bool is_used, MapTile *out)
{
    const json_t *entry = json_object_get(set->entries, key_of(id).text);
    const char *place = importer->place;
    json_t *fields = legend_fields(importer, entry, is_used);
    if (!is_used && !json_object_get(fields, "symbol")) {
        return import_is_sound(importer);
    }
    *out = (MapTile){.class_name = tiled_class(importer, entry),
                     .label = job_format(importer->job, "Tile %d of tileset \"%s\"", id, set->name),
                     .alignment = set->alignment};
    importer->place = job_format(importer->job, "%s: tile %d of tileset \"%s\"", place, id, set->name);
    bool settled = import_is_sound(importer) && settle_meaning(importer, fields, out);
    importer->place = place;
    return settled;
}

static bool read_tileset(Tilesets *tilesets, const json_t *json, int32_t first_gid)
{
    Importer *importer = tilesets->importer;
    /* A collection of images keeps its ids when one is removed, so they may pass its count. */
    bool is_counted = tiled_number(importer, json, "columns") > 0 && json_object_get(json, "tilecount");
    Tileset set = {first_gid, is_counted ? (int32_t)tiled_number(importer, json, "tilecount") : NONE,
                   text_excerpt(importer->job, tiled_text(json, "name")), tiled_text(json, "objectalignment"),
                   json_object()};
    const json_t *entries = tiled_list(importer, json, "tiles");
    for (size_t i = 0; i < json_array_size(entries) && import_is_sound(importer); i++) {
        json_t *entry = json_array_get(entries, i);
        int32_t id = (int32_t)tiled_number(importer, entry, "id");
        json_object_set(set.entries, key_of(id).text, entry);
        /* A oneOf may name the symbol of a tile that no map uses. */
        MapTile unused;
        if (json_object_get(entry, "properties")) {
            read_tile(importer, &set, id, false, &unused);
        }
    }
    *LIST_PUSH(importer->job, tilesets->sets) = set;
    return import_is_sound(importer);
}

bool tilesets_add(Tilesets *tilesets, const json_t *reference, const char *path)
{
    Importer *importer = tilesets->importer;
    if (!json_object_get(reference, "firstgid")) {
        return import_refuse(importer, "A tileset has no firstgid.");
    }
    int32_t first_gid = tiled_gid(importer, json_object_get(reference, "firstgid"));
    const char *link = tiled_text(reference, "source");
    if (!*link) {
        return read_tileset(tilesets, reference, first_gid);
    }
    const char *place = importer->place;
    importer->place = job_format(importer->job, "%s: tileset %s", place, text_excerpt(importer->job, link));
    RoomFile file;
    if (!file_read_linked(importer, path, link, &file)) {
        return false;
    }
    if (strcmp(tiled_text(file.document, "type"), "tileset") != 0
        && !json_object_get(file.document, "tilecount")) {
        return import_refuse(importer, "This is not a tileset.");
    }
    importer->place = place;
    return read_tileset(tilesets, file.document, first_gid);
}

static const Tileset *owner_of(const Tilesets *tilesets, int32_t gid)
{
    job_spend(tilesets->importer->job, tilesets->sets.count);
    const Tileset *owner = NULL;
    for (int32_t i = 0; i < tilesets->sets.count; i++) {
        const Tileset *set = &tilesets->sets.at[i];
        owner = set->first_gid <= gid && (!owner || set->first_gid > owner->first_gid) ? set : owner;
    }
    return owner && (owner->count == NONE || gid - owner->first_gid < owner->count) ? owner : NULL;
}

const MapTile *tilesets_find(Tilesets *tilesets, int32_t gid)
{
    Importer *importer = tilesets->importer;
    job_spend(importer->job, 32);
    const json_t *index = json_object_get(tilesets->tile_of_gid, key_of(gid).text);
    if (index) {
        return &tilesets->tiles.at[json_integer_value(index)];
    }
    const Tileset *set = owner_of(tilesets, gid);
    if (!set) {
        import_refuse(importer, "The tile with gid %d is in no tileset. Has a tileset shrunk?", gid);
        return NULL;
    }
    MapTile tile;
    if (!read_tile(importer, set, gid - set->first_gid, true, &tile)) {
        return NULL;
    }
    json_object_set_new(tilesets->tile_of_gid, key_of(gid).text, json_integer(tilesets->tiles.count));
    *LIST_PUSH(importer->job, tilesets->tiles) = tile;
    return &tilesets->tiles.at[tilesets->tiles.count - 1];
}
