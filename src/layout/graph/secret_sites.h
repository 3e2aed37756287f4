/* Secret rooms, added to a finished floorplan where they touch most rooms. */
#ifndef LAYOUT_GRAPH_SECRET_SITES_H
#define LAYOUT_GRAPH_SECRET_SITES_H

#include "layout/graph/floorplan.h"
#include "level/dungeon.h"

/* A secret room has at most one link on each side. */
typedef struct {
    Pose pose;
    int32_t link_count;
    int32_t hosts[SIDE_COUNT];
    Route routes[SIDE_COUNT]; /* from the host; their points are set once the site is chosen */
} SecretSite;

/* Finds a site for each of `count` rooms, which get the ids after the graph's. False if space runs out, with
 * an error only if the map has passed its limit. */
bool find_sites(const GraphConstraints *constraints, const Dungeon *dungeon, const Floorplan *floorplan,
                PrefabPool pool, SecretSite *sites, int32_t count);

#endif
