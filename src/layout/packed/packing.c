#include "layout/packed/packing.h"

enum { SHORT_LINK = 3 };

static int32_t course_width(const Course *course)
{
    return min32(course->doors[0].width, course->doors[1].width);
}

/* The tiles of a doorway's outermost row through which the link runs. */
static Box lane_row(const Course *course, int32_t end)
{
    DoorSpot door = course->doors[end];
    DoorSpot narrower = course->doors[course->doors[1].width < course->doors[0].width];
    Point guide = course->bends.count ? course->bends.at[end * (course->bends.count - 1)] : narrower.tile;
    return side_is_vertical(door.side) ? (Box){guide.x, door.tile.y, narrower.width, 1}
                                       : (Box){door.tile.x, guide.y, 1, narrower.width};
}

/* A straight stretch: up to bend `index` or, after the last, to the far doorway. */
static Box course_run(const Course *course, int32_t index)
{
    int32_t width = course_width(course);
    const Point *bends = course->bends.at;
    Box start =
        index == 0 ? lane_row(course, 0) : (Box){bends[index - 1].x, bends[index - 1].y, width, width};
    Box end = index == course->bends.count ? lane_row(course, 1)
                                           : (Box){bends[index].x, bends[index].y, width, width};
    return box_union(start, end);
}

int32_t course_length(const Course *course)
{
    Box first = lane_row(course, 0);
    Box last = lane_row(course, 1);
    Point at = {first.x, first.y};
    int32_t length = course->doors[0].depth + course->doors[1].depth - 1;
    for (int32_t i = 0; i < course->bends.count; at = course->bends.at[i++]) {
        length += steps_between(at, course->bends.at[i]);
    }
    return length + steps_between(at, (Point){last.x, last.y});
}

bool course_is_free(const Occupancy *map, const Course *course)
{
    int32_t count = course->bends.count;
    for (int32_t i = 0; i <= count; i++) {
        /* A run's ends are covered by the square at each bend, or lie against a room. */
        Box run = course_run(course, i);
        Side heading = side_turned(course->doors[0].side, i);
        Box around = box_widened(run, heading);
        if (!occupancy_contains(map, around) || !occupancy_is_free(map, around)) {
            return false;
        }
    }
    int32_t width = course_width(course);
    for (int32_t i = 0; i < count; i++) {
        if (!occupancy_admits(map, (Box){course->bends.at[i].x, course->bends.at[i].y, width, width}, 1)) {
            return false;
        }
    }
    return true;
}

static void set_room(Packing *packing, int32_t room, bool taken)
{
    const BitGrid *footprint = &packing->rooms[room].footprint;
    job_spend(packing->job, bitgrid_words(footprint));
    occupancy_set_footprint(&packing->map, footprint, packing->dungeon->rooms.at[room].origin, taken);
}

static bool admits_doorway(Packing *packing, int32_t room, DoorSpot door, int32_t link_width)
{
    Box row = box_widened(door_row(door), door.side);
    if (door.width > link_width) {
        /* What the corridor leaves of it is walled in. */
        Point ahead = point_moved((Point){row.x, row.y}, door.side, 1);
        row = box_union(row, (Box){ahead.x, ahead.y, row.width, row.height});
    }
    if (!occupancy_contains(&packing->map, row) || !occupancy_is_free(&packing->map, row)) {
        return false;
    }
    Box around = box_grown(spot_box(door), 1);
    for (int32_t end = packing->rooms[room].last_end; end != NONE; end = packing->earlier_end[end]) {
        job_spend(packing->job, 3);
        if (boxes_overlap(around, spot_box(packing->courses[end / 2].doors[end % 2]))) {
            return false;
        }
    }
    if (door.depth == 1 || !packing->dungeon->rooms.at[room].shape->has_void) {
        return true;
    }
    /* In a ragged wall, something else may lie beside the inner rows. */
    set_room(packing, room, false);
    bool is_free = occupancy_is_free(&packing->map, box_widened(spot_box(door), door.side));
    set_room(packing, room, true);
    return is_free;
}

/* In a ragged wall nothing keeps a corridor that doubles back from opening its own doorway at the side. */
static bool grazes_doorway(const Course *course, int32_t end)
{
    int32_t last = course->bends.count;
    Box flanks = box_widened(spot_box(course->doors[end]), course->doors[end].side);
    bool grazes = last > 0 && boxes_overlap(flanks, spot_box(course->doors[1 - end]));
    for (int32_t i = 1; i <= last && !grazes; i++) {
        grazes = boxes_overlap(flanks, course_run(course, end ? last - i : i));
    }
    return grazes;
}

bool packing_admits_link(Packing *packing, int32_t from, int32_t to, const Course *course, int32_t shortest)
{
    const DoorSpot *doors = course->doors;
    int32_t length = course_length(course);
    job_spend(packing->job, 20 + length);
    /* In one shared wall, the wider doorway would open the narrower further. */
    bool is_uneven = doors[0].width != doors[1].width && length < doors[0].depth + doors[1].depth;
    return length >= shortest && length <= packing->rules->longest_link && !is_uneven
           && course_is_free(&packing->map, course) && !grazes_doorway(course, 0)
           && !grazes_doorway(course, 1) && admits_doorway(packing, from, doors[0], course_width(course))
           && admits_doorway(packing, to, doors[1], course_width(course));
}

static void set_link(Packing *packing, const Course *course, bool taken)
{
    for (int32_t i = 0; i <= course->bends.count; i++) {
        occupancy_set_box(&packing->map, course_run(course, i), taken);
    }
    for (int32_t i = 0; i < 2; i++) {
        if (course->doors[i].depth > 1 || course->doors[i].width > course_width(course)) {
            occupancy_set_box(&packing->map, spot_box(course->doors[i]), taken);
        }
    }
    if (course_length(course) > SHORT_LINK) {
        packing->long_links += taken ? 1 : -1;
    }
}

Link *packing_add_link(Packing *packing, int32_t from, int32_t to, const Course *course)
{
    int32_t index = packing->dungeon->links.count++;
    Link *link = &packing->dungeon->links.at[index];
    *link = (Link){.from = from, .to = to, .edge = NONE};
    packing->courses[index] = *course;
    for (int32_t end = 2 * index; end < 2 * index + 2; end++) {
        PackedRoom *room = &packing->rooms[end_room(packing, end)];
        packing->earlier_end[end] = room->last_end;
        room->last_end = end;
    }
    set_link(packing, course, true);
    return link;
}

bool packing_has_link(const Packing *packing, int32_t a, int32_t b)
{
    int32_t end = packing->rooms[a].last_end;
    while (end != NONE && end_room(packing, end ^ 1) != b) {
        end = packing->earlier_end[end];
    }
    return end != NONE;
}

int32_t packing_add_room(Packing *packing, const Shape *shape, BitGrid footprint, Point origin)
{
    int32_t room = packing->dungeon->rooms.count++;
    packing->dungeon->rooms.at[room] = (Room){.type = packing->roster[room].type,
                                              .name = "",
                                              .cell = {NONE, NONE},
                                              .shape = shape,
                                              .origin = origin};
    packing->rooms[room] = (PackedRoom){.footprint = footprint, .spots = shape->spots, .last_end = NONE};
    if (packing->row_spots.count > 0 && shape == packing->last_rectangle) {
        packing->rooms[room].spots = packing->row_spots;
    }
    set_room(packing, room, true);
    packing->doorways += sides_count(shape->doors);
    packing->area_left -= area_taken(packing->spec, (Point){shape->floor_box.width, shape->floor_box.height});
    return room;
}

void packing_drop_room(Packing *packing)
{
    int32_t room = --packing->dungeon->rooms.count;
    int32_t end = packing->rooms[room].last_end;
    Box floor = packing->dungeon->rooms.at[room].shape->floor_box;
    packing->area_left += area_taken(packing->spec, (Point){floor.width, floor.height});
    packing->doorways -= sides_count(packing->dungeon->rooms.at[room].shape->doors);
    set_room(packing, room, false);
    if (end != NONE) {
        int32_t host = end_room(packing, end ^ 1);
        packing->rooms[host].last_end = packing->earlier_end[end ^ 1];
        set_link(packing, &packing->courses[--packing->dungeon->links.count], false);
        /* The doorway may have cut through what its host takes. */
        set_room(packing, host, true);
    }
}
