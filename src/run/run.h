/* A run: floors of one seed, with stairs that line up and loot that remembers. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "base/warnings.h"
#include "generate/generate.h"

/* An element of `floors`. It starts with its DungeonSpec, so that the dungeon's fields fill it. */
typedef struct {
    DungeonSpec dungeon;
    int32_t count;
    int32_t first_floor; /* the number of the first of them */
} FloorSpec;

typedef struct {
    DungeonSpec shared; /* its seed, version, legend, templates, items, tables and budgets alone */
    LIST(FloorSpec) floors;
    int32_t only; /* 0 if not given */
    int32_t floor_count;
} RunSpec;

typedef struct {
    const DungeonSpec *spec; /* with this floor's seed and number */
    const Dungeon *dungeon;
    Point origin;
} RunFloor;

/* Gets each floor of the reply in turn. The floor, and what it takes from the job, is gone afterwards. */
typedef void FloorWriter(void *context, const RunFloor *floor);

/* Does what dungeon_prepare_unwarned does, or has it done already. */
typedef bool FloorPreparer(void *context, const DungeonSpec *spec, Job *job, PreparedDungeon *out);

bool run_generate(const RunSpec *spec, FloorPreparer *prepare, FloorWriter *write, void *context, Job *job);

WarningList run_warnings(const RunSpec *spec, Job *job);

/* Whether the pointer leads into a list that the floor has from the top of the run. */
bool is_in_shared_list(const char *pointer, const DungeonSpec *floor, const DungeonSpec *shared);

/* Turns the job's error, which is about an element of `floors` as if that stood alone, into the run's. */
bool blame_floor(const RunSpec *spec, int32_t index, int32_t floor, Job *job);

#endif
