#include "layout/grid/template_set.h"

#include "base/names.h"
#include "base/tally.h"
#include "level/doorways.h"
#include "level/drawing.h"

const char *role_type(const DungeonSpec *spec, int32_t role)
{
    static const char *const built_in[] = {ROOM_NORMAL, ROOM_ENTRANCE, ROOM_BOSS, ROOM_SECRET};
    return role < ROLE_SPECIAL ? built_in[role] : spec->specials.at[role - ROLE_SPECIAL].type;
}

static ShapeList default_shapes(const DungeonSpec *spec, Job *job)
{
    ShapeList shapes = {JOB_ARRAY(job, Shape, ALL_SIDES), ALL_SIDES};
    TemplateSpec *templates = JOB_ARRAY(job, TemplateSpec, ALL_SIDES);
    Shape plain = shape_plain(job, spec->room_width, spec->room_height, 0);
    for (int32_t i = 0; i < ALL_SIDES; i++) {
        templates[i] = (TemplateSpec){.id = sides_name(i + 1), .doors = i + 1, .weight = DECIMAL_ONE};
        shapes.at[i] = plain;
        shapes.at[i].source = &templates[i];
        shapes.at[i].doors = i + 1;
    }
    return shapes;
}

static bool part_doors(const DungeonSpec *spec, Job *job, Shape *shape)
{
    DoorSpot pair[2];
    return part_spots(job, (Point){shape->tiles.width, shape->tiles.height}, &shape->spots, pair)
           || drawing_refuse_meeting(job, shape->source, (int32_t)(shape->source - spec->templates.at),
                                     shape_tile_as_drawn(shape, pair[0].tile),
                                     shape_tile_as_drawn(shape, pair[1].tile));
}

static bool names_role(const TemplateSet *templates, Job *job, const TemplateSpec *source, int32_t role)
{
    job_spend(job, 1 + 2 * source->room_types.count);
    return string_list_has(source->room_types, role_type(templates->spec, role));
}

bool template_set_open(const DungeonSpec *spec, Job *job, TemplateSet *out)
{
    int32_t roles = ROLE_SPECIAL + spec->specials.count;
    *out = (TemplateSet){.spec = spec, .pool_of = JOB_ARRAY(job, int32_t, roles)};
    if (spec->templates.count == 0) {
        out->shapes = default_shapes(spec, job);
    } else if (!shapes_from_templates(spec, job, &out->shapes)) {
        return false;
    }
    Point largest = spec->secret_rooms ? (Point){spec->room_width + 2, spec->room_height + 2} : (Point){0, 0};
    for (int32_t i = 0; i < out->shapes.count; i++) {
        Shape *shape = &out->shapes.at[i];
        if (is_handmade(shape) && !part_doors(spec, job, shape)) {
            return false;
        }
        largest = (Point){max32(largest.x, shape->tiles.width), max32(largest.y, shape->tiles.height)};
    }
    out->cell_tiles = (largest.x + 1) * (largest.y + 1);
    for (int32_t role = 0; role < roles; role++) {
        out->pool_of[role] = UNNAMED_POOL;
        for (int32_t i = 0; i < spec->templates.count; i++) {
            if (names_role(out, job, &spec->templates.at[i], role)) {
                out->pool_of[role] = role;
            }
        }
    }
    return true;
}

/* A template that rotates shares its weight among the turns that can meet one door. 0 outside the pool. */
static int64_t weight_in_pool(const TemplateSet *templates, Job *job, const Shape *shape, int32_t pool)
{
    const TemplateSpec *source = shape->source;
    if (pool == UNNAMED_POOL ? source->room_types.count > 0 : !names_role(templates, job, source, pool)) {
        return 0;
    }
    return source->weight * 12 / (source->rotate ? max32(1, sides_count(shape->doors)) : 1);
}

DoorRule template_set_rule(const TemplateSet *templates, Job *job, int32_t role, bool sealed)
{
    int64_t weights[DOOR_SET_COUNT] = {0};
    int64_t total = 0;
    job_spend(job, DOOR_SET_COUNT + 2 * templates->shapes.count);
    for (int32_t i = 0; i < templates->shapes.count; i++) {
        const Shape *shape = &templates->shapes.at[i];
        int64_t weight = weight_in_pool(templates, job, shape, templates->pool_of[role]);
        weights[shape->doors] += weight;
        total += weight;
    }
    int32_t shift = max32(0, bits_width((uint64_t)total | 1) - 24);
    DoorRule rule = {0};
    for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
        int64_t weight = weights[doors];
        for (Sides whole = doors; sealed && weights[doors] == 0 && whole <= ALL_SIDES; whole++) {
            /* Less likely than a template that is used as it is. */
            weight += (whole & doors) == doors ? (weights[whole] + 1) / 2 : 0;
        }
        rule.fits |= weight > 0 ? 1U << doors : 0;
        rule.weights[doors] = weight > 0 ? max32(1, (int32_t)(weight >> shift)) : 0;
    }
    return rule;
}

/* The weights of all shapes for a room. One that needs no doors takes any shape of its pool. */
static Tally weigh_shapes(const TemplateSet *templates, Job *job, int32_t pool, Sides doors)
{
    int32_t count = templates->shapes.count;
    int64_t *weights = JOB_ARRAY(job, int64_t, count);
    bool has_exact = false;
    job_spend(job, 3 * count);
    for (int32_t i = 0; i < count; i++) {
        const Shape *shape = &templates->shapes.at[i];
        weights[i] = (shape->doors & doors) == doors ? weight_in_pool(templates, job, shape, pool) : 0;
        has_exact |= weights[i] > 0 && shape->doors == doors;
    }
    for (int32_t i = 0; has_exact && i < count; i++) {
        weights[i] = templates->shapes.at[i].doors == doors ? weights[i] : 0;
    }
    return tally_from(weights, count);
}

void template_set_draw_shapes(const TemplateSet *templates, Job *job, Dungeon *dungeon)
{
    const DungeonSpec *spec = templates->spec;
    int32_t roles = ROLE_SPECIAL + spec->specials.count;
    NameIndex types = names_new(job, roles);
    for (int32_t role = 0; role < roles; role++) {
        names_add(&types, role_type(spec, role), role);
    }
    Tally *tallies = JOB_ZEROED(job, Tally, roles * DOOR_SET_COUNT);
    Shape *plain = NULL;
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_SHAPES, 0);
    job_spend(job, 16 * (int64_t)dungeon->rooms.count);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        Room *room = &dungeon->rooms.at[id];
        int32_t role = names_find(&types, room->type);
        Tally *tally = &tallies[role * DOOR_SET_COUNT + room->doors];
        if (tally->count == 0) {
            *tally = weigh_shapes(templates, job, templates->pool_of[role], room->doors);
        }
        if (tally->total > 0 && (role != ROLE_SECRET || spec->templates.count > 0)) {
            int64_t rank = rng_below_wide(&rng, tally->total);
            room->shape = &templates->shapes.at[tally_find(tally, &rank)];
            continue;
        }
        /* A secret room needs no template. */
        if (!plain) {
            plain = JOB_ARRAY(job, Shape, 1);
            *plain = shape_plain(job, spec->room_width, spec->room_height, 0);
        }
        room->shape = plain;
    }
}
