/*
 * Where two faces of a block meet at two rooms, all that lies between them can be mirrored. Such flips lead
 * to every embedding of the block. They are tried at random, and kept unless they bury rooms deeper.
 */
#include "layout/graph/spread/unnest.h"

/* A flip visits each dart of its block, so a large block gets fewer. */
enum { FLIPS_PER_FORK = 20, MOST_VISITS = 2000000 };

/* The first flips may make things worse by one part in this many, and the last by nothing. */
enum { FIRST_LEEWAY = 16 };

typedef struct {
    const GraphConstraints *constraints;
    const int32_t *loads;
    Embedding *embedding;
    int32_t block;
    IntList darts, forks; /* of the block; a fork leaves a room that has three or more */
    int32_t *depths;      /* for each face, the links between it and the outside */
    bool *seen;           /* for each room */
    int32_t *queue, *saved;
} Unnesting;

static int32_t origin(const Unnesting *unnesting, int32_t dart)
{
    return dart_origin(unnesting->constraints->graph, dart);
}

/* Twigs double, roughly, the rooms of the skeleton that hang on a room. */
static int32_t weight(const Unnesting *unnesting, int32_t room)
{
    return unnesting->loads[room] + 2 * unnesting->constraints->blocks.hanging[room];
}

static void forget_rooms(Unnesting *unnesting)
{
    for (int32_t i = 0; i < unnesting->darts.count; i++) {
        unnesting->seen[origin(unnesting, unnesting->darts.at[i])] = false;
    }
}

/* Traces the faces, and makes the most laden one that the rest of the graph can reach the outer one. */
static void choose_outer_face(Unnesting *unnesting)
{
    Embedding *embedding = unnesting->embedding;
    const Blocks *blocks = &unnesting->constraints->blocks;
    for (int32_t i = 0; i < unnesting->darts.count; i++) {
        embedding->face[unnesting->darts.at[i]] = NONE;
    }
    int32_t most = 0;
    for (int32_t i = 0; i < unnesting->darts.count; i++) {
        int32_t face = unnesting->darts.at[i];
        int32_t load = 0;
        bool reachable = unnesting->block == blocks->core;
        embedding->face_size[face] = 0;
        unnesting->depths[face] = NONE;
        for (int32_t dart = face; embedding->face[dart] == NONE; dart = dart_after(embedding, dart)) {
            embedding->face[dart] = face;
            embedding->face_size[face]++;
            load += weight(unnesting, origin(unnesting, dart));
            reachable |= origin(unnesting, dart) == blocks->top[unnesting->block];
        }
        if (reachable && load > most) {
            most = load;
            embedding->outer[unnesting->block] = face;
        }
    }
}

/* The sum over all rooms of the links that part them from the outside. */
static int64_t burial(Unnesting *unnesting)
{
    choose_outer_face(unnesting);
    forget_rooms(unnesting);
    const Embedding *embedding = unnesting->embedding;
    int32_t *queue = unnesting->queue;
    queue[0] = embedding->outer[unnesting->block];
    unnesting->depths[queue[0]] = 0;
    int64_t sum = 0;
    for (int32_t i = 0, count = 1; i < count; i++) {
        int32_t depth = unnesting->depths[queue[i]];
        for (int32_t n = 0, dart = queue[i]; n < embedding->face_size[queue[i]];
             n++, dart = dart_after(embedding, dart)) {
            int32_t room = origin(unnesting, dart);
            int32_t beyond = embedding->face[dart ^ 1];
            sum += unnesting->seen[room] ? 0 : (int64_t)depth * weight(unnesting, room);
            unnesting->seen[room] = true;
            if (unnesting->depths[beyond] == NONE) {
                unnesting->depths[beyond] = depth + 1;
                queue[count++] = beyond;
            }
        }
    }
    return sum;
}

/* The dart by which a face leaves the room that this dart leaves, or NONE. */
static int32_t dart_of_face(const Embedding *embedding, int32_t ring, int32_t face)
{
    int32_t dart = ring;
    while (embedding->face[dart] != face && embedding->clockwise[dart] != ring) {
        dart = embedding->clockwise[dart];
    }
    return embedding->face[dart] == face ? dart : NONE;
}

/* Reverses the darts from `first` up to `end`, or the whole ring if those are the same. Queues where they
 * lead. */
static void reverse_darts(Unnesting *unnesting, int32_t first, int32_t end, int32_t *queued)
{
    int32_t *clockwise = unnesting->embedding->clockwise;
    int32_t before = end;
    while (clockwise[before] != first) {
        before = clockwise[before];
    }
    int32_t last = first == end ? before : end;
    int32_t dart = first;
    do {
        int32_t next = clockwise[dart];
        if (!unnesting->seen[origin(unnesting, dart ^ 1)]) {
            unnesting->seen[origin(unnesting, dart ^ 1)] = true;
            unnesting->queue[(*queued)++] = dart ^ 1;
        }
        clockwise[dart] = last;
        last = dart;
        dart = next;
    } while (dart != end);
    if (first != end) {
        clockwise[before] = last;
    }
}

/* Draws two faces at a fork, and another fork that they share. False if they share none. */
static bool flip_at_random(Unnesting *unnesting)
{
    const Embedding *embedding = unnesting->embedding;
    Rng *rng = unnesting->constraints->rng;
    int32_t first = unnesting->forks.at[rng_below(rng, unnesting->forks.count)];
    int32_t end = embedding->clockwise[first];
    while (rng_below(rng, 2) && embedding->clockwise[end] != first) {
        end = embedding->clockwise[end];
    }
    int32_t far_first = NONE;
    int32_t far_end = NONE;
    int32_t found = 0;
    for (int32_t dart = dart_after(embedding, first); dart != first; dart = dart_after(embedding, dart)) {
        bool is_fork = embedding->clockwise[embedding->clockwise[dart]] != dart;
        int32_t other = is_fork ? dart_of_face(embedding, dart, embedding->face[end]) : NONE;
        /* One link alone between the faces is its own mirror image. */
        bool is_plain = embedding->clockwise[first] == end && found == 0;
        if (other != NONE && rng_below(rng, ++found) == 0 && !is_plain) {
            far_first = other;
            far_end = dart;
        }
    }
    if (far_first == NONE) {
        return false;
    }
    int32_t queued = 0;
    forget_rooms(unnesting);
    unnesting->seen[origin(unnesting, first)] = unnesting->seen[origin(unnesting, far_first)] = true;
    reverse_darts(unnesting, first, end, &queued);
    reverse_darts(unnesting, far_first, far_end, &queued);
    for (int32_t i = 0; i < queued; i++) {
        reverse_darts(unnesting, unnesting->queue[i], unnesting->queue[i], &queued);
    }
    return true;
}

static void unnest_block(Unnesting *unnesting)
{
    int32_t *clockwise = unnesting->embedding->clockwise;
    const IntList darts = unnesting->darts;
    int32_t flips = min32(FLIPS_PER_FORK * unnesting->forks.count, MOST_VISITS / darts.count);
    int64_t least = burial(unnesting);
    for (int32_t flip = 0; flip < flips && least > 0; flip++) {
        job_spend(unnesting->constraints->job, 4 * (int64_t)darts.count);
        for (int32_t i = 0; i < darts.count; i++) {
            unnesting->saved[i] = clockwise[darts.at[i]];
        }
        int64_t sum = flip_at_random(unnesting) ? burial(unnesting) : least;
        if (sum > least + least * (flips - flip) / flips / FIRST_LEEWAY) {
            for (int32_t i = 0; i < darts.count; i++) {
                clockwise[darts.at[i]] = unnesting->saved[i];
            }
            sum = burial(unnesting);
        }
        least = sum;
    }
}

void unnest_blocks(const GraphConstraints *constraints, const int32_t *loads, Embedding *embedding)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    int32_t darts = 2 * graph->edge_count;
    job_spend(job, 4 * (int64_t)darts);
    ArenaMark mark = job_mark(job);
    Unnesting unnesting = {.constraints = constraints,
                           .loads = loads,
                           .embedding = embedding,
                           .darts.at = JOB_ARRAY(job, int32_t, darts),
                           .forks.at = JOB_ARRAY(job, int32_t, darts),
                           .depths = JOB_ARRAY(job, int32_t, darts),
                           .seen = JOB_ARRAY(job, bool, graph->node_count),
                           .queue = JOB_ARRAY(job, int32_t, darts),
                           .saved = JOB_ARRAY(job, int32_t, darts)};
    int32_t *first_dart = job_nones(job, (size_t)graph->edge_count);
    int32_t *next_dart = JOB_ARRAY(job, int32_t, darts);
    for (int32_t dart = 0; dart < darts; dart++) {
        int32_t *first = &first_dart[constraints->blocks.of_edge[dart / 2]];
        next_dart[dart] = *first;
        *first = dart;
    }
    for (unnesting.block = 0; unnesting.block < graph->edge_count; unnesting.block++) {
        unnesting.darts.count = unnesting.forks.count = 0;
        for (int32_t dart = first_dart[unnesting.block]; dart != NONE; dart = next_dart[dart]) {
            unnesting.darts.at[unnesting.darts.count++] = dart;
            if (embedding->clockwise[embedding->clockwise[dart]] != dart) {
                unnesting.forks.at[unnesting.forks.count++] = dart;
            }
        }
        if (unnesting.forks.count > 0) {
            unnest_block(&unnesting);
        }
    }
    job_release(job, mark);
}
