/* From a web that has grown and relaxed to a floorplan: rooms and links get their tiles. */
#ifndef LAYOUT_GRAPH_SPREAD_SETTLE_H
#define LAYOUT_GRAPH_SPREAD_SETTLE_H

#include "layout/graph/spread/web.h"

/* `scale` enlarges the web, in percent. False if some room or link found no place in a fixed number of tries.
 */
bool settle_web(Web *web, int32_t scale, Floorplan *floorplan);

#endif
