/* The result of prepare_mission. */
#ifndef LAYOUT_GRAPH_MISSION_PREPARED_H
#define LAYOUT_GRAPH_MISSION_PREPARED_H

#include "layout/graph/mission/prefab_stock.h"
#include "mission/mission.h"

typedef struct {
    const DungeonSpec *spec;
    PrefabStock stock;
    const Mission *mission;
    Seed sure_seed;   /* one whose casting succeeds, for a floor whose own draws all fail */
    IntList solution; /* if every seed has the same; else empty */
} PreparedMission;

#endif
