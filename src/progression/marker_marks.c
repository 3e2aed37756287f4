#include "progression/marker_marks.h"

#include "progression/exit_room.h"

/* The tiles of a room that hold a mark. */
typedef struct {
    BitGrid tiles; /* `words` is NULL until the first */
    int32_t count;
} Taken;

typedef struct {
    Mark *mark;
    const char *marker; /* NULL for the end of a warp */
    bool is_placed;
} Wanted;

static Taken *taken_in(Job *job, const Room *room, Taken *taken)
{
    if (!taken->tiles.words) {
        taken->tiles = bitgrid_new(job, room->shape->floor.width, room->shape->floor.height);
    }
    return taken;
}

static void take(Taken *taken, const Room *room, Point tile, Mark *mark)
{
    bitgrid_add(&taken->tiles, tile);
    taken->count++;
    mark->tile = point_sum(room->origin, tile);
}

static void take_marked(Taken *taken, const Room *room, Mark mark)
{
    take(taken, room, (Point){mark.tile.x - room->origin.x, mark.tile.y - room->origin.y}, &mark);
}

static bool place_on_marker(Job *job, const Room *room, Taken *taken, const char *name, Mark *mark)
{
    const Shape *shape = room->shape;
    job_spend(job, shape->markers.count);
    for (int32_t i = 0; i < shape->markers.count; i++) {
        Point tile = shape->markers.at[i].tile;
        if (strcmp(shape->markers.at[i].name, name) == 0 && bitgrid_has(&shape->floor, tile)
            && !bitgrid_has(&taken->tiles, tile)) {
            take(taken, room, tile, mark);
            return true;
        }
    }
    return false;
}

/* A room's first mark goes to its middle, and the others towards its corners, so that they stand apart. */
static Point preferred_tile(const Shape *shape, int32_t earlier)
{
    Box box = shape->floor_box;
    int32_t right = box.x + box.width;
    int32_t bottom = box.y + box.height;
    Point corners[] = {{right, box.y}, {box.x, bottom}, {box.x, box.y}, {right, bottom}};
    return earlier == 0 ? shape->center : corners[(earlier - 1) % COUNT_OF(corners)];
}

/* The floor below may have to fit its entrance room around the stairs, so they keep off the map's edge. */
static Point inward_corner(const Dungeon *dungeon, const Room *room)
{
    Box box = room->shape->floor_box;
    Point center = room_center(room);
    return (Point){box.x + box.width * (2 * center.x < dungeon->tiles.width),
                   box.y + box.height * (2 * center.y < dungeon->tiles.height)};
}

static bool place_on_floor(Job *job, const Room *room, Taken *taken, Point target, Mark *mark)
{
    const Shape *shape = room->shape;
    job_spend(job, (int64_t)shape->tiles.width * shape->tiles.height / 2);
    ArenaMark scratch = job_mark(job);
    BitGrid tiles = bitgrid_interior(job, &shape->floor);
    const BitGrid *choices[][2] = {
        {&tiles, &shape->plain_floor}, {&shape->floor, &shape->plain_floor}, {&shape->floor, &shape->floor}};
    bool found = false;
    Point tile = target;
    for (int32_t i = 0; i < COUNT_OF(choices) && !found; i++) {
        for (int32_t word = 0; word < bitgrid_words(&tiles); word++) {
            tiles.words[word] =
                choices[i][0]->words[word] & choices[i][1]->words[word] & ~taken->tiles.words[word];
        }
        found = (taken->count == 0 && bitgrid_has(&tiles, target)) || bitgrid_nearest(&tiles, target, &tile);
    }
    job_release(job, scratch);
    if (found) {
        take(taken, room, tile, mark);
    }
    return found;
}

/* All that have a marker take it first, so that no other mark does. Returns a room that is too small, or
 * NONE. */
static int32_t place_all(Job *job, Dungeon *dungeon, Taken *taken, Wanted *wanted, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const Room *room = &dungeon->rooms.at[wanted[i].mark->room];
        Taken *tiles = taken_in(job, room, &taken[wanted[i].mark->room]);
        wanted[i].is_placed =
            wanted[i].marker && place_on_marker(job, room, tiles, wanted[i].marker, wanted[i].mark);
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t id = wanted[i].mark->room;
        const Room *room = &dungeon->rooms.at[id];
        Point target = preferred_tile(room->shape, taken[id].count);
        if (!wanted[i].is_placed && !place_on_floor(job, room, &taken[id], target, wanted[i].mark)) {
            return id;
        }
    }
    return NONE;
}

static int32_t place_or_find_full_room(Job *job, Dungeon *dungeon, EntranceRule entrance)
{
    job_spend(job, (int64_t)dungeon->rooms.count + dungeon->links.count);
    ArenaMark scratch = job_mark(job);
    int32_t ends = 0;
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        ends += 2 * dungeon->links.at[i].warp;
    }
    Taken *taken = JOB_ZEROED(job, Taken, dungeon->rooms.count);
    Mark *warps = JOB_ARRAY(job, Mark, ends);
    LIST(Wanted) wanted = {JOB_ARRAY(job, Wanted, 2 + dungeon->keys.count + ends), 0};
    if (entrance == KEEP_ENTRANCE) {
        const Room *room = &dungeon->rooms.at[dungeon->entrance.room];
        take_marked(taken_in(job, room, &taken[dungeon->entrance.room]), room, dungeon->entrance);
    } else {
        wanted.at[wanted.count++] = (Wanted){&dungeon->entrance, "entrance", false};
    }
    wanted.at[wanted.count++] = (Wanted){&dungeon->boss, "boss", false};
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        wanted.at[wanted.count++] = (Wanted){&dungeon->keys.at[i].mark, "key", false};
    }
    for (int32_t i = 0, end = 0; end < ends; i++) {
        const Link *link = &dungeon->links.at[i];
        for (int32_t side = 0; link->warp && side < 2; side++, end++) {
            warps[end] = (Mark){.room = side ? link->to : link->from};
            wanted.at[wanted.count++] = (Wanted){&warps[end], NULL, false};
        }
    }
    int32_t full = place_all(job, dungeon, taken, wanted.at, wanted.count);
    for (int32_t i = 0, end = 0; end < ends; i++) {
        Link *link = &dungeon->links.at[i];
        for (int32_t side = 0; link->warp && side < 2; side++, end++) {
            link->doorways[side] = (Box){warps[end].tile.x, warps[end].tile.y, 1, 1};
        }
    }
    job_release(job, scratch);
    return full;
}

bool try_place_marks(Job *job, Dungeon *dungeon, EntranceRule entrance)
{
    return place_or_find_full_room(job, dungeon, entrance) == NONE;
}

bool place_marks_on_markers(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    int32_t full = place_or_find_full_room(job, dungeon, PLACE_ENTRANCE);
    if (full == NONE) {
        return true;
    }
    const char *name = dungeon->rooms.at[full].name;
    return job_fail(
        job, ERROR_IMPOSSIBLE, spec->layout == LAYOUT_GRAPH ? "/graph/nodes" : "/keyTypes",
        "Room %s has too few floor tiles for its keys and warps. Give it fewer, or use larger rooms.",
        *name ? job_format(job, "\"%s\"", name) : job_format(job, "%d", full));
}

bool try_place_exit(Job *job, Dungeon *dungeon)
{
    job_spend(job, (int64_t)dungeon->keys.count + dungeon->links.count);
    int32_t id = choose_exit_room(job, dungeon);
    const Room *room = &dungeon->rooms.at[id];
    Taken taken = {0};
    taken_in(job, room, &taken);
    if (dungeon->boss.room == id) {
        take_marked(&taken, room, dungeon->boss);
    }
    if (dungeon->entrance.room == id) {
        take_marked(&taken, room, dungeon->entrance);
    }
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        if (dungeon->keys.at[i].mark.room == id) {
            take_marked(&taken, room, dungeon->keys.at[i].mark);
        }
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (link->warp && (link->from == id || link->to == id)) {
            Box end = link->doorways[link->to == id];
            take_marked(&taken, room, (Mark){id, {end.x, end.y}});
        }
    }
    Mark stairs = {.room = id};
    if (!place_on_marker(job, room, &taken, "exit", &stairs)
        && !place_on_floor(job, room, &taken, inward_corner(dungeon, room), &stairs)) {
        return false;
    }
    dungeon->exit = stairs;
    return true;
}
