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

typedef enum { LAYOUT_GROW, LAYOUT_TEMPLATES, LAYOUT_CORRIDORS, LAYOUT_GRAPH, LAYOUT_PACKED } LayoutKind;
typedef enum { BOSS_FARTHEST, BOSS_LAST } BossRule;
typedef enum { REPEATS_ANY, REPEATS_APART, REPEATS_NEVER } RepeatRule;
typedef enum { WALLS_SHARED, WALLS_SEPARATE } WallRule;
typedef enum { OUTLINE_RECTANGLE, OUTLINE_ROUND, OUTLINE_CROSS, OUTLINE_CAVE } Outline;
typedef enum { DRAWN_FLOOR, DRAWN_TERRAIN, DRAWN_SOLID, DRAWN_WALL, DRAWN_VOID, DRAWN_DOOR } DrawnKind;
typedef enum { DRAW_PER_TILE, DRAW_PER_ROOM } DrawScope;

typedef struct {
    const char *symbol; /* one character */
    int32_t tile;       /* DrawnKind */
    const char *marker, *one_of;
    int32_t per; /* DrawScope */
} SymbolSpec;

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
    int32_t width, height;         /* of a plain room's floor; 0 if not given */
    int32_t max_width, max_height; /* 0 if not given */
    int32_t outline;               /* Outline: the request's `shape` */
    bool rotate, mirror, open;
    int32_t min, max; /* each max may be NONE */
    int32_t min_depth, max_depth, min_floor, max_floor;
    StringList cells;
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

    KeyTypeList key_types; /* in version 2, the first `locks` of them stand for that field */
    int32_t one_ways, shortcuts;
    Decimal branching, winding;
    int32_t min_boss_depth, max_boss_depth; /* max_boss_depth may be NONE */
    int32_t map_width, map_height;          /* each is 0 if not given */
    int32_t door_width;
    int32_t walls; /* WallRule */

    LIST(TemplateSpec) templates;
    bool seal_doors;
    LIST(SymbolSpec) legend;
    int32_t repeats; /* RepeatRule */

    int32_t corridor_length;
    Decimal room_share;
    int32_t walk_length; /* 0 if not given */

    GraphSpec graph;
    int32_t min_corridor, max_corridor; /* max_corridor may be NONE */

    ItemList items;
    TableList tables;
    BudgetList budgets;
    LIST(DeckSpec) decks;
    bool omit_tiles;
} DungeonSpec;

/* By LayoutKind; ends with NULL. */
extern const char *const layout_names[];

/* Every type that a room of this request can have. Some may repeat. */
StringList possible_room_types(const DungeonSpec *spec, Job *job);

static inline bool template_spans_cells(const TemplateSpec *spec)
{
    return spec->cells.count > 1 || (spec->cells.count == 1 && strcmp(spec->cells.at[0], "#") != 0);
}

/* The rooms that the specials want as dead ends. */
static inline int32_t dead_end_specials(const DungeonSpec *spec)
{
    int32_t count = 0;
    for (int32_t i = 0; i < spec->specials.count; i++) {
        count += spec->specials.at[i].dead_end ? spec->specials.at[i].count : 0;
    }
    return count;
}

/* Plain rooms on a grid meet door to door. */
static inline bool has_no_corridors(const DungeonSpec *spec)
{
    return spec->layout == LAYOUT_GROW || (spec->layout == LAYOUT_TEMPLATES && spec->templates.count == 0);
}

/* The links beyond those of a tree. */
static inline int32_t cycle_count(const DungeonSpec *spec)
{
    return spec->loops + spec->one_ways + spec->shortcuts;
}

#endif
