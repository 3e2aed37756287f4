/* The shapes of the templates layout, and which rooms may use each. */
#ifndef LAYOUT_GRID_TEMPLATE_SET_H
#define LAYOUT_GRID_TEMPLATE_SET_H

#include "base/limits.h"
#include "layout/grid/constraints.h"
#include "level/dungeon.h"

/* A pool is the shapes for one role, or this: those whose templates name no room type. */
enum { UNNAMED_POOL = ROLE_SPECIAL + LIMIT_SPECIALS };

typedef struct {
    const DungeonSpec *spec;
    ShapeList shapes;
    int32_t cell_tiles; /* of a cell that fits every shape, with a lane beside it */
    int32_t *pool_of;   /* by role */
} TemplateSet;

/* Without templates in the request, it holds a plain room for each of the 15 door sets. */
bool template_set_open(const DungeonSpec *spec, Job *job, TemplateSet *out);

const char *role_type(const DungeonSpec *spec, int32_t role);

/* The door sets of a role's templates. With `sealed`, every part of one fits too. */
DoorRule template_set_rule(const TemplateSet *templates, Job *job, int32_t role, bool sealed);

/* Draws each room's shape by weight, from those with exactly its doors, or else from those with more. */
void template_set_draw_shapes(const TemplateSet *templates, Job *job, Dungeon *dungeon);

#endif
