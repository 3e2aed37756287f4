/* The locks that are no gates: on the main way, on side branches and on loops. */
#include "progression/mission_plan.h"

typedef enum { ON_MAIN_WAY, BEFORE_PRIZE, ON_SIDE_BRANCH, ON_LOOP, SITE_KINDS } SiteKind;

/* A looser rule is used only when no link meets the stricter ones. */
typedef enum { APART, ONE_KEY_EACH, WHEREVER_KEY_FITS, SPACINGS } Spacing;

typedef struct {
    IntList links;
    int32_t passed[SPACINGS]; /* a link that fails a rule fails it for good, as long as the key type stays */
} Sites;

typedef struct {
    MissionPlan *plan;
    Sites sites[SITE_KINDS];
    int32_t *first_key_behind; /* by link: the first lasting type whose key is fetched through it */
    int32_t *owed;             /* by room: the consumed keys that it is the anchor of */
    bool *has_lock;            /* by room: on one of its links */
} Locksmith;

/* The room that the link leads to in the tree, or NONE if it closes a loop. */
static int32_t child_of_link(const MissionPlan *plan, int32_t link)
{
    Edge edge = plan->graph.edges[link];
    if (plan->tree.rooms[edge.to].link == link) {
        return edge.to;
    }
    return plan->tree.rooms[edge.from].link == link ? edge.from : NONE;
}

int32_t key_anchor(const MissionPlan *plan, int32_t link)
{
    const TreeRoom *rooms = plan->tree.rooms;
    Edge edge = plan->graph.edges[link];
    int32_t child = child_of_link(plan, link);
    int32_t room = edge.from;
    if (child != NONE) {
        room = rooms[child].parent;
    } else if (rooms[edge.from].is_remote != rooms[edge.to].is_remote) {
        room = rooms[edge.from].is_remote ? edge.to : edge.from;
    } else if (rooms[edge.to].fork + rooms[edge.to].detour < rooms[room].fork + rooms[room].detour) {
        room = edge.to;
    }
    if (!rooms[room].is_remote) {
        return room;
    }
    return plan->tree.main_way.at[min32(rooms[room].fork, plan->tree.main_way.count - 2)];
}

/* Returns, by room, whether its branch holds a special room or a lasting key. */
static const bool *find_prizes(Locksmith *smith)
{
    const MissionPlan *plan = smith->plan;
    const RoomTree *tree = &plan->tree;
    bool *has_prize = JOB_ZEROED(plan->job, bool, tree->order.count);
    for (int32_t i = 0; i < plan->graph.edge_count; i++) {
        smith->first_key_behind[i] = INT32_MAX;
    }
    for (int32_t i = 0; i < plan->keys.count; i++) {
        int32_t room = plan->keys.at[i].mark.room;
        for (; tree->rooms[room].parent != NONE && !has_prize[room]; room = tree->rooms[room].parent) {
            has_prize[room] = true;
            smith->first_key_behind[tree->rooms[room].link] = plan->keys.at[i].lock - 1;
        }
    }
    for (int32_t i = tree->order.count - 1; i > 0; i--) {
        int32_t room = tree->order.at[i];
        has_prize[room] |= plan->specials[room] != NULL;
        has_prize[tree->rooms[room].parent] |= has_prize[room];
    }
    return has_prize;
}

static void list_sites(Locksmith *smith)
{
    const MissionPlan *plan = smith->plan;
    const bool *has_prize = find_prizes(smith);
    for (int32_t kind = 0; kind < SITE_KINDS; kind++) {
        smith->sites[kind].links.at = JOB_ARRAY(plan->job, int32_t, plan->graph.edge_count);
    }
    for (int32_t link = 0; link < plan->graph.edge_count; link++) {
        if (plan->locks[link] != NONE || plan->dungeon->links.at[link].lock) {
            smith->has_lock[plan->graph.edges[link].from] = smith->has_lock[plan->graph.edges[link].to] =
                true;
            continue;
        }
        int32_t child = child_of_link(plan, link);
        const TreeRoom *room = child == NONE ? NULL : &plan->tree.rooms[child];
        /* A player who drops into a branch from outside must be able to walk out of it. */
        if (!link_is_plain(&plan->dungeon->links.at[link])
            || (room && room->has_landing && !room->is_sealed)) {
            continue;
        }
        SiteKind kind = ON_LOOP;
        if (room && room->is_sealed) {
            SiteKind aside = has_prize[child] ? BEFORE_PRIZE : ON_SIDE_BRANCH;
            kind = room->detour == 0 ? ON_MAIN_WAY : aside;
        }
        IntList *links = &smith->sites[kind].links;
        links->at[links->count++] = link;
    }
    for (int32_t kind = 0; kind < SITE_KINDS; kind++) {
        rng_shuffle(plan->rng, smith->sites[kind].links.at, smith->sites[kind].links.count);
    }
}

static bool takes_lock(const Locksmith *smith, int32_t link, int32_t type, Spacing spacing)
{
    const MissionPlan *plan = smith->plan;
    bool consumed = plan->spec->key_types.at[type].consumed;
    if (plan->locks[link] != NONE || (!consumed && smith->first_key_behind[link] <= type)) {
        return false;
    }
    Edge edge = plan->graph.edges[link];
    int32_t anchor = key_anchor(plan, link);
    int32_t taken = plan->marks[anchor] + smith->owed[anchor];
    if (spacing == WHEREVER_KEY_FITS) {
        return !consumed || taken < plan->room_tiles;
    }
    if (taken > 0 || plan->specials[anchor] || (anchor != edge.from && anchor != edge.to)) {
        return false;
    }
    return spacing == ONE_KEY_EACH || !(smith->has_lock[edge.from] || smith->has_lock[edge.to]);
}

static int32_t next_site(Locksmith *smith, Sites *sites, int32_t type, Spacing spacing)
{
    while (sites->passed[spacing] < sites->links.count) {
        int32_t link = sites->links.at[sites->passed[spacing]++];
        job_spend(smith->plan->job, 6);
        if (takes_lock(smith, link, type, spacing)) {
            return link;
        }
    }
    return NONE;
}

/* A lock that is wanted off the main way stays off it, if there is any room. */
static int32_t find_site(Locksmith *smith, int32_t type, SiteKind wanted)
{
    static const SiteKind kinds[SITE_KINDS][SITE_KINDS] = {
        {ON_MAIN_WAY, BEFORE_PRIZE, ON_SIDE_BRANCH, ON_LOOP},
        {BEFORE_PRIZE, ON_SIDE_BRANCH, ON_LOOP, ON_MAIN_WAY},
        {ON_SIDE_BRANCH, BEFORE_PRIZE, ON_LOOP, ON_MAIN_WAY},
        {ON_LOOP, BEFORE_PRIZE, ON_SIDE_BRANCH, ON_MAIN_WAY},
    };
    for (Spacing spacing = APART; spacing < SPACINGS; spacing++) {
        int32_t choices = spacing > APART ? SITE_KINDS : wanted == ON_MAIN_WAY ? 1 : SITE_KINDS - 1;
        for (int32_t i = 0; i < choices; i++) {
            int32_t link = next_site(smith, &smith->sites[kinds[wanted][i]], type, spacing);
            if (link != NONE) {
                return link;
            }
        }
    }
    return NONE;
}

/* Of several consumed locks, one is on the main way and one is not. A gate is on it already. */
static SiteKind draw_kind(Rng *rng, const KeyTypeSpec *type, int32_t placed)
{
    static const SiteKind kinds[] = {BEFORE_PRIZE,   BEFORE_PRIZE, ON_LOOP,
                                     ON_SIDE_BRANCH, ON_MAIN_WAY,  ON_MAIN_WAY};
    enum { KINDS_OFF_MAIN_WAY = 4 };
    if (type->consumed && type->locks > 1 && placed == 0) {
        return ON_MAIN_WAY;
    }
    return kinds[rng_below(rng, !type->consumed || placed == 1 ? KINDS_OFF_MAIN_WAY : COUNT_OF(kinds))];
}

static void add_lock(Locksmith *smith, int32_t link, int32_t type)
{
    MissionPlan *plan = smith->plan;
    plan->locks[link] = type;
    smith->owed[key_anchor(plan, link)] += plan->spec->key_types.at[type].consumed;
    smith->has_lock[plan->graph.edges[link].from] = smith->has_lock[plan->graph.edges[link].to] = true;
}

/* Locks the last link of the main way that can take it. Returns the type that got a lock so, or NONE. */
static int32_t add_consumed_boss_lock(Locksmith *smith)
{
    const MissionPlan *plan = smith->plan;
    int32_t type = NONE;
    for (int32_t i = 0; i < plan->spec->key_types.count; i++) {
        const KeyTypeSpec *spec = &plan->spec->key_types.at[i];
        type = spec->consumed && spec->locks > 0 && is_boss_key(spec) ? i : type;
    }
    for (int32_t step = plan->tree.main_way.count - 1; type != NONE && step > 0; step--) {
        const TreeRoom *room = &plan->tree.rooms[plan->tree.main_way.at[step]];
        if (room->is_sealed && link_is_plain(&plan->dungeon->links.at[room->link])
            && takes_lock(smith, room->link, type, WHEREVER_KEY_FITS)) {
            add_lock(smith, room->link, type);
            return type;
        }
    }
    return NONE;
}

static bool add_locks(Locksmith *smith, int32_t type, int32_t placed)
{
    MissionPlan *plan = smith->plan;
    const KeyTypeSpec *spec = &plan->spec->key_types.at[type];
    for (; placed < spec->locks; placed++) {
        int32_t link = find_site(smith, type, draw_kind(plan->rng, spec, placed));
        if (link == NONE) {
            return false;
        }
        add_lock(smith, link, type);
    }
    return true;
}

bool place_further_locks(MissionPlan *plan)
{
    job_spend(plan->job, 8 * (int64_t)plan->graph.edge_count);
    Locksmith smith = {.plan = plan,
                       .first_key_behind = JOB_ARRAY(plan->job, int32_t, plan->graph.edge_count),
                       .owed = JOB_ZEROED(plan->job, int32_t, plan->graph.node_count),
                       .has_lock = JOB_ZEROED(plan->job, bool, plan->graph.node_count)};
    list_sites(&smith);
    int32_t boss_type = add_consumed_boss_lock(&smith);
    const KeyTypeList *types = &plan->spec->key_types;
    /* The later a lasting key is found, the fewer links can take its lock. */
    for (int32_t type = types->count - 1; type >= 0; type--) {
        if (!types->at[type].consumed && !add_locks(&smith, type, 1)) {
            return false;
        }
        for (int32_t kind = 0; kind < SITE_KINDS; kind++) {
            memset(smith.sites[kind].passed, 0, sizeof smith.sites[kind].passed);
        }
    }
    for (int32_t type = 0; type < types->count; type++) {
        if (types->at[type].consumed && !add_locks(&smith, type, type == boss_type)) {
            return false;
        }
    }
    return true;
}
