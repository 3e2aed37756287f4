/* Version 1's ports. Its doors are single tiles, and their leads may bend, so each box of a lead is a tile.
 */
#ifndef LAYOUT_GRAPH_NARROW_PORTS_H
#define LAYOUT_GRAPH_NARROW_PORTS_H

#include "layout/graph/ports.h"

/* `spaced` gets as many ports as can be used at once; `all` gets those and the doors between them. */
void narrow_ports_from_spots(Job *job, const Shape *shape, Ports *spaced, Ports *all);

/* A port for each wall tile that a secret door could open. */
Ports narrow_ports_through_walls(Job *job, const Shape *shape);

#endif
