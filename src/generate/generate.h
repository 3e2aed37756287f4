/* From a request to a floor: prepare once, and then build and furnish for each seed. */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "base/warnings.h"
#include "generate/versions.h"

/* All that depends on no seed. Nothing changes it afterwards, so that seeds and threads can share it. */
typedef struct {
    const DungeonSpec *spec;
    const Pipeline *pipeline;
    const void *layout;
    ItemRules item_rules;
    WarningList warnings;
} PreparedDungeon;

bool dungeon_prepare(const DungeonSpec *spec, Job *job, PreparedDungeon *out);

/* The same with no warnings, for a caller that knows of more room types and markers than this floor's. */
bool dungeon_prepare_unwarned(const DungeonSpec *spec, Job *job, PreparedDungeon *out);

typedef struct {
    int32_t first, last;
} FloorRange;

/* The floors around this one that one preparation serves, if its `spec` is replaced with theirs. */
FloorRange dungeon_floors_alike(const DungeonSpec *spec, int32_t floor);

/* A dungeon that no stage has worked on. */
Dungeon dungeon_start(const PreparedDungeon *prepared, Seed seed);

/* Gives a started dungeon its map, with its entrance, boss and keys. */
bool dungeon_run_stages(const PreparedDungeon *prepared, Job *job, Dungeon *dungeon);

/* Starts a dungeon and runs its stages. */
bool dungeon_build(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out);

/* Adds items and decks. */
bool dungeon_furnish(const PreparedDungeon *prepared, DropHistory *history, Job *job, Dungeon *dungeon);

/* Builds and furnishes, for a floor that stands alone. */
bool dungeon_generate(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out);

#endif
