#include "items/spots.h"

#include "items/passable.h"

enum { STEPS_PER_DRAW = 16 };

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

/* Moves rows of a word each together, in place. That keeps the pool small. */
static void pack_rows(uint64_t *words, int32_t height, int32_t row_bits)
{
    int32_t rows_per_word = 64 >> bits_first((uint32_t)row_bits);
    for (int32_t first = 0, packed = 0; first < height; first += rows_per_word) {
        uint64_t word = 0;
        for (ptrdiff_t row = min32(first + rows_per_word, height) - 1; row >= first; row--) {
            word = word << row_bits | words[row];
        }
        words[packed++] = word;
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
            if (space->row_bits < 64) {
                pack_rows(spots->pool.words + count, space->free_floor.height, space->row_bits);
            }
            count += space->spot_words;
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
static Box footprint_at(const Space *space, const Pose *pose, int32_t word, uint64_t bits)
{
    int32_t position = word * 64 + bits_first(bits);
    return (Box){position % space->row_bits, position / space->row_bits, pose->width, pose->height};
}

/* Notes a spot that splits its room, and tries a few beside it while the room is in the processor's cache. */
static void note_splitting(Spots *spots, Spot spot, const Space *space, Pose pose, int32_t word)
{
    enum { MOST_AHEAD = 7 };
    uint64_t *splitting = &spots->splitting[spot.word];
    *splitting |= spot.bit;
    uint64_t others = spots->pool.words[spot.word] & ~*splitting;
    for (int32_t i = 0; i < MOST_AHEAD && others && space->obstacles; i++, others &= others - 1) {
        Box box = footprint_at(space, &pose, word, others);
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
    Box box = footprint_at(space, &pose, word, spot.bit);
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
    int32_t words = spots->spaces[spots->rooms.at[index]].spot_words;
    return try_pose(spots, spot, index, pose_of(item, (Side)(word / words)), word % words, placement);
}

/* Takes a box out of one pose's grid: out of the pool, or else out of `splitting`. */
static ALWAYS_INLINE void remove_box(Spots *spots, int32_t first_word, const Space *space, Box box,
                                     bool from_pool)
{
    box = box_intersection(box, (Box){0, 0, space->free_floor.width, space->free_floor.height});
    job_spend(spots->job, from_pool ? (int64_t)box.height * (1 + box.width / 64) : 0);
    for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
        uint64_t span = bitgrid_span(box, column);
        for (int32_t y = box.y; y < box.y + box.height; y++) {
            int32_t position = y * space->row_bits + column * 64;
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
    for (int32_t back = 0; back < pose_count(spots->item); back++) {
        Pose pose = pose_of(spots->item, (Side)back);
        int32_t first_word = spots->first_words[spots->last_room] + back * space->spot_words;
        for (const Claim *claim = space->last_claim; claim != spots->last_seen; claim = claim->previous) {
            Box near = spots_near(claim, &pose);
            remove_box(spots, first_word, space, near, true);
            if (remembers(spots)) {
                remove_box(spots, first_word, space, box_grown(near, 1), false);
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
        Spot spot = pool_take(&spots->pool, rng_below(rng, spots->pool.total),
                              remembers(spots) ? spots->splitting : NULL);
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
