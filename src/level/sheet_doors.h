/* The doorways that were drawn on a sheet. */
#ifndef LEVEL_SHEET_DOORS_H
#define LEVEL_SHEET_DOORS_H

#include "level/sheet.h"

/* Fills in the spots, by side and then clockwise. Refuses a door that cannot open. */
bool sheet_find_doorways(Sheet *sheet, const RoomLegend *legend, int32_t door_width, Job *job);

#endif
