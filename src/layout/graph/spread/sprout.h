/* Grows a web's twigs. */
#ifndef LAYOUT_GRAPH_SPREAD_SPROUT_H
#define LAYOUT_GRAPH_SPREAD_SPROUT_H

#include "layout/graph/spread/web.h"

/* Adds the next rooms, each beside the one that it hangs on. Where there is no space, it squeezes in. */
void sprout_rooms(Web *web, int32_t count);

#endif
