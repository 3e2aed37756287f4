/* Templates, and the legend of their rows. */
#include "codec/fields.h"
#include "level/spec.h"

static bool refuse_with(const Path *path, const char *field, const char *detail, Job *job)
{
    return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, field), "%s", detail);
}

static bool settle_symbol(void *value, const Path *path, Job *job)
{
    const SymbolSpec *symbol = value;
    if (*symbol->one_of && (*symbol->marker || symbol->tile != DRAWN_FLOOR)) {
        return refuse_with(
            path, *symbol->marker ? "marker" : "tile",
            "A symbol with oneOf takes its tile and marker from the symbol that is drawn. Set them there.",
            job);
    }
    if (*symbol->marker && symbol->tile == DRAWN_VOID) {
        return refuse_with(path, "marker",
                           "Void is no part of a room, and cannot have a marker. Make the tile solid.", job);
    }
    return *symbol->one_of || symbol->per == DRAW_PER_TILE
           || refuse_with(path, "per", "per has no use without oneOf. Leave it out.", job);
}

static const char *const drawn_kinds[] = {"floor", "terrain", "solid", "wall", "void", "door", NULL};
static const char *const draw_scopes[] = {"tile", "room", NULL};

#define OWNER SymbolSpec
static const Field symbol_fields[] = {
    {NAME("symbol", symbol), .required = true},
    {WORD("tile", tile, drawn_kinds, DRAWN_FLOOR)},
    {NAME("marker", marker)},
    {NAME("oneOf", one_of)},
    {WORD("per", per, draw_scopes, DRAW_PER_TILE)},
};
const Schema symbol_schema = SCHEMA(symbol_fields, settle_symbol);
#undef OWNER

static bool settle_template(void *value, const Path *path, Job *job)
{
    const TemplateSpec *room = value;
    const char *plain_field = room->outline != OUTLINE_RECTANGLE ? "shape"
                              : room->max_width                  ? "maxWidth"
                              : room->max_height                 ? "maxHeight"
                                                                 : NULL;
    if (room->rows.count && plain_field) {
        return refuse_with(path, plain_field,
                           "A template with rows takes its shape and size from them. Leave this field out.",
                           job);
    }
    if (room->cells.count && plain_field) {
        return refuse_with(
            path, plain_field,
            "A template with cells fills them. Leave this field out, or draw the room in rows.", job);
    }
    if (!room->rows.count && room->open) {
        return refuse_with(path, "open", "open has no use without rows. Leave it out.", job);
    }
    return check_order(room->min, room->max, "min", "max", path, job)
           && check_order(room->min_depth, room->max_depth, "minDepth", "maxDepth", path, job)
           && check_order(room->min_floor, room->max_floor, "minFloor", "maxFloor", path, job);
}

static const char *const outlines[] = {"rectangle", "round", "cross", "cave", NULL};

#define OWNER TemplateSpec
static const Field template_fields[] = {
    {NAME("id", id), .required = true},
    {AT("doors", FIELD_SIDES, doors)},
    {WEIGHT("weight", weight)},
    {TYPE("roomTypes", room_types), .max_count = LIMIT_ROOM_TYPES},
    {ROWS("rows", rows, LIMIT_ROOM_SIDE + 2)},
    {SIZE("width", width, SMALLEST_ROOM, LIMIT_ROOM_SIDE)},
    {SIZE("height", height, SMALLEST_ROOM, LIMIT_ROOM_SIDE)},
    {BOOLEAN("rotate", rotate)},
    {BOOLEAN("open", open), .since = 2},
    {BOOLEAN("mirror", mirror), .since = 2},
    {LEAST("min", min, LIMIT_ROOMS), .since = 2},
    {BOUND("max", max, 0, 2 * LIMIT_ROOMS), .since = 2},
    {LEAST("minDepth", min_depth, LIMIT_ROOMS), .since = 2},
    {BOUND("maxDepth", max_depth, 0, LIMIT_ROOMS), .since = 2},
    {LEAST("minFloor", min_floor, LIMIT_FLOOR), .since = 2},
    {BOUND("maxFloor", max_floor, 0, LIMIT_FLOOR), .since = 2},
    {ROWS("cells", cells, LIMIT_CELLS_SIDE), .since = 2},
    {WORD("shape", outline, outlines, OUTLINE_RECTANGLE), .since = 2},
    {SIZE("maxWidth", max_width, SMALLEST_ROOM, LIMIT_ROOM_SIDE), .takes_none = true, .since = 2},
    {SIZE("maxHeight", max_height, SMALLEST_ROOM, LIMIT_ROOM_SIDE), .takes_none = true, .since = 2},
};
const Schema template_schema = SCHEMA(template_fields, settle_template);
#undef OWNER
