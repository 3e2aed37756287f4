/* A designer's room graph, as a request gives it. */
#ifndef MISSION_GRAPH_SPEC_H
#define MISSION_GRAPH_SPEC_H

#include "base/types.h"

typedef enum { RULES_STRICT, RULES_FREE } GraphRules;

typedef struct {
    const char *id;          /* an integer id arrives as its decimal text */
    const char *type;        /* in lower case; "normal" if not given, and never "secret" */
    const char *template_id; /* "" if not given */
} NodeSpec;

typedef struct {
    const char *from, *to;
} EdgeSpec;

typedef struct {
    int32_t rules; /* GraphRules */
    int32_t max_child_corridors;
    LIST(NodeSpec) nodes; /* empty if no graph was given */
    LIST(EdgeSpec) edges;
} GraphSpec;

#endif
