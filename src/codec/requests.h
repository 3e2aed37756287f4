/* The schema of each operation's request, and the struct that it fills. */
#ifndef CODEC_REQUESTS_H
#define CODEC_REQUESTS_H

#include "codec/schema.h"
#include "mission/mission.h"
#include "mission/validate.h"

/* Every request may carry a seed and a version, though no verdict on a graph depends on the seed. */
typedef struct {
    const char *seed;
    int32_t version;
    GraphSpec graph;
    KeyTypeList key_types;
} ValidateSpec;

typedef struct {
    const char *seed;
    int32_t floor;        /* NONE if not given */
    const char *revision; /* for caches alone */
} PresetQuery;

extern const Schema dungeon_schema;    /* DungeonSpec */
extern const Schema placements_schema; /* PlacementsSpec */
extern const Schema loot_schema;       /* LootSpec */
extern const Schema deck_schema;       /* DeckSpec */
extern const Schema replay_schema;     /* ReplaySpec */
extern const Schema validate_schema;   /* ValidateSpec */

extern const Schema preset_query_schema; /* PresetQuery */

#endif
