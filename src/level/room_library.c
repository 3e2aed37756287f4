#include "level/room_library.h"

#include "base/limits.h"
#include "level/doorways.h"
#include "level/outline.h"

static IntList list_orientations(const TemplateSpec *spec)
{
    static int32_t all[] = {0, 1, 2, 3, MIRRORED, MIRRORED + 1, MIRRORED + 2, MIRRORED + 3};
    static int32_t unturned[] = {0, MIRRORED};
    return (IntList){spec->rotate ? all : unturned, (spec->rotate ? SIDE_COUNT : 1) * (spec->mirror ? 2 : 1)};
}

static bool check_door_fits(const DungeonSpec *spec, Point size, const char *what, Job *job)
{
    return min32(size.x, size.y) >= spec->door_width
           || job_fail(
               job, ERROR_IMPOSSIBLE, "/doorWidth",
               "A door of %d tiles does not fit %s of %d by %d. Lower doorWidth, or make the rooms larger.",
               spec->door_width, what, size.x, size.y);
}

static bool prepare_plain(const DungeonSpec *spec, RoomTemplate *out, Job *job)
{
    const TemplateSpec *source = out->spec;
    Point size = {source->width ? source->width : spec->room_width,
                  source->height ? source->height : spec->room_height};
    out->least = (Point){size.x + 2, size.y + 2};
    out->most = (Point){max32(size.x, source->max_width) + 2, max32(size.y, source->max_height) + 2};
    out->doors = source->doors ? source->doors : ALL_SIDES;
    out->varies = !point_equal(out->least, out->most) || source->outline == OUTLINE_CAVE;
    out->spares_doors |= !source->doors && (out->varies || source->outline != OUTLINE_RECTANGLE);
    return min32(size.x, size.y) >= spec->door_width
           || check_door_fits(spec, size, job_format(job, "template \"%s\", a room", source->id), job);
}

static bool prepare_drawn(const RoomLibrary *library, int32_t index, Job *job)
{
    RoomTemplate *out = &library->templates.at[index];
    Sheet *sheet = JOB_ARRAY(job, Sheet, 1);
    if (!drawn_room_read(library->spec, index, &library->legend, job, sheet, &out->doors)) {
        return false;
    }
    out->sheet = sheet;
    out->least = out->most = (Point){sheet->tiles.width, sheet->tiles.height};
    out->varies = sheet->has_choices;
    out->spares_doors |= sheet->door_tiles.count == 0 && !out->spec->doors;
    return true;
}

static bool count_copies(const DungeonSpec *spec, int32_t index, RoomTemplate *out, Job *job)
{
    const TemplateSpec *source = out->spec;
    if (spec->repeats == REPEATS_NEVER && source->min > 1) {
        return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/templates/%d/min", index),
                        "Template \"%s\" has a min of %d, but with repeats \"never\" it is used at most 1 "
                        "time. Lower min, or change repeats.",
                        source->id, source->min);
    }
    if (spec->floor >= source->min_floor && (source->max_floor == NONE || spec->floor <= source->max_floor)) {
        out->min = source->min;
        out->max = source->weight == 0 && source->min > 0 ? source->min
                   : source->max == NONE                  ? 2 * LIMIT_ROOMS
                                                          : source->max;
        out->max = spec->repeats == REPEATS_NEVER ? min32(out->max, 1) : out->max;
    }
    return true;
}

/* `type` is NULL for the templates that name none. */
static void add_pool(RoomLibrary *library, const char *type, Job *job)
{
    int32_t count = library->templates.count;
    TemplatePool pool = {JOB_ARRAY(job, int32_t, count), 0, JOB_ARRAY(job, int64_t, count),
                         JOB_ZEROED(job, bool, count)};
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        const RoomTemplate *entry = &library->templates.at[i];
        StringList types = entry->spec->room_types;
        job_spend(job, 2 + 2 * types.count);
        pool.has[i] = entry->max > 0 && (entry->spec->weight > 0 || entry->min > 0)
                      && (type ? string_list_has(types, type) : types.count == 0);
        if (pool.has[i]) {
            pool.weights_so_far[pool.count] = total += entry->spec->weight;
            pool.at[pool.count++] = i;
        }
    }
    *LIST_PUSH(job, library->pools) = pool;
}

static void gather_pools(RoomLibrary *library, Job *job)
{
    const DungeonSpec *spec = library->spec;
    int32_t words = 0;
    for (int32_t i = 0; i < spec->templates.count; i++) {
        words += spec->templates.at[i].room_types.count;
    }
    library->types = names_new(job, words);
    library->pool_of_type = JOB_ZEROED(job, int32_t, words);
    for (int32_t i = 0, word = 0; i < spec->templates.count; i++) {
        for (int32_t j = 0; j < spec->templates.at[i].room_types.count; j++) {
            names_add(&library->types, spec->templates.at[i].room_types.at[j], word++);
        }
    }
    add_pool(library, NULL, job);
    StringList types = words ? possible_room_types(spec, job) : (StringList){0};
    for (int32_t i = 0; i < types.count; i++) {
        int32_t word = names_find(&library->types, types.at[i]);
        if (word != NONE && !library->pool_of_type[word]) {
            library->pool_of_type[word] = library->pools.count;
            add_pool(library, types.at[i], job);
        }
    }
}

bool room_library_prepare(const DungeonSpec *spec, Job *job, RoomLibrary *out)
{
    int32_t count = spec->templates.count;
    *out = (RoomLibrary){.spec = spec,
                         .templates = {JOB_ARRAY(job, RoomTemplate, count), count},
                         .ids = names_new(job, count)};
    if (!legend_prepare(spec, job, &out->legend)
        || ((count == 0 || spec->secret_rooms)
            && !check_door_fits(spec, (Point){spec->room_width, spec->room_height}, "a room", job))) {
        return false;
    }
    bool spans_cells = false;
    for (int32_t i = 0; i < count; i++) {
        spans_cells |= template_spans_cells(&spec->templates.at[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        const TemplateSpec *source = &spec->templates.at[i];
        /* Among rooms of several cells, a plain room would otherwise appear only as a crossing. */
        bool is_filler = spans_cells && !source->doors && !source->rows.count;
        RoomTemplate *entry = &out->templates.at[i];
        *entry = (RoomTemplate){.spec = source,
                                .orientations = list_orientations(source),
                                .spares_doors = template_spans_cells(source) || is_filler};
        names_add(&out->ids, source->id, i);
        if (!(source->rows.count ? prepare_drawn(out, i, job) : prepare_plain(spec, entry, job))
            || !count_copies(spec, i, entry, job)) {
            return false;
        }
    }
    gather_pools(out, job);
    return true;
}

int32_t room_library_pool(const RoomLibrary *library, const char *type, Job *job)
{
    int32_t word = library->pools.count > 1 ? names_find_shared(&library->types, type, job) : NONE;
    return word == NONE ? 0 : library->pool_of_type[word];
}

int32_t template_pool_draw(const TemplatePool *pool, Rng *rng)
{
    return pool->at[rng_by_totals(rng, pool->weights_so_far, pool->count)];
}

bool room_library_allows(const RoomLibrary *library, int32_t index, const char *type, Job *job)
{
    StringList types = library->templates.at[index].spec->room_types;
    return room_library_pool(library, type, job) ? string_list_has(types, type) : types.count == 0;
}

ShapeMaker shape_maker_new(const RoomLibrary *library, Job *job)
{
    job_spend(job, library->templates.count);
    return (ShapeMaker){.library = library,
                        .job = job,
                        .made = JOB_ZEROED(job, const Shape *, ORIENTATIONS * library->templates.count)};
}

static Shape rectangle_of(ShapeMaker *maker, Point size, Sides doors)
{
    Box last = maker->rectangle.floor_box;
    if (last.width != size.x || last.height != size.y) {
        maker->rectangle =
            shape_rectangle(maker->job, size.x, size.y, ALL_SIDES, maker->library->spec->door_width);
    }
    return doors == ALL_SIDES ? maker->rectangle : shape_with_doors(maker->job, &maker->rectangle, doors);
}

static Shape plain_shape(ShapeMaker *maker, const RoomTemplate *entry, int32_t orientation, Rng *rng)
{
    int32_t width = rng_between(rng, entry->least.x, entry->most.x) - 2;
    int32_t height = rng_between(rng, entry->least.y, entry->most.y) - 2;
    /* A room of several cells turns its cells, which all keep the grid's proportions. */
    bool is_turned = orientation % 2 && !template_spans_cells(entry->spec);
    Point size = is_turned ? (Point){height, width} : (Point){width, height};
    Sides doors = sides_oriented(entry->doors, orientation);
    int32_t door_width = maker->library->spec->door_width;
    Outline outline = (Outline)entry->spec->outline;
    job_spend(maker->job, 40 + 2 * (size.x + size.y));
    Shape shape = outline == OUTLINE_RECTANGLE
                      ? rectangle_of(maker, size, doors)
                      : shape_outlined(maker->job, rng, outline, size, doors, door_width);
    shape.source = entry->spec;
    shape.rotation = 90 * (orientation % SIDE_COUNT);
    shape.mirrored = orientation & MIRRORED;
    return shape;
}

const Shape *shape_maker_make(ShapeMaker *maker, int32_t index, int32_t orientation, Rng *rng)
{
    const RoomTemplate *entry = &maker->library->templates.at[index];
    const Shape **made = &maker->made[index * ORIENTATIONS + orientation];
    if (!*made || entry->varies) {
        Shape *shape = JOB_ARRAY(maker->job, Shape, 1);
        *shape = entry->sheet
                     ? drawn_room_shape(entry->sheet, &maker->library->legend, orientation, rng, maker->job)
                     : plain_shape(maker, entry, orientation, rng);
        *made = shape;
    }
    return *made;
}
