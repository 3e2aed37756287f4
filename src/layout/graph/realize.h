/* Turns a floorplan into the dungeon's rooms and links. */
#ifndef LAYOUT_GRAPH_REALIZE_H
#define LAYOUT_GRAPH_REALIZE_H

#include "layout/graph/secret_sites.h"
#include "level/stage.h"

/* Gives a link the path of its route, moved by `shift`. Each version has its own. */
typedef void LinkLayer(Job *job, Dungeon *dungeon, Link *link, const Route *route, Point shift);

/* The floorplan has a route for each link that is no warp. Each site adds a secret room. */
void realize_floorplan(const GraphConstraints *constraints, const Floorplan *floorplan,
                       const SecretSite *sites, int32_t site_count, LinkLayer *lay_link, Dungeon *dungeon);

#endif
