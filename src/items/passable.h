/* Whether a room can take one more blocking item. */
#ifndef ITEMS_PASSABLE_H
#define ITEMS_PASSABLE_H

#include "items/space.h"

/* Whether, with `box` blocked, the free floor is still one piece and every blocking item has some beside it.
 */
bool keeps_passable(Space *space, Box box, Job *job);

/* Call after each claim of an item. */
void passable_note_claim(Space *space, Job *job);

#endif
