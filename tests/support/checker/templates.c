/* Each room is a template that fits it, a plain room of the size asked for, or a cave within that size. */
#include "support/checker/drawing.h"

/* Of the floor of a template without rows, before it is turned. */
static Point least_size(const Level *level, const json_t *template)
{
    int32_t width = asked_int(template, "width", 0);
    int32_t height = asked_int(template, "height", 0);
    return (Point){width ? width : asked_int(level->request, "roomWidth", 13),
                   height ? height : asked_int(level->request, "roomHeight", 9)};
}

static Drawing plain_drawing(Point floor)
{
    Box bounds = {0, 0, floor.x + 2, floor.y + 2};
    Drawing drawing = {{bounds.width, bounds.height}, SCRATCH(Character, area(bounds))};
    for (int32_t i = 0; i < area(bounds); i++) {
        Point at = nth_point(bounds, i);
        drawing.at[i] = (Character) ".+#"[(at.x == 0 || at.x > floor.x) + (at.y == 0 || at.y > floor.y)];
    }
    return drawing;
}

/* Takes a drawing without a legend, and returns the sides that have a `+`. */
static Sides check_drawing(const Level *level, int32_t index, Drawing unturned)
{
    const LevelRoom *room = &level->rooms.at[index];
    Drawing drawing = drawing_oriented(unturned, room);
    Point origin = {got_int(room->json, "templateX"), got_int(room->json, "templateY")};
    Box bounds = {0, 0, drawing.size.x, drawing.size.y};
    int32_t floor_tiles = 0;
    Sides sides = 0;
    for (int32_t i = 0; i < area(bounds); i++) {
        Point from = nth_point(bounds, i);
        Point at = point_sum(origin, from);
        Character drawn = drawing.at[i];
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
            sides |= character_at(drawing, point_moved(from, side, -1)) == '.' ? side_bit(side) : 0;
        }
    }
    REQUIRE(floor_tiles == room->floor_tiles, "room %d has more floor than its template", index);
    return sides;
}

static Sides stated_doors(const LevelRoom *room)
{
    Sides stated = sides_of(asked_text(room->template, "doors", ""));
    Sides doors = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        Side flipped = room->mirrored && !side_is_vertical(side) ? side_opposite(side) : side;
        doors |=
            stated & side_bit(side) ? side_bit((Side)(((int32_t)flipped + room->turns) % SIDE_COUNT)) : 0;
    }
    return doors;
}

/* Unless its template states them, the room may have doors on the sides `offered`, and has `expected`. */
static void check_doors(const Level *level, int32_t index, Sides offered, Sides expected)
{
    const LevelRoom *room = &level->rooms.at[index];
    Sides stated = stated_doors(room);
    REQUIRE(!(room->doors & ~(stated ? stated : offered)), "room %d has a door that its template lacks",
            index);
    bool must_close = room->template && same(level->layout, "templates")
                      && !asked_flag(level->request, "sealDoors") && !asked(room->template, "cells");
    REQUIRE(!must_close || !room->doors || !((stated ? stated : expected) & ~room->doors),
            "a door of room %d meets no door", index);
}

static void check_size_varies(const Level *level, int32_t index, bool is_rectangle)
{
    const LevelRoom *room = &level->rooms.at[index];
    Point least = least_size(level, room->template);
    Point size = room->turns % 2 ? (Point){room->box.height, room->box.width}
                                 : (Point){room->box.width, room->box.height};
    REQUIRE(size.x <= max32(least.x, asked_int(room->template, "maxWidth", 0))
                && size.y <= max32(least.y, asked_int(room->template, "maxHeight", 0))
                && (!is_rectangle || (size.x >= least.x && size.y >= least.y)),
            "room %d is %d by %d", index, size.x, size.y);
    REQUIRE(!is_rectangle || room->floor_tiles == area(room->box), "room %d is no rectangle", index);
}

static bool some_template_spans_cells(const Level *level)
{
    const json_t *templates = asked(level->request, "templates");
    bool found = false;
    for (int32_t i = 0; !found && i < length_of(templates); i++) {
        found = asked(element(templates, i), "cells") != NULL;
    }
    return found;
}

static void check_outline(const Level *level, int32_t index)
{
    const LevelRoom *room = &level->rooms.at[index];
    const json_t *template = room->template;
    const json_t *rows = asked(template, "rows");
    bool is_rectangle = same(asked_word(template, "shape", "rectangle"), "rectangle");
    bool takes_any_size =
        level->version > 1
        && (asked(template, "cells") || (!template && (is_secret(room) || same(level->layout, "packed"))));
    if (takes_any_size || (rows && level->version > 1)) {
        check_doors(level, index, ALL_SIDES, room->drawn_doors);
    } else if (!is_rectangle || asked_int(template, "maxWidth", 0) > 0
               || asked_int(template, "maxHeight", 0) > 0) {
        check_size_varies(level, index, is_rectangle);
        check_doors(level, index, ALL_SIDES, 0);
    } else {
        Sides drawn = check_drawing(level, index,
                                    rows ? drawing_from(rows) : plain_drawing(least_size(level, template)));
        drawn = drawn ? drawn : ALL_SIDES;
        check_doors(level, index, drawn, some_template_spans_cells(level) ? 0 : drawn);
    }
}

static void check_choice(const Level *level, int32_t index, const json_t *node)
{
    const LevelRoom *room = &level->rooms.at[index];
    const json_t *template = room->template;
    const json_t *types = asked(template, "roomTypes");
    const json_t *templates = asked(level->request, "templates");
    if (asked(node, "template")) {
        REQUIRE(same(asked_text(node, "template", ""), got_text(room->json, "template")),
                "room %d does not have its node's template", index);
        bool is_special = index != level->entrance && index != level->boss && !same(room->type, "normal")
                          && !same(room->type, asked_word(node, "type", ""));
        REQUIRE(level->version == 1 || !is_special || !types || names_type(types, room->type),
                "room %d is special, though its node's template is for other types", index);
        return;
    }
    bool reserved = false;
    for (int32_t i = 0; i < length_of(templates); i++) {
        reserved |= names_type(asked(element(templates, i), "roomTypes"), room->type);
    }
    REQUIRE(template || !templates || is_secret(room), "room %d has no template of the request", index);
    REQUIRE(reserved ? names_type(types, room->type) : !types, "the template of room %d is for other types",
            index);
    REQUIRE(asked_number(template, "weight", 1) > 0 || asked_int(template, "min", 0) > 0,
            "the template of room %d has weight 0", index);
}

static void check_default_entrance(const Level *level)
{
    Sides doors = level->rooms.at[level->entrance].doors;
    REQUIRE(__builtin_popcount((unsigned)(doors & sides_of("NS"))) == 1
                && __builtin_popcount((unsigned)(doors & sides_of("EW"))) == 1,
            "the entrance does not have one vertical and one horizontal door");
}

void read_templates(Level *level)
{
    const json_t *templates = asked(level->request, "templates");
    NameIndex ids = index_by_id(templates);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        LevelRoom *room = &level->rooms.at[i];
        room->template = element(templates, names_find(&ids, got_text(room->json, "template")));
        int32_t rotation = got_index(room->json, "rotation", asked_flag(room->template, "rotate") ? 360 : 1);
        REQUIRE(rotation % 90 == 0, "room %d has rotation %d", i, rotation);
        room->turns = rotation / 90;
        room->mirrored = level->version > 1 && got_flag(room->json, "mirrored");
        REQUIRE(!room->mirrored || asked_flag(room->template, "mirror"), "room %d may not be mirrored", i);
    }
}

void check_templates(const Level *level)
{
    const json_t **nodes = nodes_by_room(level);
    Point cave = least_size(level, NULL);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        Box box = level->rooms.at[i].box;
        if (same(level->layout, "corridors")) {
            REQUIRE(box.width <= cave.x && box.height <= cave.y, "cave %d is too large", i);
        } else {
            check_choice(level, i, nodes[i]);
            check_outline(level, i);
        }
    }
    if (same(level->layout, "templates") && level->version == 1 && !asked(level->request, "templates")
        && asked_int(level->request, "rooms", 10) >= 3) {
        check_default_entrance(level);
    }
}
