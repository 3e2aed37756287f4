/*
 * Takes the caves off the lattice. The map starts valid, and each move is kept only if it stays so; a hollow
 * that cannot move stays where it is.
 */
#include "layout/caves/cave_map.h"

enum {
    TRIES = 4,
    MOST_SHIFT = 70, /* from the middle of a cell, in percent of its size */
};

/* Two slow waves that bend the rows and the columns. Chance alone would only blur them. */
typedef struct {
    Point phase, pace;
} Waves;

typedef struct {
    int32_t low, high;
} Range;

bool cave_map_is_free(const CaveMap *map, Box box)
{
    const BitGrid *taken = &map->taken;
    box = box_grown(box, 1);
    if (box.x < 0 || box.y < 0 || box.x + box.width > taken->width || box.y + box.height > taken->height) {
        return false;
    }
    job_spend(map->job, 4 + box.height * (1 + box.width / 64));
    for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
        const uint64_t *word = &taken->words[box.y * taken->stride + column];
        uint64_t rows = 0;
        for (int32_t y = 0; y < box.height; y++) {
            rows |= word[y * taken->stride];
        }
        if (rows & bitgrid_span(box, column)) {
            return false;
        }
    }
    return true;
}

static Box end_of(const CaveMap *map, const Leg *leg, int32_t end)
{
    return box_along(map->hollows.at[leg->hollows[end]].box, leg->heading);
}

void fit_lane(const CaveMap *map, Leg *leg)
{
    Box first = end_of(map, leg, 0);
    int32_t start = first.x + first.width + 1;
    Box lane = {start, min32(leg->doors[0], leg->doors[1]), end_of(map, leg, 1).x - 1 - start,
                abs(leg->doors[0] - leg->doors[1]) + map->door_width};
    leg->lane = box_along(lane, leg->heading);
}

/* Where a door may start on a side: away from the corners, which a cave does not fill. */
static Range door_range(Box box, int32_t door_width)
{
    int32_t spare = box.height - door_width;
    return (Range){box.y + spare / 5, box.y + spare - spare / 5};
}

/* Draws the doors of a leg whose hollows have moved. False if they are too far out of line. */
static bool draw_doors(CaveMap *map, Leg *leg)
{
    Box first = end_of(map, leg, 0);
    Box last = end_of(map, leg, 1);
    int32_t gap = last.x - first.x - first.width;
    /* A sidestep needs a square between the doors. */
    int32_t slant = (gap - 1 - map->door_width) * min32(3 * map->winding, 150);
    int32_t sidestep = clamp32((slant + 99) / 100, 0, leg->most - gap);
    Range from = door_range(first, map->door_width);
    Range to = door_range(last, map->door_width);
    from = (Range){max32(from.low, to.low - sidestep), min32(from.high, to.high + sidestep)};
    if (from.low > from.high) {
        return false;
    }
    leg->doors[0] = dice_between(&map->dice, from.low, from.high);
    leg->doors[1] = dice_between(&map->dice, max32(to.low, leg->doors[0] - sidestep),
                                 min32(to.high, leg->doors[0] + sidestep));
    fit_lane(map, leg);
    return true;
}

/* The span along EAST or SOUTH that is nearest to the one wanted, and keeps the legs on it within bounds. */
static Range fit_span(const CaveMap *map, const Hollow *hollow, Side heading, int32_t middle, int32_t size)
{
    int32_t edge = heading == EAST ? map->taken.width : map->taken.height;
    Range start = {1, edge};
    Range end = {1, edge - 1};
    if (hollow->legs[side_opposite(heading)] != NONE) {
        const Leg *leg = &map->legs.at[hollow->legs[side_opposite(heading)]];
        Box other = end_of(map, leg, 0);
        start = (Range){other.x + other.width + leg->least, other.x + other.width + leg->most};
    }
    if (hollow->legs[heading] != NONE) {
        const Leg *leg = &map->legs.at[hollow->legs[heading]];
        Box other = end_of(map, leg, 1);
        end = (Range){other.x - leg->most, other.x - leg->least};
    }
    size = max32(size, end.low - start.high);
    int32_t low =
        clamp32(middle - size / 2, max32(start.low, end.low - size), min32(start.high, end.high - size));
    return (Range){low, low + size};
}

static bool is_near_cell(const Hollow *hollow)
{
    Point shift = point_minus(box_middle(hollow->box), box_middle(hollow->cell));
    return abs(shift.x) * 100 <= hollow->cell.width * MOST_SHIFT
           && abs(shift.y) * 100 <= hollow->cell.height * MOST_SHIFT;
}

/* Whether a hollow can be at its box. If so its legs have their new doors; if not they are spoilt. */
static bool settle(CaveMap *map, const Hollow *hollow)
{
    if (!is_near_cell(hollow) || !cave_map_is_free(map, hollow->box)) {
        return false;
    }
    Box lanes[SIDE_COUNT];
    int32_t count = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        if (hollow->legs[side] == NONE) {
            continue;
        }
        Leg *leg = &map->legs.at[hollow->legs[side]];
        if (!draw_doors(map, leg) || !cave_map_is_free(map, leg->lane)) {
            return false;
        }
        for (int32_t i = 0; i < count; i++) {
            if (boxes_overlap(box_grown(leg->lane, 1), lanes[i])) {
                return false;
            }
        }
        lanes[count++] = leg->lane;
    }
    return true;
}

static void mark(CaveMap *map, const Hollow *hollow, void (*change)(BitGrid *grid, Box box))
{
    change(&map->taken, hollow->box);
    for (Side side = NORTH; side <= WEST; side++) {
        if (hollow->legs[side] != NONE) {
            change(&map->taken, map->legs.at[hollow->legs[side]].lane);
        }
    }
}

/* Goes from -64 to 64 and back as `phase` grows by 256. */
static int32_t zigzag(int32_t phase)
{
    return abs((phase & 255) - 128) - 64;
}

/* A hollow follows the waves, draws near to a junction beside it, and strays by chance. */
static Point draw_goal(CaveMap *map, const Hollow *hollow, const Waves *waves)
{
    Box cell = hollow->cell;
    Point at = {cell.x / cell.width, cell.y / cell.height};
    Point shift = {zigzag(waves->phase.x + at.y * waves->pace.x + at.x * 16),
                   zigzag(waves->phase.y + at.x * waves->pace.y + at.y * 16)};
    for (Side side = NORTH; side <= WEST; side++) {
        if (hollow->legs[side] != NONE) {
            const Leg *leg = &map->legs.at[hollow->legs[side]];
            bool is_far =
                hollow->is_junction || map->hollows.at[leg->hollows[side == leg->heading]].is_junction;
            shift = point_moved(shift, side, is_far ? 40 : 0);
        }
    }
    shift.x = clamp32(shift.x + dice_between(&map->dice, -35, 35), -MOST_SHIFT, MOST_SHIFT);
    shift.y = clamp32(shift.y + dice_between(&map->dice, -35, 35), -MOST_SHIFT, MOST_SHIFT);
    return point_sum(box_middle(cell), (Point){shift.x * cell.width / 100, shift.y * cell.height / 100});
}

static void move(CaveMap *map, Hollow *hollow, Point goal)
{
    Box before = hollow->box;
    Leg legs[SIDE_COUNT];
    for (Side side = NORTH; side <= WEST; side++) {
        legs[side] = hollow->legs[side] == NONE ? (Leg){0} : map->legs.at[hollow->legs[side]];
    }
    mark(map, hollow, bitgrid_remove_box);
    Point way = point_minus(goal, box_middle(before));
    bool settled = false;
    for (int32_t part = TRIES - 1; part >= 0 && !settled; part--) {
        Point middle =
            point_sum(box_middle(before), (Point){way.x * part / (TRIES - 1), way.y * part / (TRIES - 1)});
        Range across = fit_span(map, hollow, EAST, middle.x, hollow->size.x);
        Range down = fit_span(map, hollow, SOUTH, middle.y, hollow->size.y);
        hollow->box = (Box){across.low, down.low, across.high - across.low, down.high - down.low};
        job_spend(map->job, 40);
        settled = settle(map, hollow);
    }
    for (Side side = NORTH; side <= WEST && !settled; side++) {
        hollow->box = before;
        if (hollow->legs[side] != NONE) {
            map->legs.at[hollow->legs[side]] = legs[side];
        }
    }
    mark(map, hollow, bitgrid_add_box);
}

void scatter_hollows(CaveMap *map)
{
    for (int32_t i = 0; i < map->hollows.count; i++) {
        bitgrid_add_box(&map->taken, map->hollows.at[i].box);
    }
    for (int32_t i = 0; i < map->legs.count; i++) {
        bitgrid_add_box(&map->taken, map->legs.at[i].lane);
    }
    Waves waves;
    waves.phase.x = dice_below(&map->dice, 256);
    waves.phase.y = dice_below(&map->dice, 256);
    waves.pace.x = dice_between(&map->dice, 45, 80);
    waves.pace.y = dice_between(&map->dice, 45, 80);
    /* The newest are at the ends of branches, and make way for the others. */
    for (int32_t i = map->hollows.count - 1; i >= 0; i--) {
        move(map, &map->hollows.at[i], draw_goal(map, &map->hollows.at[i], &waves));
    }
}
