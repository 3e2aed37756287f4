/* A designer's room graph, as a request gives it. */
#ifndef MISSION_GRAPH_SPEC_H
#define MISSION_GRAPH_SPEC_H

#include "base/types.h"

typedef enum { RULES_STRICT, RULES_FREE } GraphRules;

typedef struct {
    const char *id;          /* an integer id arrives as its decimal text */
    const char *type;        /* in lower case; "normal" if not given, and never "secret" */
    const char *template_id; /* "" if not given */
    StringList gives;
    Decimal chance;
} NodeSpec;

typedef struct {
    const char *from, *to;
    StringList needs;
    bool one_way, shortcut, secret, warp;
    int32_t min_rooms, max_rooms; /* strung along it; a max_rooms of NONE is min_rooms */
    const char *room_type;        /* of those rooms */
} EdgeSpec;

typedef struct {
    int32_t rules; /* GraphRules */
    int32_t max_child_corridors;
    LIST(NodeSpec) nodes; /* empty if no graph was given */
    LIST(EdgeSpec) edges;
    int32_t side_rooms;
    bool allow_softlocks;
} GraphSpec;

typedef struct {
    const char *id;
    bool consumed;
    int32_t held;
    int32_t locks; /* that the generator adds */
} KeyTypeSpec;

typedef LIST(KeyTypeSpec) KeyTypeList;

#endif
