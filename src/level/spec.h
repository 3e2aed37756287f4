/* A dungeon request, with its defaults filled in. Strings are UTF-8, never NULL, and "" if not given. */
#ifndef LEVEL_SPEC_H
#define LEVEL_SPEC_H

#include "deck/deck.h"
#include "items/items.h"
#include "mission/graph_spec.h"

#define ROOM_ENTRANCE "entrance"
#define ROOM_NORMAL "normal"
#define ROOM_BOSS "boss"
#define ROOM_SECRET "secret"

typedef enum { LAYOUT_GROW, LAYOUT_TEMPLATES, LAYOUT_CORRIDORS, LAYOUT_GRAPH } LayoutKind;
typedef enum { BOSS_FARTHEST, BOSS_LAST } BossRule;

typedef struct {
    const char *type; /* in lower case; no built-in type, and no two alike */
    int32_t count;
    bool dead_end;
} SpecialSpec;

typedef struct {
    const char *id;
    Sides doors; /* 0 if not given */
    Decimal weight;
    StringList room_types; /* in lower case */
    StringList rows;
    int32_t width, height; /* of a plain room's floor; 0 if not given */
    bool rotate;
} TemplateSpec;

typedef struct {
    const char *seed;
    int32_t version, floor;
    int32_t layout; /* LayoutKind */
    int32_t rooms;  /* unused by the graph layout */
    int32_t room_width, room_height;
    int32_t grid_width, grid_height; /* each may be NONE */
    int32_t loops;
    int32_t boss_rule; /* BossRule */
    LIST(SpecialSpec) specials;
    int32_t secret_rooms, locks;

    LIST(TemplateSpec) templates;
    bool seal_doors;

    int32_t corridor_length;
    Decimal room_share;
    int32_t walk_length; /* 0 if not given */

    GraphSpec graph;
    int32_t min_corridor, max_corridor; /* max_corridor may be NONE */

    ItemList items;
    TableList tables;
    LIST(DeckSpec) decks;
    bool omit_tiles;
} DungeonSpec;

/* By LayoutKind; ends with NULL. */
extern const char *const layout_names[];

/* Every type that a room of this request can have. Some may repeat. */
StringList possible_room_types(const DungeonSpec *spec, Job *job);

#endif
