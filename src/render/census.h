/* What a dungeon holds, gathered for a legend. */
#ifndef RENDER_CENSUS_H
#define RENDER_CENSUS_H

#include "render/doors.h"
#include "render/ground.h"
#include "render/symbols.h"

typedef struct {
    int32_t keys, locks;
    int32_t link; /* the last that needs it */
} KeyTally;

typedef struct {
    const char *name;
    PointList tiles;
} MarkerTally;

typedef struct {
    const Symbol *symbols;     /* by item */
    int32_t *placed;           /* copies, by item */
    int64_t *missing;          /* copies that did not fit, by item */
    const DoorList *doors;     /* by link */
    LIST(KeyTally) key_types;  /* lock n is at index n - 1 */
    LIST(MarkerTally) markers; /* every name of the legend, in its order */
    bool has_tile[INT8_MAX];   /* for corridors, each kind of door, and solid tiles */
    bool has_ground[GROUND_COUNT];
    bool has_terrain, has_one_way, has_shortcut, has_warp;
} Census;

Census census_take(Job *job, const DungeonSpec *spec, const Dungeon *dungeon);

/* A locked link of version 1 lists no needs, and has the one of its `lock`. */
static inline int32_t needs_count(const Link *link)
{
    return link->needs.count ? link->needs.count : link->lock > 0;
}

static inline int32_t needed_lock(const Link *link, int32_t need)
{
    return link->needs.count ? link->needs.at[need] + 1 : link->lock;
}

/* Such as "grow, floor 1, 12 rooms, 57 x 41 tiles". */
const char *dungeon_summary(Job *job, const DungeonSpec *spec, const Dungeon *dungeon);

/* Such as "12", or "12, 3 unplaced". */
const char *census_item_count(Job *job, const Census *census, int32_t item);

#endif
