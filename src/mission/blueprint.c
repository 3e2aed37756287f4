#include "mission/blueprint.h"

#include "base/names.h"
#include "base/spelling.h"

static NameIndex index_key_types(KeyTypeList key_types, Job *job)
{
    NameIndex index = names_new(job, key_types.count);
    for (int32_t i = 0; i < key_types.count; i++) {
        names_add(&index, key_types.at[i].id, i);
    }
    return index;
}

/* The position of the first id that is not in the index, or NONE. */
static int32_t first_unknown(const NameIndex *index, StringList ids)
{
    for (int32_t i = 0; i < ids.count; i++) {
        if (names_find(index, ids.at[i]) == NONE) {
            return i;
        }
    }
    return NONE;
}

static bool refuse_key_id(const char *id, const char *pointer, KeyTypeList key_types, Job *job)
{
    Spelling spelling = {.typed = id};
    job_spend(job, key_types.count * (16 + (int64_t)strlen(id)));
    for (int32_t i = 0; i < key_types.count; i++) {
        spelling_consider(&spelling, key_types.at[i].id);
    }
    return job_fail(job, ERROR_UNKNOWN_ID, pointer,
                    "No key type has the id \"%s\". Add it to keyTypes, or correct the id.%s", id,
                    spelling_hint(&spelling, job));
}

bool check_key_ids(const GraphSpec *spec, KeyTypeList key_types, Job *job)
{
    NameIndex index = index_key_types(key_types, job);
    for (int32_t node = 0; node < spec->nodes.count; node++) {
        StringList ids = spec->nodes.at[node].gives;
        int32_t i = first_unknown(&index, ids);
        if (i != NONE) {
            return refuse_key_id(ids.at[i], job_format(job, "/graph/nodes/%d/gives/%d", node, i), key_types,
                                 job);
        }
    }
    for (int32_t edge = 0; edge < spec->edges.count; edge++) {
        StringList ids = spec->edges.at[edge].needs;
        int32_t i = first_unknown(&index, ids);
        if (i != NONE) {
            return refuse_key_id(ids.at[i], job_format(job, "/graph/edges/%d/needs/%d", edge, i), key_types,
                                 job);
        }
    }
    return true;
}

static IntList types_of(const NameIndex *index, StringList ids)
{
    IntList types = {ids.count ? JOB_ARRAY(index->job, int32_t, ids.count) : NULL, ids.count};
    for (int32_t i = 0; i < ids.count; i++) {
        types.at[i] = names_find(index, ids.at[i]);
    }
    return types;
}

/* One edge, or two, as the link that they make. */
typedef struct {
    PlanLink link;
    LinkOptions options;
} Reading;

static Reading read_edge(const RuleCheck *check, const NameIndex *index, int32_t i)
{
    const EdgeSpec *edge = &check->spec->edges.at[i];
    return (Reading){{check->ends[i].from, check->ends[i].to, types_of(index, edge->needs), edge->one_way,
                      edge->shortcut, edge->secret, edge->warp, i},
                     {edge->min_rooms, max32(edge->min_rooms, edge->max_rooms), edge->room_type, NONE}};
}

static int32_t count_of(IntList list, int32_t value)
{
    int32_t count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        count += list.at[i] == value;
    }
    return count;
}

/* What two doors in a row need. One lasting key opens both. */
static IntList joint_needs(IntList first, IntList second, KeyTypeList key_types, Job *job)
{
    IntList needs = {JOB_ARRAY(job, int32_t, first.count + second.count), 0};
    job_spend(job, (int64_t)second.count * (first.count + second.count));
    for (int32_t i = 0; i < first.count; i++) {
        needs.at[needs.count++] = first.at[i];
    }
    for (int32_t i = 0; i < second.count; i++) {
        int32_t type = second.at[i];
        if (key_types.at[type].consumed || count_of(needs, type) < count_of(second, type)) {
            needs.at[needs.count++] = type;
        }
    }
    return needs;
}

static bool has_direction(const PlanLink *link)
{
    return link->one_way || link->shortcut;
}

static bool refuse_corridor(const RuleCheck *check, int32_t edge, const char *field, const char *fault)
{
    return job_fail(check->job, ERROR_UNUSABLE_FIELD,
                    job_format(check->job, "/graph/edges/%d/%s", edge, field),
                    "The corridor \"%s\" becomes one link, but its two edges %s Change one of them, or make "
                    "the corridor a room.",
                    node_id(check, corridor_of(check, edge)), fault);
}

/* Adds the corridor's other edge to `main`. */
static bool merge_edges(const RuleCheck *check, KeyTypeList key_types, Reading *main, Reading other)
{
    PlanLink *link = &main->link;
    int32_t corridor = corridor_of(check, link->edge);
    bool main_leaves = link->from == corridor;
    bool other_leaves = other.link.from == corridor;
    if (has_direction(link) && has_direction(&other.link)
        && (main_leaves == other_leaves || link->one_way != other.link.one_way)) {
        return refuse_corridor(check, link->edge, link->one_way ? "oneWay" : "shortcut",
                               main_leaves == other_leaves ? "point against each other."
                                                           : "are a shortcut and a one-way door.");
    }
    if (main->options.max_rooms > 0 && other.options.max_rooms > 0
        && strcmp(main->options.room_type, other.options.room_type) != 0) {
        return refuse_corridor(check, link->edge, "roomType", "ask for rooms of different types.");
    }
    int32_t main_room = link->from + link->to - corridor;
    int32_t other_room = other.link.from + other.link.to - corridor;
    bool ends_at_main = has_direction(&other.link) ? !other_leaves : main_leaves;
    link->from = ends_at_main ? other_room : main_room;
    link->to = ends_at_main ? main_room : other_room;
    link->needs = ends_at_main ? joint_needs(other.link.needs, link->needs, key_types, check->job)
                               : joint_needs(link->needs, other.link.needs, key_types, check->job);
    link->one_way |= other.link.one_way;
    link->shortcut |= other.link.shortcut;
    link->secret |= other.link.secret;
    link->warp |= other.link.warp;
    main->options = (LinkOptions){
        main->options.min_rooms + other.options.min_rooms, main->options.max_rooms + other.options.max_rooms,
        other.options.max_rooms > 0 ? other.options.room_type : main->options.room_type, corridor};
    return true;
}

static bool read_links(const RuleCheck *check, const RoomGraph *rooms, const NameIndex *index, Blueprint *out)
{
    Job *job = check->job;
    int32_t *room_of = JOB_ARRAY(job, int32_t, check->spec->nodes.count);
    for (int32_t room = 0; room < rooms->graph.node_count; room++) {
        room_of[rooms->nodes[room]] = room;
    }
    int32_t *edge_sums = JOB_ZEROED(job, int32_t, check->spec->nodes.count); /* of each corridor's two */
    for (int32_t edge = 0; edge < check->spec->edges.count; edge++) {
        if (corridor_of(check, edge) != NONE) {
            edge_sums[corridor_of(check, edge)] += edge;
        }
    }
    int32_t count = rooms->graph.edge_count;
    Edge *ends = JOB_ARRAY(job, Edge, count);
    for (int32_t i = 0; i < count; i++) {
        int32_t edge = rooms->edges[i];
        int32_t corridor = corridor_of(check, edge);
        Reading reading = read_edge(check, index, edge);
        if (corridor != NONE
            && !merge_edges(check, out->plan.key_types, &reading,
                            read_edge(check, index, edge_sums[corridor] - edge))) {
            return false;
        }
        ends[i] = (Edge){room_of[reading.link.from], room_of[reading.link.to]};
        reading.link.from = ends[i].from;
        reading.link.to = ends[i].to;
        out->plan.links.at[i] = reading.link;
        out->options[i] = reading.options;
    }
    out->graph = graph_build(job, rooms->graph.node_count, ends, count);
    return true;
}

bool blueprint_read(const RuleCheck *check, const RoomGraph *rooms, KeyTypeList key_types, Blueprint *out)
{
    Job *job = check->job;
    const GraphSpec *spec = check->spec;
    const Graph *graph = &rooms->graph;
    job_spend(job, 8 * ((int64_t)spec->nodes.count + spec->edges.count));
    *out = (Blueprint){.spec = spec,
                       .plan = {{JOB_ARRAY(job, PlanRoom, graph->node_count), graph->node_count},
                                {JOB_ARRAY(job, PlanLink, graph->edge_count), graph->edge_count},
                                key_types,
                                rooms->entrance,
                                rooms->boss},
                       .options = JOB_ARRAY(job, LinkOptions, graph->edge_count)};
    NameIndex index = index_key_types(key_types, job);
    for (int32_t room = 0; room < graph->node_count; room++) {
        int32_t i = rooms->nodes[room];
        const NodeSpec *node = &spec->nodes.at[i];
        const char *type = check->kinds[i] == NODE_UNTYPED ? "normal" : node->type;
        out->plan.rooms.at[room] = (PlanRoom){room == rooms->entrance ? "entrance" : type, node->id,
                                              node->template_id, types_of(&index, node->gives), i};
    }
    for (int32_t node = 0; node < spec->nodes.count; node++) {
        if (spec->nodes.at[node].chance < DECIMAL_ONE) {
            *LIST_PUSH(job, out->chances) = node;
        }
    }
    return read_links(check, rooms, &index, out);
}
