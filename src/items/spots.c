#include "items/spots.h"

#include "items/passable.h"

enum { STEPS_PER_DRAW = 16 };

Spots spots_new(Space *spaces, int32_t room_count, int32_t words, bool with_rotation, Job *job)
{
    size_t all_words = (size_t)words * (with_rotation ? SIDE_COUNT : 1);
    return (Spots){.job = job,
                   .spaces = spaces,
                   .first_words = JOB_ARRAY(job, int32_t, room_count),
                   .words = JOB_ARRAY(job, uint64_t, all_words),
                   .scratch = JOB_ARRAY(job, uint64_t, words),
                   .counts = {.sums = JOB_ARRAY(job, int64_t, all_words)}};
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
            BitGrid grid = space->free_floor;
            grid.words = spots->words + count;
            Pose pose = pose_of(item, (Side)back);
            space_find_spots(space, &pose, &grid, spots->scratch, spots->job);
            count += bitgrid_words(&grid);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        spots->counts.sums[i] = bits_count(spots->words[i]);
    }
    spots->counts = tally_from(spots->counts.sums, count);
}

static int32_t room_of_word(const Spots *spots, int32_t word)
{
    int32_t low = 0;
    for (int32_t high = spots->rooms.count; high - low > 1;) {
        int32_t middle = (low + high) / 2;
        *(spots->first_words[middle] <= word ? &low : &high) = middle;
    }
    return low;
}

static void remove_bits(Spots *spots, int32_t word, uint64_t bits)
{
    bits &= spots->words[word];
    if (bits) {
        spots->words[word] ^= bits;
        tally_add(&spots->counts, word, -bits_count(bits));
    }
}

static void remove_box(Spots *spots, int32_t first_word, const BitGrid *frame, Box box)
{
    box = box_intersection(box, (Box){0, 0, frame->width, frame->height});
    job_spend(spots->job, (int64_t)box.height * (1 + box.width / 64));
    for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
        uint64_t span = bitgrid_span(box, column);
        for (int32_t y = box.y; y < box.y + box.height; y++) {
            remove_bits(spots, first_word + y * frame->stride + column, span);
        }
    }
}

/* Spots are numbered room by room and pose by pose, in reading order. */
static Spot draw(const Spots *spots, Rng *rng)
{
    int64_t rank = rng_below_wide(rng, spots->counts.total);
    int32_t word = tally_find(&spots->counts, &rank);
    uint64_t bits = spots->words[word];
    for (; rank > 0; rank--) {
        bits &= bits - 1;
    }
    return (Spot){word, bits & (0 - bits)};
}

/* Claims the spot if it is legal. */
static bool try_spot(Spots *spots, Spot spot, Placement *placement)
{
    const ItemSpec *item = spots->item;
    int32_t index = room_of_word(spots, spot.word);
    Space *space = &spots->spaces[spots->rooms.at[index]];
    int32_t word = spot.word - spots->first_words[index];
    int32_t stride = space->free_floor.stride;
    int32_t back = item->rotate ? word / bitgrid_words(&space->free_floor) : 0;
    word -= back * bitgrid_words(&space->free_floor);
    Pose pose = pose_of(item, (Side)back);
    Box box = {word % stride * 64 + bits_first(spot.bit), word / stride, pose.width, pose.height};
    if (!item->walkable && !keeps_passable(space, box, spots->job)) {
        return false;
    }
    spots->last_seen = space->last_claim;
    space_claim(space, box, item->margin, !item->walkable, spots->job);
    passable_note_claim(space, spots->job);
    spots->last_room = index;
    placement->room = spots->rooms.at[index];
    space_describe(space, &pose, box, placement);
    return true;
}

/* Waits until another copy needs it, since most copies are the last of their room. */
static void catch_up(Spots *spots)
{
    /* A spot that split the room may not, once the floor behind it has filled up. */
    for (int32_t i = 0; i < spots->rejected_count; i++) {
        spots->words[spots->rejected.at[i].word] |= spots->rejected.at[i].bit;
        tally_add(&spots->counts, spots->rejected.at[i].word, 1);
    }
    const Space *space = &spots->spaces[spots->rooms.at[spots->last_room]];
    const BitGrid *frame = &space->free_floor;
    for (int32_t back = 0; back < pose_count(spots->item); back++) {
        Pose pose = pose_of(spots->item, (Side)back);
        int32_t first_word = spots->first_words[spots->last_room] + back * bitgrid_words(frame);
        for (const Claim *claim = space->last_claim; claim != spots->last_seen; claim = claim->previous) {
            remove_box(spots, first_word, frame, spots_near(claim, &pose));
        }
    }
}

bool spots_take(Spots *spots, Rng *rng, Placement *placement)
{
    if (spots->last_room != NONE) {
        catch_up(spots);
    }
    for (spots->rejected_count = 0; spots->counts.total > 0;) {
        job_spend(spots->job, STEPS_PER_DRAW);
        Spot spot = draw(spots, rng);
        if (try_spot(spots, spot, placement)) {
            return true;
        }
        if (spots->rejected_count == spots->rejected.count) {
            *LIST_PUSH(spots->job, spots->rejected) = spot;
        }
        spots->rejected.at[spots->rejected_count++] = spot;
        remove_bits(spots, spot.word, spot.bit);
    }
    return false;
}
