/* Counts that show at once that no choice of templates exists. */
#ifndef LEVEL_TEMPLATE_COUNTS_H
#define LEVEL_TEMPLATE_COUNTS_H

#include "level/room_library.h"

/* How many rooms of one type a floor has. */
typedef struct {
    const char *type;
    int32_t count;
} TypeCount;

/* Refuses templates that are too few for these rooms, or whose `min`s are too many, with the numbers. */
bool check_template_counts(const RoomLibrary *library, const TypeCount *types, int32_t type_count, Job *job);

/* The same for the rooms of a generated layout. */
bool check_generated_template_counts(const RoomLibrary *library, Job *job);

#endif
