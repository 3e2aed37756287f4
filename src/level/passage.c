#include "level/passage.h"

#include "level/doorways.h"

bool spots_line_up(DoorSpot from, DoorSpot to)
{
    int32_t a = point_across(from.tile, from.side);
    int32_t b = point_across(to.tile, to.side);
    return to.side == side_opposite(from.side)
           && distance_towards(point_minus(to.tile, from.tile), from.side) >= 0
           && min32(a + from.width, b + to.width) - max32(a, b) == min32(from.width, to.width);
}

/* A cut goes around whatever a drawing has in its thick wall, such as a statue. */
static bool is_cut_at(const Shape *shape, DoorSpot spot, int32_t offset)
{
    Point inner = point_moved(spot.tile, spot.side, 1 - spot.depth);
    int32_t tile = tile_at(&shape->tiles, point_moved(inner, side_along(spot.side), offset));
    return tile != TILE_SOLID && tile != TILE_FLOOR;
}

/* The offset in a spot, with a way through to floor, that is nearest to another. */
static int32_t nearest_floor(const Shape *shape, DoorSpot spot, int32_t offset)
{
    for (int32_t distance = 0; distance < spot.width; distance++) {
        for (int32_t other = offset - distance; other <= offset + distance; other += max32(2 * distance, 1)) {
            if (other >= 0 && other < spot.width && spot_has_floor_at(shape, spot, other)
                && is_cut_at(shape, spot, other)) {
                return other;
            }
        }
    }
    return offset;
}

int32_t spot_lane(const Room *room, DoorSpot spot, int32_t width)
{
    int32_t offset = (spot.width - width + 1) / 2;
    int32_t floor = spot.width > width ? nearest_floor(room->shape, spot, offset + (width - 1) / 2) : offset;
    offset = max32(min32(offset, floor), floor - width + 1);
    return point_across(spot_on_map(room, spot).tile, spot.side) + offset;
}

static Point in_lane(Point tile, Side side, int32_t lane)
{
    return side_is_vertical(side) ? (Point){lane, tile.y} : (Point){tile.x, lane};
}

/* One end of a link, on the map. */
typedef struct {
    Point floor; /* where the path ends: in the innermost row, and beside floor if the link is narrow */
    Point inner, outer; /* of its lane */
} End;

static End end_at(const Room *room, DoorSpot spot, int32_t lane, int32_t width)
{
    DoorSpot placed = spot_on_map(room, spot);
    int32_t start = point_across(placed.tile, spot.side);
    Point outer = in_lane(placed.tile, spot.side, lane);
    Point inner = point_moved(outer, spot.side, 1 - spot.depth);
    int32_t floor = spot.width > width ? start + nearest_floor(room->shape, spot, lane - start) : lane;
    int32_t edge = max32(min32(lane, floor), floor - width + 1);
    if (spot.depth > 1 && !is_cut_at(room->shape, spot, edge - start)) {
        int32_t open = start + nearest_floor(room->shape, spot, edge - start);
        /* A tile between the two that is cut lies nearer to the link's top or left edge. */
        while (edge < open && !is_cut_at(room->shape, spot, edge - start)) {
            edge++;
        }
        edge = min32(edge, open);
    }
    return (End){in_lane(inner, spot.side, edge), inner, outer};
}

static void run_to(PointList *path, Point goal)
{
    for (Point at = path->at[path->count - 1]; !point_equal(at, goal);) {
        at.x += (at.x < goal.x) - (at.x > goal.x);
        at.y += (at.y < goal.y) - (at.y > goal.y);
        path->at[path->count++] = at;
    }
}

static void lay_path(Job *job, Link *link, End from, End to, PointList bends)
{
    /* Where both ends lie to one side of the lane, the way between them need not touch it. */
    Point shift = point_minus(from.floor, from.inner);
    Point other = point_minus(to.floor, to.inner);
    if (bends.count == 0 && shift.x * other.x + shift.y * other.y > 0
        && steps_between(from.outer, to.outer) <= 1) {
        shift = steps_between(shift, (Point){0, 0}) < steps_between(other, (Point){0, 0}) ? shift : other;
        from.inner = point_sum(from.inner, shift);
        to.inner = point_sum(to.inner, shift);
    }
    int32_t length = 1 + steps_between(from.floor, from.inner) + steps_between(to.inner, to.floor);
    for (int32_t i = 0; i <= bends.count; i++) {
        length +=
            steps_between(i == 0 ? from.inner : bends.at[i - 1], i == bends.count ? to.inner : bends.at[i]);
    }
    job_spend(job, 20 + length);
    link->path = (PointList){JOB_ARRAY(job, Point, length), 1};
    link->path.at[0] = from.floor;
    run_to(&link->path, from.inner);
    for (int32_t i = 0; i < bends.count; i++) {
        run_to(&link->path, bends.at[i]);
    }
    run_to(&link->path, to.inner);
    run_to(&link->path, to.floor);
}

/* The commonest link by far: one tile in a shared wall. */
static void lay_lone_door(Job *job, Link *link)
{
    link->path = (PointList){JOB_ARRAY(job, Point, 1), 1};
    link->path.at[0] = (Point){link->doorways[0].x, link->doorways[0].y};
    link->corridor.count = 0;
}

/* The row of the corridor before a doorway. */
static Box mouth(End end, Side side, int32_t width)
{
    Point first = point_moved(end.outer, side, 1);
    return run_box(first, point_moved(first, side_along(side), width - 1));
}

void passage_lay(Job *job, Dungeon *dungeon, Link *link, DoorSpot from, DoorSpot to, PointList bends)
{
    Room *first = &dungeon->rooms.at[link->from];
    Room *last = &dungeon->rooms.at[link->to];
    int32_t width = link->width = min32(from.width, to.width);
    link->doorways[0] = spot_box(spot_on_map(first, from));
    link->doorways[1] = spot_box(spot_on_map(last, to));
    link->is_uneven = from.width != to.width && boxes_overlap(link->doorways[0], link->doorways[1]);
    *(link->secret ? &first->secret_doors : &first->doors) |= side_bit(from.side);
    *(link->secret ? &last->secret_doors : &last->doors) |= side_bit(to.side);

    if (bends.count == 0 && link->doorways[0].width * link->doorways[0].height == 1
        && !memcmp(&link->doorways[0], &link->doorways[1], sizeof(Box))) {
        lay_lone_door(job, link);
        return;
    }
    int32_t straight = from.width <= to.width ? spot_lane(first, from, width) : spot_lane(last, to, width);
    End start = end_at(first, from, bends.count ? point_across(bends.at[0], from.side) : straight, width);
    End end =
        end_at(last, to, bends.count ? point_across(bends.at[bends.count - 1], to.side) : straight, width);
    lay_path(job, link, start, end, bends);
    link->corridor.count = 0;
    if (bends.count == 0 && steps_between(start.outer, end.outer) <= 1) {
        return;
    }
    link->corridor.at = JOB_ARRAY(job, Box, bends.count + 1);
    Box before = mouth(start, from.side, width);
    for (int32_t i = 0; i <= bends.count; i++) {
        Box next =
            i < bends.count ? (Box){bends.at[i].x, bends.at[i].y, width, width} : mouth(end, to.side, width);
        link->corridor.at[link->corridor.count++] = box_union(before, next);
        before = next;
    }
}
