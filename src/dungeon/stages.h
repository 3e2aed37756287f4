/* The stages of dungeon_generate, in the order that they run. Each returns false with the job's error set. */
#ifndef DUNGEON_STAGES_H
#define DUNGEON_STAGES_H

#include "dungeon/dungeon.h"

typedef bool Stage(const DungeonSpec *spec, Job *job, Dungeon *dungeon);

/*
 * A layout's first half decides what joins what. It fills in the rooms that are not secret (type and name),
 * the links between them (from and to) and entrance.room, and leaves room in both arrays for the secret ones.
 * It sets boss.room where it has settled the boss; that starts as NONE.
 */
Stage plan_grow, plan_templates, plan_corridors, plan_graph;

/*
 * Sets each depth, the boss room, the types of the entrance, boss and special rooms, each link's lock and
 * each key's room. Special rooms are taken from the rooms of type "normal".
 */
Stage assign_roles;

/*
 * A layout's second half decides where everything is. It appends the secret rooms and links, whole, with
 * their depths, and gives each room its cell, doors, shape and origin, each link its path, and the dungeon
 * its grid and tiles.width and tiles.height. Every shape, and every path with a wall around it, lies inside
 * those.
 */
Stage arrange_grow, arrange_templates, arrange_corridors, arrange_graph;

/* Paints shapes and paths, and walls in the paths. Refuses a map beyond LIMIT_TILES. */
Stage draw_tiles;

/* Chooses the tiles of the entrance, the boss and the keys. */
Stage place_marks;

Stage place_items, shuffle_decks;

#endif
