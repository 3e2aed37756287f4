#include "missions/plans.h"

const char *const shape_names[SHAPE_COUNT] = {
    "lasting keys in a row", "lasting keys and ledges", "lasting keys off a hub", "small keys in a row",
    "small keys and ledges", "small keys off a hub",    "small keys and a pit"};

static int32_t add_key_type(Job *job, FloorPlan *plan, bool consumed)
{
    const char *id = job_format(job, "key%d", plan->key_types.count);
    *LIST_PUSH(job, plan->key_types) = (KeyTypeSpec){id, consumed, 0, 0};
    return plan->key_types.count - 1;
}

static void add_link(Job *job, FloorPlan *plan, int32_t from, int32_t to)
{
    PlanLink link = {.from = from, .to = to, .edge = plan->links.count};
    *LIST_PUSH(job, plan->links) = link;
}

static PlanLink *last_link(const FloorPlan *plan)
{
    return &plan->links.at[plan->links.count - 1];
}

/* Joins it to `parent`, unless that is NONE, by a door that needs `key`, unless that is NONE. */
static int32_t add_room(Job *job, FloorPlan *plan, int32_t parent, int32_t key)
{
    int32_t room = plan->rooms.count;
    *LIST_PUSH(job, plan->rooms) = (PlanRoom){"normal", job_format(job, "%d", room), "", {0}, room};
    if (parent != NONE) {
        add_link(job, plan, parent, room);
    }
    if (key != NONE) {
        *LIST_PUSH(job, last_link(plan)->needs) = key;
    }
    return room;
}

static void give(Job *job, FloorPlan *plan, int32_t room, int32_t key)
{
    *LIST_PUSH(job, plan->rooms.at[room].gives) = key;
}

static bool are_linked(const FloorPlan *plan, int32_t a, int32_t b)
{
    for (const PlanLink *link = plan->links.at; link < plan->links.at + plan->links.count; link++) {
        if ((link->from == a && link->to == b) || (link->from == b && link->to == a)) {
            return true;
        }
    }
    return a == b;
}

static bool happens(Rng *rng, int32_t percent)
{
    return rng_below(rng, 100) < percent;
}

/* Keys tend to lie before their locks, or few plans could be won. */
static void add_random_rules(Job *job, Rng *rng, FloorPlan *plan)
{
    int32_t lock_share = rng_between(rng, 10, 60);
    int32_t one_way_share = 12 * rng_below(rng, 4);
    int32_t shortcut_share = 10 * rng_below(rng, 3);
    for (PlanLink *link = plan->links.at; link < plan->links.at + plan->links.count; link++) {
        for (int32_t share = lock_share; happens(rng, share); share = 12) {
            int32_t key = rng_below(rng, plan->key_types.count);
            *LIST_PUSH(job, link->needs) = key;
            for (int32_t chance = 85; happens(rng, chance); chance = 15) {
                int32_t rooms = happens(rng, 80) ? max32(link->from, link->to) : plan->rooms.count;
                give(job, plan, rng_below(rng, rooms), key);
            }
        }
        bool is_in_tree = link->edge < plan->rooms.count - 1;
        link->one_way = happens(rng, is_in_tree ? one_way_share / 2 : 2 * one_way_share);
        link->shortcut = !link->one_way && happens(rng, shortcut_share);
        if (happens(rng, link->one_way || link->shortcut ? 5 : 50)) {
            int32_t from = link->from;
            link->from = link->to;
            link->to = from;
        }
    }
}

FloorPlan random_plan(Job *job, Rng *rng, int32_t rooms)
{
    enum { MOST_LOOPS_THAT_CANNOT_CROSS = 3 };
    FloorPlan plan = {0};
    for (int32_t types = rng_between(rng, 1, 3); types > 0; types--) {
        int32_t key = add_key_type(job, &plan, happens(rng, 55));
        plan.key_types.at[key].held = happens(rng, 12);
    }
    int32_t reach = rng_between(rng, 1, rooms);
    add_room(job, &plan, NONE, NONE);
    for (int32_t room = 1; room < rooms; room++) {
        add_room(job, &plan, room - 1 - rng_below(rng, min32(room, reach)), NONE);
    }
    for (int32_t loops = rng_between(rng, 0, MOST_LOOPS_THAT_CANNOT_CROSS); loops > 0; loops--) {
        int32_t from = rng_below(rng, rooms);
        int32_t to = rng_below(rng, rooms);
        if (!are_linked(&plan, from, to)) {
            add_link(job, &plan, from, to);
        }
    }
    add_random_rules(job, rng, &plan);
    plan.boss = happens(rng, 70) ? rooms - 1 : rng_between(rng, 1, rooms - 1);
    return plan;
}

static int32_t add_wing(Job *job, FloorPlan *plan, int32_t hall, int32_t padding, int32_t lock, int32_t key)
{
    int32_t room = add_room(job, plan, hall, lock);
    for (int32_t i = 0; i < padding; i++) {
        room = add_room(job, plan, room, NONE);
    }
    give(job, plan, room, key);
    return room;
}

static int32_t add_ledge(Job *job, FloorPlan *plan, int32_t hall)
{
    int32_t below = add_room(job, plan, hall, NONE);
    last_link(plan)->one_way = true;
    return below;
}

/* Returns the hall of the next stage. */
static int32_t add_stage(Job *job, FloorPlan *plan, PlanShape shape, int32_t hall, int32_t padding)
{
    int32_t key = shape >= SMALL_CHAIN ? 0 : add_key_type(job, plan, false);
    int32_t wing = add_wing(job, plan, hall, padding, shape == SMALL_HUB ? key : NONE, key);
    if (shape == LASTING_HUB || shape == SMALL_HUB || shape == SMALL_PIT) {
        return hall;
    }
    if (shape == SMALL_CHAIN) {
        give(job, plan, wing, key);
        add_room(job, plan, hall, key);
    }
    int32_t next = add_room(job, plan, hall, key);
    if (shape == SMALL_LEDGES) {
        add_wing(job, plan, next, 0, NONE, key);
    }
    return shape == LASTING_LEDGES || shape == SMALL_LEDGES ? add_ledge(job, plan, next) : next;
}

FloorPlan shaped_plan(Job *job, PlanShape shape, int32_t stages, int32_t padding)
{
    FloorPlan plan = {0};
    int32_t hall = add_room(job, &plan, NONE, NONE);
    if (shape >= SMALL_CHAIN) {
        add_key_type(job, &plan, true);
        plan.key_types.at[0].held = shape == SMALL_HUB;
    }
    for (int32_t stage = 0; stage < stages; stage++) {
        hall = add_stage(job, &plan, shape, hall, padding);
    }
    if (shape == LASTING_HUB) {
        for (int32_t key = 0; key < stages; key++) {
            hall = add_room(job, &plan, hall, key);
        }
        hall = add_ledge(job, &plan, hall);
    }
    if (shape == SMALL_PIT) {
        int32_t pit = add_ledge(job, &plan, hall);
        give(job, &plan, pit, 0);
        add_link(job, &plan, add_room(job, &plan, pit, 0), hall);
        last_link(&plan)->shortcut = true;
        hall = add_room(job, &plan, hall, 0);
    }
    int32_t last_key = shape == SMALL_HUB ? 0 : add_key_type(job, &plan, false);
    if (shape != SMALL_HUB) {
        add_wing(job, &plan, hall, 0, NONE, last_key);
    }
    plan.boss = add_room(job, &plan, hall, last_key);
    return plan;
}

static StringList ids_of(Job *job, const FloorPlan *plan, IntList types)
{
    StringList ids = {(const char **)JOB_ARRAY(job, const char *, types.count), types.count};
    for (int32_t i = 0; i < types.count; i++) {
        ids.at[i] = plan->key_types.at[types.at[i]].id;
    }
    return ids;
}

GraphSpec plan_as_graph(Job *job, const FloorPlan *plan)
{
    GraphSpec graph = {.rules = RULES_FREE};
    for (int32_t i = 0; i < plan->rooms.count; i++) {
        const PlanRoom *room = &plan->rooms.at[i];
        const char *type = i == plan->entrance ? "entrance" : i == plan->boss ? "boss" : room->type;
        *LIST_PUSH(job, graph.nodes) =
            (NodeSpec){room->name, type, "", ids_of(job, plan, room->gives), DECIMAL_ONE};
    }
    for (const PlanLink *link = plan->links.at; link < plan->links.at + plan->links.count; link++) {
        *LIST_PUSH(job, graph.edges) = (EdgeSpec){.from = plan->rooms.at[link->from].name,
                                                  .to = plan->rooms.at[link->to].name,
                                                  .needs = ids_of(job, plan, link->needs),
                                                  .one_way = link->one_way,
                                                  .shortcut = link->shortcut,
                                                  .max_rooms = NONE,
                                                  .room_type = "normal"};
    }
    return graph;
}
