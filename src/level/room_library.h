/* Version 2's templates: checked, and sorted by the room types that may use them. It depends on no seed. */
#ifndef LEVEL_ROOM_LIBRARY_H
#define LEVEL_ROOM_LIBRARY_H

#include "level/legend.h"
#include "level/shape.h"

/* An orientation is its quarter turns clockwise, plus MIRRORED if it is flipped left to right before them. */
enum { MIRRORED = 4, ORIENTATIONS = 8 };

typedef struct {
    const TemplateSpec *spec;
    const struct Drawing *drawing; /* NULL for a plain room */
    IntList orientations;
    Sides doors;       /* before it is turned */
    bool spares_doors; /* it is meant to leave some of its doors unused, even on a grid */
    bool varies;       /* no two of its rooms need be alike: by their size, their cave or a oneOf */
    Point least, most; /* its size before it is turned, walls included */
    int32_t min, max;  /* copies on this floor, with `repeats` heeded; max is never NONE */
} RoomTemplate;

typedef struct {
    const DungeonSpec *spec;
    Legend legend;
    LIST(RoomTemplate) templates; /* as in the request */
    NameIndex ids, types;
    LIST(IntList) pools; /* the first has the templates that name no type */
} RoomLibrary;

/* False if the legend or a template is refused. */
bool room_library_prepare(const DungeonSpec *spec, Job *job, RoomLibrary *out);

/* The pool for rooms of a type. It holds only templates that can be drawn on this floor. */
int32_t room_library_pool(const RoomLibrary *library, const char *type, Job *job);

/* Whether a template is meant for rooms of a type, whatever its weight. */
bool room_library_allows(const RoomLibrary *library, int32_t template, const char *type, Job *job);

Sides sides_oriented(Sides sides, int32_t orientation);

static inline bool template_allows_depth(const RoomTemplate *template, int32_t depth)
{
    return depth >= template->spec->min_depth
           && (template->spec->max_depth == NONE || depth <= template->spec->max_depth);
}

/* Makes the shapes of one floor. Rooms that are alike share theirs, so its memory must outlive them all. */
typedef struct {
    const RoomLibrary *library;
    Job *job;
    const Shape **made;
} ShapeMaker;

ShapeMaker shape_maker_new(const RoomLibrary *library, Job *job);

/*
 * A room of a template, with its size and its oneOf tiles drawn. Its spots are doorWidth wide, or as wide as
 * they were drawn, and each side in its `doors` has one. The spots of a drawing are the same whatever is
 * drawn.
 */
const Shape *shape_maker_make(ShapeMaker *maker, int32_t template, int32_t orientation, Rng *rng);

#endif
