/* One play of a floor, whose steps can be taken back. */
#ifndef PROGRESSION_PLAYER_H
#define PROGRESSION_PLAYER_H

#include "progression/link_graph.h"

/* What a step did that lasts. */
typedef struct {
    Arc arc;
    bool opened_link, entered_first;
    int32_t gains; /* so far: the locks and shortcuts opened, and the rooms whose keys were taken */
} Footstep;

typedef struct {
    Job *job;
    const Dungeon *dungeon;
    KeyTypeList types;
    int32_t *first_key, *next_key; /* a chain of keys for each room */
    int32_t *in_hand;              /* by key type */
    bool *entered, *opened;        /* by room, and by link */
    LIST(Footstep) walk;           /* the first is into the entrance */
    int32_t walk_capacity;
} Player;

Player player_start(Job *job, KeyTypeList types, const Dungeon *dungeon);

static inline const Footstep *player_last_step(const Player *player)
{
    return &player->walk.at[player->walk.count - 1];
}

static inline int32_t player_room(const Player *player)
{
    return player_last_step(player)->arc.to;
}

/* A key type of which the player has too few for the link, or NONE. */
int32_t player_lacks(const Player *player, int32_t link);

bool player_can_cross(const Player *player, int32_t from, int32_t link);

/* Whether crossing it now would spend a key. */
bool player_would_spend(const Player *player, int32_t link);

/* The player must be able to cross. */
void player_step(Player *player, Arc arc);

/* Takes steps back until `count` are left. */
void player_rewind(Player *player, int32_t count);

#endif
