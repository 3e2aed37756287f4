#include "import/request.h"

#include "codec/fields.h"
#include "codec/read.h"
#include "import/symbols.h"
#include "level/room_library.h"

static json_t *legend_entry(const SymbolSpec *spec)
{
    json_t *entry = json_pack("{ss}", "symbol", spec->symbol);
    if (*spec->one_of) {
        json_object_set_new(entry, "oneOf", json_string(spec->one_of));
    } else {
        json_object_set_new(entry, "tile", json_string(kind_name(spec->tile)));
    }
    if (*spec->marker) {
        json_object_set_new(entry, "marker", json_string(spec->marker));
    }
    if (spec->per == DRAW_PER_ROOM) {
        json_object_set_new(entry, "per", json_string("room"));
    }
    return entry;
}

static int compare_symbols(const void *a, const void *b)
{
    return strcmp((*(Meaning *const *)a)->spec.symbol, (*(Meaning *const *)b)->spec.symbol);
}

/* Sorts the importer's legend, after which no symbol can be looked up. */
static json_t *make_legend(Importer *importer)
{
    /* A request with no legend would get version 1, which refuses many drawings. */
    if (importer->legend.count == 0) {
        symbols_declare(importer, *symbols_find(importer, "."));
    }
    qsort(importer->legend.at, (size_t)importer->legend.count, sizeof(Meaning *), compare_symbols);
    json_t *legend = json_array();
    for (int32_t i = 0; i < importer->legend.count; i++) {
        json_array_append_new(legend, legend_entry(&importer->legend.at[i]->spec));
    }
    return legend;
}

static json_t *make_rows(const ImportedRoom *room, Job *job)
{
    json_t *rows = json_array();
    char *row = JOB_ARRAY(job, char, 4 * room->width);
    for (int32_t y = 0; y < room->height; y++) {
        char *end = row;
        for (int32_t x = 0; x < room->width; x++) {
            const Meaning *tile = room->tiles[y * room->width + x];
            end = put_text(end, tile ? tile->spec.symbol : " ");
        }
        json_array_append_new(rows, json_stringn(row, (size_t)(end - row)));
    }
    return rows;
}

/* `owners` has the place of each id that a room asked for, and `taken` each id that one got. */
static void make_id_unique(Importer *importer, ImportedRoom *room, json_t *owners, json_t *taken)
{
    const char *wanted = json_string_value(json_object_get(room->fields, "id"));
    const char *id = wanted;
    for (int32_t number = 2; json_object_get(taken, id) || (id != wanted && json_object_get(owners, id));
         number++) {
        id = job_format(importer->job, "%s-%d", wanted, number);
    }
    json_object_set_new(taken, id, json_true());
    if (id != wanted) {
        import_warn(importer, "The room at %s has the id \"%s\" too, so this one is \"%s\".",
                    json_string_value(json_object_get(owners, wanted)), wanted, id);
        json_object_set_new(room->fields, "id", json_string(id));
    }
}

static void make_ids_unique(Importer *importer, ImportedRoomList rooms)
{
    json_t *owners = json_object();
    for (int32_t i = rooms.count - 1; i >= 0; i--) {
        json_t *id = json_object_get(rooms.at[i].fields, "id");
        if (!json_is_string(id)) {
            id = json_string(json_dumps(id, JSON_ENCODE_ANY));
            json_object_set_new(rooms.at[i].fields, "id", id);
        }
        json_object_set_new(owners, json_string_value(id), json_string_nocheck(rooms.at[i].place));
    }
    json_t *taken = json_object();
    for (int32_t i = 0; i < rooms.count; i++) {
        importer->place = rooms.at[i].place;
        make_id_unique(importer, &rooms.at[i], owners, taken);
        import_report(importer);
    }
}

/* `template` may be NULL, to check the legend alone. */
static bool is_accepted(json_t *legend, json_t *template, Job *job)
{
    ArenaMark scratch = job_mark(job);
    json_t *templates = template ? json_pack("[o]", template) : json_array();
    json_t *request =
        json_pack("{ss so so}", "layout", "templates", "legend", legend, "templates", templates);
    DungeonSpec spec;
    RoomLibrary library;
    bool accepted =
        read_object(request, &dungeon_schema, &spec, NULL, job) && room_library_prepare(&spec, job, &library);
    job_release(job, scratch);
    return accepted;
}

/* The index that follows `list` at the start of the error's pointer, or NONE. */
static int32_t index_at_fault(const Job *job, const char *list, int32_t count)
{
    size_t length = strlen(list);
    long index =
        strncmp(job->error.pointer, list, length) == 0 ? strtol(job->error.pointer + length, NULL, 10) : NONE;
    return index < count ? (int32_t)index : NONE;
}

static const char *place_of_fault(const ImportedRoom *room, Job *job)
{
    int32_t row = index_at_fault(job, "/templates/0/rows/", room->height);
    if (row != NONE && room->lines.count) {
        int file_length = (int)(strrchr(room->place, ':') - room->place);
        return job_format(job, "%.*s:%d", file_length, room->place, room->lines.at[row]);
    }
    if (row != NONE && (room->corner.x || room->corner.y)) {
        return job_format(job, "%s: counting from tile %d, %d", room->place, room->corner.x, room->corner.y);
    }
    return room->place;
}

static void check(Importer *importer, json_t *legend, ImportedRoomList rooms)
{
    Job *job = importer->job;
    if (!is_accepted(legend, NULL, job)) {
        int32_t entry = index_at_fault(job, "/legend/", importer->legend.count);
        importer->place = entry == NONE ? "the legend" : importer->legend.at[entry]->place;
        import_report(importer);
        return;
    }
    for (int32_t i = 0; i < rooms.count; i++) {
        if (!is_accepted(legend, rooms.at[i].fields, job)) {
            importer->place = place_of_fault(&rooms.at[i], job);
            import_report(importer);
        }
    }
}

static void write_on_one_line(Buffer *out, const json_t *value)
{
    buffer_text(out, json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15)));
}

static void write_lines(Buffer *out, const json_t *list, const char *indent)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        buffer_printf(out, "%s\n%s  ", i ? "," : "[", indent);
        write_on_one_line(out, json_array_get(list, i));
    }
    buffer_printf(out, "\n%s]", indent);
}

static void write_template(Buffer *out, const json_t *template)
{
    buffer_text(out, "\n    {");
    for (int32_t i = 0; i < template_schema.field_count; i++) {
        const char *name = template_schema.fields[i].name;
        const json_t *value = json_object_get(template, name);
        if (value && strcmp(name, "rows") != 0) {
            buffer_printf(out, "\"%s\": ", name);
            write_on_one_line(out, value);
            buffer_text(out, ", ");
        }
    }
    buffer_text(out, "\"rows\": ");
    write_lines(out, json_object_get(template, "rows"), "    ");
    buffer_text(out, "}");
}

void request_write(Importer *importer, ImportedRoomList rooms, Buffer *out)
{
    json_t *legend = make_legend(importer);
    make_ids_unique(importer, rooms);
    for (int32_t i = 0; i < rooms.count; i++) {
        json_object_set_new(rooms.at[i].fields, "rows", make_rows(&rooms.at[i], importer->job));
    }
    check(importer, legend, rooms);

    buffer_text(out, "{\n  \"legend\": ");
    write_lines(out, legend, "  ");
    buffer_text(out, ",\n  \"templates\": [");
    for (int32_t i = 0; i < rooms.count; i++) {
        buffer_text(out, i ? "," : "");
        write_template(out, rooms.at[i].fields);
        if (out->length > LIMIT_BODY_BYTES) {
            importer->place = rooms.at[i].place;
            import_refuse(importer, "With this room, the result passes the body size limit of %d bytes.",
                          LIMIT_BODY_BYTES);
            import_report(importer);
            return;
        }
    }
    buffer_text(out, "\n  ]\n}\n");
}
