/* The templates that a room on the grid can have, by its role and its doors. */
#ifndef LAYOUT_GRID_PLANNED_DOOR_OPTIONS_H
#define LAYOUT_GRID_PLANNED_DOOR_OPTIONS_H

#include "layout/grid/door_rule.h"
#include "layout/grid/lattice.h"
#include "layout/grid/planned/footprint.h"

/* Whose unused doors may be walled off. Each is tried only if the one before it does not close with ease. */
typedef enum { SEALS_NONE, SEALS_TYPED, SEALS_ALL } SealedRooms;

/* One pool of the library. */
typedef struct {
    DoorRule rule;
    TemplatePool by_doors[DOOR_SET_COUNT]; /* those of one cell */
    TemplatePool spanning;                 /* those of several */
    int64_t all_weights;
    bool seals;
    DoorSets exact; /* the sets that some template has with no door to spare */
} PoolOptions;

typedef struct {
    const RoomLibrary *library;
    bool is_plentiful; /* any template may be used anywhere, any number of times */
    int32_t *pool_of;  /* by role */
    PoolOptions *pools;
    FootprintList footprints;
    int32_t *first_footprint; /* by template, or NONE */
    int32_t most_cells;
    IntList with_min;
    ClosingCosts costs;
} DoorOptions;

/* False if a template's cells are refused. Call door_options_seal next. */
bool door_options_prepare(const RoomLibrary *library, Job *job, DoorOptions *out);

void door_options_seal(DoorOptions *options, SealedRooms sealed, Job *job);

static inline const PoolOptions *role_options(const DoorOptions *options, int32_t role)
{
    return &options->pools[options->pool_of[role]];
}

/* The orientations, as bits, in which a template of one cell serves a room of this pool with these doors. */
uint32_t fitting_orientations(const DoorOptions *options, const PoolOptions *pool, int32_t index,
                              Sides doors);

#endif
