#include "run/run.h"

#include "progression/marker_marks.h"
#include "run/nested.h"

/* What one floor hands on to the next. */
typedef struct {
    const RunSpec *spec;
    FloorPreparer *prepare;
    FloorWriter *write;
    void *context;
    Seed seed;
    DropHistory history;
    Point exit, origin;       /* of the floor above */
    const DungeonSpec *above; /* NULL on the first floor */
} Descent;

static bool is_in_list(const char *pointer, const char *list)
{
    size_t length = strlen(list);
    return strncmp(pointer, list, length) == 0 && (pointer[length] == '/' || !pointer[length]);
}

bool is_in_shared_list(const char *pointer, const DungeonSpec *floor, const DungeonSpec *shared)
{
    return (is_in_list(pointer, "/legend") && shared->legend.count && floor->legend.at == shared->legend.at)
           || (is_in_list(pointer, "/templates") && shared->templates.count
               && floor->templates.at == shared->templates.at)
           || (is_in_list(pointer, "/items") && shared->items.count && floor->items.at == shared->items.at)
           || (is_in_list(pointer, "/tables") && shared->tables.count
               && floor->tables.at == shared->tables.at)
           || (is_in_list(pointer, "/budgets") && shared->budgets.count
               && floor->budgets.at == shared->budgets.at);
}

bool blame_floor(const RunSpec *spec, int32_t index, int32_t floor, Job *job)
{
    bool at_top = is_in_shared_list(job->error.pointer, &spec->floors.at[index].dungeon, &spec->shared);
    return nest_error(job, at_top ? "" : job_format(job, "/floors/%d", index),
                      job_format(job, "Floor %d: ", floor));
}

static bool remembers_drops(TableList tables)
{
    for (int32_t i = 0; i < tables.count; i++) {
        if (tables.at[i].once) {
            return true;
        }
    }
    return false;
}

static bool refuse_exit(Job *job)
{
    return job_fail(job, ERROR_IMPOSSIBLE, "",
                    "No tile is free for the exit, in or behind the boss room. Another seed may work. Give "
                    "that room more plain floor, "
                    "or draw the marker \"exit\" in it.");
}

/* Then the packed layout builds the floor around the tile of the stairs. */
static bool has_same_map(const DungeonSpec *above, const DungeonSpec *below)
{
    return above->layout == LAYOUT_PACKED && below->layout == LAYOUT_PACKED && above->map_width > 0
           && above->map_height > 0 && above->map_width == below->map_width
           && above->map_height == below->map_height;
}

static bool make_floor(Descent *descent, const PreparedDungeon *prepared, const DungeonSpec *spec, Job *job)
{
    const RunSpec *run = descent->spec;
    descent->seed.floor = spec->floor;
    Dungeon dungeon = dungeon_start(prepared, descent->seed);
    if (descent->above && has_same_map(descent->above, spec)) {
        dungeon.entrance.tile = descent->exit;
    }
    if (!dungeon_run_stages(prepared, job, &dungeon)) {
        return false;
    }
    if (spec->floor < run->floor_count && !try_place_exit(job, &dungeon)) {
        return refuse_exit(job);
    }
    if (descent->above) {
        descent->origin = point_minus(point_sum(descent->origin, descent->exit), dungeon.entrance.tile);
    }
    descent->exit = dungeon.exit.tile;
    bool is_wanted = !run->only || run->only == spec->floor;
    if ((is_wanted || remembers_drops(spec->tables))
        && !dungeon_furnish(prepared, &descent->history, job, &dungeon)) {
        return false;
    }
    if (is_wanted) {
        descent->write(descent->context, &(RunFloor){spec, &dungeon, descent->origin});
    }
    return true;
}

/* The history has to stay, and it moves to new memory only when it doubles. */
static void release_but_for_history(Job *job, ArenaMark mark, const DropHistory *history, size_t old_capacity)
{
    if (history->capacity == old_capacity) {
        job_release(job, mark);
    }
}

/* A layout may prepare for the floor's number, as when templates come and go with it. */
static bool prepare_and_make_floor(Descent *descent, int32_t index, int32_t floor, Job *job)
{
    const FloorSpec *floors = &descent->spec->floors.at[index];
    DungeonSpec spec = floors->dungeon;
    spec.seed = descent->spec->shared.seed;
    spec.floor = floor;
    ArenaMark mark = job_mark(job);
    size_t capacity = descent->history.capacity;
    PreparedDungeon prepared;
    if (!descent->prepare(descent->context, &spec, job, &prepared)
        || !make_floor(descent, &prepared, &spec, job)) {
        return blame_floor(descent->spec, index, floor, job);
    }
    release_but_for_history(job, mark, &descent->history, capacity);
    descent->above = &floors->dungeon;
    return true;
}

bool run_generate(const RunSpec *spec, FloorPreparer *prepare, FloorWriter *write, void *context, Job *job)
{
    Descent descent = {.spec = spec,
                       .prepare = prepare,
                       .write = write,
                       .context = context,
                       .seed = seed_from_text(spec->shared.seed, 1)};
    int32_t last = spec->only ? spec->only : spec->floor_count;
    for (int32_t floor = 1, index = 0; floor <= last; floor++) {
        index += floor == spec->floors.at[index].first_floor + spec->floors.at[index].count;
        if (!prepare_and_make_floor(&descent, index, floor, job)) {
            return false;
        }
    }
    return true;
}
