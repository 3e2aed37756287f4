#include "layout/graph/mission/specials.h"

#include "graph/matching.h"
#include "layout/graph/mission/templates.h"

/* The rooms of type normal are matched to groups: each special, and then the rooms that stay normal. */
typedef struct {
    const PrefabStock *stock;
    const DungeonSpec *spec;
    const Casting *casting;
    const Dungeon *dungeon;
    Job *job;
    int32_t *links; /* how many each room has */
    IntList open;   /* in random order */
} Typing;

static bool suits(const void *context, int32_t member, int32_t group)
{
    const Typing *typing = context;
    int32_t room = typing->open.at[member];
    int32_t pin = typing->casting->pinned[room];
    const SpecialSpec *special =
        group < typing->spec->specials.count ? &typing->spec->specials.at[group] : NULL;
    if (special
        && ((special->dead_end && typing->links[room] != 1)
            || (pin != NONE
                && !room_library_allows(&typing->stock->library, pin, special->type, typing->job)))) {
        return false;
    }
    return has_template_as(typing->stock, typing->casting, room, typing->dungeon->rooms.at[room].depth,
                           special ? special->type : ROOM_NORMAL, typing->job);
}

/* How many rooms of each special type the designer has left to the generator. */
static bool count_missing(const Typing *typing, int32_t *missing)
{
    Job *job = typing->job;
    for (int32_t i = 0; i < typing->spec->specials.count; i++) {
        const SpecialSpec *special = &typing->spec->specials.at[i];
        missing[i] = special->count;
        job_spend(job, typing->dungeon->rooms.count);
        for (int32_t id = 0; id < typing->dungeon->rooms.count; id++) {
            const Room *room = &typing->dungeon->rooms.at[id];
            if (strcmp(room->type, special->type) != 0) {
                continue;
            }
            if (--missing[i] < 0) {
                return job_fail(
                    job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/count", i),
                    "The graph has more than %d rooms of type \"%s\". Raise count, or leave this entry out.",
                    special->count, special->type);
            }
            if (special->dead_end && typing->links[id] != 1) {
                return job_fail(
                    job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/deadEnd", i),
                    "The graph's \"%s\" room \"%s\" is no dead end. Change its type, or leave out deadEnd.",
                    room->type, room->name);
            }
        }
    }
    return true;
}

static bool refuse_special(const Typing *typing, const Matching *matching, int32_t group)
{
    const SpecialSpec *special = &typing->spec->specials.at[group];
    return job_fail(
        typing->job, ERROR_IMPOSSIBLE, job_format(typing->job, "/specials/%d/count", group),
        "\"%s\" is short of %s: it needs %d, and finds %d of type normal%s. Ask for fewer, or add some to "
        "the graph.",
        special->type, special->dead_end ? "dead ends" : "rooms", matching->capacity[group],
        matching->size[group], typing->spec->templates.count ? " that can have one of its templates" : "");
}

/* An even draw, as far as that goes. */
static void fill_greedily(const Typing *typing, Matching *matching, bool dead_ends)
{
    for (int32_t group = 0; group < typing->spec->specials.count; group++) {
        for (int32_t i = 0; typing->spec->specials.at[group].dead_end == dead_ends && i < typing->open.count
                            && matching->size[group] < matching->capacity[group];
             i++) {
            job_spend(typing->job, 1);
            if (matching->group_of[i] == NONE && suits(typing, i, group)) {
                matching_put(matching, i, group);
            }
        }
    }
}

bool cast_specials(const PrefabStock *stock, const Casting *casting, Rng *rng, Job *job, Dungeon *dungeon)
{
    const DungeonSpec *spec = stock->library.spec;
    int32_t normal = spec->specials.count;
    if (normal == 0) {
        return true;
    }
    Typing typing = {stock,
                     spec,
                     casting,
                     dungeon,
                     job,
                     JOB_ZEROED(job, int32_t, dungeon->rooms.count),
                     {JOB_ARRAY(job, int32_t, dungeon->rooms.count), 0}};
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        typing.links[dungeon->links.at[i].from]++;
        typing.links[dungeon->links.at[i].to]++;
    }
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        typing.open.at[typing.open.count] = room;
        typing.open.count += strcmp(dungeon->rooms.at[room].type, ROOM_NORMAL) == 0;
    }
    rng_shuffle(rng, typing.open.at, typing.open.count);
    Matching matching = matching_new(job, typing.open.count, normal + 1, suits, &typing);
    if (!count_missing(&typing, matching.capacity)) {
        return false;
    }
    fill_greedily(&typing, &matching, true);
    fill_greedily(&typing, &matching, false);
    int32_t staying = typing.open.count;
    for (int32_t group = 0; group < normal; group++) {
        staying -= matching.capacity[group];
    }
    matching.capacity[normal] = max32(staying, 0);
    for (int32_t i = 0; i < typing.open.count; i++) {
        if (matching.group_of[i] == NONE) {
            matching_augment(&matching, i);
        }
    }
    for (int32_t group = 0; group < normal; group++) {
        if (matching.size[group] < matching.capacity[group]) {
            return refuse_special(&typing, &matching, group);
        }
    }
    /* A room that is left over stays normal, and is refused for its lack of a template. */
    for (int32_t i = 0; i < typing.open.count; i++) {
        if (matching.group_of[i] != NONE && matching.group_of[i] != normal) {
            dungeon->rooms.at[typing.open.at[i]].type = spec->specials.at[matching.group_of[i]].type;
        }
    }
    return true;
}
