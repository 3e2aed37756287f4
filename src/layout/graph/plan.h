/* The first stage of the graph layout: its rooms and links are the graph's. */
#ifndef LAYOUT_GRAPH_PLAN_H
#define LAYOUT_GRAPH_PLAN_H

#include "level/stage.h"

Stage plan_graph;

#endif
