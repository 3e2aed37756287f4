/* One generated floor. */
#ifndef LEVEL_DUNGEON_H
#define LEVEL_DUNGEON_H

#include "level/legend.h"
#include "level/shape.h"

typedef struct {
    const char *type;
    const char *name; /* its node's id in a graph, or "" */
    int32_t depth;
    Point cell; /* on the room grid; {NONE, NONE} in the graph layout */
    Sides doors, secret_doors;
    const Shape *shape;
    Point origin; /* where the shape's top left tile is on the map */
    int32_t zone; /* the fewest locks on a way to it; from version 2 on */
} Room;

typedef struct {
    int32_t from, to;
    int32_t edge; /* its index in the request's graph, or NONE */
    bool secret;
    int32_t lock; /* 0, or the number of its first key type */
    /*
     * Its tiles, each beside the next: the first is beside the floor of `from`, the last beside that of `to`.
     * Along a wide link they follow its top or left edge. A warp has none.
     */
    PointList path;

    /* The rest is from version 2 on. */
    IntList needs; /* indexes into the request's key types */
    bool one_way, shortcut, warp;
    int32_t width;
    Box doorways[2];    /* the walls that it cuts, of `from` and of `to`; a warp's are its two floor tiles */
    bool is_uneven;     /* its doorways share a wall, and the wider one leads around the other */
    LIST(Box) corridor; /* with the doorways, these cover all its tiles; they may overlap each other */
} Link;

typedef struct {
    Mark mark;
    int32_t lock; /* the number of its key type, from 1 */
} Key;

typedef struct {
    int32_t width, height; /* in cells; both 0 in the graph layout */
    int32_t cell_width, cell_height;
    int32_t *cells; /* row by row: a room, or NONE */
} RoomGrid;

typedef struct {
    Seed seed;
    LIST(Room) rooms; /* secret rooms come last */
    LIST(Link) links; /* secret links come last */
    RoomGrid grid;
    Mark entrance, boss;
    Mark exit; /* the stairs of a run; its room is NONE if there are none */
    LIST(Key) keys;
    IntList solution; /* rooms; from version 2 on */
    TileMap tiles;
    TileMap symbols;                 /* indexes into `symbol_texts`; `at` is NULL without a legend */
    const char *const *symbol_texts; /* the first is a space */
    const RoomLegend *legend;        /* what those stand for. The layout sets it if the request has one */
    Furnishing furnishing;
    LIST(Deck) decks;
    const void *prepared; /* what the layout worked out before any seed; other threads may share it */
    void *plan;           /* what a layout keeps between its stages */
} Dungeon;

/* Whether it can be crossed both ways from the start, with no key. */
static inline bool link_is_free(const Link *link)
{
    return !link->lock && !link->one_way && !link->shortcut;
}

static inline Box room_box(const Room *room)
{
    Box box = room->shape->floor_box;
    return (Box){room->origin.x + box.x, room->origin.y + box.y, box.width, box.height};
}

static inline Point room_center(const Room *room)
{
    return point_sum(room->origin, room->shape->center);
}

#endif
