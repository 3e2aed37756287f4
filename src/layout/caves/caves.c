#include "layout/caves/caves.h"

#include "layout/caves/cave_map.h"
#include "layout/grid/planned/planner.h"
#include "level/cave_floor.h"
#include "level/outline.h"

enum {
    MOST_JUNCTIONS = 2,
    ELBOW_ROOM = 1, /* tiles between cells beyond the shortest link, so that the first caves can move */
    /* Tiles with floor all around: a prop of 2 by 2 with its margin, and ten enemies. */
    OPEN_TILES = 4 * 4 + 10,
};

static int32_t shortest_link(const DungeonSpec *spec)
{
    return max32(spec->corridor_length, spec->min_corridor);
}

static int32_t longest_link(const DungeonSpec *spec)
{
    return spec->max_corridor == NONE ? INT16_MAX : spec->max_corridor;
}

/* The tiles between the bounds of two caves that stand in the middle of their cells. */
static int32_t cell_gap(const DungeonSpec *spec)
{
    return min32(shortest_link(spec) + ELBOW_ROOM, longest_link(spec));
}

const void *prepare_caves(const DungeonSpec *spec, Job *job)
{
    if (longest_link(spec) < spec->corridor_length) {
        job_fail(
            job, ERROR_IMPOSSIBLE, "/maxCorridor",
            "maxCorridor is %d, but no link is shorter than corridorLength, which is %d. Raise maxCorridor, "
            "or lower corridorLength, which can be as little as 3.",
            spec->max_corridor, spec->corridor_length);
        return NULL;
    }
    if (spec->door_width > min32(spec->room_width, spec->room_height)) {
        job_fail(job, ERROR_IMPOSSIBLE, "/doorWidth",
                 "A door of %d tiles does not fit a cave of %d by %d. Lower doorWidth, or raise roomWidth "
                 "and roomHeight.",
                 spec->door_width, spec->room_width, spec->room_height);
        return NULL;
    }
    int32_t gap = cell_gap(spec);
    int32_t per_junction = gap + max32(spec->room_width, spec->room_height) + spec->door_width;
    PassageRule rule = {.most_passages = min32((longest_link(spec) - gap) / per_junction, MOST_JUNCTIONS),
                        .passage_share = DECIMAL_ONE - spec->room_share,
                        .cell_tiles = (spec->room_width + gap) * (spec->room_height + gap)};
    return prepare_cell_plan(spec, rule, job);
}

/* A smaller bound gets what its oval can hold with ease. */
static int32_t open_tiles(const DungeonSpec *spec, int32_t marks)
{
    int32_t inside = (spec->room_width - 2) * (spec->room_height - 2);
    return min32(OPEN_TILES, inside * 2 / 5) + marks;
}

/* Most caves are of middling size, and some small or large. All can hold their open floor and stay round. */
static Point draw_size(const DungeonSpec *spec, Dice *dice, int32_t open)
{
    Point bound = {spec->room_width, spec->room_height};
    int32_t percent = dice_between(dice, 50, 115);
    Point size;
    size.x =
        clamp32(bound.x * (percent + dice_between(dice, -15, 15)) / 100, max32(3, spec->door_width), bound.x);
    size.y =
        clamp32(bound.y * (percent + dice_between(dice, -15, 15)) / 100, max32(3, spec->door_width), bound.y);
    while ((size.x - 2) * (size.y - 2) * 3 < open * 5 && !point_equal(size, bound)) {
        bool widens = size.y == bound.y || (size.x < bound.x && size.x <= size.y + 1);
        size = point_moved(size, widens ? EAST : SOUTH, 1);
    }
    return size;
}

/* By room: the tiles that the entrance, the boss, the exit and the keys will take. */
static int32_t *count_marks(Job *job, const Dungeon *dungeon)
{
    int32_t *marks = JOB_ZEROED(job, int32_t, dungeon->rooms.count);
    marks[dungeon->entrance.room]++;
    marks[dungeon->boss.room] += 2;
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        marks[dungeon->keys.at[i].mark.room]++;
    }
    return marks;
}

/* Every hollow starts at full size in the middle of its cell. */
static void add_hollows(const DungeonSpec *spec, CaveMap *map, const Dungeon *dungeon, const int32_t *marks)
{
    const GridPlan *plan = dungeon->plan;
    const RoomGrid *grid = &dungeon->grid;
    Box extent = lattice_extent(&plan->lattice);
    Point bound = {spec->room_width, spec->room_height};
    int32_t width = spec->door_width;
    for (int32_t node = 0; node < map->hollows.count; node++) {
        const Node *source = &plan->lattice.nodes.at[node];
        Point at = point_minus(source->cell, (Point){extent.x, extent.y});
        Box cell = {at.x * grid->cell_width, at.y * grid->cell_height, grid->cell_width, grid->cell_height};
        Box box = {cell.x + cell_gap(spec) / 2, cell.y + cell_gap(spec) / 2, bound.x, bound.y};
        Hollow *hollow = &map->hollows.at[node];
        *hollow = (Hollow){box, cell, bound, {NONE, NONE, NONE, NONE}, source->role == ROLE_PASSAGE};
        if (hollow->is_junction) {
            hollow->box = (Box){box.x + (bound.x - width) / 2, box.y + (bound.y - width) / 2, width, width};
            hollow->size = (Point){width, width};
        }
    }
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        if (id != dungeon->boss.room) {
            map->hollows.at[plan->node_of[id]].size =
                draw_size(spec, &map->dice, open_tiles(spec, marks[id]));
        }
    }
}

static void add_leg(CaveMap *map, int32_t from, Side side, int32_t to)
{
    bool forwards = side == EAST || side == SOUTH;
    Leg *leg = &map->legs.at[map->legs.count];
    *leg = (Leg){.hollows = {forwards ? from : to, forwards ? to : from},
                 .heading = forwards ? side : side_opposite(side)};
    Box box = box_along(map->hollows.at[from].box, leg->heading);
    leg->doors[0] = leg->doors[1] = box.y + (box.height - map->door_width) / 2;
    fit_lane(map, leg);
    leg->most = box_along(leg->lane, leg->heading).width + 2;
    map->hollows.at[from].legs[side] = map->hollows.at[to].legs[side_opposite(side)] = map->legs.count++;
}

/* The legs of a link start straight, and share the tiles by which it may grow. */
static void add_legs(const DungeonSpec *spec, CaveMap *map, const Dungeon *dungeon, int32_t index)
{
    const GridPlan *plan = dungeon->plan;
    const Link *link = &dungeon->links.at[index];
    int32_t first = map->legs.count;
    Side side = plan->exits[index];
    int32_t crossing = 2 * map->door_width - 1; /* the longest way through a junction */
    int32_t spare = longest_link(spec) + crossing;
    for (int32_t node = plan->node_of[link->from]; node != plan->node_of[link->to];) {
        Side heading = side;
        int32_t next = lattice_step(&plan->lattice, node, &side);
        add_leg(map, node, heading, next);
        spare -= map->legs.at[map->legs.count - 1].most + crossing;
        node = next;
    }
    int32_t count = map->legs.count - first;
    for (Leg *leg = map->legs.at + first; leg < map->legs.at + map->legs.count; leg++) {
        leg->least = max32(3, (shortest_link(spec) + count - 1) / count);
        leg->most += spare / count;
    }
}

static void dig_cave(const DungeonSpec *spec, CaveMap *map, const Hollow *hollow, int32_t marks, Shape *shape)
{
    Box box = hollow->box;
    Point mouths[SIDE_COUNT];
    CaveSpec cave = {
        {box.width, box.height}, map->door_width, spec->walk_length, open_tiles(spec, marks), {mouths, 0}};
    for (Side side = NORTH; side <= WEST; side++) {
        if (hollow->legs[side] != NONE) {
            const Leg *leg = &map->legs.at[hollow->legs[side]];
            bool starts_here = side == leg->heading;
            Box seen = box_along(box, leg->heading);
            Box mouth = {starts_here ? seen.width - map->door_width + 1 : 1,
                         leg->doors[!starts_here] - seen.y + 1, 1, 1};
            mouth = box_along(mouth, leg->heading);
            mouths[cave.mouths.count++] = (Point){mouth.x, mouth.y};
        }
    }
    *shape = shape_around(map->job, cave_floor(map->job, map->dice.rng, cave));
}

bool arrange_caves(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const GridPlan *plan = dungeon->plan;
    RoomGrid *grid = &dungeon->grid;
    grid->cell_width = spec->room_width + cell_gap(spec);
    grid->cell_height = spec->room_height + cell_gap(spec);
    dungeon->tiles.width = grid->width * grid->cell_width;
    dungeon->tiles.height = grid->height * grid->cell_height;
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_CAVE, 0);
    int32_t nodes = plan->lattice.nodes.count;
    int32_t links = dungeon->links.count;
    CaveMap map = {.job = job,
                   .dice.rng = &rng,
                   .door_width = spec->door_width,
                   .winding = (int32_t)(spec->winding * 100 / DECIMAL_ONE),
                   .hollows = {JOB_ARRAY(job, Hollow, nodes), nodes},
                   .legs = {JOB_ARRAY(job, Leg, links + nodes - dungeon->rooms.count), 0},
                   .taken = bitgrid_new(job, dungeon->tiles.width, dungeon->tiles.height)};
    const int32_t *marks = count_marks(job, dungeon);
    add_hollows(spec, &map, dungeon, marks);
    int32_t *first_leg = JOB_ZEROED(job, int32_t, links + 1);
    for (int32_t i = 0; i < links; i++) {
        add_legs(spec, &map, dungeon, i);
        first_leg[i + 1] = map.legs.count;
    }
    scatter_hollows(&map);

    for (int32_t i = 0; i < links; i++) {
        Link *link = &dungeon->links.at[i];
        dig_tunnel(&map, link, plan->node_of[link->from], map.legs.at + first_leg[i],
                   first_leg[i + 1] - first_leg[i]);
    }
    Shape *shapes = JOB_ARRAY(job, Shape, dungeon->rooms.count);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        const Hollow *hollow = &map.hollows.at[plan->node_of[id]];
        dig_cave(spec, &map, hollow, marks[id], &shapes[id]);
        dungeon->rooms.at[id].shape = &shapes[id];
        dungeon->rooms.at[id].origin = (Point){hollow->box.x - 1, hollow->box.y - 1};
    }
    return true;
}
