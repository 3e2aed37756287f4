/* Each room is a template that fits it, a plain room of the size asked for, or a cave within that size. */
#include "support/checker/level.h"

/* A template before it is turned. */
typedef struct {
    const json_t *rows; /* NULL for a plain room */
    int32_t width, height;
} Drawing;

static Drawing drawing_of(const Level *level, const json_t *template)
{
    Drawing drawing = {asked(template, "rows"), 0, 0};
    if (!drawing.rows) {
        int32_t width = asked_int(template, "width", 0);
        int32_t height = asked_int(template, "height", 0);
        return (Drawing){NULL, 2 + (width ? width : asked_int(level->request, "roomWidth", 13)),
                         2 + (height ? height : asked_int(level->request, "roomHeight", 9))};
    }
    for (; drawing.height < length_of(drawing.rows); drawing.height++) {
        drawing.width = max32(drawing.width, row_length(drawing.rows, drawing.height));
    }
    return drawing;
}

static int drawn_at(const Drawing *drawing, Point at)
{
    if (!drawing->rows) {
        int32_t edges =
            (at.x == 0 || at.x == drawing->width - 1) + (at.y == 0 || at.y == drawing->height - 1);
        return ".+#"[edges];
    }
    return at.x >= 0 && at.x < row_length(drawing->rows, at.y) ? as_text(element(drawing->rows, at.y))[at.x]
                                                               : ' ';
}

static Point turned(const Drawing *drawing, Point at, int32_t turns)
{
    Point far = {drawing->width - 1 - at.x, drawing->height - 1 - at.y};
    return (Point[]){at, {far.y, at.x}, far, {at.y, far.x}}[turns];
}

/* Returns the sides that have a `+`, before turning. */
static Sides check_drawing(const Level *level, int32_t index, const Drawing *drawing, int32_t turns)
{
    const LevelRoom *room = &level->rooms.at[index];
    Point origin = {got_int(room->json, "templateX"), got_int(room->json, "templateY")};
    Box bounds = {0, 0, drawing->width, drawing->height};
    int32_t floor_tiles = 0;
    Sides sides = 0;
    for (int32_t i = 0; i < area(bounds); i++) {
        Point from = nth_point(bounds, i);
        Point at = point_sum(origin, turned(drawing, from, turns));
        int drawn = drawn_at(drawing, from);
        if (drawn == '.') {
            REQUIRE(is_floor_of(level, at, index), "room %d lacks its template's floor at %d,%d", index, at.x,
                    at.y);
            floor_tiles++;
        } else if (drawn != ' ') {
            const Tile *wall = on_map(level, at) ? tile(level, at) : NULL;
            bool opened =
                wall && is_passage(wall->kind) && (drawn == '+' || level->links.at[wall->piece].secret);
            REQUIRE(opened || (wall && wall->kind == '#'), "room %d lacks its template's wall at %d,%d",
                    index, at.x, at.y);
        }
        for (Side side = NORTH; drawn == '+' && side <= WEST; side++) {
            sides |= drawn_at(drawing, point_moved(from, side, -1)) == '.' ? side_bit(side) : 0;
        }
    }
    REQUIRE(floor_tiles == room->floor_tiles, "room %d has more floor than its template", index);
    return sides;
}

static void check_doors(const Level *level, int32_t index, Sides drawn, const json_t *template, int32_t turns)
{
    const LevelRoom *room = &level->rooms.at[index];
    Sides stated = sides_of(asked_text(template, "doors", ""));
    Sides doors = stated ? stated : drawn ? drawn : ALL_SIDES;
    doors = (doors << turns | doors >> (SIDE_COUNT - turns)) & ALL_SIDES;
    REQUIRE(!(room->doors & ~doors), "room %d has a door that its template lacks", index);
    bool must_close =
        template && same(level->layout, "templates") && !asked_flag(level->request, "sealDoors");
    REQUIRE(!must_close || !room->doors || room->doors == doors, "a door of room %d meets no door", index);
}

static void check_choice(const Level *level, int32_t index, const json_t *template, const json_t *node)
{
    const LevelRoom *room = &level->rooms.at[index];
    const json_t *templates = asked(level->request, "templates");
    if (asked(node, "template")) {
        REQUIRE(same(asked_text(node, "template", ""), got_text(room->json, "template")),
                "room %d does not have its node's template", index);
        return;
    }
    bool reserved = false;
    for (int32_t i = 0; i < length_of(templates); i++) {
        reserved |= names_type(asked(element(templates, i), "roomTypes"), room->type);
    }
    const json_t *types = asked(template, "roomTypes");
    REQUIRE(template || !templates || is_secret(room), "room %d has no template of the request", index);
    REQUIRE(reserved ? names_type(types, room->type) : !types, "the template of room %d is for other types",
            index);
    REQUIRE(asked_number(template, "weight", 1) > 0, "the template of room %d has weight 0", index);
}

static void check_default_entrance(const Level *level)
{
    Sides doors = level->rooms.at[level->entrance].doors;
    REQUIRE(__builtin_popcount((unsigned)(doors & sides_of("NS"))) == 1
                && __builtin_popcount((unsigned)(doors & sides_of("EW"))) == 1,
            "the entrance does not have one vertical and one horizontal door");
}

void check_templates(const Level *level)
{
    const json_t *templates = asked(level->request, "templates");
    const json_t **nodes = nodes_by_room(level);
    NameIndex ids = index_by_id(templates);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        int32_t found = names_find(&ids, got_text(room->json, "template"));
        const json_t *template = found == NONE ? NULL : element(templates, found);
        Drawing drawing = drawing_of(level, template);
        if (same(level->layout, "corridors")) {
            REQUIRE(room->box.width <= drawing.width - 2 && room->box.height <= drawing.height - 2,
                    "cave %d is too large", i);
            continue;
        }
        int32_t rotation = got_index(room->json, "rotation", asked_flag(template, "rotate") ? 360 : 1);
        REQUIRE(rotation % 90 == 0, "room %d has rotation %d", i, rotation);
        check_choice(level, i, template, nodes[i]);
        check_doors(level, i, check_drawing(level, i, &drawing, rotation / 90), template, rotation / 90);
    }
    if (same(level->layout, "templates") && !templates && asked_int(level->request, "rooms", 10) >= 3) {
        check_default_entrance(level);
    }
}
