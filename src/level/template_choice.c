#include "level/template_choice.h"

#include "graph/graph.h"
#include "graph/matching.h"

enum { BLIND_DRAWS = 8, ROUNDS_APART = 6, SPARE_EVICTIONS = 50 };

typedef struct {
    const TemplateChoice *choice;
    const Dungeon *dungeon;
    Rng *rng;
    Job *job;
    int32_t *pool_of; /* by room */
    bool keeps_apart;
    Graph links; /* only if it keeps rooms apart */
    Matching matching;
    int64_t *weights; /* scratch, by template */
} Chooser;

static int32_t pin_of(const Chooser *chooser, int32_t room)
{
    return chooser->choice->pinned ? chooser->choice->pinned[room] : NONE;
}

static bool may_have(const void *context, int32_t room, int32_t index)
{
    const Chooser *chooser = context;
    const TemplateChoice *choice = chooser->choice;
    int32_t pin = pin_of(chooser, room);
    if (!(pin == NONE ? choice->library->pools.at[chooser->pool_of[room]].has[index] : index == pin)
        || !template_allows_depth(&choice->library->templates.at[index],
                                  chooser->dungeon->rooms.at[room].depth)) {
        return false;
    }
    const Graph *links = &chooser->links;
    for (int32_t i = 0; chooser->keeps_apart && i < graph_degree(links, room); i++) {
        job_spend(chooser->job, 1);
        if (chooser->matching.group_of[links->arcs[links->first[room] + i].to] == index) {
            return false;
        }
    }
    return choice->fits(choice->context, room, index);
}

static bool take_if_free(Chooser *chooser, int32_t room, int32_t index)
{
    Matching *matching = &chooser->matching;
    job_spend(chooser->job, 8);
    bool is_free =
        index != NONE && matching->size[index] < matching->capacity[index] && may_have(chooser, room, index);
    if (is_free) {
        matching_put(matching, room, index);
    }
    return is_free;
}

/* By weight, among the templates that have copies left. */
static bool draw_free(Chooser *chooser, int32_t room)
{
    const RoomLibrary *library = chooser->choice->library;
    const TemplatePool *pool = &library->pools.at[chooser->pool_of[room]];
    if (pin_of(chooser, room) != NONE || pool->count == 0) {
        return take_if_free(chooser, room, pin_of(chooser, room));
    }
    for (int32_t i = 0; i < BLIND_DRAWS; i++) {
        if (take_if_free(chooser, room, template_pool_draw(pool, chooser->rng))) {
            return true;
        }
    }
    const Matching *matching = &chooser->matching;
    bool found = false;
    job_spend(chooser->job, 4 * (int64_t)pool->count);
    for (int32_t i = 0; i < pool->count; i++) {
        int32_t index = pool->at[i];
        bool is_free = matching->size[index] < matching->capacity[index] && may_have(chooser, room, index);
        chooser->weights[i] = is_free ? 1 + library->templates.at[index].spec->weight : 0;
        found |= is_free;
    }
    return found
           && take_if_free(chooser, room,
                           pool->at[rng_weighted(chooser->rng, chooser->weights, pool->count)]);
}

static bool place(Chooser *chooser, int32_t room)
{
    return chooser->matching.group_of[room] != NONE || draw_free(chooser, room)
           || matching_augment(&chooser->matching, room);
}

static void keep_wishes(Chooser *chooser)
{
    for (int32_t room = 0; room < chooser->dungeon->rooms.count; room++) {
        int32_t pin = pin_of(chooser, room);
        if (chooser->matching.group_of[room] == NONE) {
            take_if_free(chooser, room, pin == NONE ? chooser->choice->template_of[room] : pin);
        }
    }
}

static int32_t count_owed(const Chooser *chooser)
{
    const RoomLibrary *library = chooser->choice->library;
    int32_t owed = 0;
    for (int32_t i = 0; i < library->templates.count; i++) {
        owed += max32(library->templates.at[i].min - chooser->matching.size[i], 0);
    }
    return owed;
}

/* No later step makes a template's rooms fewer, so its min is met first, by rooms taken in this order. */
static bool meet_minimums(Chooser *chooser, const int32_t *order)
{
    const RoomLibrary *library = chooser->choice->library;
    for (int32_t i = 0; i < library->templates.count; i++) {
        chooser->matching.capacity[i] = library->templates.at[i].min;
    }
    int32_t owed = count_owed(chooser);
    if (owed > 0) {
        keep_wishes(chooser);
        owed = count_owed(chooser);
    }
    for (int32_t i = 0; owed > 0 && i < chooser->dungeon->rooms.count; i++) {
        owed -= chooser->matching.group_of[order[i]] == NONE && place(chooser, order[i]);
    }
    for (int32_t i = 0; i < library->templates.count; i++) {
        chooser->matching.capacity[i] = library->templates.at[i].max;
    }
    return owed == 0;
}

static bool can_stay_plain(const Chooser *chooser, int32_t room)
{
    return chooser->pool_of[room] == 0 && strcmp(chooser->dungeon->rooms.at[room].type, ROOM_SECRET) == 0;
}

/* A room whose neighbours have all that it could have takes its pick, and they choose again. */
static bool place_by_eviction(Chooser *chooser, int32_t first, IntList *waiting, int32_t *evictions)
{
    const Graph *links = &chooser->links;
    waiting->count = 0;
    for (int32_t room = first; room != NONE; room = waiting->count ? waiting->at[--waiting->count] : NONE) {
        if (place(chooser, room)) {
            continue;
        }
        if (!chooser->keeps_apart || --*evictions < 0) {
            return false;
        }
        for (int32_t i = links->first[room]; i < links->first[room + 1]; i++) {
            if (chooser->matching.group_of[links->arcs[i].to] != NONE) {
                matching_put(&chooser->matching, links->arcs[i].to, NONE);
                waiting->at[waiting->count++] = links->arcs[i].to;
            }
        }
        if (!place(chooser, room)) {
            return false;
        }
    }
    return true;
}

static bool place_all(Chooser *chooser, const int32_t *order)
{
    int32_t count = chooser->dungeon->rooms.count;
    IntList waiting = {JOB_ARRAY(chooser->job, int32_t, count), 0};
    int32_t evictions = SPARE_EVICTIONS + count;
    for (int32_t i = 0; i < count; i++) {
        if (!can_stay_plain(chooser, order[i])
            && !place_by_eviction(chooser, order[i], &waiting, &evictions)) {
            return false;
        }
    }
    for (int32_t room = 0; room < count; room++) {
        if (chooser->matching.group_of[room] == NONE) {
            draw_free(chooser, room);
        }
    }
    return count_owed(chooser) == 0;
}

static Graph link_graph(const Dungeon *dungeon, Job *job)
{
    Edge *edges = JOB_ARRAY(job, Edge, dungeon->links.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        edges[i] = (Edge){dungeon->links.at[i].from, dungeon->links.at[i].to};
    }
    return graph_build(job, dungeon->rooms.count, edges, dungeon->links.count);
}

bool choose_templates(const TemplateChoice *choice, const Dungeon *dungeon, Rng *rng, Job *job)
{
    const RoomLibrary *library = choice->library;
    int32_t count = dungeon->rooms.count;
    Chooser chooser = {.choice = choice,
                       .dungeon = dungeon,
                       .rng = rng,
                       .job = job,
                       .pool_of = JOB_ARRAY(job, int32_t, count),
                       .keeps_apart = library->spec->repeats == REPEATS_APART,
                       .weights = JOB_ARRAY(job, int64_t, library->templates.count)};
    int32_t *shuffled = JOB_ARRAY(job, int32_t, count);
    for (int32_t room = 0; room < count; room++) {
        chooser.pool_of[room] = room_library_pool(library, dungeon->rooms.at[room].type, job);
        shuffled[room] = room;
    }
    /* In the order of a search, each room has a neighbour that has chosen, and two templates are enough for a
     * tree. */
    const int32_t *order = shuffled;
    if (chooser.keeps_apart) {
        chooser.links = link_graph(dungeon, job);
        order = graph_search(job, &chooser.links, dungeon->entrance.room).order.at;
    }
    for (int32_t round = 0; round < (chooser.keeps_apart ? ROUNDS_APART : 1); round++) {
        rng_shuffle(rng, shuffled, count);
        chooser.matching = matching_new(job, count, library->templates.count, may_have, &chooser);
        if (!meet_minimums(&chooser, round % 2 ? order : shuffled)) {
            continue;
        }
        if (round == 0) {
            keep_wishes(&chooser);
        }
        if (place_all(&chooser, order)) {
            memcpy(choice->template_of, chooser.matching.group_of,
                   sizeof *choice->template_of * (size_t)count);
            return true;
        }
    }
    return false;
}
