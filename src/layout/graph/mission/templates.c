#include "layout/graph/mission/templates.h"

#include "level/template_choice.h"

/* The templates that a room may choose from, where no count binds it to one, and the draws to find them. */
enum { MOST_CHOICES = 6, CHOICE_DRAWS = 24 };

typedef struct {
    const PrefabStock *stock;
    const Casting *casting;
} Fitting;

static bool has_space(const void *context, int32_t room, int32_t index)
{
    const Fitting *fitting = context;
    const Sample *sample = stock_sample(fitting->stock, index);
    return space_holds(sample->space, fitting->casting->needs[room])
           && (room < fitting->casting->plan.rooms.count || ports_count(&sample->prefab.walls) > 0);
}

static bool suits(const Fitting *fitting, int32_t room, int32_t depth, int32_t index)
{
    const RoomTemplate *entry = index == NONE ? NULL : &fitting->stock->library.templates.at[index];
    return has_space(fitting, room, index) && (!entry || template_allows_depth(entry, depth));
}

/* The templates that a room of this type may have. */
static IntList candidates(const Fitting *fitting, int32_t room, const char *type, Job *job)
{
    const RoomLibrary *library = &fitting->stock->library;
    int32_t *pin = &fitting->casting->pinned[room];
    if (*pin != NONE || library->templates.count == 0) {
        return (IntList){pin, 1};
    }
    const TemplatePool *pool = &library->pools.at[room_library_pool(library, type, job)];
    return (IntList){pool->at, pool->count};
}

bool has_template_as(const PrefabStock *stock, const Casting *casting, int32_t room, int32_t depth,
                     const char *type, Job *job)
{
    Fitting fitting = {stock, casting};
    IntList indexes = candidates(&fitting, room, type, job);
    int32_t i = 0;
    while (i < indexes.count && !suits(&fitting, room, depth, indexes.at[i])) {
        i++;
    }
    job_spend(job, 8 + 2 * i);
    return i < indexes.count;
}

/* Says why no template suits a room. */
static bool refuse_room(const Fitting *fitting, const Room *room, int32_t id, Job *job)
{
    const char *pointer = casting_pointer(fitting->casting, id, job);
    const char *name = *room->name ? job_format(job, "The room \"%s\"", room->name) : "An added room";
    IntList indexes = candidates(fitting, id, room->type, job);
    if (indexes.count == 0) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, pointer,
            "%s has the type \"%s\", and no template with a weight above 0 is for that type on this "
            "floor. Add one.",
            name, room->type);
    }
    RoomSpace need = fitting->casting->needs[id];
    RoomSpace most = {0, 0};
    for (int32_t i = 0; i < indexes.count; i++) {
        RoomSpace space = stock_sample(fitting->stock, indexes.at[i])->space;
        most.doors = max32(most.doors, space.doors);
        most.tiles = max32(most.tiles, space.doors >= need.doors ? space.tiles : 0);
    }
    const char *remedy = indexes.at[0] == NONE ? "raise roomWidth or roomHeight" : "a template with more";
    if (most.doors < need.doors) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, pointer,
            "%s needs %d doors, and has door spots for %d at most; two doors cannot be side by side. "
            "Give it fewer edges, or %s.",
            name, need.doors, most.doors, remedy);
    }
    if (most.tiles < need.tiles) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, pointer,
            "%s needs %d tiles of floor for its keys, warps and role, and has %d at most. Give it "
            "fewer, or %s.",
            name, need.tiles, most.tiles, remedy);
    }
    return job_fail(job, ERROR_IMPOSSIBLE, pointer,
                    "%s is at depth %d, and no template that has space for it allows that depth. Widen a "
                    "minDepth or maxDepth.",
                    name, room->depth);
}

static bool check_pins(const RoomLibrary *library, const Casting *casting, const Dungeon *dungeon, Job *job)
{
    int32_t *pins = JOB_ZEROED(job, int32_t, library->templates.count);
    for (int32_t room = 0; room < casting->plan.rooms.count; room++) {
        int32_t pin = casting->pinned[room];
        if (pin != NONE && ++pins[pin] > library->templates.at[pin].max) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, job_format(job, "%s/template", casting_pointer(casting, room, job)),
                "This makes %d rooms of template \"%s\", and its max, its floors and repeats allow %d on "
                "this floor. Name another template, or allow more.",
                pins[pin], library->templates.at[pin].spec->id, library->templates.at[pin].max);
        }
    }
    for (int32_t i = 0; library->spec->repeats == REPEATS_APART && i < casting->plan.links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (casting->pinned[link->from] != NONE && casting->pinned[link->from] == casting->pinned[link->to]) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, "/repeats",
                "The linked rooms \"%s\" and \"%s\" name one template, which repeats \"apart\" forbids. "
                "Name another, or change repeats.",
                dungeon->rooms.at[link->from].name, dungeon->rooms.at[link->to].name);
        }
    }
    return true;
}

/* Rooms with many doors are the likeliest to run out of templates. */
static bool check_door_supply(const Fitting *fitting, Job *job)
{
    const RoomLibrary *library = &fitting->stock->library;
    int32_t rooms = fitting->casting->plan.rooms.count;
    int32_t *spare = JOB_ZEROED(job, int32_t, rooms);
    int32_t *wanted = JOB_ZEROED(job, int32_t, rooms);
    for (int32_t i = 0; i < library->templates.count; i++) {
        spare[min32(fitting->stock->samples[i].space.doors, rooms - 1)] += library->templates.at[i].max;
    }
    for (int32_t room = 0; room < rooms; room++) {
        wanted[fitting->casting->needs[room].doors]++;
    }
    for (int32_t doors = rooms - 1, supply = 0, demand = 0; doors > 0; doors--) {
        supply += spare[doors];
        demand += wanted[doors];
        if (demand > supply) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, library->spec->repeats == REPEATS_NEVER ? "/repeats" : "/templates",
                "%d rooms need %d doors or more, and the templates can make only %d such rooms. Add "
                "%d more, or allow more copies.",
                demand, doors, supply, demand - supply);
        }
    }
    return true;
}

static bool refuse_choice(const Fitting *fitting, const Dungeon *staged, Job *job)
{
    const RoomLibrary *library = &fitting->stock->library;
    TypeCount *types = JOB_ARRAY(job, TypeCount, staged->rooms.count);
    int32_t count = 0;
    for (int32_t room = 0; room < staged->rooms.count; room++) {
        int32_t pin = fitting->casting->pinned[room];
        const char *type = staged->rooms.at[room].type;
        if (pin == NONE || library->pools.at[room_library_pool(library, type, job)].has[pin]) {
            types[count++] = (TypeCount){type, 1};
        }
    }
    return check_template_counts(library, types, count, job) && check_door_supply(fitting, job)
           && job_fail(
               job, ERROR_IMPOSSIBLE, "/templates",
               "No way was found to give these %d rooms the %d templates, with their doors, depths, min "
               "and max%s. Add templates, or loosen those.",
               staged->rooms.count, library->templates.count,
               library->spec->repeats == REPEATS_ANY ? "" : ", and with repeats");
}

/* The rooms behind which a secret room has a template for its depth, or if there are none, all that can. */
static IntList list_secret_hosts(const Fitting *fitting, const Dungeon *dungeon, Job *job)
{
    IntList hosts = {JOB_ARRAY(job, int32_t, dungeon->rooms.count), 0};
    for (int32_t round = 0; round < 2 && hosts.count == 0; round++) {
        for (int32_t room = 0; room < dungeon->rooms.count; room++) {
            if (room != dungeon->boss.room
                && (round > 0
                    || has_template_as(fitting->stock, fitting->casting, dungeon->rooms.count,
                                       dungeon->rooms.at[room].depth + 1, ROOM_SECRET, job))) {
                hosts.at[hosts.count++] = room;
            }
        }
    }
    return hosts;
}

/*
 * Secret rooms get their sites last, but share the templates' counts. So each is put behind some room for
 * now, in the spare ends of the dungeon's arrays, and its site is later sought where its template is allowed.
 */
static Dungeon with_secret_rooms(const Fitting *fitting, const Dungeon *dungeon, Rng *rng, Job *job)
{
    Dungeon staged = *dungeon;
    int32_t count = fitting->stock->library.spec->secret_rooms;
    IntList hosts = count ? list_secret_hosts(fitting, dungeon, job) : (IntList){0};
    for (int32_t i = 0; i < count; i++) {
        int32_t host = hosts.at[rng_below(rng, hosts.count)];
        staged.links.at[staged.links.count++] = (Link){.from = host, .to = staged.rooms.count};
        staged.rooms.at[staged.rooms.count++] =
            (Room){.type = ROOM_SECRET, .name = "", .depth = dungeon->rooms.at[host].depth + 1};
    }
    return staged;
}

bool cast_templates(const PrefabStock *stock, const Dungeon *dungeon, Rng *rng, Job *job, Casting *casting)
{
    Fitting fitting = {stock, casting};
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        const Room *room = &dungeon->rooms.at[id];
        if (!has_template_as(stock, casting, id, room->depth, room->type, job)) {
            return refuse_room(&fitting, room, id, job);
        }
    }
    if (stock->library.templates.count == 0) {
        return true;
    }
    Dungeon staged = with_secret_rooms(&fitting, dungeon, rng, job);
    TemplateChoice choice = {.library = &stock->library,
                             .fits = has_space,
                             .context = &fitting,
                             .pinned = casting->pinned,
                             .template_of = casting->template_of};
    return check_pins(&stock->library, casting, dungeon, job)
           && (choose_templates(&choice, &staged, rng, job) || refuse_choice(&fitting, &staged, job));
}

static bool is_uncounted(const RoomLibrary *library, int32_t index)
{
    const RoomTemplate *entry = &library->templates.at[index];
    return library->spec->repeats == REPEATS_ANY && entry->min == 0 && entry->spec->max == NONE;
}

/* A choice of templates helps where doors are few, or where links must be short. */
static bool is_choice_of_use(const RoomLibrary *library)
{
    bool is_of_use = library->spec->max_corridor != NONE;
    for (int32_t i = 0; i < library->templates.count; i++) {
        is_of_use |= library->templates.at[i].sheet || library->templates.at[i].doors != ALL_SIDES;
    }
    return is_of_use && library->templates.count > 1;
}

/* Further templates for a room, drawn by weight as its first was, so that any of them is a fair draw. */
static int32_t draw_choices(const Fitting *fitting, const Room *room, int32_t id, PrefabMaker *maker,
                            int32_t *choices)
{
    const RoomLibrary *library = &fitting->stock->library;
    const TemplatePool *pool = &library->pools.at[room_library_pool(library, room->type, maker->shapes.job)];
    int32_t count = 1;
    for (int32_t i = 0; pool->count > 1 && i < CHOICE_DRAWS && count < MOST_CHOICES; i++) {
        job_spend(maker->shapes.job, 12);
        choices[count] = template_pool_draw(pool, maker->rng);
        count += is_uncounted(library, choices[count]) && suits(fitting, id, room->depth, choices[count]);
    }
    return count;
}

PrefabPool *make_pools(const PrefabStock *stock, const Casting *casting, const Dungeon *dungeon, Rng *rng,
                       Job *job)
{
    const RoomLibrary *library = &stock->library;
    Fitting fitting = {stock, casting};
    PrefabMaker maker = prefab_maker_new(stock, rng, job);
    bool offers_choice = is_choice_of_use(library);
    int32_t rooms = dungeon->rooms.count + library->spec->secret_rooms;
    PrefabPool *pools = JOB_ARRAY(job, PrefabPool, rooms);
    for (int32_t room = 0; room < rooms; room++) {
        int32_t choices[MOST_CHOICES] = {casting->template_of[room]};
        bool is_open = offers_choice && room < dungeon->rooms.count && casting->pinned[room] == NONE
                       && is_uncounted(library, choices[0]);
        int32_t count = is_open ? draw_choices(&fitting, &dungeon->rooms.at[room], room, &maker, choices) : 1;
        int32_t capacity = 0;
        for (int32_t i = 0; i < count; i++) {
            capacity += choices[i] == NONE ? 1 : library->templates.at[choices[i]].orientations.count;
        }
        pools[room] = pool_new(job, capacity);
        for (int32_t i = 0; i < count; i++) {
            prefab_maker_add(&maker, choices[i], casting->needs[room], &pools[room]);
        }
    }
    return pools;
}
