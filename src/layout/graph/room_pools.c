#include "layout/graph/room_pools.h"

#include "graph/matching.h"

/* The rooms that the designer left normal, and the types that they share out. */
typedef struct {
    const PreparedGraph *prepared;
    Job *job;
    Room *rooms;
    IntList untyped;
    bool heeds_pins; /* a pinned template must be meant for the special type, too */
} Typing;

static PrefabPool pool_for(const Typing *typing, int32_t room, const char *type)
{
    const PreparedGraph *prepared = typing->prepared;
    return library_pool(&prepared->library, type, node_of(prepared, room)->template_id, typing->job);
}

static int32_t doors_of(const Typing *typing, int32_t room)
{
    return graph_degree(&typing->prepared->rooms.graph, room);
}

static bool has_prefab(const Typing *typing, int32_t room, const char *type)
{
    return pool_with_doors(pool_for(typing, room, type), doors_of(typing, room)).count > 0;
}

/* Whether a room that the designer left normal could take this special type. */
static bool suits(const Typing *typing, int32_t room, const SpecialSpec *special)
{
    const char *template_id = node_of(typing->prepared, room)->template_id;
    job_spend(typing->job, 16);
    return (!special->dead_end || doors_of(typing, room) == 1)
           && (!*template_id || !typing->heeds_pins
               || library_allows(&typing->prepared->library, special->type, template_id, typing->job))
           && has_prefab(typing, room, special->type);
}

static bool is_normal(const char *type)
{
    return strcmp(type, ROOM_NORMAL) == 0;
}

/* The special that was drawn for a room, or NULL. */
static const SpecialSpec *drawn_special(const Typing *typing, int32_t room)
{
    const DungeonSpec *spec = typing->prepared->spec;
    const char *type = typing->rooms[room].type;
    bool was_drawn = is_normal(room_type_of(node_of(typing->prepared, room))) && !is_normal(type);
    for (int32_t i = 0; was_drawn && i < spec->specials.count; i++) {
        job_spend(typing->job, 2);
        if (strcmp(type, spec->specials.at[i].type) == 0) {
            return &spec->specials.at[i];
        }
    }
    return NULL;
}

/* Specials are drawn with no regard to templates. One that fell on the wrong room changes places. */
static void swap_misfit_specials(const Typing *typing, int32_t count)
{
    Room *rooms = typing->rooms;
    for (int32_t room = 0, other = 0; room < count; room++) {
        const SpecialSpec *special = drawn_special(typing, room);
        int32_t tries = special && !suits(typing, room, special) ? count : 0;
        for (other = tries ? max32(other, room) : other; tries > 0; tries--, other++) {
            const SpecialSpec *theirs = drawn_special(typing, other % count);
            bool can_give = theirs ? suits(typing, room, theirs) : is_normal(rooms[other % count].type);
            if (can_give && suits(typing, other % count, special)) {
                rooms[room].type = rooms[other % count].type;
                rooms[other % count].type = special->type;
                break;
            }
        }
    }
}

/* The groups are the specials, and then the normal rooms. */
static bool fits_group(const void *context, int32_t member, int32_t group)
{
    const Typing *typing = context;
    const DungeonSpec *spec = typing->prepared->spec;
    int32_t room = typing->untyped.at[member];
    return group < spec->specials.count ? suits(typing, room, &spec->specials.at[group])
                                        : has_prefab(typing, room, ROOM_NORMAL);
}

/* Where swaps fall short, finds a type that fits for every room, if there is any such way. */
static bool match_specials(Typing *typing)
{
    const DungeonSpec *spec = typing->prepared->spec;
    int32_t normal = spec->specials.count;
    Matching matching = matching_new(typing->job, typing->untyped.count, normal + 1, fits_group, typing);
    for (int32_t i = 0; i < typing->untyped.count; i++) {
        const SpecialSpec *special = drawn_special(typing, typing->untyped.at[i]);
        int32_t group = special ? (int32_t)(special - spec->specials.at) : normal;
        matching.capacity[group]++;
        if (fits_group(typing, i, group)) {
            matching_put(&matching, i, group);
        }
    }
    for (int32_t i = 0; i < typing->untyped.count; i++) {
        if (matching.group_of[i] == NONE && !matching_augment(&matching, i)) {
            return false;
        }
    }
    for (int32_t i = 0; i < typing->untyped.count; i++) {
        int32_t group = matching.group_of[i];
        typing->rooms[typing->untyped.at[i]].type =
            group == normal ? ROOM_NORMAL : spec->specials.at[group].type;
    }
    return true;
}

static void settle_specials(Typing *typing, int32_t count)
{
    swap_misfit_specials(typing, count);
    typing->untyped.at = JOB_ARRAY(typing->job, int32_t, count);
    bool all_fit = true;
    for (int32_t room = 0; room < count; room++) {
        if (is_normal(typing->rooms[room].type) || drawn_special(typing, room)) {
            typing->untyped.at[typing->untyped.count++] = room;
            all_fit &= has_prefab(typing, room, typing->rooms[room].type);
        }
    }
    if (!all_fit && !match_specials(typing)) {
        /* A draw may put a special on any pinned node, so this seed may too. */
        typing->heeds_pins = false;
        match_specials(typing);
    }
}

static void refuse_room(const Typing *typing, int32_t id)
{
    Job *job = typing->job;
    const Room *room = &typing->rooms[id];
    PrefabPool pool = pool_for(typing, id, room->type);
    const char *pointer = job_format(job, "/graph/nodes/%d", typing->prepared->rooms.nodes[id]);
    if (pool.count == 0) {
        job_fail(job, ERROR_IMPOSSIBLE, pointer,
                 "The room \"%s\" has the type \"%s\", and no template with a weight above 0 is for that "
                 "type. Add one.",
                 room->name, room->type);
        return;
    }
    job_fail(job, ERROR_IMPOSSIBLE, pointer,
             "The room \"%s\" needs %d doors, and has door spots for %d at most; two doors cannot be side by "
             "side. Give it fewer edges, or %s.",
             room->name, doors_of(typing, id), ports_count(&pool.prefabs[0]->spaced),
             typing->prepared->spec->templates.count ? "a template with more door spots"
                                                     : "raise roomWidth or roomHeight");
}

PrefabPool *choose_prefabs(const PreparedGraph *prepared, Job *job, Dungeon *dungeon)
{
    Typing typing = {.prepared = prepared, .job = job, .rooms = dungeon->rooms.at, .heeds_pins = true};
    int32_t count = dungeon->rooms.count;
    if (prepared->spec->specials.count > 0 && prepared->spec->templates.count > 0) {
        settle_specials(&typing, count);
    }
    PrefabPool *pools = JOB_ARRAY(job, PrefabPool, count);
    job_spend(job, 8 * (int64_t)count);
    for (int32_t room = 0; room < count; room++) {
        pools[room] =
            pool_with_doors(pool_for(&typing, room, typing.rooms[room].type), doors_of(&typing, room));
        if (pools[room].count == 0) {
            refuse_room(&typing, room);
            return NULL;
        }
    }
    return pools;
}
