/* Which template each room gets, under min, max, repeats and the bounds on depth. */
#ifndef LEVEL_TEMPLATE_CHOICE_H
#define LEVEL_TEMPLATE_CHOICE_H

#include "level/dungeon.h"
#include "level/room_library.h"
#include "level/template_counts.h"

/* What only the layout knows: whether a template has the doors and the space for a room. */
typedef bool TemplateTest(const void *context, int32_t room, int32_t index);

typedef struct {
    const RoomLibrary *library;
    TemplateTest *fits;
    const void *context;
    const int32_t
        *pinned; /* by room: the one template that it may have, whatever its pool, or NONE. May be NULL */
    int32_t *template_of; /* by room. A template that is there at the start is kept if it can be; others are
                             NONE */
} TemplateChoice;

/*
 * Draws a template by weight for each room of the dungeon, which have their types and depths, and finishes by
 * matching. A secret room stays NONE, and plain, if no template names its type and none fits. False, with no
 * error, if it finds no way. That is exact, but for `repeats: "apart"`.
 */
bool choose_templates(const TemplateChoice *choice, const Dungeon *dungeon, Rng *rng, Job *job);

#endif
