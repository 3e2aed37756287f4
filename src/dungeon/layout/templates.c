/* The templates layout: rooms chosen by their doors and weights, with every door matched. */
#include "dungeon/layout/catalogue.h"
#include "dungeon/layout/refusals.h"
#include "dungeon/stages.h"

/* Whose unused doors may be walled off. Each is tried only if the one before it cannot close. */
typedef enum { SEAL_NONE, SEAL_TYPED, SEAL_ALL } Sealing;

static bool has_own_pool(const Catalogue *catalogue, int32_t role)
{
    return catalogue->pool_of[role] != catalogue->pool_of[ROLE_NORMAL];
}

static DoorRule rule_for(const Catalogue *catalogue, Job *job, int32_t role, Sealing sealing)
{
    return catalogue_rule(catalogue, job, role,
                          sealing >= (has_own_pool(catalogue, role) ? SEAL_TYPED : SEAL_ALL));
}

static Brief write_brief(const Catalogue *catalogue, Job *job, Sealing sealing)
{
    const DungeonSpec *spec = catalogue->spec;
    Brief brief = {.spec = spec, .cell_tiles = catalogue->cell_tiles, .draws_doors = true};
    for (int32_t role = ROLE_NORMAL; role < ROLE_SECRET; role++) {
        bool as_normal = role != ROLE_NORMAL && !has_own_pool(catalogue, role);
        brief.rules[role] = as_normal ? brief.rules[ROLE_NORMAL] : rule_for(catalogue, job, role, sealing);
    }
    if (spec->templates.count == 0 && spec->rooms >= 3) {
        brief.rules[ROLE_ENTRANCE].fits = BEND_SETS;
    }
    DoorRule *special_rules = JOB_ZEROED(job, DoorRule, spec->specials.count);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        if (has_own_pool(catalogue, ROLE_SPECIAL + i)) {
            special_rules[i] = rule_for(catalogue, job, ROLE_SPECIAL + i, sealing);
            special_rules[i].fits &= spec->specials.at[i].dead_end ? DEAD_END_SETS : EVERY_DOOR_SET;
            brief.special_rules = special_rules;
        }
    }
    return brief;
}

static bool is_needed(const DungeonSpec *spec, int32_t role)
{
    if (role >= ROLE_SPECIAL) {
        return spec->specials.at[role - ROLE_SPECIAL].count > 0;
    }
    int32_t typed = 2;
    for (int32_t i = 0; role == ROLE_NORMAL && i < spec->specials.count; i++) {
        typed += spec->specials.at[i].count;
    }
    return role == ROLE_ENTRANCE || (role == ROLE_BOSS && spec->rooms > 1)
           || (role == ROLE_NORMAL && spec->rooms > typed);
}

/* Every type of room needs a template, which no sealing makes up for. */
static bool check_pools(const Catalogue *catalogue, Job *job)
{
    const DungeonSpec *spec = catalogue->spec;
    for (int32_t role = 0; spec->templates.count > 0 && role < ROLE_SPECIAL + spec->specials.count; role++) {
        if (is_needed(spec, role) && !catalogue_rule(catalogue, job, role, false).fits) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, "/templates",
                "No template with a door and a weight above 0 is for rooms of type \"%s\". Add one that %s.",
                role_type(spec, role),
                catalogue->pool_of[role] == UNNAMED_POOL ? "has no roomTypes" : "names it in roomTypes");
        }
    }
    return true;
}

static DoorSets sets_of(const Catalogue *catalogue, const Brief *brief, int32_t role)
{
    if (role < ROLE_SECRET) {
        return brief->rules[role].fits;
    }
    bool typed = role >= ROLE_SPECIAL && has_own_pool(catalogue, role);
    return typed ? brief->special_rules[role - ROLE_SPECIAL].fits : brief->rules[ROLE_NORMAL].fits;
}

/* Doors beyond the first of each room add up to rooms - 2 + 2 * loops, which some sets cannot make. */
static bool doors_add_up(const DungeonSpec *spec, DoorSets sets)
{
    bool extras[SIDE_COUNT] = {false};
    for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
        extras[sides_count(doors) - 1] |= door_sets_have(sets, doors);
    }
    int32_t sum = spec->rooms - 2 + 2 * spec->loops;
    return extras[1] || sum == 0 || (extras[2] && sum % 2 == 0) || (extras[3] && sum % 3 == 0)
           || (extras[2] && extras[3] && sum > 1);
}

/* The role whose door sets rule the request out whatever the layout, or NONE. */
static int32_t role_that_cannot_close(const Catalogue *catalogue, const Brief *brief)
{
    const DungeonSpec *spec = brief->spec;
    DoorSets all = 0;
    for (int32_t role = 0; role < ROLE_SPECIAL + spec->specials.count; role++) {
        DoorSets sets = is_needed(spec, role) ? sets_of(catalogue, brief, role) : 0;
        bool dead_end = role >= ROLE_SPECIAL
                            ? spec->specials.at[role - ROLE_SPECIAL].dead_end
                            : role == ROLE_BOSS && spec->boss_rule == BOSS_FARTHEST && !spec->loops;
        if (is_needed(spec, role) && dead_end && !(sets & DEAD_END_SETS)) {
            return has_own_pool(catalogue, role) ? role : ROLE_NORMAL;
        }
        all |= sets;
    }
    DoorRule any = door_rule_even(all);
    ClosingCosts costs = closing_costs(&any);
    bool closes = spec->loops || fitting_cost(&costs, &brief->rules[ROLE_ENTRANCE], 0) < spec->rooms;
    return spec->rooms == 1 || (closes && doors_add_up(spec, all)) ? NONE : ROLE_NORMAL;
}

static const char *list_door_sets(Job *job, DoorSets sets)
{
    const char *list = "";
    for (int32_t count = 1; count <= SIDE_COUNT; count++) {
        for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
            if (door_sets_have(sets, doors) && sides_count(doors) == count) {
                list = job_format(job, "%s%s%s", list, *list ? ", " : "", sides_name(doors));
            }
        }
    }
    return list;
}

/* Names the missing dead ends, since only those close a door, or else all missing sets. */
static bool refuse_set(const Catalogue *catalogue, Job *job, ErrorCode code, int32_t role)
{
    const DungeonSpec *spec = catalogue->spec;
    DoorSets missing = EVERY_DOOR_SET & ~catalogue_rule(catalogue, job, role, false).fits;
    missing &= (missing & DEAD_END_SETS) == DEAD_END_SETS ? DEAD_END_SETS : EVERY_DOOR_SET;
    return job_fail(job, code, "/templates",
                    "These templates cannot close %d rooms as asked: rooms of type \"%s\" lack the door sets "
                    "%s. Add templates with such doors%s.",
                    spec->rooms, role_type(spec, role), list_door_sets(job, missing),
                    spec->seal_doors ? "; sealDoors can only take doors away"
                                     : ", or set sealDoors to wall off unused doors");
}

/* The role with the fewest door sets, normal rooms first; NONE if all have every set. */
static int32_t poorest_role(const Catalogue *catalogue, Job *job)
{
    int32_t poorest = NONE;
    int32_t fewest = ALL_SIDES;
    for (int32_t role = 0; role < ROLE_SPECIAL + catalogue->spec->specials.count && poorest != ROLE_NORMAL;
         role++) {
        int32_t count = bits_count(catalogue_rule(catalogue, job, role, false).fits);
        if (is_needed(catalogue->spec, role) && count < fewest) {
            fewest = count;
            poorest = role;
        }
    }
    return poorest;
}

/* Blames the templates if the request can be met with every door set. */
static bool refuse_search(const Catalogue *catalogue, Job *job, const Seed *seed, Lack lack)
{
    int32_t role = poorest_role(catalogue, job);
    if (role != NONE) {
        Brief brief = brief_new(catalogue->spec, catalogue->cell_tiles);
        Lattice lattice;
        lack = search_lattice(&brief, job, seed, &lattice);
    }
    return lack == LACKS_NOTHING ? refuse_set(catalogue, job, ERROR_SEARCH_EXHAUSTED, role)
                                 : refuse_lack(catalogue->spec, job, lack);
}

static bool check_entrance(const DungeonSpec *spec, Job *job)
{
    if (spec->templates.count > 0 || spec->rooms < 3) {
        return true;
    }
    bool narrow = spec->grid_width == 1 || spec->grid_height == 1;
    const char *field = !narrow ? "locks" : spec->grid_width == 1 ? "gridWidth" : "gridHeight";
    return (!narrow && spec->locks < spec->rooms - 1)
           || job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/%s", field),
                       "With the default templates the entrance has a vertical and a horizontal door. %s %s, "
                       "or give templates.",
                       narrow ? "Raise" : "Ask for fewer", field);
}

bool plan_templates(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    Catalogue *catalogue = JOB_ARRAY(job, Catalogue, 1);
    Brief brief = {.spec = spec};
    if (!catalogue_open(spec, job, catalogue) || !check_counts(&brief, job) || !check_entrance(spec, job)
        || !check_pools(catalogue, job)) {
        return false;
    }
    int32_t culprit = NONE;
    Lack lack = LACKS_NOTHING;
    for (Sealing sealing = SEAL_NONE; sealing <= (spec->seal_doors ? SEAL_ALL : SEAL_NONE); sealing++) {
        brief = write_brief(catalogue, job, sealing);
        culprit = role_that_cannot_close(catalogue, &brief);
        Lattice lattice;
        lack = culprit == NONE ? search_lattice(&brief, job, &dungeon->seed, &lattice) : LACKS_ROOMS;
        if (lack == LACKS_NOTHING) {
            grid_plan_adopt(spec, job, dungeon, &lattice)->catalogue = catalogue;
            return true;
        }
    }
    return culprit != NONE ? refuse_set(catalogue, job, ERROR_IMPOSSIBLE, culprit)
                           : refuse_search(catalogue, job, &dungeon->seed, lack);
}

bool arrange_templates(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const GridPlan *plan = dungeon->plan;
    add_secret_rooms(spec, job, dungeon);
    catalogue_furnish(plan->catalogue, job, dungeon);

    const TileMap *first = &dungeon->rooms.at[0].shape->tiles;
    CellSize size = {first->width, first->height, -1};
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        const Shape *shape = dungeon->rooms.at[id].shape;
        if (is_handmade(shape) || shape->tiles.width != first->width
            || shape->tiles.height != first->height) {
            size =
                (CellSize){max32(size.width, shape->tiles.width), max32(size.height, shape->tiles.height), 1};
        }
    }
    arrange_on_grid(job, dungeon, size);
    return true;
}
