/* Lays out a graph that may be in several pieces, as one with warps is: each by itself, and then side by
 * side. */
#ifndef LAYOUT_GRAPH_MISSION_PIECES_H
#define LAYOUT_GRAPH_MISSION_PIECES_H

#include "layout/graph/method.h"

/* The graph of `whole` is planar, but its arcs may be in any order, and it has no blocks. */
bool lay_out_pieces(FloorplanMethod *method, const GraphConstraints *whole, const Room *rooms,
                    Floorplan *floorplan);

#endif
