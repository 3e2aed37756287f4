#include "layout/graph/prefab_library.h"

#include "base/heap.h"
#include "layout/graph/narrow_ports.h"

static Prefab prefab_of(Job *job, const DungeonSpec *spec, const Shape *shape)
{
    Prefab prefab = {.shape = shape, .width = shape->tiles.width, .height = shape->tiles.height};
    narrow_ports_from_spots(job, shape, &prefab.spaced, &prefab.all);
    if (spec->secret_rooms) {
        prefab.walls = narrow_ports_through_walls(job, shape);
    }
    return prefab;
}

static Prefab *plain_prefab(Job *job, const DungeonSpec *spec)
{
    Shape *shape = JOB_ARRAY(job, Shape, 1);
    *shape = shape_plain(job, spec->room_width, spec->room_height, ALL_SIDES);
    Prefab *prefab = JOB_ARRAY(job, Prefab, 1);
    *prefab = prefab_of(job, spec, shape);
    return prefab;
}

static PrefabPool plain_pool(Job *job, const DungeonSpec *spec)
{
    PrefabPool pool = pool_new(job, 1);
    pool_add(&pool, plain_prefab(job, spec), 1);
    return pool;
}

/* `type` is NULL for the templates that name no type. */
static PrefabPool gather_pool(const PrefabLibrary *library, const char *type, Job *job)
{
    PrefabPool pool = pool_new(job, library->prefabs.count);
    for (int32_t i = 0; i < library->prefabs.count; i++) {
        Prefab *prefab = &library->prefabs.at[library->most_doors_first[i]];
        const TemplateSpec *source = prefab->shape->source;
        job_spend(job, 2 + 2 * source->room_types.count);
        if (source->weight > 0
            && (type ? string_list_has(source->room_types, type) : !source->room_types.count)) {
            /* A template is drawn by its weight, however many turns it has. */
            pool_add(&pool, prefab, source->rotate ? source->weight : SIDE_COUNT * source->weight);
        }
    }
    return pool;
}

static void add_prefabs(PrefabLibrary *library, ShapeList shapes, Job *job)
{
    library->prefabs.at = JOB_ARRAY(job, Prefab, shapes.count);
    library->prefabs.count = shapes.count;
    library->most_doors_first = JOB_ARRAY(job, int32_t, shapes.count);
    Heap by_doors = heap_new(job, shapes.count);
    for (int32_t i = 0; i < shapes.count; i++) {
        library->prefabs.at[i] = prefab_of(job, library->spec, &shapes.at[i]);
        heap_push(&by_doors, -ports_count(&library->prefabs.at[i].spaced), i);
    }
    for (int32_t i = 0; i < shapes.count; i++) {
        int32_t prefab = library->most_doors_first[i] = heap_pop(&by_doors);
        PrefabPool *turns = &library->by_template[shapes.at[prefab].source - library->spec->templates.at];
        pool_add(turns, &library->prefabs.at[prefab], 1);
    }
}

static int32_t reserved_type(const PrefabLibrary *library, const char *type, Job *job)
{
    return library->has_reserved_types ? names_find_shared(&library->reserved_types, type, job) : NONE;
}

static void gather_pools(PrefabLibrary *library, Job *job)
{
    const DungeonSpec *spec = library->spec;
    library->unreserved = library->prefabs.count ? gather_pool(library, NULL, job) : plain_pool(job, spec);
    StringList types = library->has_reserved_types ? possible_room_types(spec, job) : (StringList){0};
    for (int32_t i = 0; i < types.count; i++) {
        int32_t reserved = reserved_type(library, types.at[i], job);
        if (reserved != NONE && !library->by_type[reserved].prefabs) {
            library->by_type[reserved] = gather_pool(library, types.at[i], job);
        }
    }
    library->secret = library_pool(library, ROOM_SECRET, "", job);
    if (spec->secret_rooms && !library->secret.count && reserved_type(library, ROOM_SECRET, job) == NONE) {
        library->secret = plain_pool(job, spec);
    }
}

bool library_build(const DungeonSpec *spec, Job *job, PrefabLibrary *library)
{
    ShapeList shapes;
    if (!shapes_from_templates(spec, job, &shapes)) {
        return false;
    }
    int32_t type_count = 0;
    for (int32_t i = 0; i < spec->templates.count; i++) {
        type_count += spec->templates.at[i].room_types.count;
    }
    *library = (PrefabLibrary){.spec = spec, .has_reserved_types = type_count > 0};
    library->template_ids = names_new(job, spec->templates.count);
    library->by_template = JOB_ARRAY(job, PrefabPool, spec->templates.count);
    library->reserved_types = names_new(job, type_count);
    library->by_type = JOB_ZEROED(job, PrefabPool, type_count);
    for (int32_t i = 0, types = 0; i < spec->templates.count; i++) {
        const TemplateSpec *source = &spec->templates.at[i];
        names_add(&library->template_ids, source->id, i);
        library->by_template[i] = pool_new(job, SIDE_COUNT);
        for (int32_t t = 0; t < source->room_types.count; t++) {
            names_add(&library->reserved_types, source->room_types.at[t], types++);
        }
    }
    add_prefabs(library, shapes, job);
    gather_pools(library, job);
    return true;
}

PrefabPool library_pool(const PrefabLibrary *library, const char *type, const char *template_id, Job *job)
{
    if (*template_id) {
        return library->by_template[names_find_shared(&library->template_ids, template_id, job)];
    }
    int32_t reserved = reserved_type(library, type, job);
    return reserved == NONE ? library->unreserved : library->by_type[reserved];
}

bool library_allows(const PrefabLibrary *library, const char *type, const char *template_id, Job *job)
{
    StringList types =
        library->spec->templates.at[names_find_shared(&library->template_ids, template_id, job)].room_types;
    return reserved_type(library, type, job) == NONE ? types.count == 0 : string_list_has(types, type);
}

PrefabPool pool_with_doors(PrefabPool pool, int32_t doors)
{
    int32_t enough = 0;
    while (enough < pool.count) {
        int32_t middle = (enough + pool.count) / 2;
        if (ports_count(&pool.prefabs[middle]->spaced) >= doors) {
            enough = middle + 1;
        } else {
            pool.count = middle;
        }
    }
    return pool;
}
