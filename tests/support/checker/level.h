/* A map as a player meets it: tiles, and which room or link each belongs to. */
#ifndef SUPPORT_CHECKER_LEVEL_H
#define SUPPORT_CHECKER_LEVEL_H

#include "base/geometry.h"
#include "support/checker/checker.h"

typedef struct {
    int32_t piece;      /* the room of a floor tile, or the link of a passage tile */
    int32_t search;     /* the last search that came here */
    const char *marker; /* that a drawing put here, or NULL */
    int32_t door_steps; /* on foot from the nearest door of its room */
    char kind;
    bool is_terrain, is_warp;
    bool marked; /* by the entrance, the boss, a key, a warp or the exit */
    bool in_margin, occupied, blocked;
} Tile;

typedef struct {
    const json_t *json;
    const char *type;
    int32_t depth, floor_tiles;
    Box box;
    Sides doors, secret_doors;
    int32_t open_links;
    const json_t *template; /* of the request, or NULL */
    int32_t turns;
    bool mirrored;
    Point drawn_size;  /* as turned; 0 by 0 unless it has rows, in version 2 */
    Sides drawn_doors; /* the edges of that drawing with a door symbol */
} LevelRoom;

typedef struct {
    const json_t *json;
    int32_t from, to, lock, width;
    bool secret, one_way, shortcut, warp;
} LevelLink;

typedef struct {
    const json_t *request, *reply;
    const char *layout;
    int32_t version, width, height;
    Tile *tiles; /* with a border of void */
    LIST(LevelRoom) rooms;
    LIST(LevelLink) links;
    int32_t entrance, boss, exit; /* rooms; the last is the boss's where there is no exit */
    int32_t searches;
    Point *queue;
} Level;

/* The point is on the map or on its border. */
static inline Tile *tile(const Level *level, Point point)
{
    return &level->tiles[(size_t)(point.y + 1) * (size_t)(level->width + 2) + (size_t)(point.x + 1)];
}

static inline bool on_map(const Level *level, Point point)
{
    return box_contains((Box){0, 0, level->width, level->height}, point);
}

static inline bool is_passage(char kind)
{
    return kind == ',' || kind == '+' || kind == 'S' || kind == 'L';
}

static inline bool is_floor_of(const Level *level, Point point, int32_t room)
{
    return on_map(level, point) && tile(level, point)->kind == '.' && tile(level, point)->piece == room;
}

static inline int32_t area(Box box)
{
    return box.width * box.height;
}

/* A box's tiles in reading order. */
static inline Point nth_point(Box box, int32_t n)
{
    return (Point){box.x + n % box.width, box.y + n / box.width};
}

static inline bool is_secret(const LevelRoom *room)
{
    return same(room->type, "secret");
}

/* In version 2 a graph may have secret doors between other rooms too. */
static inline bool hides_room(const Level *level, const LevelLink *link)
{
    return is_secret(&level->rooms.at[link->from]) || is_secret(&level->rooms.at[link->to]);
}

/* A row of a request may end in a carriage return. */
static inline int32_t row_length(const json_t *rows, int32_t y)
{
    return (int32_t)strcspn(as_text(element(rows, y)), "\r");
}

/* Short rows are filled up with void. */
void read_tiles(Level *level, const json_t *rows);

/* Searches are breadth-first over level->queue. This adds a tile that the current one has not seen. */
void search_add(Level *level, int32_t *count, Point point);

/* Gives the piece of floor or of passage around `start` its number, and lists its tiles in level->queue. */
int32_t claim_piece(Level *level, Point start, int32_t piece);

/* Claims the floor around `start` for the room, and holds it to the room's box. */
void claim_room(Level *level, int32_t room, Point start);

/* Sets door_steps of every tile. */
void measure_door_steps(Level *level);

Point got_point(const Level *level, const json_t *object, const char *x, const char *y);
bool is_all_floor(const Level *level, Box box, int32_t room);
Sides sides_of(const char *letters);

/* Whether a run's stairs may have held a template too near the map's edge for its usual entrance tile. */
bool stairs_crowd_entrance(const Level *level);

void check_rooms(Level *level);
void check_marks(Level *level);
void check_links(Level *level);
void check_progress(const Level *level);
void check_mission(const Level *level);
void check_no_grid(const Level *level);
void check_grid(const Level *level);
void check_graph(const Level *level);
void check_packed(const Level *level);
void read_templates(Level *level);
void check_drawn_rooms(Level *level);
void check_templates(const Level *level);
void check_template_use(const Level *level);
void check_items(Level *level);

/* Whether the request's graph leaves nodes out, or strings more or fewer rooms along an edge, by seed. */
bool graph_varies(const Level *level);

/* For each room, its node in the request's graph, or NULL. */
const json_t **nodes_by_room(const Level *level);

#endif
