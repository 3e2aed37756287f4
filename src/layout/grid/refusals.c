#include "layout/grid/refusals.h"

#include "base/limits.h"
#include "layout/grid/template_set.h"

static bool check_grid(const GridConstraints *constraints, Job *job)
{
    const DungeonSpec *spec = constraints->spec;
    int64_t width = spec->grid_width;
    int64_t height = spec->grid_height;
    if (spec->loops && (width == 1 || height == 1)) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/loops",
                        "A loop needs a grid of at least 2 by 2. Leave out loops, or raise %s.",
                        width == 1 ? "gridWidth" : "gridHeight");
    }
    if (width == NONE || height == NONE) {
        return true;
    }
    /* Where every pair of neighbours is a link, the empty cells must part all other pairs, four at most each.
     */
    bool crowded =
        constraints->apart && 3 * spec->rooms > 2 * width * height + width + height - 1 + spec->loops;
    if (spec->rooms > width * height || crowded) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, "/rooms",
            "%d rooms cannot fit a %d by %d grid%s. Ask for fewer, or leave out gridWidth and gridHeight.",
            spec->rooms, spec->grid_width, spec->grid_height,
            spec->rooms > width * height ? "" : " and touch only at their doors");
    }
    if (spec->rooms + spec->secret_rooms > width * height) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/secretRooms",
                        "%d rooms leave no %d cells for secret rooms in a %d by %d grid. Ask for fewer, or "
                        "enlarge the grid.",
                        spec->rooms, spec->secret_rooms, spec->grid_width, spec->grid_height);
    }
    return true;
}

static bool check_specials(const DungeonSpec *spec, Job *job)
{
    int32_t rooms_left = max32(0, spec->rooms - 2);
    /* A tree has most leaves when all its other rooms have four doors. */
    int32_t dead_ends_left = (2 * spec->rooms + 2) / 3;
    for (int32_t i = 0; i < spec->specials.count; i++) {
        const SpecialSpec *special = &spec->specials.at[i];
        int32_t most = special->dead_end ? min32(rooms_left, dead_ends_left) : rooms_left;
        if (special->count > most) {
            return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/count", i),
                            "Beside the entrance, the boss and earlier specials, %d rooms leave at most %d "
                            "%s for \"%s\". "
                            "Ask for fewer, or raise rooms.",
                            spec->rooms, most, special->dead_end ? "dead ends" : "rooms", special->type);
        }
        rooms_left -= special->count;
        dead_ends_left -= special->dead_end ? special->count : 0;
    }
    return true;
}

static int32_t most_loops(const GridConstraints *constraints, int32_t rooms)
{
    if (constraints->passage_share > 0) {
        /* Corridors may join any rooms, but never cross, and a room has four doors. */
        return rooms < 3 ? 0 : min32(2 * rooms - 5, constraints->spec->rooms + 1);
    }
    /* A block that is as near a square as can be: rooms + 1 - ceil(2 * sqrt(rooms)). */
    return rooms - square_root(4 * rooms - 1);
}

static bool refuse_count(Job *job, const DungeonSpec *spec, const char *field, int32_t most,
                         const char *beside)
{
    return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/%s", field),
                    "With rooms at %d%s, %s can be at most %d. Ask for fewer, or raise rooms.", spec->rooms,
                    beside, field, most);
}

bool check_counts(const GridConstraints *constraints, Job *job)
{
    const DungeonSpec *spec = constraints->spec;
    if (!check_grid(constraints, job) || !check_specials(spec, job)) {
        return false;
    }
    /* Each lock and each dead end has a link, and so a room, that is part of no loop. */
    int32_t dead_ends = dead_end_specials(spec);
    int32_t most = spec->rooms - 1 - dead_ends;
    if (spec->locks > most) {
        return refuse_count(job, spec, "locks", most, dead_ends ? " and these dead ends" : "");
    }
    most = spec->loops ? most_loops(constraints, spec->rooms - spec->locks - dead_ends) : 0;
    if (spec->loops > most) {
        return refuse_count(job, spec, "loops", most,
                            spec->locks || dead_ends ? " and these locks and dead ends" : "");
    }
    /* Rooms in a row have most cells around them; in the corridors layout each may have three of its own. */
    most = constraints->passage_share > 0 ? 3 * (spec->rooms - 1)
                                          : max32(0, 2 * spec->rooms - 1) - (spec->rooms == 1);
    if (spec->secret_rooms > most) {
        return refuse_count(job, spec, "secretRooms", most, " and none beside the boss room");
    }
    return true;
}

bool refuse_unmet(const DungeonSpec *spec, Job *job, Unmet unmet)
{
    static const char *const fields[UNMET_COUNT] = {[UNMET_ROOMS] = "rooms",
                                                    [UNMET_LOCKS] = "locks",
                                                    [UNMET_LOOPS] = "loops",
                                                    [UNMET_SPECIALS] = "specials",
                                                    [UNMET_SECRETS] = "secretRooms"};
    if (unmet == UNMET_TILES) {
        return job_fail(
            job, ERROR_LIMIT_EXCEEDED, "/rooms",
            "A map of %d such rooms would pass the tiles limit of %d. Ask for fewer or smaller rooms.",
            spec->rooms, LIMIT_TILES);
    }
    bool bounded = spec->grid_width != NONE || spec->grid_height != NONE;
    return job_fail(job, ERROR_SEARCH_EXHAUSTED, job_format(job, "/%s", fields[unmet]),
                    "No layout was found that has these %s with the rest of the request, and no other seed "
                    "will find one. Ask for fewer%s.",
                    fields[unmet],
                    bounded                ? ", or enlarge the grid"
                    : unmet == UNMET_ROOMS ? ""
                                           : ", or raise rooms");
}

static const char *list_door_sets(Job *job, DoorSets sets)
{
    const char *list = "";
    for (int32_t count = 1; count <= SIDE_COUNT; count++) {
        for (Sides doors = 1; doors <= ALL_SIDES; doors++) {
            if (door_sets_have(sets, doors) && sides_count(doors) == count) {
                list = job_format(job, "%s%s%s", list, *list ? ", " : "", sides_name(doors));
            }
        }
    }
    return list;
}

/* Names the missing dead ends, since only those close a door, or else all missing sets. */
bool refuse_door_sets(const DungeonSpec *spec, Job *job, ErrorCode code, int32_t role, DoorSets present)
{
    DoorSets missing = EVERY_DOOR_SET & ~present;
    missing &= (missing & DEAD_END_SETS) == DEAD_END_SETS ? DEAD_END_SETS : EVERY_DOOR_SET;
    return job_fail(job, code, "/templates",
                    "These templates cannot close %d rooms as asked: rooms of type \"%s\" lack the door sets "
                    "%s. Add templates with such doors%s.",
                    spec->rooms, role_type(spec, role), list_door_sets(job, missing),
                    spec->seal_doors ? "; sealDoors can only take doors away"
                                     : ", or set sealDoors to wall off unused doors");
}

bool check_default_entrance(const DungeonSpec *spec, int32_t locks, Job *job)
{
    if (spec->templates.count > 0 || spec->rooms < 3) {
        return true;
    }
    bool narrow = spec->grid_width == 1 || spec->grid_height == 1;
    const char *field = !narrow ? "locks" : spec->grid_width == 1 ? "gridWidth" : "gridHeight";
    return (!narrow && locks < spec->rooms - 1)
           || job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/%s", field),
                       "With the default templates the entrance has a vertical and a horizontal door. %s %s, "
                       "or give templates.",
                       narrow ? "Raise" : "Ask for fewer", field);
}
