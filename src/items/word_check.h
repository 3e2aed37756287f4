/* Warns of words in roomTypes that no room can have, and of markers that no tile can have. */
#ifndef ITEMS_WORD_CHECK_H
#define ITEMS_WORD_CHECK_H

#include "base/warnings.h"
#include "items/site.h"

typedef struct {
    Job *job;
    StringList possible;
    NameIndex index; /* built only if the types are many */
    WarningList *warnings;
} WordCheck;

WordCheck word_check(StringList possible, WarningList *warnings, Job *job);

/* Checks the roomTypes of element `index` of a list, such as "/templates". */
void check_room_types(WordCheck *check, StringList words, const char *list, int32_t index);

/* `list` is the items' pointer, such as "/items". */
void check_item_room_types(WordCheck *check, ItemList items, const char *list);

/* The same, where the check's possible words are the markers of the legend. */
void check_item_markers(WordCheck *check, ItemList items, const char *list);

#endif
