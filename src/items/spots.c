#include "items/spots.h"

#include "items/passable.h"

enum { STEPS_PER_DRAW = 16 };

/* The bits from one row of a room's spots to the next. Narrow rows share a word, which keeps the pool small.
 */
static int32_t row_bits(const BitGrid *frame)
{
    return frame->width > 32 ? 64 * frame->stride : 1 << bits_width((uint32_t)frame->width - 1);
}

static int32_t words_per_pose(const BitGrid *frame)
{
    return (row_bits(frame) * frame->height + 63) >> 6;
}

Spots spots_new(Space *spaces, int32_t room_count, int32_t words, int32_t room_words, bool with_rotation,
                Job *job)
{
    size_t all_words = (size_t)words * (with_rotation ? SIDE_COUNT : 1);
    return (Spots){.job = job,
                   .spaces = spaces,
                   .first_words = JOB_ARRAY(job, int32_t, room_count),
                   .pool = pool_new(job, all_words),
                   .scratch = JOB_ARRAY(job, uint64_t, room_words),
                   .splitting = room_count > 1 ? JOB_ARRAY(job, uint64_t, all_words) : NULL};
}

/* Only among several rooms are the same spots drawn and rejected for one copy after another. */
static bool remembers(const Spots *spots)
{
    return spots->rooms.count > 1;
}

/* Moves rows of a word each together, in place. The first and the last are empty. */
static void pack_rows(uint64_t *words, const BitGrid *frame)
{
    uint32_t bits = (uint32_t)row_bits(frame);
    uint64_t *packed = words;
    uint64_t word = 0;
    uint32_t shift = bits;
    for (const uint64_t *row = words + 1, *end = words + frame->height; row < end; row++) {
        word |= *row << shift;
        shift += bits;
        if (shift == 64) {
            *packed++ = word;
            word = shift = 0;
        }
    }
    if (shift > 0) {
        *packed = word;
    }
}

void spots_find(Spots *spots, const ItemSpec *item, IntList rooms)
{
    spots->item = item;
    spots->rooms = rooms;
    spots->last_room = NONE;
    int32_t count = 0;
    for (int32_t i = 0; i < rooms.count; i++) {
        Space *space = &spots->spaces[rooms.at[i]];
        spots->first_words[i] = count;
        for (int32_t back = 0; back < pose_count(item); back++) {
            Pose pose = pose_of(item, (Side)back);
            space_find_spots(space, &pose, spots->pool.words + count, spots->scratch, spots->job);
            if (row_bits(&space->free_floor) < 64) {
                pack_rows(spots->pool.words + count, &space->free_floor);
            }
            count += words_per_pose(&space->free_floor);
        }
    }
    pool_count(&spots->pool, count);
    if (remembers(spots)) {
        memset(spots->splitting, 0, sizeof(uint64_t) * (size_t)count);
    }
}

static int32_t room_of_word(const Spots *spots, int32_t word)
{
    int32_t low = 0;
    for (int32_t count = spots->rooms.count; count > 1; count -= count / 2) {
        low += spots->first_words[low + count / 2] <= word ? count / 2 : 0;
    }
    return low;
}

/* `word` counts from the first of its pose. */
static Box footprint_at(const BitGrid *frame, const Pose *pose, int32_t word, uint64_t bits)
{
    int32_t position = word * 64 + bits_first(bits);
    return (Box){position % row_bits(frame), position / row_bits(frame), pose->width, pose->height};
}

/* Notes a spot that splits its room, and tries a few beside it while the room is in the processor's cache. */
static void note_splitting(Spots *spots, Spot spot, const Space *space, Pose pose, int32_t word)
{
    enum { MOST_AHEAD = 7 };
    uint64_t *splitting = &spots->splitting[spot.word];
    *splitting |= spot.bit;
    uint64_t others = spots->pool.words[spot.word] & ~*splitting;
    for (int32_t i = 0; i < MOST_AHEAD && others && space->obstacles; i++, others &= others - 1) {
        Box box = footprint_at(&space->free_floor, &pose, word, others);
        if (is_lost_at_walls(obstacles_judge(space->obstacles, box))) {
            *splitting |= others & (0 - others);
        }
    }
}

/* Claims the spot if it is legal. `word` counts from the first of the pose in that room. */
static ALWAYS_INLINE bool try_pose(Spots *spots, Spot spot, int32_t index, Pose pose, int32_t word,
                                   Placement *placement)
{
    const ItemSpec *item = pose.item;
    Space *space = &spots->spaces[spots->rooms.at[index]];
    Box box = footprint_at(&space->free_floor, &pose, word, spot.bit);
    if (!item->walkable) {
        Passage passage = judge_passage(space, box, spots->job);
        if (!passage.is_kept) {
            if (remembers(spots) && is_lost_at_walls(passage)) {
                note_splitting(spots, spot, space, pose, word);
            }
            return false;
        }
    }
    spots->last_room = index;
    spots->last_seen = space->last_claim;
    placement->room = spots->rooms.at[index];
    space_describe(space, pose, box, placement);
    space_claim(space, box, item->margin, !item->walkable, spots->job);
    passable_note_claim(space, spots->job);
    return true;
}

/* Spots are numbered room by room and pose by pose, in reading order. */
static bool try_spot(Spots *spots, Spot spot, Placement *placement)
{
    const ItemSpec *item = spots->item;
    if (remembers(spots) && spots->splitting[spot.word] & spot.bit) {
        job_spend(spots->job, steps_to_judge(item->width, item->height));
        return false;
    }
    int32_t index = room_of_word(spots, spot.word);
    int32_t word = spot.word - spots->first_words[index];
    /* With a constant size, the compiler folds the loops away. */
    if (is_simple(item)) {
        return try_pose(spots, spot, index, (Pose){item, NORTH, 1, 1}, word, placement);
    }
    int32_t words = words_per_pose(&spots->spaces[spots->rooms.at[index]].free_floor);
    return try_pose(spots, spot, index, pose_of(item, (Side)(word / words)), word % words, placement);
}

/* Takes a box out of one pose's grid: out of the pool, or else out of `splitting`. */
static ALWAYS_INLINE void remove_box(Spots *spots, int32_t first_word, const BitGrid *frame, Box box,
                                     bool from_pool)
{
    box = box_intersection(box, (Box){0, 0, frame->width, frame->height});
    job_spend(spots->job, from_pool ? (int64_t)box.height * (1 + box.width / 64) : 0);
    for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
        uint64_t span = bitgrid_span(box, column);
        for (int32_t y = box.y; y < box.y + box.height; y++) {
            int32_t position = y * row_bits(frame) + column * 64;
            if (from_pool) {
                pool_remove(&spots->pool, first_word + (position >> 6), span << (position & 63));
            } else {
                spots->splitting[first_word + (position >> 6)] &= ~(span << (position & 63));
            }
        }
    }
}

static void remove_near_claims(Spots *spots, const Space *space)
{
    const BitGrid *frame = &space->free_floor;
    for (int32_t back = 0; back < pose_count(spots->item); back++) {
        Pose pose = pose_of(spots->item, (Side)back);
        int32_t first_word = spots->first_words[spots->last_room] + back * words_per_pose(frame);
        for (const Claim *claim = space->last_claim; claim != spots->last_seen; claim = claim->previous) {
            Box near = spots_near(claim, &pose);
            remove_box(spots, first_word, frame, near, true);
            if (remembers(spots)) {
                remove_box(spots, first_word, frame, box_grown(near, 1), false);
            }
        }
    }
}

/* Waits until another copy needs it, since most copies are the last of their room. */
static void catch_up(Spots *spots)
{
    /* A spot that split the room may not, once the floor behind it has filled up. */
    for (int32_t i = 0; i < spots->rejected_count; i++) {
        pool_put_back(&spots->pool, spots->rejected.at[i]);
    }
    const Space *space = &spots->spaces[spots->rooms.at[spots->last_room]];
    const Claim *last = space->last_claim;
    /* A simple copy with no margin rules out only its own spot, which has left the pool. */
    if (is_simple(spots->item) && last->margin == 0 && last->previous == spots->last_seen
        && !remembers(spots)) {
        job_spend(spots->job, 1);
    } else {
        remove_near_claims(spots, space);
    }
}

bool spots_take(Spots *spots, Rng *rng, Placement *placement)
{
    if (spots->last_room != NONE) {
        catch_up(spots);
    }
    for (spots->rejected_count = 0; spots->pool.total > 0;) {
        job_spend(spots->job, STEPS_PER_DRAW);
        Spot spot = pool_take(&spots->pool, rng_below(rng, spots->pool.total));
        if (try_spot(spots, spot, placement)) {
            return true;
        }
        if (spots->rejected_count == spots->rejected.count) {
            *LIST_PUSH(spots->job, spots->rejected) = spot;
        }
        spots->rejected.at[spots->rejected_count++] = spot;
    }
    return false;
}
