#include "render/doors.h"

static Side side_towards(Point from, Point to)
{
    return to.x > from.x ? EAST : to.x < from.x ? WEST : to.y > from.y ? SOUTH : NORTH;
}

static bool has_floor_beside(const Room *room, Box box, Side side)
{
    const TileMap *tiles = &room->shape->tiles;
    Point corner = point_minus(point_moved((Point){box.x, box.y}, side, 1), room->origin);
    for (int32_t i = 0; i < box.width * box.height; i++) {
        if (tile_at(tiles, point_sum(corner, (Point){i % box.width, i / box.width})) == TILE_FLOOR) {
            return true;
        }
    }
    return false;
}

static Side heading_at(const Dungeon *dungeon, const Link *link, int32_t step, Box box)
{
    const Point *path = link->path.at;
    if (link->path.count > 1) {
        return step > 0 ? side_towards(path[step - 1], path[step]) : side_towards(path[0], path[1]);
    }
    /* A lone door has the floor of `from` behind it, and that of `to` ahead. */
    Side heading = NORTH;
    while (heading < WEST
           && !(has_floor_beside(&dungeon->rooms.at[link->to], box, heading)
                && has_floor_beside(&dungeon->rooms.at[link->from], box, side_opposite(heading)))) {
        heading = side_turned(heading, 1);
    }
    return heading;
}

/* In version 1 every door is one tile of the path. */
static DoorList doors_on_path(Job *job, const Dungeon *dungeon, const Link *link)
{
    DoorList doors = {0};
    job_spend(job, 8 + link->path.count);
    for (int32_t step = 0; step < link->path.count; step++) {
        Box box = {link->path.at[step].x, link->path.at[step].y, 1, 1};
        int tile = tile_at(&dungeon->tiles, link->path.at[step]);
        if (tile_traits(tile) & TRAIT_DOOR) {
            *LIST_PUSH(job, doors) = (Door){box, (char)tile, heading_at(dungeon, link, step, box)};
        }
    }
    return doors;
}

static Door door_in(const Dungeon *dungeon, const Link *link, int32_t end)
{
    /* Where walls overlap, the other doorway's lock may take one face of this one. */
    Box box = link->doorways[end];
    int first = tile_at(&dungeon->tiles, (Point){box.x, box.y});
    int last = tile_at(&dungeon->tiles, (Point){box.x + box.width - 1, box.y + box.height - 1});
    Side heading = heading_at(dungeon, link, end ? link->path.count - 1 : 0, box);
    return (Door){box, (char)(first == TILE_LOCKED_DOOR ? last : first), heading};
}

static bool box_holds(Box outer, Box inner)
{
    return box_contains(outer, (Point){inner.x, inner.y})
           && box_contains(outer, (Point){inner.x + inner.width - 1, inner.y + inner.height - 1});
}

static DoorList doors_in_doorways(Job *job, const Dungeon *dungeon, const Link *link)
{
    DoorList doors = {0};
    if (link->warp) {
        return doors;
    }
    job_spend(job, 16 + link->width);
    Door ends[] = {door_in(dungeon, link, 0), door_in(dungeon, link, 1)};
    bool alike = ends[0].tile == ends[1].tile;
    doors.at = JOB_ARRAY(job, Door, 2);
    if (alike && box_holds(ends[0].box, ends[1].box)) {
        doors.at[doors.count++] = ends[0];
    } else if (alike && box_holds(ends[1].box, ends[0].box)) {
        doors.at[doors.count++] = ends[1];
    } else {
        doors.at[doors.count++] = ends[0];
        doors.at[doors.count++] = ends[1];
    }
    return doors;
}

const DoorList *doors_find(Job *job, const DungeonSpec *spec, const Dungeon *dungeon)
{
    DoorList *doors = JOB_ARRAY(job, DoorList, dungeon->links.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        doors[i] =
            (spec->version == 1 ? doors_on_path : doors_in_doorways)(job, dungeon, &dungeon->links.at[i]);
    }
    return doors;
}

const Door *locked_door(DoorList doors)
{
    for (int32_t i = 0; i < doors.count; i++) {
        if (doors.at[i].tile == TILE_LOCKED_DOOR) {
            return &doors.at[i];
        }
    }
    return NULL;
}

const char *heading_name(Side heading)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[heading];
}
