#include "items/spots.h"

#include "items/passable.h"

enum { STEPS_PER_DRAW = 16 };

Spots spots_new(Space *spaces, int32_t room_count, int32_t words, int32_t room_words, bool with_rotation,
                Job *job)
{
    size_t all_words = (size_t)words * (with_rotation ? SIDE_COUNT : 1);
    return (Spots){.job = job,
                   .spaces = spaces,
                   .first_words = JOB_ARRAY(job, int32_t, room_count + 1),
                   .pool = pool_new(job, all_words),
                   .scratch = JOB_ARRAY(job, uint64_t, room_words),
                   .splitting = room_count > 1 ? JOB_ARRAY(job, uint64_t, all_words) : NULL};
}

/* A rejected spot comes up again for the next copy, but in a single room the last copy may have freed it. */
static bool remembers(const Spots *spots)
{
    return spots->rooms.count > 1;
}

static void forget(Spots *spots, int32_t first_word, int32_t end_word)
{
    if (remembers(spots)) {
        memset(spots->splitting + first_word, 0, sizeof(uint64_t) * (size_t)(end_word - first_word));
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
            count += bitgrid_words(&space->free_floor);
        }
    }
    spots->first_words[rooms.count] = count;
    pool_count(&spots->pool, count);
    forget(spots, 0, count);
}

static int32_t room_of_word(const Spots *spots, int32_t word)
{
    int32_t low = 0;
    for (int32_t count = spots->rooms.count; count > 1; count -= count / 2) {
        low += spots->first_words[low + count / 2] <= word ? count / 2 : 0;
    }
    return low;
}

static void remove_box(Spots *spots, int32_t first_word, const BitGrid *frame, Box box)
{
    box = box_intersection(box, (Box){0, 0, frame->width, frame->height});
    job_spend(spots->job, (int64_t)box.height * (1 + box.width / 64));
    for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
        uint64_t span = bitgrid_span(box, column);
        for (int32_t y = box.y; y < box.y + box.height; y++) {
            pool_remove(&spots->pool, first_word + y * frame->stride + column, span);
        }
    }
}

/* Claims the spot if it is legal. Spots are numbered room by room and pose by pose, in reading order. */
static bool try_spot(Spots *spots, Spot spot, Placement *placement)
{
    const ItemSpec *item = spots->item;
    if (remembers(spots) && spots->splitting[spot.word] & spot.bit) {
        job_spend(spots->job, passable_least_steps(item->width, item->height));
        return false;
    }
    int32_t index = room_of_word(spots, spot.word);
    Space *space = &spots->spaces[spots->rooms.at[index]];
    int32_t word = spot.word - spots->first_words[index];
    int32_t stride = space->free_floor.stride;
    int32_t back = item->rotate ? word / bitgrid_words(&space->free_floor) : 0;
    word -= back * bitgrid_words(&space->free_floor);
    Pose pose = pose_of(item, (Side)back);
    Box box = {word % stride * 64 + bits_first(spot.bit), word / stride, pose.width, pose.height};
    Passage passage = item->walkable ? PASSAGE_KEPT : judge_passage(space, box, spots->job);
    if (passage == PASSAGE_LOST_AT_WALLS && remembers(spots)) {
        spots->splitting[spot.word] |= spot.bit;
    }
    if (passage != PASSAGE_KEPT) {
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
        pool_put_back(&spots->pool, spots->rejected.at[i]);
    }
    const int32_t *first_word = &spots->first_words[spots->last_room];
    forget(spots, first_word[0], first_word[1]);
    const Space *space = &spots->spaces[spots->rooms.at[spots->last_room]];
    const BitGrid *frame = &space->free_floor;
    for (int32_t back = 0; back < pose_count(spots->item); back++) {
        Pose pose = pose_of(spots->item, (Side)back);
        for (const Claim *claim = space->last_claim; claim != spots->last_seen; claim = claim->previous) {
            remove_box(spots, *first_word + back * bitgrid_words(frame), frame, spots_near(claim, &pose));
        }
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
