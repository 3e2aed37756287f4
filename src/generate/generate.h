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

/* A dungeon that no stage has worked on. */
Dungeon dungeon_start(const PreparedDungeon *prepared, Seed seed);

/* The map, with its entrance, boss and keys. */
bool dungeon_build(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out);

/* Adds items and decks. `loot` rolls the prepared tables. */
bool dungeon_furnish(const PreparedDungeon *prepared, Loot *loot, Job *job, Dungeon *dungeon);

/* Both, for a floor that stands alone. */
bool dungeon_generate(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out);

#endif
