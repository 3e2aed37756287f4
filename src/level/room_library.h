/* Version 2's templates: checked, and sorted by the room types that may use them. It depends on no seed. */
#ifndef LEVEL_ROOM_LIBRARY_H
#define LEVEL_ROOM_LIBRARY_H

#include "level/drawn_room.h"

typedef struct {
    const TemplateSpec *spec;
    const Sheet *sheet; /* NULL for a plain room */
    IntList orientations;
    Sides doors;       /* before it is turned */
    bool spares_doors; /* it is meant to leave some of its doors unused, even on a grid */
    bool varies;       /* no two of its rooms need be alike: by their size, their cave or a oneOf */
    Point least, most; /* its size before it is turned, walls included */
    int32_t min, max;  /* copies on this floor, with `repeats` heeded; max is never NONE */
} RoomTemplate;

/* The templates that rooms of one type draw from. */
typedef struct {
    int32_t *at;
    int32_t count;
    int64_t *weights_so_far;
    bool *has; /* by template */
} TemplatePool;

typedef struct {
    const DungeonSpec *spec;
    RoomLegend legend;
    LIST(RoomTemplate) templates; /* as in the request */
    NameIndex ids, types;
    LIST(TemplatePool) pools; /* the first has the templates that name no type */
    int32_t *pool_of_type;    /* by index in `types` */
} RoomLibrary;

/* False if the legend or a template is refused. */
bool room_library_prepare(const DungeonSpec *spec, Job *job, RoomLibrary *out);

/* The pool for rooms of a type. It holds only templates that can be drawn on this floor. */
int32_t room_library_pool(const RoomLibrary *library, const char *type, Job *job);

/* A template of a pool that is not empty, by weight. */
int32_t template_pool_draw(const TemplatePool *pool, Rng *rng);

/* Whether a template is meant for rooms of a type, whatever its weight. */
bool room_library_allows(const RoomLibrary *library, int32_t index, const char *type, Job *job);

static inline bool template_allows_depth(const RoomTemplate *entry, int32_t depth)
{
    return depth >= entry->spec->min_depth
           && (entry->spec->max_depth == NONE || depth <= entry->spec->max_depth);
}

/* Makes the shapes of one floor. Rooms that are alike share theirs, so its memory must outlive them all. */
typedef struct {
    const RoomLibrary *library;
    Job *job;
    const Shape **made;
    Shape rectangle; /* the last one, with doors on all sides; templates of one size share its tiles */
} ShapeMaker;

ShapeMaker shape_maker_new(const RoomLibrary *library, Job *job);

/*
 * A room of a template, with its size and its oneOf tiles drawn. Its spots are doorWidth wide, or as wide as
 * they were drawn, and each side in its `doors` has one. The spots of a drawing are the same whatever is
 * drawn.
 */
const Shape *shape_maker_make(ShapeMaker *maker, int32_t index, int32_t orientation, Rng *rng);

#endif
