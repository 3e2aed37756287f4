#include "layout/packed/fit.h"

#include "layout/packed/corridor.h"
#include "layout/packed/exits.h"
#include "level/doorways.h"
#include "level/outline.h"
#include "level/passage.h"

enum { SNAP = 2, OUTLINE_TRIES = 3, CAVE_TRIES = 3 };

static int32_t box_side(Box box, Side towards)
{
    return side_is_vertical(towards) ? box.height : box.width;
}

typedef struct {
    const Occupancy *map;
    int32_t spacing;
    Box floor;
} Clearing;

static bool can_extend(const Clearing *clearing, Side side, int32_t count)
{
    return occupancy_admits(clearing->map, rows_beyond(clearing->floor, side, count), clearing->spacing);
}

/* By up to `count` rows. Returns how many. */
static int32_t extend(Clearing *clearing, Side side, int32_t count)
{
    if (count <= 0) {
        return 0;
    }
    int32_t free = can_extend(clearing, side, count) ? count : 0;
    for (int32_t blocked = count; blocked - free > 1;) {
        int32_t middle = (free + blocked) / 2;
        *(can_extend(clearing, side, middle) ? &free : &blocked) = middle;
    }
    if (free > 0) {
        clearing->floor = box_union(clearing->floor, rows_beyond(clearing->floor, side, free));
    }
    return free;
}

/* To `breadth` tiles in all: `first` of the new ones before it if they are free, and the rest where they are.
 */
static void broaden(Clearing *clearing, Side along, int32_t breadth, int32_t first)
{
    int32_t missing = breadth - box_side(clearing->floor, along);
    missing -= extend(clearing, side_opposite(along), min32(first, missing));
    missing -= extend(clearing, along, missing);
    extend(clearing, side_opposite(along), missing);
}

static int32_t size_towards(Point size, Side side)
{
    return side_is_vertical(side) ? size.y : size.x;
}

/* A sliver of rock between two rooms is no use to anyone, so a wall that nearly meets another moves up to it.
 */
static void snap(Clearing *clearing, const Newcomer *newcomer, Side door_side)
{
    for (int32_t turn = 1; turn < SIDE_COUNT; turn++) {
        Side side = side_turned(door_side, turn);
        int32_t most = min32(size_towards(newcomer->most, side),
                             MOST_STRETCH * box_side(clearing->floor, side_along(side)));
        if (box_side(clearing->floor, side) + SNAP <= most && !can_extend(clearing, side, SNAP + 1)) {
            extend(clearing, side, SNAP);
        }
    }
}

/* Clears as much of the wanted floor behind a doorway as is free. */
static bool find_floor(Packing *packing, const Newcomer *newcomer, DoorSpot door, Box *out)
{
    Side inwards = side_opposite(door.side);
    Side along = side_along(door.side);
    Point least = {size_towards(newcomer->least, along), size_towards(newcomer->least, inwards)};
    Point wanted = {size_towards(newcomer->wanted, along), size_towards(newcomer->wanted, inwards)};
    Clearing clearing = {&packing->map, newcomer->is_secret ? 1 : room_spacing(packing->spec),
                         rows_beyond(door_row(door), inwards, least.y)};
    if (!occupancy_admits(clearing.map, clearing.floor, clearing.spacing)) {
        return false;
    }
    job_spend(packing->job, 60 + wanted.x * wanted.y / 8);
    int32_t spare = wanted.x - door.width;
    bool is_centred = packing->tactics.in_rows || newcomer->outline != OUTLINE_RECTANGLE || spare < 2;
    int32_t before = is_centred ? spare / 2 : rng_between(packing->rng, 1, spare - 1);
    Box whole = rows_beyond(door_row(door), inwards, wanted.y);
    whole = box_union(whole, box_union(rows_beyond(whole, side_opposite(along), before),
                                       rows_beyond(whole, along, spare - before)));
    bool is_clear = spare >= 0 && occupancy_admits(clearing.map, whole, clearing.spacing);
    clearing.floor = is_clear ? whole : clearing.floor;
    /* Breadth and depth grow by turns, or a narrow gap would take all of the one and none of the other. */
    for (int32_t part = 0; part <= 2 && !is_clear; part++) {
        int32_t breadth = least.x + (wanted.x - least.x) * part / 2;
        int32_t had =
            point_across(door.tile, door.side) - (along == EAST ? clearing.floor.x : clearing.floor.y);
        broaden(&clearing, along, breadth, spare ? before * (breadth - door.width) / spare - had : 0);
        if (box_side(clearing.floor, along) < least.x) {
            return false;
        }
        int32_t depth = least.y + (wanted.y - least.y) * min32(part + 1, 2) / 2;
        if (part > 0 || wanted.x == least.x) {
            extend(&clearing, inwards,
                   (part == 1 ? (depth + least.y) / 2 : depth) - box_side(clearing.floor, inwards));
        }
    }
    if (!packing->tactics.in_rows && newcomer->outline != OUTLINE_ROUND
        && newcomer->outline != OUTLINE_CROSS) {
        snap(&clearing, newcomer, door.side);
    }
    *out = clearing.floor;
    return true;
}

static int32_t shortest_link(const Packing *packing, const Newcomer *newcomer)
{
    return newcomer->is_secret ? 1 : packing->spec->min_corridor;
}

static int32_t draw_length(Packing *packing, const Newcomer *newcomer, int32_t walls)
{
    int32_t longest = packing->rules->longest_link;
    return draw_corridor_length(packing, walls, shortest_link(packing, newcomer),
                                newcomer->is_secret ? min32(longest, walls + 1) : longest);
}

static bool find_plain(Packing *packing, const Newcomer *newcomer, DoorSpot spot, Fit *fit)
{
    const Room *host = &packing->dungeon->rooms.at[fit->host];
    int32_t width = min32(spot.width, packing->spec->door_width);
    int32_t length = draw_length(packing, newcomer, spot.depth + 1);
    length = spot.width == packing->spec->door_width ? length : max32(length, 0);
    Side heading = spot.side;
    if (draw_corridor_turn(packing, length, width)) {
        heading = side_turned(heading, 1 + 2 * rng_below(packing->rng, 2));
    }
    if (!(newcomer->doors & side_bit(side_opposite(heading)))) {
        return false;
    }
    fit->course =
        draw_corridor(packing, spot_on_map(host, spot), spot_lane(host, spot, width), width, length, heading);
    DoorSpot *door = &fit->course.doors[1];
    door->width = packing->spec->door_width;
    door->tile = point_moved(door->tile, side_along(heading), -(door->width - width + 1) / 2);
    return course_is_free(&packing->map, &fit->course) && find_floor(packing, newcomer, *door, &fit->floor);
}

static bool find_drawn(Packing *packing, const Newcomer *newcomer, DoorSpot spot, Fit *fit)
{
    const Room *host = &packing->dungeon->rooms.at[fit->host];
    /* A doorway that faces the host's, or failing that one round a corner. */
    int32_t first = rng_below(packing->rng, newcomer->spots.count);
    DoorSpot own = newcomer->spots.at[first];
    int32_t length = draw_length(packing, newcomer, spot.depth + own.depth);
    bool turns = own.side != spot.side && draw_corridor_turn(packing, length, min32(spot.width, own.width));
    for (int32_t i = 1; !turns && i < newcomer->spots.count && own.side != side_opposite(spot.side); i++) {
        DoorSpot other = newcomer->spots.at[(first + i) % newcomer->spots.count];
        own = other.side == spot.side ? own : other;
    }
    job_spend(packing->job, newcomer->spots.count);
    if (own.side == spot.side) {
        return false;
    }
    int32_t width = min32(spot.width, own.width);
    length = own.width == spot.width ? length : max32(length, 0);
    fit->course = draw_corridor(packing, spot_on_map(host, spot), spot_lane(host, spot, width), width, length,
                                side_opposite(own.side));
    DoorSpot *door = &fit->course.doors[1];
    Room unplaced = {.shape = newcomer->shape};
    int32_t offset = spot_lane(&unplaced, own, width) - point_across(own.tile, own.side);
    fit->origin = point_minus(point_moved(door->tile, side_along(own.side), -offset), own.tile);
    unplaced.origin = fit->origin;
    *door = spot_on_map(&unplaced, own);
    fit->floor = room_box(&unplaced);
    job_spend(packing->job, bitgrid_words(&newcomer->footprint));
    return occupancy_admits_footprint(&packing->map, &newcomer->footprint, fit->origin)
           && course_is_free(&packing->map, &fit->course);
}

bool fit_find(Packing *packing, const Newcomer *newcomer, int32_t host, Sides sides, Fit *out)
{
    packing->tries_left--;
    job_spend(packing->job, 40);
    DoorSpot spot;
    if (!draw_exit(packing, host, sides, &spot)) {
        return false;
    }
    out->host = host;
    return newcomer->shape ? find_drawn(packing, newcomer, spot, out)
                           : find_plain(packing, newcomer, spot, out);
}

const Shape *newcomer_shape(Packing *packing, const Newcomer *newcomer, Point size)
{
    Job *job = packing->job;
    int32_t door_width = packing->spec->door_width;
    bool is_bare = newcomer->outline == OUTLINE_RECTANGLE && newcomer->template == NONE;
    const Shape *last = packing->last_rectangle;
    if (is_bare && last && last->floor_box.width == size.x && last->floor_box.height == size.y) {
        return last;
    }
    job_spend(job, 40 + 2 * (size.x + size.y) + size.x * size.y / 16);
    Shape *shape = JOB_ARRAY(job, Shape, 1);
    *shape = newcomer->outline == OUTLINE_RECTANGLE
                 ? shape_rectangle(job, size.x, size.y, newcomer->doors, door_width)
                 : shape_outlined(job, packing->rng, newcomer->outline, size, newcomer->doors, door_width);
    if (is_bare) {
        packing->last_rectangle = shape;
        packing->row_spots = packing->tactics.in_rows ? middle_spots(job, shape) : (SpotList){0};
    }
    if (newcomer->template != NONE) {
        shape->source = &packing->spec->templates.at[newcomer->template];
        shape->rotation = 90 * (newcomer->orientation % SIDE_COUNT);
        shape->mirrored = newcomer->orientation & MIRRORED;
    }
    return shape;
}

static bool build(Packing *packing, const Newcomer *newcomer, const Shape *shape, Point origin,
                  const Fit *fit)
{
    int32_t room =
        packing_add_room(packing, shape, newcomer->shape ? newcomer->footprint : shape->floor, origin);
    if (!packing_admits_link(packing, fit->host, room, &fit->course, shortest_link(packing, newcomer))) {
        packing_drop_room(packing);
        return false;
    }
    packing_add_link(packing, fit->host, room, &fit->course)->secret = newcomer->is_secret;
    const PackedRoom *host = &packing->rooms[fit->host];
    PackedRoom *packed = &packing->rooms[room];
    packed->outline = newcomer->outline;
    packed->gates_before = host->gates_before;
    packed->to_boss = host->to_boss + 1;
    packing->dungeon->rooms.at[room].depth = packing->dungeon->rooms.at[fit->host].depth + 1;
    return true;
}

/* An outline has no spot at every tile, so it slides to the nearest that lets it stay clear of other things.
 */
static bool build_outlined(Packing *packing, const Newcomer *newcomer, Fit fit)
{
    const Shape *shape = newcomer_shape(packing, newcomer, (Point){fit.floor.width, fit.floor.height});
    DoorSpot door = fit.course.doors[1];
    Point unmoved = point_minus(door.tile, (Point){fit.floor.x - 1, fit.floor.y - 1});
    int32_t tried = -1;
    for (int32_t round = 0; round < OUTLINE_TRIES; round++) {
        int32_t best = INT32_MAX;
        for (int32_t i = 0; i < shape->spots.count; i++) {
            DoorSpot spot = shape->spots.at[i];
            int32_t cost =
                spot.side == door.side ? steps_between(spot.tile, unmoved) + 3 * spot_recess(shape, spot) : 0;
            int32_t rank = cost * shape->spots.count + i;
            best = spot.side == door.side && rank > tried ? min32(best, rank) : best;
        }
        job_spend(packing->job, shape->spots.count + bitgrid_words(&shape->floor));
        if (best == INT32_MAX) {
            break;
        }
        tried = best;
        DoorSpot spot = shape->spots.at[best % shape->spots.count];
        Point origin = point_minus(door.tile, spot.tile);
        fit.course.doors[1].depth = spot.depth;
        if (occupancy_admits_footprint(&packing->map, &shape->floor, origin)
            && build(packing, newcomer, shape, origin, &fit)) {
            return true;
        }
    }
    return false;
}

/* An outline needs space to show, and a circle that is squeezed is a passage. */
static bool suits_outline(Outline outline, Box floor)
{
    int32_t narrow = min32(floor.width, floor.height);
    int32_t wide = max32(floor.width, floor.height);
    return outline == OUTLINE_CAVE ? narrow >= 6
                                   : narrow >= 5 && 3 * wide <= (outline == OUTLINE_ROUND ? 5 : 6) * narrow;
}

bool fit_build(Packing *packing, const Newcomer *newcomer, const Fit *fit)
{
    if (newcomer->shape) {
        return build(packing, newcomer, newcomer->shape, fit->origin, fit);
    }
    bool is_bound = newcomer->template != NONE;
    if (newcomer->outline != OUTLINE_RECTANGLE) {
        /* Each cave is another, and the next may reach the doorway. */
        int32_t tries = newcomer->outline == OUTLINE_CAVE ? CAVE_TRIES : 1;
        bool is_built = false;
        for (; tries > 0 && !is_built && (is_bound || suits_outline(newcomer->outline, fit->floor));
             tries--) {
            is_built = build_outlined(packing, newcomer, *fit);
        }
        if (is_built || is_bound) {
            return is_built;
        }
    }
    Newcomer rectangle = *newcomer;
    rectangle.outline = OUTLINE_RECTANGLE;
    const Shape *shape = newcomer_shape(packing, &rectangle, (Point){fit->floor.width, fit->floor.height});
    return build(packing, &rectangle, shape, (Point){fit->floor.x - 1, fit->floor.y - 1}, fit);
}
