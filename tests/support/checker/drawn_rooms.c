/* Version 2: each drawn room is its drawing, and the symbols and markers are those of the drawings. */
#include "support/checker/drawing.h"

typedef struct {
    Level *level;
    Legend legend;
    Drawing shown;     /* tiles.symbols */
    int32_t *drawings; /* by tile: how many put a symbol there */
    bool *right;       /* by tile: one of them put the symbol that is shown */
    NameIndex listed;  /* the reply's markers */
    int32_t markers, possible_markers;
    int32_t *doorway_of; /* by link: the last room whose door symbols it opened */
} Comparison;

typedef struct {
    int32_t index;
    Drawing drawing;
    Point origin;
    bool has_doors;
    Character *drawn_for_room; /* by symbol */
} DrawnRoom;

static const char *marker_key(const char *marker, int32_t room, Point at)
{
    return job_format(&checker_job, "%d %d %d %s", room, at.x, at.y, marker);
}

static char kind_on_map(const Level *level, Point at)
{
    return (char)(on_map(level, at) ? tile(level, at)->kind : ' ');
}

static bool offers(const Symbol *symbol, Character character)
{
    bool found = false;
    for (const char *choices = symbol->one_of; *choices;) {
        found |= take_character(&choices) == character;
    }
    return found;
}

/* The sides of the drawing's box that the tile lies on. */
static Sides edges_at(Drawing drawing, Point from)
{
    return (from.y == 0 ? side_bit(NORTH) : 0) | (from.x == drawing.size.x - 1 ? side_bit(EAST) : 0)
           | (from.y == drawing.size.y - 1 ? side_bit(SOUTH) : 0) | (from.x == 0 ? side_bit(WEST) : 0);
}

static void check_doorways(const Comparison *all, DrawnRoom *room)
{
    const Level *level = all->level;
    Box bounds = {0, 0, room->drawing.size.x, room->drawing.size.y};
    for (int32_t i = 0; i < area(bounds); i++) {
        Point from = nth_point(bounds, i);
        Point at = point_sum(room->origin, from);
        const Symbol *symbol = symbol_for(all->legend, room->drawing.at[i]);
        if (symbol->kind != '+') {
            continue;
        }
        room->has_doors = true;
        Sides edges = edges_at(room->drawing, from);
        level->rooms.at[room->index].drawn_doors |= sides_count(edges) == 1 ? edges : 0;
        if (!is_passage(kind_on_map(level, at))) {
            continue;
        }
        const LevelLink *link = &level->links.at[tile(level, at)->piece];
        all->doorway_of[tile(level, at)->piece] = room->index;
        for (Side side = NORTH; symbol->opens_whole && !link->secret && side <= WEST; side++) {
            REQUIRE(
                !symbol_for(all->legend, character_at(room->drawing, point_moved(from, side, 1)))->opens_whole
                    || is_passage(kind_on_map(level, point_moved(at, side, 1))),
                "the doorway at %d,%d is open in part", at.x, at.y);
        }
    }
}

static void check_kind(const Comparison *all, const DrawnRoom *room, Point at, char drawn)
{
    const Level *level = all->level;
    char kind = kind_on_map(level, at);
    if (drawn == '#' || drawn == '+') {
        int32_t link = is_passage(kind) ? tile(level, at)->piece : NONE;
        REQUIRE(link == NONE ? kind == '#'
                             : !room->has_doors || level->links.at[link].secret
                                   || all->doorway_of[link] == room->index,
                "room %d lacks its template's wall at %d,%d", room->index, at.x, at.y);
    } else if (drawn == '%') {
        REQUIRE(kind == '%', "room %d lacks its template's solid at %d,%d", room->index, at.x, at.y);
    } else if (!is_floor_of(level, at, room->index)) {
        bool enclosed = kind == '%';
        for (Side side = NORTH; side <= WEST; side++) {
            enclosed &= !is_floor_of(level, point_moved(at, side, 1), room->index);
        }
        REQUIRE(enclosed, "room %d lacks its template's floor at %d,%d", room->index, at.x, at.y);
    }
}

static const Symbol *chosen_symbol(const Comparison *all, const DrawnRoom *room, const Symbol *symbol,
                                   Point at)
{
    Character shown = character_at(all->shown, at);
    Character *earlier = &room->drawn_for_room[symbol - all->legend.at];
    REQUIRE(offers(symbol, shown), "the symbol at %d,%d is none of its oneOf", at.x, at.y);
    REQUIRE(!symbol->per_room || !*earlier || *earlier == shown, "room %d draws its oneOf more than once",
            room->index);
    *earlier = shown;
    return symbol_for(all->legend, shown);
}

static bool is_void(const Comparison *all, const DrawnRoom *room, Point from)
{
    return symbol_for(all->legend, character_at(room->drawing, from))->kind == ' ';
}

/* Only a drawing's outermost tiles can be shared, whatever its shape. */
static bool is_shared_wall(const Comparison *all, const DrawnRoom *room, Point from)
{
    Point at = point_sum(room->origin, from);
    Box around = {from.x - 1, from.y - 1, 3, 3};
    bool is_outermost = edges_at(room->drawing, from) != 0;
    for (int32_t i = 0; i < area(around); i++) {
        is_outermost |= is_void(all, room, nth_point(around, i));
    }
    return is_outermost && all->drawings[at.y * all->level->width + at.x] > 1
           && kind_on_map(all->level, at) != '.';
}

/* Returns whether the tile is floor of the room. */
static bool check_tile(Comparison *all, const DrawnRoom *room, Point from)
{
    const Level *level = all->level;
    Point at = point_sum(room->origin, from);
    const Symbol *symbol = symbol_for(all->legend, character_at(room->drawing, from));
    if (symbol->kind == ' ') {
        return false;
    }
    int32_t place = at.y * level->width + at.x;
    if (*symbol->one_of && is_shared_wall(all, room, from)) {
        /* A neighbour that shares this wall may have put its symbol over the one that was drawn. */
        all->right[place] |= offers(symbol, character_at(all->shown, at));
        all->possible_markers++;
        return false;
    }
    symbol = *symbol->one_of ? chosen_symbol(all, room, symbol, at) : symbol;
    all->right[place] |= symbol->character == character_at(all->shown, at);
    check_kind(all, room, at, symbol->kind);
    if (*symbol->marker) {
        REQUIRE(names_find(&all->listed, marker_key(symbol->marker, room->index, at)) != NONE,
                "the marker at %d,%d is not listed", at.x, at.y);
        all->markers++;
    }
    tile(level, at)->marker = *symbol->marker ? symbol->marker : NULL;
    tile(level, at)->is_terrain = symbol->kind == ':';
    return is_floor_of(level, at, room->index);
}

static DrawnRoom lay_drawing(const Comparison *all, int32_t index, const json_t *rows)
{
    LevelRoom *placed = &all->level->rooms.at[index];
    DrawnRoom room = {.index = index,
                      .drawing = drawing_oriented(drawing_from(rows), placed),
                      .origin = {got_int(placed->json, "templateX"), got_int(placed->json, "templateY")},
                      .drawn_for_room = SCRATCH(Character, all->legend.count)};
    Box bounds = {0, 0, room.drawing.size.x, room.drawing.size.y};
    placed->drawn_size = room.drawing.size;
    for (int32_t i = 0; i < area(bounds); i++) {
        Point at = point_sum(room.origin, nth_point(bounds, i));
        if (!is_void(all, &room, nth_point(bounds, i))) {
            REQUIRE(on_map(all->level, at), "the template of room %d leaves the map", index);
            all->drawings[at.y * all->level->width + at.x]++;
        }
    }
    return room;
}

static void check_room(Comparison *all, DrawnRoom *room)
{
    Box bounds = {0, 0, room->drawing.size.x, room->drawing.size.y};
    int32_t floor_tiles = 0;
    check_doorways(all, room);
    for (int32_t i = 0; i < area(bounds); i++) {
        floor_tiles += check_tile(all, room, nth_point(bounds, i));
    }
    REQUIRE(floor_tiles == all->level->rooms.at[room->index].floor_tiles,
            "room %d has more floor than its template", room->index);
}

static void check_symbols(const Comparison *all)
{
    Box map = {0, 0, all->level->width, all->level->height};
    for (int32_t i = 0; i < area(map); i++) {
        Point at = nth_point(map, i);
        REQUIRE(all->drawings[i] || tile(all->level, at)->kind != '%', "no drawing has the solid at %d,%d",
                at.x, at.y);
        REQUIRE(all->shown.size.y == 0 || (all->drawings[i] ? all->right[i] : all->shown.at[i] == ' '),
                "the symbol at %d,%d is not its drawing's", at.x, at.y);
    }
}

/* Two keys may have one marker between them, so it is enough that some mark has it. */
static void check_marker_is_used(const Level *level, const json_t *mark, const char *name)
{
    int32_t room = got_int(mark, "room");
    Box box = level->rooms.at[room].box;
    bool has_marker = false;
    bool is_used = false;
    for (int32_t i = 0; i < area(box); i++) {
        const Tile *floor = tile(level, nth_point(box, i));
        bool is_marker =
            is_floor_of(level, nth_point(box, i), room) && floor->marker && same(floor->marker, name);
        has_marker |= is_marker;
        is_used |= is_marker && floor->marked;
    }
    REQUIRE(is_used || !has_marker, "the %s is not on its marker", name);
}

static Drawing got_symbols(const Level *level)
{
    const json_t *rows = got(got(level->reply, "tiles", JSON_OBJECT), "symbols", JSON_ARRAY);
    Drawing shown = drawing_from(rows);
    Point size = asked(level->request, "legend") ? (Point){level->width, level->height} : (Point){0, 0};
    REQUIRE(point_equal(shown.size, size), "the symbols are %d by %d", shown.size.x, shown.size.y);
    return shown;
}

void check_drawn_rooms(Level *level)
{
    const json_t *markers = got(level->reply, "markers", JSON_ARRAY);
    const json_t *keys = got(level->reply, "keys", JSON_ARRAY);
    Comparison all = {.level = level,
                      .legend = asked_legend(level->request),
                      .shown = got_symbols(level),
                      .drawings = SCRATCH(int32_t, level->width * level->height),
                      .right = SCRATCH(bool, level->width * level->height),
                      .listed = names_new(&checker_job, length_of(markers)),
                      .doorway_of = job_nones(&checker_job, (size_t)level->links.count)};
    for (int32_t i = 0; i < length_of(markers); i++) {
        const json_t *marker = element(markers, i);
        Point at = got_point(level, marker, "x", "y");
        names_add(&all.listed, marker_key(got_text(marker, "marker"), got_int(marker, "room"), at), i);
    }
    LIST(DrawnRoom) rooms = {0};
    for (int32_t i = 0; i < level->rooms.count; i++) {
        if (asked(level->rooms.at[i].template, "rows")) {
            DrawnRoom room = lay_drawing(&all, i, asked(level->rooms.at[i].template, "rows"));
            *LIST_PUSH(&checker_job, rooms) = room;
        }
    }
    for (int32_t i = 0; i < rooms.count; i++) {
        check_room(&all, &rooms.at[i]);
    }
    REQUIRE(length_of(markers) <= all.markers + all.possible_markers, "a marker is in no drawing");
    check_symbols(&all);
    if (!stairs_crowd_entrance(level)) {
        check_marker_is_used(level, got(level->reply, "entrance", JSON_OBJECT), "entrance");
    }
    check_marker_is_used(level, got(level->reply, "boss", JSON_OBJECT), "boss");
    for (int32_t i = 0; i < length_of(keys); i++) {
        check_marker_is_used(level, element(keys, i), "key");
    }
}
