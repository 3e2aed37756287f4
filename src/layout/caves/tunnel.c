/*
 * A leg is dug one slice at a time along its heading: a slice is the places across the lane at which a square
 * as wide as a door can stand. Since a leg never turns back, the walk that steps aside only when it must is a
 * shortest one, and no search is needed.
 */
#include "layout/caves/cave_map.h"

enum {
    FINE = 16,         /* parts of a tile */
    MOST_SWAY = 12,    /* tiles to either side */
    GROTTO_LENGTH = 5, /* the least */
    GROTTO_DEPTH = 3,  /* the most, on either side */
};

typedef struct {
    int32_t low, high;
} Slice;

/* A leg as it sees itself, with x along its heading. */
typedef struct {
    Leg *leg;
    Box lane;
    Slice *slices;
    int32_t count; /* 0 or less where no square fits between the doors */
} Course;

/* Takes up to `wanted` more rows on each side of a lane, where nothing else is. */
static void widen_lane(CaveMap *map, Course *course, int32_t wanted)
{
    Side heading = course->leg->heading;
    Box *lane = &course->lane;
    for (int32_t below = 0; below < 2; below++) {
        for (int32_t rows = wanted; rows > 0; rows /= 2) {
            /* The wall around this box reaches from the lane to one row beyond those that it gains. */
            Box gain = {lane->x, below ? lane->y + lane->height + 1 : lane->y - rows, lane->width, rows - 1};
            if (cave_map_is_free(map, box_along(gain, heading))) {
                lane->y -= below ? 0 : rows;
                lane->height += rows;
                break;
            }
        }
    }
    bitgrid_add_box(&map->taken, box_along(*lane, heading));
}

/* Eases from 0 to `height` as `step` goes from 0 to `steps`. */
static int32_t ease(int32_t height, int32_t step, int32_t steps)
{
    int32_t t = step * 256 / steps;
    return height * (t * t * (3 * 256 - 2 * t) >> 16) / 256;
}

/* A line from door to door, through turning points that lie up to `sway` tiles to alternate sides. */
static void draw_line(CaveMap *map, Course *course, int32_t sway)
{
    const int32_t *doors = course->leg->doors;
    int32_t top = course->lane.y;
    int32_t bottom = top + course->lane.height - map->door_width;
    int32_t side = doors[0] - top > bottom - doors[0] ? -1 : 1;
    side = dice_below(&map->dice, 3) ? side : -side;
    int32_t from = doors[0];
    int32_t before = from;
    for (int32_t x = 0; x < course->count; side = -side) {
        int32_t left = course->count - x;
        int32_t steps = dice_between(&map->dice, 2 + sway, 3 + 2 * sway);
        int32_t to = doors[1];
        if (steps + 2 > left && (x > 0 || left < 4)) {
            steps = left;
        } else {
            steps = min32(steps, x > 0 ? left : (left + 1) / 2);
            to = doors[0] + (doors[1] - doors[0]) * (x + steps) / course->count;
            to = clamp32(to + side * dice_between(&map->dice, (sway + 1) / 2, sway), top, bottom);
        }
        for (int32_t step = 1; step <= steps; step++, x++) {
            int32_t fine = (to - from) * FINE;
            int32_t y = (from * FINE + (ease(fine, step, steps) + fine * step / steps) / 2 + FINE / 2) / FINE;
            course->slices[x] = (Slice){min32(before, y), max32(before, y)};
            before = y;
        }
        from = to;
    }
}

/* Moves the walls of a stretch back, by up to `depth` in its middle and less towards its ends. */
static void bulge(Course *course, Slice stretch, Slice depth, Slice bounds)
{
    for (int32_t x = stretch.low; x < stretch.high; x++) {
        int32_t inside = min32(x - stretch.low, stretch.high - 1 - x) + 1;
        Slice *slice = &course->slices[x];
        slice->low = max32(slice->low - min32(depth.low, inside), bounds.low);
        slice->high = min32(slice->high + min32(depth.high, inside), bounds.high);
    }
}

/* Crawls take turns with wider stretches, of which some on a long leg are grottoes. */
static void swell(CaveMap *map, Course *course)
{
    Dice *dice = &map->dice;
    Slice bounds = {course->lane.y, course->lane.y + course->lane.height - map->door_width};
    for (int32_t x = dice_below(dice, 2); x + 2 <= course->count;) {
        bool is_grotto = course->count - x >= GROTTO_LENGTH && dice_below(dice, 3) == 0;
        int32_t end = min32(x + (is_grotto ? GROTTO_LENGTH : 2) + dice_below(dice, 4), course->count);
        int32_t wall = dice_below(dice, 2);
        Slice depth = {wall, 1 - wall};
        if (is_grotto) {
            depth.low += dice_between(dice, 1, GROTTO_DEPTH - 1);
            depth.high += dice_between(dice, 1, GROTTO_DEPTH - 1);
        }
        bulge(course, (Slice){x, end}, depth, bounds);
        x = end + dice_below(dice, 5);
    }
}

/* Fills the pockets, one slice long, that are left where a wall backs away just as the line turns. */
static void fill_pockets(Course *course)
{
    const int32_t *doors = course->leg->doors;
    Slice before = {doors[0], doors[0]};
    for (int32_t x = 0; x < course->count; x++) {
        Slice after = x + 1 < course->count ? course->slices[x + 1] : (Slice){doors[1], doors[1]};
        Slice *slice = &course->slices[x];
        slice->low = max32(slice->low, min32(before.low, after.low));
        slice->high = min32(slice->high, max32(before.high, after.high));
        before = *slice;
    }
}

/* Where the shortest walk leaves a slice, if it came in at `y`. */
static int32_t way_on(const Course *course, int32_t x, int32_t y)
{
    return x + 1 >= course->count ? course->leg->doors[1]
                                  : clamp32(y, course->slices[x + 1].low, course->slices[x + 1].high);
}

static int32_t length_of(const Course *course)
{
    int32_t length = course->lane.width + 2;
    for (int32_t x = 0, y = course->leg->doors[0]; x < course->count; x++) {
        int32_t next = way_on(course, x, y);
        length += abs(next - y);
        y = next;
    }
    return length;
}

/* Sways less and less until the leg is short enough. With no sway it is, since its doors were drawn so. */
static Course plot(CaveMap *map, Leg *leg)
{
    Box lane = box_along(leg->lane, leg->heading);
    Course course = {leg, lane, JOB_ARRAY(map->job, Slice, lane.width), lane.width - map->door_width + 1};
    if (course.count <= 0) {
        return course;
    }
    int32_t sway = min32(((course.count + 4) * map->winding + 199) / 400, MOST_SWAY * map->winding / 100);
    sway = min32(sway, 2 + map->winding / 25 + course.count / 16);
    widen_lane(map, &course,
               map->winding ? max32(sway + 1, course.count >= GROTTO_LENGTH ? GROTTO_DEPTH : 0) : 0);
    for (;; sway /= 2) {
        job_spend(map->job, 20 + 8 * course.count);
        draw_line(map, &course, sway);
        if (map->winding > 0) {
            swell(map, &course);
            fill_pockets(&course);
        }
        if (sway == 0 || length_of(&course) <= leg->most) {
            return course;
        }
    }
}

static void add_box(Link *link, Box box, Side heading)
{
    link->corridor.at[link->corridor.count++] = box_along(box, heading);
}

static void add_slices(Link *link, const Course *course)
{
    if (course->count <= 0) {
        add_box(link, course->lane, course->leg->heading);
    }
    for (int32_t x = 0, start = 0; x < course->count; x++) {
        Slice slice = course->slices[x];
        if (x + 1 == course->count || slice.low != course->slices[x + 1].low
            || slice.high != course->slices[x + 1].high) {
            add_box(link,
                    (Box){course->lane.x + start, slice.low, x - start + link->width,
                          slice.high - slice.low + link->width},
                    course->leg->heading);
            start = x + 1;
        }
    }
}

static void add_walk(PointList *path, const Course *course, bool backwards)
{
    bool is_east = course->leg->heading == EAST;
    int32_t first = path->count;
    int32_t y = course->leg->doors[0];
    for (int32_t x = -1; x <= course->lane.width; x++) {
        int32_t next = x >= 0 && x < course->count ? way_on(course, x, y) : y;
        for (;; y += y < next ? 1 : -1) {
            path->at[path->count++] =
                is_east ? (Point){course->lane.x + x, y} : (Point){y, course->lane.x + x};
            if (y == next) {
                break;
            }
        }
    }
    for (int32_t last = path->count - 1; backwards && first < last; first++, last--) {
        Point point = path->at[first];
        path->at[first] = path->at[last];
        path->at[last] = point;
    }
}

static Box door_of(const Course *course, int32_t end, int32_t width)
{
    Box door = {course->lane.x + (end ? course->lane.width : -1), course->leg->doors[end], 1, width};
    return box_along(door, course->leg->heading);
}

/* Walks on to the top left tile of a junction, and from there until the next door is one step away. */
static void cross_junction(PointList *path, Box junction, Box door)
{
    Point goals[] = {{junction.x, junction.y}, {door.x, door.y}};
    Point at = path->at[path->count - 1];
    for (int32_t i = 0; i < 2; i++) {
        while (steps_between(at, goals[i]) > i) {
            at.x += (at.x < goals[i].x) - (at.x > goals[i].x);
            at.y += (at.y < goals[i].y) - (at.y > goals[i].y);
            path->at[path->count++] = at;
        }
    }
}

void dig_tunnel(CaveMap *map, Link *link, int32_t start, Leg *legs, int32_t count)
{
    int32_t width = link->width = map->door_width;
    Course *courses = JOB_ARRAY(map->job, Course, count);
    int32_t length = 0;
    for (int32_t i = 0; i < count; i++) {
        courses[i] = plot(map, &legs[i]);
        length += length_of(&courses[i]) + 2 * width;
    }
    link->path = (PointList){JOB_ARRAY(map->job, Point, length), 0};
    link->corridor.at = JOB_ARRAY(map->job, Box, length);
    link->corridor.count = 0;
    for (int32_t i = 0, hollow = start; i < count; i++) {
        int32_t near = legs[i].hollows[1] == hollow;
        Box entry = door_of(&courses[i], near, width);
        if (i == 0) {
            link->doorways[0] = entry;
        } else {
            Box junction = map->hollows.at[hollow].box;
            add_box(link, box_union(link->doorways[1], junction), EAST);
            add_box(link, entry, EAST);
            cross_junction(&link->path, junction, entry);
        }
        add_slices(link, &courses[i]);
        add_walk(&link->path, &courses[i], near);
        link->doorways[1] = door_of(&courses[i], !near, width);
        hollow = legs[i].hollows[!near];
    }
}
