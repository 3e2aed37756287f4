#include "layout/packed/attempt.h"

#include "layout/packed/hidden_rooms.h"
#include "layout/packed/main_way.h"
#include "layout/packed/pillars.h"
#include "layout/packed/roster.h"
#include "layout/packed/side_rooms.h"
#include "level/passage.h"
#include "progression/marker_marks.h"
#include "progression/mission.h"

enum { ROOM_PERCENT = 119, TRIES_FOR_A_ROOM = 120, SPARE_TRIES = 400, SECRET_AREAS = 2 };

static int64_t area_for_rooms(const PackingRules *rules, Tactics tactics)
{
    const DungeonSpec *spec = rules->spec;
    int64_t canvas = (int64_t)tactics.canvas.x * tactics.canvas.y;
    int64_t area = canvas * 100 * spec->rooms / floor_percent(spec->rooms, ROOM_PERCENT, tactics.boss_depth);
    int64_t most = rooms_fill_map(rules) ? canvas - (int64_t)waste_for_a_room(spec) * spec->rooms
                                         : (int64_t)rules->usual_area * spec->rooms;
    area -= (int64_t)SECRET_AREAS * spec->secret_rooms * area_taken(spec, rules->least_floor);
    area = area < most ? area : most;
    return (area > 0 ? area : 0) * tactics.size_percent / 100;
}

static Packing packing_new(const PackingRules *rules, Tactics tactics, Rng *rng, Job *job, Dungeon *dungeon)
{
    const DungeonSpec *spec = rules->spec;
    int32_t rooms = spec->rooms + spec->secret_rooms;
    int32_t links = spec->rooms + rules->cycles + MOST_SECRET_DOORS * spec->secret_rooms;
    dungeon->rooms.at = JOB_ARRAY(job, Room, rooms);
    dungeon->links.at = JOB_ARRAY(job, Link, links);
    return (Packing){.rules = rules,
                     .spec = spec,
                     .tactics = tactics,
                     .job = job,
                     .rng = rng,
                     .dungeon = dungeon,
                     .rooms = JOB_ARRAY(job, PackedRoom, rooms),
                     .courses = JOB_ARRAY(job, Course, links),
                     .earlier_end = JOB_ARRAY(job, int32_t, 2 * links),
                     .map = occupancy_new(job, tactics.canvas),
                     .shapes = shape_maker_new(&rules->library, job),
                     .area_left = area_for_rooms(rules, tactics),
                     .tries_left = SPARE_TRIES + (int64_t)TRIES_FOR_A_ROOM * (rooms + rules->cycles)};
}

/* Where the canvas starts along one side of the map: in the middle, or around the stairs. */
static int32_t canvas_start(int32_t map, int32_t canvas, int32_t middle)
{
    return max32(min32(middle - canvas / 2, map - canvas), 0);
}

static Box used_part(const Packing *packing)
{
    const Dungeon *dungeon = packing->dungeon;
    Box used = room_extent(dungeon->rooms.at);
    for (const Room *room = dungeon->rooms.at; room < dungeon->rooms.at + dungeon->rooms.count; room++) {
        used = box_union(
            used, (Box){room->origin.x, room->origin.y, room->shape->tiles.width, room->shape->tiles.height});
    }
    for (const Course *course = packing->courses; course < packing->courses + dungeon->links.count;
         course++) {
        int32_t side = min32(course->doors[0].width, course->doors[1].width) + 2;
        for (int32_t i = 0; i < course->bends.count; i++) {
            used = box_union(used, (Box){course->bends.at[i].x - 1, course->bends.at[i].y - 1, side, side});
        }
    }
    return used;
}

/* Rectangles with doors on all sides are their own mirror images. */
static void flip(Packing *packing, Side side)
{
    Dungeon *dungeon = packing->dungeon;
    Point canvas = packing->tactics.canvas;
    bool is_vertical = side_is_vertical(side);
    for (Room *room = dungeon->rooms.at; room < dungeon->rooms.at + dungeon->rooms.count; room++) {
        Point far = {canvas.x - room->shape->tiles.width, canvas.y - room->shape->tiles.height};
        room->origin = is_vertical ? (Point){room->origin.x, far.y - room->origin.y}
                                   : (Point){far.x - room->origin.x, room->origin.y};
    }
    for (Course *course = packing->courses; course < packing->courses + dungeon->links.count; course++) {
        int32_t width = course->doors[0].width;
        for (DoorSpot *door = course->doors; door < course->doors + 2; door++) {
            Box box = spot_box(*door);
            box.x = is_vertical ? box.x : canvas.x - box.x - box.width;
            box.y = is_vertical ? canvas.y - box.y - box.height : box.y;
            *door = spot_from_box(box, side_is_vertical(door->side) == is_vertical ? side_opposite(door->side)
                                                                                   : door->side);
        }
        for (int32_t index = 0; index < course->bends.count; index++) {
            Point *bend = &course->bends.at[index];
            *bend = is_vertical ? (Point){bend->x, canvas.y - bend->y - width}
                                : (Point){canvas.x - bend->x - width, bend->y};
        }
    }
}

static void draw_flips(Packing *packing, Rng *rng)
{
    const Dungeon *dungeon = packing->dungeon;
    for (const Room *room = dungeon->rooms.at; room < dungeon->rooms.at + dungeon->rooms.count; room++) {
        if (room->shape->has_void || is_handmade(room->shape) || room->shape->doors != ALL_SIDES) {
            return;
        }
    }
    for (Side side = NORTH; side <= EAST; side++) {
        if (rng_below(rng, 2)) {
            flip(packing, side);
        }
    }
}

/* Moves everything from the canvas to the map, and gives the links their tiles. */
static bool lay_links(Packing *packing, Point shift)
{
    Dungeon *dungeon = packing->dungeon;
    Room *rooms = dungeon->rooms.at;
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        rooms[i].origin = point_sum(rooms[i].origin, shift);
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        Link *link = &dungeon->links.at[i];
        Course *course = &packing->courses[i];
        for (int32_t j = 0; j < course->bends.count; j++) {
            course->bends.at[j] = point_sum(course->bends.at[j], shift);
        }
        course->doors[0].tile =
            point_minus(point_sum(course->doors[0].tile, shift), rooms[link->from].origin);
        course->doors[1].tile = point_minus(point_sum(course->doors[1].tile, shift), rooms[link->to].origin);
        passage_lay(packing->job, dungeon, link, course->doors[0], course->doors[1], course->bends);
        /* A narrow link may have to sidestep in a wide doorway. */
        if (link->path.count > packing->rules->longest_link) {
            return false;
        }
    }
    return true;
}

static void swap_ids(int32_t *id, int32_t a, int32_t b)
{
    *id = *id == a ? b : *id == b ? a : *id;
}

static void make_boss_last(const DungeonSpec *spec, Dungeon *dungeon)
{
    int32_t boss = dungeon->boss.room;
    int32_t last = dungeon->boss.room = spec->rooms - 1;
    Room room = dungeon->rooms.at[boss];
    dungeon->rooms.at[boss] = dungeon->rooms.at[last];
    dungeon->rooms.at[last] = room;
    for (Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        swap_ids(&link->from, boss, last);
        swap_ids(&link->to, boss, last);
    }
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        swap_ids(&dungeon->keys.at[i].mark.room, boss, last);
    }
}

static int32_t floor_area(const Room *room)
{
    return room->shape->floor_box.width * room->shape->floor_box.height;
}

/* Whether the boss got less than the rooms before it. A template's size is the designer's choice. */
static bool has_small_lair(const Packing *packing)
{
    int32_t boss = packing->tactics.boss_depth;
    int64_t before = 0;
    for (int32_t i = 0; i < boss; i++) {
        before += floor_area(&packing->dungeon->rooms.at[i]);
    }
    return packing->spec->templates.count == 0
           && (int64_t)floor_area(&packing->dungeon->rooms.at[boss]) * boss < before;
}

static Shortage pack(Packing *packing, Rng *mission_rng, const Point *stairs)
{
    Dungeon *dungeon = packing->dungeon;
    if (!roster_draw(packing)) {
        return SHORT_OF_TEMPLATES;
    }
    if (!pack_main_way(packing, stairs)) {
        return SHORT_OF_WAY;
    }
    if (packing->tactics.minds_lair && has_small_lair(packing)) {
        return SHORT_OF_LAIR;
    }
    Neighbours neighbours = neighbours_new(packing);
    Cycles cycles = cycles_new(packing, &neighbours);
    if (!pack_side_rooms(packing, &cycles)) {
        return SHORT_OF_SPACE;
    }
    if (!cycles_close_rest(&cycles)) {
        return SHORT_OF_CYCLES;
    }
    dungeon->entrance.room = 0;
    dungeon->boss.room = packing->tactics.boss_depth;
    if (!try_assign_mission(packing->spec, packing->job, mission_rng, dungeon)) {
        return SHORT_OF_LOCKS;
    }
    packing->tries_left = SPARE_TRIES + (int64_t)TRIES_FOR_A_ROOM * packing->spec->secret_rooms;
    return pack_secret_rooms(packing, &neighbours) ? SHORT_OF_NOTHING : SHORT_OF_SECRETS;
}

Shortage packing_attempt(const PackingRules *rules, Tactics tactics, AttemptStreams streams,
                         const Point *stairs, Job *job, Dungeon *dungeon)
{
    Point map = rules->map;
    if (stairs) {
        /* Any tile of the entrance may have to lie on the stairs, with a corridor before its doors. */
        int32_t least = 2 * (rules->largest_side + rules->spec->door_width + 1);
        tactics.canvas = (Point){min32(max32(tactics.canvas.x, least), map.x),
                                 min32(max32(tactics.canvas.y, least), map.y)};
    }
    Packing packing = packing_new(rules, tactics, streams.rooms, job, dungeon);
    Point shift = {0, 0};
    Point start = {0, 0};
    if (stairs) {
        shift = (Point){canvas_start(map.x, tactics.canvas.x, stairs->x),
                        canvas_start(map.y, tactics.canvas.y, stairs->y)};
        start = point_minus(*stairs, shift);
    }
    Shortage shortage = pack(&packing, streams.mission, stairs ? &start : NULL);
    if (shortage != SHORT_OF_NOTHING) {
        return shortage;
    }
    add_pillars(&packing);
    if (streams.flips) {
        draw_flips(&packing, streams.flips);
    }
    Box used = used_part(&packing);
    dungeon->tiles.width = map.x ? map.x : used.width;
    dungeon->tiles.height = map.y ? map.y : used.height;
    if (!stairs) {
        shift = (Point){(dungeon->tiles.width - used.width) / 2 - used.x,
                        (dungeon->tiles.height - used.height) / 2 - used.y};
    }
    if (!lay_links(&packing, shift)) {
        return SHORT_OF_SPACE;
    }
    if (rules->spec->boss_rule == BOSS_LAST) {
        make_boss_last(rules->spec, dungeon);
    }
    return try_place_marks(job, dungeon, stairs ? KEEP_ENTRANCE : PLACE_ENTRANCE) ? SHORT_OF_NOTHING
                                                                                  : SHORT_OF_LOCKS;
}
