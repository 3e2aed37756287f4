#include "dungeon/layout/graph/plan.h"

#include "base/limits.h"
#include "dungeon/stages.h"

static const NodeSpec *node_of(const DungeonSpec *spec, const GraphPlan *plan, int32_t room)
{
    return &spec->graph.nodes.at[plan->rooms.nodes[room]];
}

/* A node that has no type, under the free rules, is a normal room. */
static const char *type_of(const NodeSpec *node)
{
    return strcmp(node->type, "none") == 0 ? ROOM_NORMAL : node->type;
}

static bool check_graph(const DungeonSpec *spec, Job *job, RoomGraph *rooms)
{
    ViolationList violations = graph_validate(&spec->graph, job, rooms);
    if (violations.count > 0) {
        job->error.violations = violations;
        return job_fail(job, ERROR_INVALID_GRAPH, "/graph", "The graph is not valid%s. %s",
                        violations.count > 1
                            ? job_format(job, "; this is the first of %d violations", violations.count)
                            : "",
                        violations.at[0].detail);
    }
    if (rooms->graph.node_count > LIMIT_ROOMS) {
        return job_fail(job, ERROR_LIMIT_EXCEEDED, "/graph/nodes",
                        "The graph has %d rooms, and the rooms limit is %d.", rooms->graph.node_count,
                        LIMIT_ROOMS);
    }
    if (rooms->graph.node_count == 1 && spec->secret_rooms > 0) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/secretRooms",
                        "The only room holds the boss, so no secret door can lead from it. Add a room to the "
                        "graph, or leave out secretRooms.");
    }
    return true;
}

static bool check_template_ids(const DungeonSpec *spec, Job *job, const FormStock *stock)
{
    job_spend(job, spec->graph.nodes.count);
    for (int32_t i = 0; i < spec->graph.nodes.count; i++) {
        const NodeSpec *node = &spec->graph.nodes.at[i];
        if (*node->template_id && names_find(&stock->template_ids, node->template_id) == NONE) {
            return job_fail(job, ERROR_UNKNOWN_ID, job_format(job, "/graph/nodes/%d/template", i),
                            "No template has the id \"%s\". Add it to templates, or leave this field out.",
                            node->template_id);
        }
        if (*node->template_id && strcmp(node->type, "corridor") == 0) {
            return job_fail(
                job, ERROR_UNUSABLE_FIELD, job_format(job, "/graph/nodes/%d/template", i),
                "The corridor \"%s\" becomes a link, which has no template. Leave this field out.", node->id);
        }
    }
    return true;
}

bool plan_graph(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    GraphPlan *plan = dungeon->plan = JOB_ARRAY(job, GraphPlan, 1);
    if (!stock_build(spec, job, &plan->stock) || !check_template_ids(spec, job, &plan->stock)
        || !check_graph(spec, job, &plan->rooms)) {
        return false;
    }
    const Graph *graph = &plan->rooms.graph;
    job_spend(job, 4 * (int64_t)(graph->node_count + graph->edge_count + spec->secret_rooms));
    dungeon->rooms.at = JOB_ARRAY(job, Room, graph->node_count + spec->secret_rooms);
    dungeon->links.at = JOB_ARRAY(job, Link, graph->edge_count + SIDE_COUNT * spec->secret_rooms);
    for (int32_t room = 0; room < graph->node_count; room++) {
        const NodeSpec *node = node_of(spec, plan, room);
        dungeon->rooms.at[dungeon->rooms.count++] = (Room){.type = type_of(node), .name = node->id};
    }
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        dungeon->links.at[dungeon->links.count++] = (Link){.from = edge->from, .to = edge->to};
    }
    dungeon->entrance.room = plan->rooms.entrance;
    dungeon->boss.room = plan->rooms.boss;
    return true;
}

/* Whether a room that the designer left normal could take this special type. */
static bool suits(const DungeonSpec *spec, GraphPlan *plan, int32_t room, const SpecialSpec *special)
{
    const char *template_id = node_of(spec, plan, room)->template_id;
    int32_t doors = graph_degree(&plan->rooms.graph, room);
    job_spend(plan->stock.job, 16);
    return (!special->dead_end || doors == 1)
           && (!*template_id || stock_allows(&plan->stock, special->type, template_id))
           && choice_with_doors(stock_choice(&plan->stock, special->type, template_id), doors).count > 0;
}

/* The special that was drawn for a room, or NULL. */
static const SpecialSpec *drawn_special(const DungeonSpec *spec, const Dungeon *dungeon, int32_t room)
{
    const GraphPlan *plan = dungeon->plan;
    const char *type = dungeon->rooms.at[room].type;
    bool was_normal = strcmp(type_of(node_of(spec, plan, room)), ROOM_NORMAL) == 0;
    for (int32_t i = 0; was_normal && strcmp(type, ROOM_NORMAL) != 0 && i < spec->specials.count; i++) {
        job_spend(plan->stock.job, 2);
        if (strcmp(type, spec->specials.at[i].type) == 0) {
            return &spec->specials.at[i];
        }
    }
    return NULL;
}

/* Specials are drawn with no regard to templates. One that fell on the wrong room changes places. */
static void move_misfit_specials(const DungeonSpec *spec, Dungeon *dungeon)
{
    GraphPlan *plan = dungeon->plan;
    Room *rooms = dungeon->rooms.at;
    int32_t count = dungeon->rooms.count;
    for (int32_t room = 0, other = 0; room < count; room++) {
        const SpecialSpec *special = drawn_special(spec, dungeon, room);
        int32_t tries = special && !suits(spec, plan, room, special) ? count : 0;
        for (other = tries ? max32(other, room) : other; tries > 0; tries--, other++) {
            const SpecialSpec *theirs = drawn_special(spec, dungeon, other % count);
            bool can_give = theirs ? suits(spec, plan, room, theirs)
                                   : strcmp(rooms[other % count].type, ROOM_NORMAL) == 0;
            if (can_give && suits(spec, plan, other % count, special)) {
                rooms[room].type = rooms[other % count].type;
                rooms[other % count].type = special->type;
                break;
            }
        }
    }
}

static void refuse_room(const DungeonSpec *spec, Job *job, const Dungeon *dungeon, int32_t id, Choice choice)
{
    const GraphPlan *plan = dungeon->plan;
    const Room *room = &dungeon->rooms.at[id];
    const char *pointer = job_format(job, "/graph/nodes/%d", plan->rooms.nodes[id]);
    if (choice.count == 0) {
        job_fail(job, ERROR_IMPOSSIBLE, pointer,
                 "The room \"%s\" has the type \"%s\", and no template with a weight above 0 is for that "
                 "type. Add one.",
                 room->name, room->type);
        return;
    }
    job_fail(job, ERROR_IMPOSSIBLE, pointer,
             "The room \"%s\" needs %d doors, and has door spots for %d at most; two doors cannot be side by "
             "side. Give it fewer edges, or %s.",
             room->name, graph_degree(&plan->rooms.graph, id), ports_count(&choice.forms[0]->spaced),
             spec->templates.count ? "a template with more door spots" : "raise roomWidth or roomHeight");
}

Choice *choose_forms(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    GraphPlan *plan = dungeon->plan;
    if (spec->specials.count > 0 && spec->templates.count > 0) {
        move_misfit_specials(spec, dungeon);
    }
    Choice *choices = JOB_ARRAY(job, Choice, dungeon->rooms.count);
    job_spend(job, 8 * (int64_t)dungeon->rooms.count);
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        Choice choice =
            stock_choice(&plan->stock, dungeon->rooms.at[room].type, node_of(spec, plan, room)->template_id);
        choices[room] = choice_with_doors(choice, graph_degree(&plan->rooms.graph, room));
        if (choices[room].count == 0) {
            refuse_room(spec, job, dungeon, room, choice);
            return NULL;
        }
    }
    return choices;
}
