/* The checks of a graph request that every version makes. Each returns false with an error. */
#ifndef LAYOUT_GRAPH_REQUEST_CHECKS_H
#define LAYOUT_GRAPH_REQUEST_CHECKS_H

#include "base/names.h"
#include "level/spec.h"

/* A node that names a template must be a room, and the template must exist. */
bool check_node_templates(const GraphSpec *graph, const NameIndex *template_ids, Job *job);

/* Secret rooms need a room that is not the boss's. */
bool check_secret_host(const DungeonSpec *spec, int32_t rooms, Job *job);

#endif
