/* Plain rooms and links with their keys and locks, before anything has a place. */
#ifndef MISSION_FLOOR_PLAN_H
#define MISSION_FLOOR_PLAN_H

#include "base/job.h"
#include "mission/graph_spec.h"

/* The solver reads only `gives`. */
typedef struct {
    const char *type;
    const char *name;        /* its node's id, or "" */
    const char *template_id; /* "" if any will do */
    IntList gives;           /* indexes into the key types, one for each key */
    int32_t node;            /* its index in the request's graph, or NONE */
} PlanRoom;

/* The solver does not read `secret`, `warp` or `edge`. */
typedef struct {
    int32_t from, to;
    IntList needs; /* indexes into the key types, one for each key */
    bool one_way, shortcut, secret, warp;
    int32_t edge; /* its index in the request's graph, or NONE for the link to a side room */
} PlanLink;

typedef struct {
    LIST(PlanRoom) rooms;
    LIST(PlanLink) links; /* none joins a room to itself, and no two join the same rooms */
    KeyTypeList key_types;
    int32_t entrance, boss; /* rooms */
} FloorPlan;

/* Whether it can be crossed both ways from the start, with no key. */
static inline bool plan_link_is_free(const PlanLink *link)
{
    return link->needs.count == 0 && !link->one_way && !link->shortcut;
}

#endif
