/* One way from the entrance to each room, and what a lock on each of its links would do. */
#ifndef PROGRESSION_ROOM_TREE_H
#define PROGRESSION_ROOM_TREE_H

#include "progression/link_graph.h"

/* A room's branch is itself and all that hangs on it. Its link is the one to its parent. */
typedef struct {
    int32_t parent, link; /* NONE for the entrance */
    int32_t size;         /* of its branch */
    int32_t fork;         /* the step of the main way at which the way to it leaves */
    int32_t detour;       /* the links from there; 0 on the main way */
    bool is_sealed;       /* its link is the only way into its branch */
    bool has_landing;     /* a one-way link ends in its branch */
    bool is_remote;       /* in or behind the boss room, or behind a designer's door off the main way */
} TreeRoom;

typedef struct {
    TreeRoom *rooms;
    IntList order;    /* parents come first */
    IntList main_way; /* the rooms from the entrance to the boss */
} RoomTree;

/* It leads through the boss room, or over a link with a direction, only where it must. False if a room is cut
 * off. */
bool grow_room_tree(Job *job, const Dungeon *dungeon, const Graph *graph, RoomTree *tree);

/* Whether the link has no rule yet, and so may take a lock. */
static inline bool link_is_plain(const Link *link)
{
    return link_is_free(link) && !link->secret && !link->warp;
}

#endif
