/*
 * Looks for an arrangement of more copies than the draw had space for. Any part of a legal arrangement is
 * legal, so a search that takes spots in one fixed order and backtracks would find every one. It is cut
 * short, and run in several orders: shuffled, which keeps seeds apart, and then from each corner, which packs
 * tightly.
 */
#include "items/furnisher.h"
#include "items/passable.h"

enum { SWEEPS = 8 };

/* What the backtracking for one group of copies may cost. It decides levels, so it may never change. */
enum { GROUP_EFFORT = 900000 };

typedef struct {
    Box box;
    Side back;
} Candidate;

/* One copy of the arrangement that is being tried, and the way back to before it. */
typedef struct {
    int32_t position; /* in the order */
    const Claim *last_claim;
    ArenaMark memory;
} Level;

typedef struct {
    Job *job;
    Space *space;
    const ItemSpec *item;
    LIST(Candidate) candidates;
    int32_t *order;
    int32_t *most_from; /* by position in the order: no more copies fit on the spots from there on */
    Level *levels;
    int32_t target;
    int32_t best_count; /* at first, that of the copies that were drawn */
    Candidate *best;
} Search;

static void list_candidates(Search *search, uint64_t *scratch)
{
    BitGrid spots = bitgrid_copy(search->job, &search->space->free_floor);
    for (int32_t back = 0; back < pose_count(search->item); back++) {
        Pose pose = pose_of(search->item, (Side)back);
        space_find_spots(search->space, &pose, spots.words, scratch, search->job);
        for (int32_t i = 0; i < bitgrid_words(&spots); i++) {
            for (uint64_t bits = spots.words[i]; bits; bits &= bits - 1) {
                Box box = {i % spots.stride * 64 + bits_first(bits), i / spots.stride, pose.width,
                           pose.height};
                *LIST_PUSH(search->job, search->candidates) = (Candidate){box, pose.back};
            }
        }
    }
}

/* A footprint's corner that the sweep meets first. Bit 0 of a sweep mirrors x, and bit 1 mirrors y. */
static Point swept_corner(const Search *search, Box box, int32_t sweep)
{
    const BitGrid *frame = &search->space->free_floor;
    return (Point){sweep & 1 ? frame->width - box.x - box.width : box.x,
                   sweep & 2 ? frame->height - box.y - box.height : box.y};
}

/* A stable counting sort of the order, by one coordinate. */
static void sort_along(Search *search, int32_t sweep, bool by_x)
{
    const BitGrid *frame = &search->space->free_floor;
    int32_t count = search->candidates.count;
    int32_t side = max32(frame->width, frame->height);
    int32_t *next = JOB_ZEROED(search->job, int32_t, side + 1);
    int32_t *keys = JOB_ARRAY(search->job, int32_t, count);
    int32_t *before =
        memcpy(JOB_ARRAY(search->job, int32_t, count), search->order, sizeof *before * (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        Point corner = swept_corner(search, search->candidates.at[before[i]].box, sweep);
        keys[i] = by_x ? corner.x : corner.y;
        next[keys[i] + 1]++;
    }
    for (int32_t i = 0; i < side; i++) {
        next[i + 1] += next[i];
    }
    for (int32_t i = 0; i < count; i++) {
        search->order[next[keys[i]]++] = before[i];
    }
}

/* Cut into cells of the item's size and margin, the room has the corner of at most one copy in each. */
static void find_bounds(Search *search, int32_t sweep)
{
    const BitGrid *frame = &search->space->free_floor;
    Point cell = point_sum(least_size(search->item), (Point){search->item->margin, search->item->margin});
    Point start = {INT32_MAX, INT32_MAX};
    for (int32_t i = 0; i < search->candidates.count; i++) {
        Point corner = swept_corner(search, search->candidates.at[i].box, sweep);
        start = (Point){min32(start.x, corner.x), min32(start.y, corner.y)};
    }
    BitGrid seen = bitgrid_new(search->job, frame->width, frame->height);
    int32_t cells = 0;
    for (int32_t i = search->candidates.count - 1; i >= 0; i--) {
        Point corner =
            point_minus(swept_corner(search, search->candidates.at[search->order[i]].box, sweep), start);
        Point in_cell = {corner.x / cell.x, corner.y / cell.y};
        cells += !bitgrid_has(&seen, in_cell);
        bitgrid_add(&seen, in_cell);
        search->most_from[i] = cells;
    }
}

static bool is_unreserved(const Space *space, Box box)
{
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
            if (space->reserved.words[y * space->reserved.stride + column] & bitgrid_span(box, column)) {
                return false;
            }
        }
    }
    return true;
}

static void claim(const Search *search, Box box)
{
    space_claim(search->space, box, search->item->margin, !search->item->walkable, search->job);
    passable_note_claim(search->space, search->job);
}

/* Claims the first legal spot from the level's position on that could lead to a new best. */
static bool advance(Search *search, int32_t depth, int64_t *effort)
{
    Level *level = &search->levels[depth];
    for (; level->position < search->candidates.count
           && depth + search->most_from[level->position] > search->best_count;
         level->position++) {
        Box box = search->candidates.at[search->order[level->position]].box;
        job_spend(search->job, 1 + box.height / 4);
        --*effort;
        if (is_unreserved(search->space, box)
            && (search->item->walkable || judge_passage(search->space, box, search->job).is_kept)) {
            claim(search, box);
            return true;
        }
    }
    return false;
}

static void take_back(const Search *search, const Level *level)
{
    space_rewind(search->space, level->last_claim, search->job);
    job_release(search->job, level->memory);
}

/* Whether the search came to its end, so that no other order can do better. Leaves the space as it was. */
static bool backtrack(Search *search, int64_t effort)
{
    const BitGrid *frame = &search->space->free_floor;
    int64_t undo_effort =
        search->item->walkable ? bitgrid_words(frame) : (int64_t)frame->width * frame->height;
    Level *levels = search->levels;
    int32_t depth = 0;
    levels[0] = (Level){0, search->space->last_claim, job_mark(search->job)};
    for (;;) {
        while (depth < search->target && advance(search, depth, &effort)) {
            depth++;
            levels[depth] =
                (Level){levels[depth - 1].position + 1, search->space->last_claim, job_mark(search->job)};
        }
        if (depth > search->best_count) {
            search->best_count = depth;
            for (int32_t i = 0; i < depth; i++) {
                search->best[i] = search->candidates.at[search->order[levels[i].position]];
            }
        }
        bool is_over = depth == 0 || depth == search->target;
        effort -= undo_effort + 2 * depth;
        if (is_over || effort < 0) {
            take_back(search, &levels[0]);
            return is_over;
        }
        take_back(search, &levels[--depth]);
        levels[depth].position++;
    }
}

static void search_room(Search *search, int64_t effort, Rng *rng)
{
    Job *job = search->job;
    int32_t count = search->candidates.count;
    search->target = min32(search->target, count);
    search->order = JOB_ARRAY(job, int32_t, count);
    search->most_from = JOB_ARRAY(job, int32_t, count);
    search->levels = JOB_ARRAY(job, Level, search->target + 1);
    search->best = JOB_ARRAY(job, Candidate, search->target);
    for (int32_t i = 0; i < count; i++) {
        search->order[i] = i;
    }
    rng_shuffle(rng, search->order, count);
    int32_t first_sweep = rng_below(rng, SWEEPS);
    bool is_over = false;
    for (int32_t round = 0; round <= SWEEPS && !is_over; round++) {
        job_spend(job, 8 * (int64_t)count + bitgrid_words(&search->space->free_floor));
        ArenaMark mark = job_mark(job);
        int32_t sweep = (first_sweep + round) % SWEEPS;
        if (round > 0) {
            bool by_columns = sweep & 4;
            sort_along(search, sweep, !by_columns);
            sort_along(search, sweep, by_columns);
        }
        find_bounds(search, sweep);
        job_release(job, mark);
        /* A shuffled order that does not succeed soon will not succeed. */
        is_over = backtrack(search, effort / (round == 0 ? 8 * SWEEPS : SWEEPS));
    }
}

/* Replaces the room's copies, which are the last `had` placements, if more are found. Returns the gain. */
static int32_t improve_room(Furnisher *furnisher, Placement like, int32_t had, int32_t missing,
                            int64_t effort, Rng *rng)
{
    Furnishing *out = furnisher->out;
    Job *job = furnisher->job;
    Space *space = &furnisher->spaces[like.room];
    Search search = {.job = job,
                     .space = space,
                     .item = &out->items.at[like.item],
                     .target = had + missing,
                     .best_count = had};
    const Claim *with_copies = space->last_claim;
    const Claim *without = with_copies;
    for (int32_t i = 0; i < had; i++) {
        without = without->previous;
    }
    space_rewind(space, without, job);
    ArenaMark mark = job_mark(job);
    list_candidates(&search, furnisher->spots.scratch);
    search_room(&search, effort, rng);
    int32_t found = search.best_count > had ? search.best_count : 0;
    Placement *copies = out->placements.at + out->placements.count - had;
    for (int32_t i = 0; i < found; i++) {
        Pose pose = pose_of(search.item, search.best[i].back);
        copies[i] = like;
        space_describe(space, pose, search.best[i].box, &copies[i]);
    }
    job_release(job, mark);

    space_rewind(space, found ? without : with_copies, job);
    for (int32_t i = 0; i < found; i++) {
        Box box = copies[i].box;
        claim(&search,
              (Box){box.x - space->room->origin.x, box.y - space->room->origin.y, box.width, box.height});
    }
    out->placements.count += search.best_count - had;
    return search.best_count - had;
}

int32_t rearrange_copies(Furnisher *furnisher, int32_t item, IntList rooms, int32_t placed, Rng *rng)
{
    if (rooms.count == 0) {
        return placed;
    }
    Furnishing *out = furnisher->out;
    Job *job = furnisher->job;
    out->placements.count -= placed;
    Placement *drawn = memcpy(JOB_ARRAY(job, Placement, placed), out->placements.at + out->placements.count,
                              sizeof *drawn * (size_t)placed);
    /* The rooms are in rising order. Each gets a chain of its copies. */
    int32_t *first = job_nones(job, (size_t)(rooms.at[rooms.count - 1] - rooms.at[0]) + 1);
    int32_t *next = JOB_ARRAY(job, int32_t, placed);
    for (int32_t i = placed - 1; i >= 0; i--) {
        next[i] = first[drawn[i].room - rooms.at[0]];
        first[drawn[i].room - rooms.at[0]] = i;
    }
    int32_t least = out->items.at[item].min;
    for (int32_t i = 0; i < rooms.count; i++) {
        int32_t had = 0;
        for (int32_t copy = first[rooms.at[i] - rooms.at[0]]; copy != NONE; copy = next[copy], had++) {
            out->placements.at[out->placements.count++] = drawn[copy];
        }
        if (placed < least) {
            placed += improve_room(furnisher, (Placement){.item = item, .room = rooms.at[i]}, had,
                                   least - placed, GROUP_EFFORT / rooms.count, rng);
        }
    }
    return placed;
}
