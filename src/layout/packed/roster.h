/* What each room of an attempt is to be: its type and template, and then its size and outline. */
#ifndef LAYOUT_PACKED_ROSTER_H
#define LAYOUT_PACKED_ROSTER_H

#include "layout/packed/fit.h"

/*
 * Rooms are placed in the order of their ids: the way from the entrance to the boss, the side rooms, and the
 * secret rooms. False if the templates cannot be shared out among them.
 */
bool roster_draw(Packing *packing);

/* The next room, as the roster has it. */
Newcomer roster_newcomer(Packing *packing);

/* Whether the floor needs a smaller template for the next room, or one with more doorways. */
bool roster_wants_swap(const Packing *packing);

/* Gives the next room another template that may lie beside `host`, if the one it has can be spared. */
void roster_swap_template(Packing *packing, int32_t host);

/* Whether the next room's template may lie beside `host`. */
bool roster_suits_host(const Packing *packing, int32_t host);

/* Whether two rooms' templates may be linked. */
static inline bool roster_may_link(const Packing *packing, int32_t a, int32_t b)
{
    const RosterEntry *roster = packing->roster;
    return packing->spec->repeats != REPEATS_APART || roster[a].template == NONE
           || roster[a].template != roster[b].template;
}

/* Where a secret door can be: in any wall. */
SpotList secret_spots(Packing *packing, const Shape *shape);

#endif
