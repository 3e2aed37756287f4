/* The templates layout: rooms chosen by their doors and weights, with every door matched. */
#include "layout/grid/grid_plan.h"
#include "layout/grid/layouts.h"
#include "layout/grid/refusals.h"

/* Whose unused doors may be walled off. Each is tried only if the one before it cannot close. */
typedef enum { SEAL_NONE, SEAL_TYPED, SEAL_ALL } Sealing;

static bool has_own_pool(const TemplateSet *templates, int32_t role)
{
    return templates->pool_of[role] != templates->pool_of[ROLE_NORMAL];
}

static DoorRule rule_for(const TemplateSet *templates, Job *job, int32_t role, Sealing sealing)
{
    return template_set_rule(templates, job, role,
                             sealing >= (has_own_pool(templates, role) ? SEAL_TYPED : SEAL_ALL));
}

static GridConstraints write_constraints(const TemplateSet *templates, Job *job, Sealing sealing)
{
    const DungeonSpec *spec = templates->spec;
    GridConstraints constraints = {.spec = spec, .cell_tiles = templates->cell_tiles, .draws_doors = true};
    for (int32_t role = ROLE_NORMAL; role < ROLE_SECRET; role++) {
        bool as_normal = role != ROLE_NORMAL && !has_own_pool(templates, role);
        constraints.rules[role] =
            as_normal ? constraints.rules[ROLE_NORMAL] : rule_for(templates, job, role, sealing);
    }
    if (spec->templates.count == 0 && spec->rooms >= 3) {
        constraints.rules[ROLE_ENTRANCE].fits = BEND_SETS;
    }
    DoorRule *special_rules = JOB_ZEROED(job, DoorRule, spec->specials.count);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        if (has_own_pool(templates, ROLE_SPECIAL + i)) {
            special_rules[i] = rule_for(templates, job, ROLE_SPECIAL + i, sealing);
            special_rules[i].fits &= spec->specials.at[i].dead_end ? DEAD_END_SETS : EVERY_DOOR_SET;
            constraints.special_rules = special_rules;
        }
    }
    return constraints;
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
static bool check_pools(const TemplateSet *templates, Job *job)
{
    const DungeonSpec *spec = templates->spec;
    for (int32_t role = 0; spec->templates.count > 0 && role < ROLE_SPECIAL + spec->specials.count; role++) {
        if (is_needed(spec, role) && !template_set_rule(templates, job, role, false).fits) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, "/templates",
                "No template with a door and a weight above 0 is for rooms of type \"%s\". Add one that %s.",
                role_type(spec, role),
                templates->pool_of[role] == UNNAMED_POOL ? "has no roomTypes" : "names it in roomTypes");
        }
    }
    return true;
}

static DoorSets sets_of(const TemplateSet *templates, const GridConstraints *constraints, int32_t role)
{
    if (role < ROLE_SECRET) {
        return constraints->rules[role].fits;
    }
    bool typed = role >= ROLE_SPECIAL && has_own_pool(templates, role);
    return typed ? constraints->special_rules[role - ROLE_SPECIAL].fits
                 : constraints->rules[ROLE_NORMAL].fits;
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
static int32_t role_that_cannot_close(const TemplateSet *templates, const GridConstraints *constraints)
{
    const DungeonSpec *spec = constraints->spec;
    DoorSets all = 0;
    for (int32_t role = 0; role < ROLE_SPECIAL + spec->specials.count; role++) {
        DoorSets sets = is_needed(spec, role) ? sets_of(templates, constraints, role) : 0;
        bool dead_end = role >= ROLE_SPECIAL
                            ? spec->specials.at[role - ROLE_SPECIAL].dead_end
                            : role == ROLE_BOSS && spec->boss_rule == BOSS_FARTHEST && !spec->loops;
        if (is_needed(spec, role) && dead_end && !(sets & DEAD_END_SETS)) {
            return has_own_pool(templates, role) ? role : ROLE_NORMAL;
        }
        all |= sets;
    }
    DoorRule any = door_rule_even(all);
    ClosingCosts costs = closing_costs(&any);
    bool closes = spec->loops || fitting_cost(&costs, &constraints->rules[ROLE_ENTRANCE], 0) < spec->rooms;
    return spec->rooms == 1 || (closes && doors_add_up(spec, all)) ? NONE : ROLE_NORMAL;
}

static bool refuse_set(const TemplateSet *templates, Job *job, ErrorCode code, int32_t role)
{
    return refuse_door_sets(templates->spec, job, code, role,
                            template_set_rule(templates, job, role, false).fits);
}

/* The role with the fewest door sets, normal rooms first; NONE if all have every set. */
static int32_t poorest_role(const TemplateSet *templates, Job *job)
{
    int32_t poorest = NONE;
    int32_t fewest = ALL_SIDES;
    for (int32_t role = 0; role < ROLE_SPECIAL + templates->spec->specials.count && poorest != ROLE_NORMAL;
         role++) {
        int32_t count = bits_count(template_set_rule(templates, job, role, false).fits);
        if (is_needed(templates->spec, role) && count < fewest) {
            fewest = count;
            poorest = role;
        }
    }
    return poorest;
}

/* Blames the templates if the request can be met with every door set. */
static bool refuse_search(const TemplateSet *templates, Job *job, Unmet unmet)
{
    int32_t role = poorest_role(templates, job);
    if (role != NONE) {
        GridConstraints constraints = constraints_new(templates->spec, templates->cell_tiles);
        Rehearsal rehearsal;
        unmet = rehearse_lattice(&constraints, job, &rehearsal);
    }
    return unmet == UNMET_NOTHING ? refuse_set(templates, job, ERROR_SEARCH_EXHAUSTED, role)
                                  : refuse_unmet(templates->spec, job, unmet);
}

static bool rehearse_with_least_sealing(const DungeonSpec *spec, Job *job, PreparedGrid *grid)
{
    const TemplateSet *templates = grid->templates;
    int32_t culprit = NONE;
    Unmet unmet = UNMET_NOTHING;
    for (Sealing sealing = SEAL_NONE; sealing <= (spec->seal_doors ? SEAL_ALL : SEAL_NONE); sealing++) {
        grid->constraints = write_constraints(templates, job, sealing);
        culprit = role_that_cannot_close(templates, &grid->constraints);
        unmet = culprit == NONE ? rehearse_lattice(&grid->constraints, job, &grid->rehearsal) : UNMET_ROOMS;
        if (unmet == UNMET_NOTHING) {
            return true;
        }
    }
    return culprit != NONE ? refuse_set(templates, job, ERROR_IMPOSSIBLE, culprit)
                           : refuse_search(templates, job, unmet);
}

const void *prepare_templates(const DungeonSpec *spec, Job *job)
{
    TemplateSet *templates = JOB_ARRAY(job, TemplateSet, 1);
    PreparedGrid *grid = JOB_ARRAY(job, PreparedGrid, 1);
    *grid = (PreparedGrid){.constraints.spec = spec, .templates = templates};
    bool is_met = template_set_open(spec, job, templates) && check_counts(&grid->constraints, job)
                  && check_default_entrance(spec, spec->locks, job) && check_pools(templates, job)
                  && rehearse_with_least_sealing(spec, job, grid);
    return is_met ? grid : NULL;
}

bool arrange_templates(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const PreparedGrid *grid = dungeon->prepared;
    add_secret_rooms(spec, job, dungeon);
    template_set_draw_shapes(grid->templates, job, dungeon);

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
