/*
 * The steps from a request to a map. Each returns false with the job's error set. A layout has one
 * preparation and two stages:
 *
 * Its plan decides what joins what. It fills in the rooms that are not secret (type and name), the links
 * between them (from, to and edge) and entrance.room, and leaves room in both arrays for the secret ones. It
 * sets boss.room where it has settled the boss; that starts as NONE.
 *
 * Its arrangement decides where everything is. It appends the secret rooms and links, whole, with their
 * depths, and gives each room its cell, doors, shape and origin, each link its path, and the dungeon its grid
 * and tiles.width and tiles.height. Every shape, and every path with a wall around it, lies inside those.
 */
#ifndef LEVEL_STAGE_H
#define LEVEL_STAGE_H

#include "level/dungeon.h"

/* Does all that depends on no seed. Stages find the result in Dungeon.prepared. NULL on an error. */
typedef const void *Preparation(const DungeonSpec *spec, Job *job);

typedef bool Stage(const DungeonSpec *spec, Job *job, Dungeon *dungeon);

enum { MOST_STAGES = 8 };

typedef struct {
    Preparation *prepare;
    Stage *stages[MOST_STAGES]; /* ends with NULL */
} Pipeline;

#endif
