/* The rules of a node editor: a tree that grows from the entrance, with rooms and corridors in turn. */
#include "mission/rule_check.h"

#include "base/sets.h"

/* The edges that were accepted so far. */
typedef struct {
    RuleCheck *check;
    int32_t *parent, *parent_edge, *child_count;
    bool boss_has_parent;
    EdgeList edges;
} Tree;

typedef struct {
    bool broken;
    const char *code, *predicate;
} Rule;

static bool judge_edge(const Tree *tree, int32_t edge)
{
    RuleCheck *check = tree->check;
    int32_t parent = check->ends[edge].from;
    int32_t child = check->ends[edge].to;
    NodeKind kind = check->kinds[child];
    bool from_corridor = check->kinds[parent] == NODE_CORRIDOR;
    bool to_corridor = kind == NODE_CORRIDOR;
    const Rule rules[] = {
        {kind == NODE_BOSS && tree->boss_has_parent, "second_boss",
         "leads to a boss, but an earlier edge does so already. Keep one boss, with one way in."},
        {kind == NODE_UNTYPED, "untyped_node", "leads to a node of type \"none\". Give the node a type."},
        {tree->parent[child] == parent, "duplicate_edge", "exists already. Remove it."},
        {parent == child, "self_edge", "joins a node to itself. Remove it."},
        {tree->parent[parent] == child, "reverse_edge",
         "reverses an earlier edge. Remove it: a corridor can be walked both ways."},
        {tree->parent[child] != NONE, "second_parent",
         "leads to a node that has a parent. Remove it, or set rules to \"free\" for loops."},
        {from_corridor && to_corridor, "corridor_to_corridor",
         "joins two corridors. Put a room between them."},
        {!from_corridor && !to_corridor, "room_to_room",
         "joins two rooms. Put a corridor node between them, or set rules to \"free\"."},
        {to_corridor && tree->child_count[parent] >= check->spec->max_child_corridors, "too_many_corridors",
         "leaves a room that has all the corridors it may have. Remove it, or raise maxChildCorridors."},
        {kind == NODE_ENTRANCE, "entrance_as_child",
         "leads to the entrance. Point edges away from the entrance."},
        {!to_corridor && tree->child_count[parent] > 0, "corridor_has_room",
         "leaves a corridor that leads to a room already. Give each room a corridor of its own."},
    };
    for (int32_t i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].broken) {
            report_edge(check, rules[i].code, edge, rules[i].predicate);
            return false;
        }
    }
    return true;
}

static void judge_edges(Tree *tree)
{
    RuleCheck *check = tree->check;
    for (int32_t edge = 0; edge < check->spec->edges.count; edge++) {
        if (check_ends(check, edge) && judge_edge(tree, edge)) {
            Edge ends = check->ends[edge];
            tree->parent[ends.to] = ends.from;
            tree->parent_edge[ends.to] = edge;
            tree->child_count[ends.from]++;
            tree->boss_has_parent |= check->kinds[ends.to] == NODE_BOSS;
            tree->edges.at[tree->edges.count++] = ends;
        }
    }
}

/* A missing entrance or boss is reported at a room that could become it: the first root, or the last leaf. */
static void check_roles(const Tree *tree)
{
    RuleCheck *check = tree->check;
    int32_t root = NONE;
    int32_t leaf = NONE;
    for (int32_t node = 0; node < check->spec->nodes.count; node++) {
        if (node_is_room(check, node)) {
            root = root == NONE && tree->parent[node] == NONE ? node : root;
            leaf = tree->child_count[node] == 0 ? node : leaf;
        }
    }
    if (first_node_of(check, NODE_ENTRANCE) == NONE) {
        report_node(check, "no_entrance", max32(root, 0),
                    "is not an entrance, and neither is any other. Give one room the type \"entrance\".");
    }
    check_single(check, NODE_ENTRANCE, "many_entrances", "an entrance");
    if (first_node_of(check, NODE_BOSS) == NONE) {
        report_node(check, "no_boss", max32(leaf, 0),
                    "is not a boss, and neither is any other. Give one room the type \"boss\".");
    }
}

/* No node has two parents and an entrance has none, so an entrance reaches all that is joined to it. */
static void check_shape(const Tree *tree)
{
    RuleCheck *check = tree->check;
    int32_t count = check->spec->nodes.count;
    int32_t *sets = job_nones(check->job, (size_t)count);
    bool *closes_cycle = JOB_ZEROED(check->job, bool, count);
    for (int32_t i = 0; i < tree->edges.count; i++) {
        closes_cycle[tree->edges.at[i].to] = !set_join(sets, tree->edges.at[i].from, tree->edges.at[i].to);
    }
    int32_t entrance = first_node_of(check, NODE_ENTRANCE);
    for (int32_t node = 0; node < count; node++) {
        if (check->kinds[node] == NODE_ENTRANCE) {
            set_join(sets, entrance, node);
        }
    }
    check_reached(check, sets, entrance);
    for (int32_t node = 0; node < count; node++) {
        if (closes_cycle[node]) {
            report_node(
                check, "cycle", node,
                "is its own ancestor. Remove an edge of the cycle, or set rules to \"free\" for loops.");
        }
    }
}

static RoomLinks check_corridors(const Tree *tree)
{
    RuleCheck *check = tree->check;
    RoomLinks links = room_links_new(check->job, tree->edges.count);
    for (int32_t node = 0; node < check->spec->nodes.count; node++) {
        int32_t parent = tree->parent[node];
        if (check->kinds[node] != NODE_CORRIDOR) {
            if (parent != NONE && tree->parent[parent] != NONE) {
                room_links_add(&links, (Edge){tree->parent[parent], node}, tree->parent_edge[node]);
            }
        } else if (parent == NONE || tree->child_count[node] == 0) {
            report_node(check, "dangling_corridor", node,
                        parent == NONE
                            ? "is a corridor that no room leads to. Join it to one, or remove it."
                            : "is a corridor that leads to no room. Join it to one, or remove it.");
        }
    }
    return links;
}

RoomLinks check_strict_rules(RuleCheck *check)
{
    const GraphSpec *spec = check->spec;
    Tree tree = {.check = check,
                 .parent = job_nones(check->job, (size_t)spec->nodes.count),
                 .parent_edge = JOB_ARRAY(check->job, int32_t, spec->nodes.count),
                 .child_count = JOB_ZEROED(check->job, int32_t, spec->nodes.count),
                 .edges = {JOB_ARRAY(check->job, Edge, spec->edges.count), 0}};
    judge_edges(&tree);
    check_roles(&tree);
    check_shape(&tree);
    return check_corridors(&tree);
}
