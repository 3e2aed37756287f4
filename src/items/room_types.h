/* Warns of words in roomTypes that no room can have. */
#ifndef ITEMS_ROOM_TYPES_H
#define ITEMS_ROOM_TYPES_H

#include "base/warnings.h"
#include "items/site.h"

typedef struct {
    Job *job;
    StringList possible;
    NameIndex index; /* built only if the types are many */
    WarningList *warnings;
} RoomTypeCheck;

RoomTypeCheck room_type_check(StringList possible, WarningList *warnings, Job *job);

/* Checks the roomTypes of element `index` of a list, such as "/templates". */
void check_room_types(RoomTypeCheck *check, StringList words, const char *list, int32_t index);

void check_item_room_types(RoomTypeCheck *check, ItemList items);

#endif
