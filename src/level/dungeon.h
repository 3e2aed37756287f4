/* One generated floor. */
#ifndef LEVEL_DUNGEON_H
#define LEVEL_DUNGEON_H

#include "level/shape.h"

typedef struct {
    const char *type;
    const char *name; /* its node's id in a graph, or "" */
    int32_t depth;
    Point cell; /* on the room grid; {NONE, NONE} in the graph layout */
    Sides doors, secret_doors;
    const Shape *shape;
    Point origin; /* where the shape's top left tile is on the map */
} Room;

typedef struct {
    int32_t from, to;
    int32_t edge; /* its index in the request's graph, or NONE */
    bool secret;
    int32_t lock; /* 0, or the number of its key */
    /*
     * Its tiles, each beside the next: the first is beside the floor of `from`, the last beside that of `to`.
     * A link with no door has none.
     */
    PointList path;
} Link;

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
    LIST(Mark) keys; /* key n is at index n - 1 */
    TileMap tiles;
    Furnishing furnishing;
    LIST(Deck) decks;
    const void *prepared; /* what the layout worked out before any seed; other threads may share it */
    void *plan;           /* what a layout keeps between its stages */
} Dungeon;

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
