#include "layout/graph/mission/prefab_stock.h"

#include "level/doorways.h"

enum { SAMPLE_DRAWS = 3, ROOM_DRAWS = 4 };

/* Every number of orientations divides it. */
enum { TEMPLATE_WEIGHT = 840 };

/* A secret door is narrower than the others only where no wall is straight for long enough. */
static Ports secret_ports(const DungeonSpec *spec, const Shape *shape, Job *job)
{
    SpotList spots = {0};
    for (int32_t width = spec->door_width; width > 0 && spots.count == 0; width--) {
        spots = wall_spots(job, shape, ALL_SIDES, width);
    }
    return ports_at_spots(job, shape, spots);
}

static Sample sample_of(const DungeonSpec *spec, const Shape *shape, Job *job)
{
    job_spend(job, 20 + shape->tiles.height);
    Prefab prefab = {.shape = shape, .width = shape->tiles.width, .height = shape->tiles.height};
    prefab.all = ports_at_spots(job, shape, shape->spots);
    prefab.spaced = ports_spaced(job, &prefab.all);
    if (spec->secret_rooms) {
        prefab.walls = secret_ports(spec, shape, job);
    }
    return (Sample){prefab, {ports_count(&prefab.spaced), bitgrid_count(&shape->floor)}};
}

/* A template whose size is drawn has most to offer at its largest. */
static Sample sample_template(const RoomLibrary *library, int32_t index, Rng *rng, Job *job)
{
    RoomTemplate largest = library->templates.at[index];
    largest.least = largest.most;
    RoomLibrary alone = *library;
    alone.templates.at = &largest;
    alone.templates.count = 1;
    ShapeMaker maker = shape_maker_new(&alone, job);
    Sample best = sample_of(library->spec, shape_maker_make(&maker, 0, 0, rng), job);
    for (int32_t i = 1; largest.spec->outline == OUTLINE_CAVE && i < SAMPLE_DRAWS; i++) {
        Sample other = sample_of(library->spec, shape_maker_make(&maker, 0, 0, rng), job);
        best = other.space.doors > best.space.doors ? other : best;
    }
    return best;
}

bool prefab_stock_prepare(const DungeonSpec *spec, Job *job, PrefabStock *out)
{
    *out = (PrefabStock){.samples = JOB_ARRAY(job, Sample, spec->templates.count)};
    if (!room_library_prepare(spec, job, &out->library)) {
        return false;
    }
    Seed no_seed = {.version = spec->version};
    Rng rng;
    rng_open(&rng, &no_seed, STREAM_SHAPES, 0);
    for (int32_t i = 0; i < spec->templates.count; i++) {
        out->samples[i] = sample_template(&out->library, i, &rng, job);
    }
    if (spec->templates.count == 0 || spec->secret_rooms) {
        Shape *shape = JOB_ARRAY(job, Shape, 1);
        *shape = shape_rectangle(job, spec->room_width, spec->room_height, ALL_SIDES, spec->door_width);
        out->plain = sample_of(spec, shape, job);
    }
    return true;
}

PrefabMaker prefab_maker_new(const PrefabStock *stock, Rng *rng, Job *job)
{
    return (PrefabMaker){stock, shape_maker_new(&stock->library, job),
                         JOB_ZEROED(job, const Sample *, ORIENTATIONS * stock->library.templates.count), rng};
}

static const Sample *make_sample(PrefabMaker *maker, int32_t index, int32_t orientation)
{
    const RoomLibrary *library = &maker->stock->library;
    bool varies = library->templates.at[index].varies;
    if (!varies && orientation == 0) {
        return &maker->stock->samples[index];
    }
    const Sample **made = &maker->made[index * ORIENTATIONS + orientation];
    if (!*made || varies) {
        Job *job = maker->shapes.job;
        Sample *sample = JOB_ARRAY(job, Sample, 1);
        *sample =
            sample_of(library->spec, shape_maker_make(&maker->shapes, index, orientation, maker->rng), job);
        *made = sample;
    }
    return *made;
}

void prefab_maker_add(PrefabMaker *maker, int32_t index, RoomSpace need, PrefabPool *pool)
{
    const Sample *found[ORIENTATIONS] = {stock_sample(maker->stock, index)};
    int32_t count = 0;
    const RoomTemplate *entry = index == NONE ? NULL : &maker->stock->library.templates.at[index];
    for (int32_t draw = 0; entry && count == 0 && draw < (entry->varies ? ROOM_DRAWS : 1); draw++) {
        /* A room that is made anew each time, with doors all round, gains little from a choice of turns. */
        IntList turns = entry->orientations;
        if (entry->varies && !entry->sheet && entry->doors == ALL_SIDES) {
            turns = (IntList){&turns.at[rng_below(maker->rng, turns.count)], 1};
        }
        for (int32_t i = 0; i < turns.count; i++) {
            const Sample *sample = make_sample(maker, index, turns.at[i]);
            if (space_holds(sample->space, need)) {
                found[count++] = sample;
            }
        }
    }
    count = max32(count, 1);
    job_spend(maker->shapes.job, 4 * count);
    for (int32_t i = 0; i < count; i++) {
        pool_add(pool, &found[i]->prefab, TEMPLATE_WEIGHT / count);
    }
}
