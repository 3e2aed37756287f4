/* Rooms in the cells of a grid, and the doors between them. The entrance is node 0, in cell (0, 0). */
#ifndef LAYOUT_GRID_LATTICE_H
#define LAYOUT_GRID_LATTICE_H

#include "base/geometry.h"
#include "base/job.h"

/* What a node is. Special n is ROLE_SPECIAL + n; a passage is a junction of corridors that has no room. */
enum { ROLE_PASSAGE = NONE, ROLE_NORMAL, ROLE_ENTRANCE, ROLE_BOSS, ROLE_SECRET, ROLE_SPECIAL };

typedef struct {
    Point cell;
    Sides doors;
    int32_t next[SIDE_COUNT]; /* the node behind each door */
    int32_t role;
    int32_t depth; /* in rooms; a passage has that of the room before it */
    int32_t fork;  /* the depth at which the way to it leaves the main path */
} Node;

typedef struct {
    Box bounds;
    LIST(Node) nodes;
    int32_t capacity;
    int32_t rooms;     /* nodes that are no passage */
    int32_t dead_ends; /* normal rooms with one door */
    int32_t *slots; /* a hash table of nodes by cell, so that memory does not depend on the map's outline */
    int32_t shift;
} Lattice;

/* Holds the entrance alone. A `width` or `height` of NONE is no bound. */
Lattice lattice_new(Job *job, int32_t capacity, int32_t width, int32_t height);

Lattice lattice_copy(Job *job, const Lattice *lattice);

static inline int32_t *lattice_slot(const Lattice *lattice, Point cell)
{
    uint32_t hash = (uint32_t)cell.x * 0x9e3779b1U + (uint32_t)cell.y * 0xc13fa9a9U;
    for (;; hash += 1U << lattice->shift) {
        int32_t *slot = &lattice->slots[hash >> lattice->shift];
        if (*slot == NONE || point_equal(lattice->nodes.at[*slot].cell, cell)) {
            return slot;
        }
    }
}

/* The node in a cell, or NONE. */
static inline int32_t lattice_at(const Lattice *lattice, Point cell)
{
    return *lattice_slot(lattice, cell);
}

static inline bool lattice_is_free(const Lattice *lattice, Point cell)
{
    return box_contains(lattice->bounds, cell) && lattice_at(lattice, cell) == NONE;
}

static inline Point lattice_beside(const Lattice *lattice, int32_t node, Side side)
{
    return point_moved(lattice->nodes.at[node].cell, side, 1);
}

/* Those of `sides` on which a cell has a node beside it. */
static inline Sides lattice_touching(const Lattice *lattice, Point cell, Sides sides)
{
    Sides touching = 0;
    for (; sides; sides &= sides - 1) {
        Side side = sides_first(sides);
        touching |= lattice_at(lattice, point_moved(cell, side, 1)) != NONE ? side_bit(side) : 0;
    }
    return touching;
}

/* Adds a node in a free cell, with no door. */
int32_t lattice_put(Lattice *lattice, Point cell, int32_t role);

/* Adds a node in the free cell beside `from`, with a door between the two. */
int32_t lattice_add(Lattice *lattice, int32_t from, Side side, int32_t role);

/* Opens or closes the door between a node and the one beside it. */
void lattice_join(Lattice *lattice, int32_t node, Side side);
void lattice_part(Lattice *lattice, int32_t node, Side side);

void lattice_set_role(Lattice *lattice, int32_t node, int32_t role);

/* Removes the newest nodes, and their doors, until `count` are left. */
void lattice_truncate(Lattice *lattice, int32_t count);

/* Steps through a door. If that leads into a passage, `side` becomes the passage's other door. */
static inline int32_t lattice_step(const Lattice *lattice, int32_t node, Side *side)
{
    int32_t next = lattice->nodes.at[node].next[*side];
    if (lattice->nodes.at[next].role == ROLE_PASSAGE) {
        *side = sides_first(lattice->nodes.at[next].doors & ~side_bit(side_opposite(*side)));
    }
    return next;
}

/* The room at the other end of a door's link. `side` becomes the direction in which the link arrives. */
int32_t lattice_follow(const Lattice *lattice, int32_t node, Side *side);

/* The box of the cells that hold a node. */
Box lattice_extent(const Lattice *lattice);

#endif
