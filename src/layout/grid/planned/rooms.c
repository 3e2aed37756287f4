#include "layout/grid/planned/rooms.h"

#include "layout/grid/planned/placement.h"
#include "layout/grid/planned/plan_refusals.h"
#include "layout/grid/planned/planner.h"
#include "layout/grid/refusals.h"
#include "level/doorways.h"
#include "level/template_choice.h"
#include "progression/marker_marks.h"

typedef struct {
    CellPlanner planner;
    const DungeonSpec *spec;
    RoomLibrary library;
    DoorOptions options;
    Sides *holes; /* by template: the sides, as drawn, through which a secret door can be cut */
    Shape plain;  /* of the grow layout */
} PreparedRooms;

/* One floor while its templates are chosen. */
typedef struct {
    const PreparedRooms *prepared;
    const Dungeon *dungeon;
    const PlannedRoom *const *planned;
    Sides *needs_holes; /* by room */
} Casting;

/* The orientations, as bits, in which a template serves a room. */
static uint32_t serving_orientations(const Casting *casting, int32_t room, int32_t index)
{
    const PreparedRooms *prepared = casting->prepared;
    const DoorOptions *options = &prepared->options;
    bool is_secret = room >= prepared->spec->rooms;
    if (!is_secret && casting->planned[room]->footprint) {
        const Footprint *footprint = casting->planned[room]->footprint;
        return footprint->template_index == index ? 1U << footprint->orientation : 0;
    }
    const PoolOptions *pool = role_options(options, is_secret ? ROLE_SECRET : casting->planned[room]->role);
    uint32_t found = is_secret && !prepared->spec->templates.count
                         ? 0
                         : fitting_orientations(options, pool, index, casting->dungeon->rooms.at[room].doors);
    Sides holes = casting->needs_holes[room];
    for (uint32_t left = holes ? found : 0; left; left &= left - 1) {
        found &= (sides_oriented(prepared->holes[index], bits_first(left)) & holes) == holes
                     ? ~0U
                     : ~(1U << bits_first(left));
    }
    return found;
}

static bool serves(const void *casting, int32_t room, int32_t index)
{
    return serving_orientations(casting, room, index) != 0;
}

/* A secret room's first link must be cut; the others are if they can be. */
static Sides *find_needed_holes(const Dungeon *dungeon, Job *job)
{
    const GridPlan *plan = dungeon->plan;
    Sides *needs = JOB_ZEROED(job, Sides, dungeon->rooms.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (link->secret && !needs[link->to]) {
            needs[link->from] |= side_bit(plan->exits[i]);
            needs[link->to] = side_bit(side_opposite(plan->exits[i]));
        }
    }
    return needs;
}

static int32_t draw_bit(uint32_t bits, Rng *rng)
{
    for (int32_t skipped = rng_below(rng, bits_count(bits)); skipped > 0; skipped--) {
        bits &= bits - 1;
    }
    return bits_first(bits);
}

static bool cast_rooms(const Casting *casting, Rng *rng, Job *job, CellRoom *rooms)
{
    const PreparedRooms *prepared = casting->prepared;
    int32_t count = casting->dungeon->rooms.count;
    int32_t *template_of = job_nones(job, (size_t)count);
    for (int32_t id = 0; id < prepared->spec->rooms; id++) {
        const PlannedRoom *room = casting->planned[id];
        const Sides doors = casting->dungeon->rooms.at[id].doors;
        template_of[id] = room->held;
        if (prepared->options.is_plentiful && !room->footprint) {
            const TemplatePool *list = &role_options(&prepared->options, room->role)->by_doors[doors];
            template_of[id] = list->count ? template_pool_draw(list, rng) : NONE;
        }
    }
    if (!choose_templates(&(TemplateChoice){&prepared->library, serves, casting, NULL, template_of},
                          casting->dungeon, rng, job)) {
        return false;
    }
    ShapeMaker maker = shape_maker_new(&prepared->library, job);
    for (int32_t id = 0; id < count; id++) {
        int32_t index = template_of[id];
        bool is_secret = id >= prepared->spec->rooms;
        rooms[id].footprint = is_secret ? NULL : casting->planned[id]->footprint;
        rooms[id].may_be_plain = is_secret && prepared->options.pool_of[ROLE_SECRET] == 0
                                 && (index == NONE || prepared->library.templates.at[index].min == 0);
        rooms[id].shape =
            index == NONE ? NULL
                          : shape_maker_make(&maker, index,
                                             draw_bit(serving_orientations(casting, id, index), rng), rng);
    }
    return true;
}

static Unmet finish_rooms(const void *context, const PlannedRoom *const *planned, Rng *rng, Job *job,
                          Dungeon *dungeon)
{
    const PreparedRooms *prepared = context;
    CellRoom *rooms = JOB_ARRAY(job, CellRoom, dungeon->rooms.count);
    if (prepared->spec->layout == LAYOUT_GROW) {
        for (int32_t id = 0; id < dungeon->rooms.count; id++) {
            rooms[id] = (CellRoom){.shape = &prepared->plain};
        }
    } else if (!cast_rooms(&(Casting){prepared, dungeon, planned, find_needed_holes(dungeon, job)}, rng, job,
                           rooms)) {
        return UNMET_TEMPLATES;
    }
    dungeon->legend = &prepared->library.legend;
    Unmet unmet = place_on_grid(prepared->spec, rooms, job, dungeon);
    return unmet == UNMET_NOTHING && !try_place_marks(job, dungeon, PLACE_ENTRANCE) ? UNMET_LOCKS : unmet;
}

/* A plain room for each of the 15 door sets. */
static const DungeonSpec *with_default_templates(const DungeonSpec *spec, Job *job)
{
    DungeonSpec *copy = JOB_ARRAY(job, DungeonSpec, 1);
    *copy = *spec;
    copy->templates.at = JOB_ARRAY(job, TemplateSpec, ALL_SIDES);
    for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
        copy->templates.at[copy->templates.count++] = (TemplateSpec){.id = sides_name(doors),
                                                                     .doors = doors,
                                                                     .weight = DECIMAL_ONE,
                                                                     .max = NONE,
                                                                     .max_depth = NONE,
                                                                     .max_floor = NONE};
    }
    return copy;
}

static void find_holes(PreparedRooms *prepared, Job *job)
{
    const RoomLibrary *library = &prepared->library;
    prepared->holes = JOB_ARRAY(job, Sides, library->templates.count);
    prepared->planner.secret_exits = 0;
    for (int32_t i = 0; i < library->templates.count; i++) {
        const RoomTemplate *entry = &library->templates.at[i];
        prepared->holes[i] = ALL_SIDES;
        if (entry->sheet) {
            ArenaMark mark = job_mark(job);
            Shape shape = drawn_room_shape(entry->sheet, &library->legend, 0, NULL, job);
            prepared->holes[i] = spots_sides(wall_spots(job, &shape, ALL_SIDES, prepared->spec->door_width));
            job_release(job, mark);
        }
        for (int32_t j = 0; j < entry->orientations.count; j++) {
            prepared->planner.secret_exits |= sides_oriented(prepared->holes[i], entry->orientations.at[j]);
        }
    }
}

/* No floor's cells are smaller than this. */
static int32_t least_cell_tiles(const RoomLibrary *library)
{
    int32_t least = INT32_MAX;
    for (const RoomTemplate *entry = library->templates.at;
         entry < library->templates.at + library->templates.count; entry++) {
        int32_t tiles = (entry->least.x - 1) * (entry->least.y - 1);
        least = min32(least, entry->sheet && template_spans_cells(entry->spec) ? 1 : tiles);
    }
    return least;
}

/* Blames the templates if the request can be met with every door set. */
static bool refuse_templates(const PreparedRooms *prepared, Unmet unmet, Job *job)
{
    const DungeonSpec *spec = prepared->spec;
    CellPlanner free = cell_planner_new(spec, prepared->planner.rules.passages);
    if (unmet == UNMET_TILES || unmet == UNMET_SECRETS || !spec->templates.count) {
        return refuse_plan(spec, unmet, job);
    }
    unmet = cell_planner_rehearse(&free, false, job);
    for (int32_t role = ROLE_NORMAL; unmet == UNMET_NOTHING && role < ROLE_SPECIAL + spec->specials.count;
         role++) {
        const PoolOptions *pool = role_options(&prepared->options, role);
        if (role != ROLE_SECRET && prepared->options.is_plentiful && pool->by_doors[0].count > 0
            && pool->rule.fits != EVERY_DOOR_SET) {
            return refuse_door_sets(spec, job, ERROR_SEARCH_EXHAUSTED, role, pool->rule.fits);
        }
    }
    return refuse_plan(spec, unmet == UNMET_NOTHING ? UNMET_TEMPLATES : unmet, job);
}

static bool prepare_templates_layout(PreparedRooms *prepared, Job *job)
{
    const DungeonSpec *spec = prepared->spec;
    CellPlanner *planner = &prepared->planner;
    if (!door_options_prepare(&prepared->library, job, &prepared->options)) {
        return false;
    }
    planner->rules.options = &prepared->options;
    planner->rules.passages.cell_tiles = least_cell_tiles(&prepared->library);
    planner->rules.entrance_doors =
        spec->templates.count == 0 && spec->rooms >= 3 ? BEND_SETS : EVERY_DOOR_SET;
    planner->is_easy = spec->templates.count == 0 && spec->repeats == REPEATS_ANY;
    if (!check_plan_counts(&planner->rules, job) || !check_default_entrance(spec, planner->rules.gates, job)
        || !check_generated_template_counts(&prepared->library, job)) {
        return false;
    }
    if (spec->secret_rooms) {
        find_holes(prepared, job);
    }
    Unmet unmet = UNMET_TEMPLATES;
    for (SealedRooms sealed = SEALS_NONE;
         unmet != UNMET_NOTHING && sealed <= (spec->seal_doors ? SEALS_ALL : SEALS_NONE); sealed++) {
        door_options_seal(&prepared->options, sealed, job);
        unmet = cell_planner_rehearse(planner, spec->seal_doors && sealed < SEALS_ALL, job);
    }
    return unmet == UNMET_NOTHING || refuse_templates(prepared, unmet, job);
}

const void *prepare_rooms(const DungeonSpec *spec, Job *job)
{
    PreparedRooms *prepared = JOB_ARRAY(job, PreparedRooms, 1);
    prepared->spec = spec;
    CellPlanner *planner = &prepared->planner;
    *planner =
        cell_planner_new(spec, (PassageRule){.cell_tiles = (spec->room_width + 1) * (spec->room_height + 1)});
    planner->finish = finish_rooms;
    planner->context = prepared;
    bool has_defaults = spec->layout == LAYOUT_TEMPLATES && spec->templates.count == 0;
    if (!room_library_prepare(has_defaults ? with_default_templates(spec, job) : spec, job,
                              &prepared->library)) {
        return NULL;
    }
    if (spec->layout == LAYOUT_TEMPLATES) {
        return prepare_templates_layout(prepared, job) ? prepared : NULL;
    }
    planner->rules.apart = true;
    prepared->plain = shape_rectangle(job, spec->room_width, spec->room_height, ALL_SIDES, spec->door_width);
    return cell_planner_prepare(planner, job) ? prepared : NULL;
}

bool build_rooms(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    (void)spec;
    const PreparedRooms *prepared = dungeon->prepared;
    return cell_planner_run(&prepared->planner, job, dungeon);
}
