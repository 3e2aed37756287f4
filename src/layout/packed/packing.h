/* One attempt at a packed floor: the rooms and links so far, and the space that they take. */
#ifndef LAYOUT_PACKED_PACKING_H
#define LAYOUT_PACKED_PACKING_H

#include "layout/packed/occupancy.h"
#include "level/dungeon.h"
#include "level/room_library.h"

/* What a request implies, whatever the seed. */
typedef struct {
    const DungeonSpec *spec;
    RoomLibrary library;
    Point map;         /* each is 0 where the request leaves it open */
    int32_t gates;     /* links that every way to the boss must cross, for the locks */
    int32_t dead_ends; /* special rooms that must have one link */
    int32_t cycles;    /* loops, one-way doors and shortcuts */
    int32_t shallowest_boss, deepest_boss;
    int32_t longest_link;
    Point least_floor, most_floor;  /* of a room that has no template */
    int32_t usual_area, least_area; /* that a room takes of the map, with its share of walls and corridors */
    int32_t tightest_area;          /* the same, with no more than the walls that it must have */
    int32_t largest_side;           /* of a template */
    bool is_elastic;                /* the rooms can grow to fill any map */
    bool depths_matter;             /* to some template */
    bool has_few_through_rooms;     /* too few templates with doors on two sides to be choosy */
} PackingRules;

static inline bool rooms_fill_map(const PackingRules *rules)
{
    return rules->map.x && rules->map.y && rules->is_elastic;
}

/* How an attempt goes about it. Later attempts give up looks for certainty. */
typedef struct {
    Point canvas; /* the part of the map that it fills */
    int32_t boss_depth;
    int32_t size_percent;   /* of the area that rooms would have on a first attempt */
    int32_t spare_doorways; /* that drawn rooms are to leave unused, in percent of the rooms */
    bool in_rows;           /* the smallest rooms, centre to centre */
    bool minds_lair;        /* the boss room must be a dead end, and not small */
    bool cycles_first;      /* a room is placed where it closes a cycle, as long as some are missing */
} Tactics;

/* The way of a link, on the map. */
typedef struct {
    DoorSpot doors[2];
    PointList bends; /* as passage_lay takes them */
} Course;

typedef struct {
    BitGrid footprint;
    SpotList spots; /* where a link may leave it */
    Outline outline;
    int32_t gates_before;
    int32_t to_boss;   /* in links */
    int32_t last_end;  /* its newest link end, or NONE. The ends of link n are 2n and 2n + 1 */
    bool is_walled_in; /* when it was last asked for an exit, it was found to have none */
} PackedRoom;

typedef struct {
    const char *type;
    int32_t template; /* or NONE */
    bool is_dead_end;
} RosterEntry;

typedef struct {
    const PackingRules *rules;
    const DungeonSpec *spec;
    Tactics tactics;
    Job *job;
    Rng *rng;
    Dungeon *dungeon;    /* its links have no tiles until the floor is complete */
    RosterEntry *roster; /* by room, placed or not */
    PackedRoom *rooms;
    Course *courses;      /* by link */
    int32_t *earlier_end; /* by link end: the one before it in the same room, or NONE */
    int32_t *copies;      /* by template: rooms that have it or are to get it */
    Occupancy map;
    ShapeMaker shapes;
    int32_t long_links; /* that are more than a step or two */
    int32_t doorways;   /* the sides that have one, of all rooms so far, but for those that are of no use */
    const Shape *last_rectangle;
    SpotList row_spots; /* the only ones of that rectangle that rooms in rows use */
    int64_t area_left;  /* for the rooms to come */
    int64_t tries_left;
} Packing;

/* The room at a link end. */
static inline int32_t end_room(const Packing *packing, int32_t end)
{
    const Link *link = &packing->dungeon->links.at[end / 2];
    return end % 2 ? link->to : link->from;
}

/* The area of a floor, in percent of one room's. A long way to the boss needs space to turn in. */
static inline int64_t floor_percent(int32_t rooms, int32_t room_percent, int32_t boss_depth)
{
    enum { SHORT_WAY_PERCENT = 180, LONG_WAY_PERCENT = 290 };
    return max32(rooms * room_percent,
                 boss_depth * min32(SHORT_WAY_PERCENT + boss_depth / 2, LONG_WAY_PERCENT));
}

/* A room's tiles, walls included. */
static inline Box room_extent(const Room *room)
{
    return box_grown(room_box(room), 1);
}

/* What a floor of this size takes of the map, with its share of walls and corridors. */
static inline int32_t area_taken(const DungeonSpec *spec, Point floor)
{
    return (floor.x + spec->min_corridor) * (floor.y + spec->min_corridor);
}

/* What is lost to corridors and to gaps that no room fits, however small the rooms are. */
static inline int32_t waste_for_a_room(const DungeonSpec *spec)
{
    enum { WASTED_TILES = 26 };
    return WASTED_TILES * spec->door_width;
}

/* The tiles of wall that a plain room keeps to others, so that a link could join them. */
static inline int32_t room_spacing(const DungeonSpec *spec)
{
    enum { MOST_SPACING = 3 };
    return min32(spec->min_corridor, MOST_SPACING);
}

/* Adds a room with no links, and takes its tiles. */
int32_t packing_add_room(Packing *packing, const Shape *shape, BitGrid footprint, Point origin);

/* Takes back the newest room, which has at most one link, the newest. */
void packing_drop_room(Packing *packing);

/* Whether a link can be added: it is within the bounds on length, and touches nothing on its way. */
bool packing_admits_link(Packing *packing, int32_t from, int32_t to, const Course *course, int32_t shortest);

Link *packing_add_link(Packing *packing, int32_t from, int32_t to, const Course *course);

bool packing_has_link(const Packing *packing, int32_t a, int32_t b);

/* In tiles, both doorways included. */
int32_t course_length(const Course *course);

/* Whether the tiles between the two doorways are free, and on the map. */
bool course_is_free(const Occupancy *map, const Course *course);

/* The outermost row of a doorway. */
static inline Box door_row(DoorSpot door)
{
    door.depth = 1;
    return spot_box(door);
}

/* The `count` rows beyond one side of a box. */
static inline Box rows_beyond(Box box, Side side, int32_t count)
{
    switch (side) {
    case NORTH:
        return (Box){box.x, box.y - count, box.width, count};
    case SOUTH:
        return (Box){box.x, box.y + box.height, box.width, count};
    case WEST:
        return (Box){box.x - count, box.y, count, box.height};
    default:
        return (Box){box.x + box.width, box.y, count, box.height};
    }
}

/* A box with one more tile at each end, across the way through `side`. */
static inline Box box_widened(Box box, Side side)
{
    return side_is_vertical(side) ? (Box){box.x - 1, box.y, box.width + 2, box.height}
                                  : (Box){box.x, box.y - 1, box.width, box.height + 2};
}

/* The top left tile of the square of `width` that lies just outside a doorway, from `lane` on. */
static inline Point square_outside(DoorSpot door, int32_t lane, int32_t width)
{
    Point tile = point_moved(door.tile, door.side, door.side == NORTH || door.side == WEST ? width : 1);
    return side_is_vertical(door.side) ? (Point){lane, tile.y} : (Point){tile.x, lane};
}

#endif
