/* Secret rooms, added to a finished floorplan where they touch most rooms. */
#ifndef LAYOUT_GRAPH_SECRET_SITES_H
#define LAYOUT_GRAPH_SECRET_SITES_H

#include "layout/graph/floorplan.h"

/* A secret room has at most one link on each side. */
typedef struct {
    Pose pose;
    int32_t link_count;
    int32_t hosts[SIDE_COUNT];
    Route routes[SIDE_COUNT]; /* from the host; their points are set once the site is chosen */
} SecretSite;

typedef struct {
    int32_t count;
    const PrefabPool *pools; /* for each secret room */
    int32_t *zones;          /* disjoint sets of the graph's rooms; a secret room joins only rooms of one */
    int32_t boss;
    /* Whether the nth secret room may have a door to a room, which may be secret too. NULL allows all. */
    bool (*may_join)(const void *context, int32_t nth, int32_t room);
    const void *context;
} SecretRequest;

/*
 * Finds a site for each secret room; they get the ids after the graph's, which may be in several pieces.
 * False if space runs out, with an error only if the map has passed its limit.
 */
bool find_sites(const GraphConstraints *constraints, const Floorplan *floorplan, const SecretRequest *request,
                SecretSite *sites);

Box bounds_with_sites(Box bounds, const SecretSite *sites, int32_t count);

#endif
