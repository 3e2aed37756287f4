#include "layout/grid/lattice.h"

/* Further than any chain of rooms and passages reaches. */
enum { UNBOUNDED_SIDE = 1 << 20 };

Lattice lattice_new(Job *job, int32_t capacity, int32_t width, int32_t height)
{
    width = width == NONE ? UNBOUNDED_SIDE : width;
    height = height == NONE ? UNBOUNDED_SIDE : height;
    /* Most lookups miss, and end sooner in a table that is at most a quarter full. */
    int32_t shift = 30 - bits_width((uint32_t)capacity);
    Lattice lattice = {.bounds = {-(width / 2), -(height / 2), width, height},
                       .capacity = capacity,
                       .rooms = 1,
                       .shift = shift};
    lattice.slots = job_nones(job, (size_t)1 << (32 - shift));
    lattice.nodes.at = JOB_ARRAY(job, Node, capacity);
    lattice.nodes.at[lattice.nodes.count++] = (Node){.role = ROLE_ENTRANCE};
    *lattice_slot(&lattice, (Point){0, 0}) = 0;
    return lattice;
}

Lattice lattice_copy(Job *job, const Lattice *lattice)
{
    Lattice copy = *lattice;
    size_t slots = (size_t)1 << (32 - lattice->shift);
    job_spend(job, lattice->capacity);
    copy.slots = memcpy(JOB_ARRAY(job, int32_t, slots), lattice->slots, sizeof *copy.slots * slots);
    copy.nodes.at = memcpy(JOB_ARRAY(job, Node, lattice->capacity), lattice->nodes.at,
                           sizeof(Node) * (size_t)lattice->nodes.count);
    return copy;
}

static bool is_dead_end(const Node *node)
{
    return node->role == ROLE_NORMAL && node->doors && !(node->doors & (node->doors - 1));
}

static void toggle_door(Lattice *lattice, int32_t index, Side side, int32_t other)
{
    Node *node = &lattice->nodes.at[index];
    lattice->dead_ends -= is_dead_end(node);
    node->doors ^= side_bit(side);
    node->next[side] = other;
    lattice->dead_ends += is_dead_end(node);
}

static void toggle_doors(Lattice *lattice, int32_t node, Side side, int32_t other)
{
    toggle_door(lattice, node, side, other);
    toggle_door(lattice, other, side_opposite(side), node);
}

int32_t lattice_put(Lattice *lattice, Point cell, int32_t role)
{
    int32_t added = lattice->nodes.count++;
    lattice->nodes.at[added] = (Node){.cell = cell, .role = role};
    *lattice_slot(lattice, cell) = added;
    lattice->rooms += role != ROLE_PASSAGE;
    return added;
}

int32_t lattice_add(Lattice *lattice, int32_t from, Side side, int32_t role)
{
    const Node *parent = &lattice->nodes.at[from];
    int32_t added = lattice_put(lattice, point_moved(parent->cell, side, 1), role);
    lattice->nodes.at[added].depth = parent->depth + (role != ROLE_PASSAGE);
    lattice->nodes.at[added].fork = parent->fork;
    toggle_doors(lattice, from, side, added);
    return added;
}

void lattice_join(Lattice *lattice, int32_t node, Side side)
{
    toggle_doors(lattice, node, side, lattice_at(lattice, lattice_beside(lattice, node, side)));
}

void lattice_part(Lattice *lattice, int32_t node, Side side)
{
    toggle_doors(lattice, node, side, lattice->nodes.at[node].next[side]);
}

void lattice_set_role(Lattice *lattice, int32_t node, int32_t role)
{
    lattice->dead_ends -= is_dead_end(&lattice->nodes.at[node]);
    lattice->nodes.at[node].role = role;
    lattice->dead_ends += is_dead_end(&lattice->nodes.at[node]);
}

/* Emptying a slot is safe for the newest node, since no older one was pushed past it. */
void lattice_truncate(Lattice *lattice, int32_t count)
{
    while (lattice->nodes.count > count) {
        int32_t newest = --lattice->nodes.count;
        const Node *node = &lattice->nodes.at[newest];
        while (node->doors) {
            lattice_part(lattice, newest, sides_first(node->doors));
        }
        lattice->rooms -= node->role != ROLE_PASSAGE;
        *lattice_slot(lattice, node->cell) = NONE;
    }
}

int32_t lattice_follow(const Lattice *lattice, int32_t node, Side *side)
{
    do {
        node = lattice_step(lattice, node, side);
    } while (lattice->nodes.at[node].role == ROLE_PASSAGE);
    return node;
}

Box lattice_extent(const Lattice *lattice)
{
    Box extent = {0, 0, 1, 1};
    for (int32_t i = 0; i < lattice->nodes.count; i++) {
        Point cell = lattice->nodes.at[i].cell;
        extent = box_union(extent, (Box){cell.x, cell.y, 1, 1});
    }
    return extent;
}
