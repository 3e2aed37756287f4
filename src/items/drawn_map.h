/* Furnishes a map that the client drew. Each piece of floor is a room, in the reading order of their first
 * tiles. */
#ifndef ITEMS_DRAWN_MAP_H
#define ITEMS_DRAWN_MAP_H

#include "base/warnings.h"
#include "items/items.h"

typedef struct {
    const char *seed;
    int32_t version, floor;
    StringList rows;
    ItemList items;
    TableList tables;
    BudgetList budgets;
} PlacementsSpec;

typedef struct {
    Box box;
    Point center;
    BitGrid floor;
} DrawnRoom;

typedef struct {
    TileMap tiles;
    Site site;
    DrawnRoom *rooms; /* as many as the site has */
    Furnishing furnishing;
    WarningList warnings;
} DrawnMap;

bool drawn_map_furnish(const PlacementsSpec *spec, Job *job, DrawnMap *out);

#endif
