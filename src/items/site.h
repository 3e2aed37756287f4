/* Items, and a map as they see it. */
#ifndef ITEMS_SITE_H
#define ITEMS_SITE_H

#include "base/tiles.h"
#include "items/loot.h"

typedef enum { SPOT_ANY, SPOT_OPEN, SPOT_WALL, SPOT_CORNER, SPOT_CORRIDOR } SpotRule;
typedef enum { PER_ROOM, PER_DUNGEON } ItemScope;

typedef struct {
    const char *id;
    int32_t min, max;
    int32_t width, height;
    int32_t placement; /* SpotRule */
    int32_t margin;
    bool walkable;
    int32_t per; /* ItemScope */
    StringList room_types;
    int32_t min_depth, max_depth; /* max_depth may be NONE */
    bool required;
    const char *table; /* "" if not given */
    Decimal chance;
    int32_t min_floor, max_floor; /* max_floor may be NONE */
    const char *marker;           /* "" if not given */
    int32_t door_distance;
    bool rotate;
    const char *budget; /* "" if not given */
    Decimal cost, weight;
} ItemSpec;

typedef LIST(ItemSpec) ItemList;

typedef struct {
    const char *id;
    Decimal base, per_depth, per_floor;
} BudgetSpec;

typedef LIST(BudgetSpec) BudgetList;

/* A tile of a drawing that has a marker, in the frame of its room's floor. */
typedef struct {
    const char *name;
    Point tile;
    bool takes_items; /* it is reachable floor, and no terrain */
} RoomMarker;

typedef LIST(RoomMarker) MarkerList;

/* A room as items see it, or the corridor tiles of a link. */
typedef struct {
    const char *type;           /* of a corridor, that of one of its rooms */
    int32_t depth;              /* of a corridor, that of its deeper room */
    const BitGrid *floor;       /* its border is empty */
    Point origin;               /* where tile (0, 0) of `floor` is on the map */
    const BitGrid *plain_floor; /* the part of `floor` that is neither terrain nor marked */
    MarkerList markers;
    int32_t link;           /* NONE for a room */
    const char *other_type; /* of a corridor's other room */
} SiteRoom;

/* The entrance, the boss, a key, the exit or an end of a warp: a floor tile that holds no item. */
typedef struct {
    int32_t room;
    Point tile;
} Mark;

/* A map to furnish. */
typedef struct {
    const char *tiles; /* at (0, 0); every tile under a room's `floor` grid can be read */
    int32_t pitch;     /* from one row of tiles to the next */
    LIST(SiteRoom) rooms;
    int32_t corridor_count; /* they follow the rooms in the same array, if some item needs them */
    LIST(Mark) marks;
    int32_t warp_count; /* the first marks are ends of warps, which doorDistance counts as doors */
    bool depths_vary, shapes_vary, corridors_vary; /* whether another seed may give its rooms others */
    StringList types_by_chance; /* all that a room can have, where the seed decides the rooms */
} Site;

typedef struct {
    int32_t item;       /* an index into the item list */
    int32_t room, link; /* one of them is NONE */
    int32_t rotation;   /* clockwise, in degrees */
    Box box;            /* as turned */
    Drop loot;
} Placement;

static inline bool exists_on_floor(const ItemSpec *item, int32_t floor)
{
    return within_bounds(floor, item->min_floor, item->max_floor);
}

#endif
