/* What each room is for. */
#ifndef PROGRESSION_ROLES_H
#define PROGRESSION_ROLES_H

#include "level/stage.h"

/*
 * Sets each depth, the boss room, the types of the entrance, boss and special rooms, each link's lock and
 * each key's room. Special rooms are taken from the rooms of type "normal".
 */
Stage assign_roles;

#endif
