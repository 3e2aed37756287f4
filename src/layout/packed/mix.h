/* The sizes and outlines of rooms that have no template. */
#ifndef LAYOUT_PACKED_MIX_H
#define LAYOUT_PACKED_MIX_H

#include "layout/packed/fit.h"

Newcomer mix_newcomer(Packing *packing, int32_t room);

#endif
