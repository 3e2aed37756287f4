/* What a dungeon holds, gathered for a legend. */
#ifndef RENDER_CENSUS_H
#define RENDER_CENSUS_H

#include "level/dungeon.h"
#include "render/symbols.h"

typedef struct {
    const Symbol *symbols;   /* by item */
    int32_t *placed;         /* copies, by item */
    int64_t *missing;        /* copies that did not fit, by item */
    Point *locked_doors;     /* lock n is at index n - 1 */
    bool has_tile[INT8_MAX]; /* for the tiles of links: corridors and each kind of door */
} Census;

Census census_take(Job *job, const Dungeon *dungeon);

/* Such as "grow, floor 1, 12 rooms, 57 x 41 tiles". */
const char *dungeon_summary(Job *job, const DungeonSpec *spec, const Dungeon *dungeon);

/* Such as "12", or "12, 3 unplaced". */
const char *census_item_count(Job *job, const Census *census, int32_t item);

#endif
