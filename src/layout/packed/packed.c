#include "layout/packed/packed.h"

#include "base/limits.h"
#include "layout/packed/rules.h"
#include "layout/packed/tactics.h"

enum {
    FEWEST_ATTEMPTS = 9,
    MOST_ATTEMPTS = 60,
    ROOMS_TO_ATTEMPT = 6000,
    STAIRS_EFFORT = 8,
    LARGER_MAPS = 12,
    LARGER_MAP_SHARE = 6 /* each gets this part of the attempts */
};

/* The attempt that met the request. A seed whose own attempts all fail repeats it. */
typedef struct {
    PackingRules rules;
    Seed seed;
    int32_t attempt;
    Tactics tactics;
} Rehearsal;

static int32_t attempts_allowed(const DungeonSpec *spec)
{
    return max32(min32(ROOMS_TO_ATTEMPT / (spec->rooms + spec->secret_rooms), MOST_ATTEMPTS),
                 FEWEST_ATTEMPTS);
}

static void note_failure(Failures *failures, Tactics tactics, Shortage shortage)
{
    failures->attempts++;
    failures->counts[shortage]++;
    failures->last = shortage;
    failures->boss_depth = tactics.boss_depth;
}

/* On failure, the dungeon and the arena are as they were. */
static Shortage attempt(const PackingRules *rules, Tactics tactics, AttemptStreams streams,
                        const Point *stairs, Job *job, Dungeon *dungeon)
{
    ArenaMark mark = job_mark(job);
    Dungeon built = *dungeon;
    Shortage shortage = packing_attempt(rules, tactics, streams, stairs, job, &built);
    if (shortage == SHORT_OF_NOTHING) {
        *dungeon = built;
    } else {
        job_release(job, mark);
    }
    return shortage;
}

static void open_rehearsed(const Rehearsal *rehearsal, Rng *rooms, Rng *mission)
{
    rng_open(rooms, &rehearsal->seed, STREAM_LAYOUT, (uint64_t)rehearsal->attempt + 1);
    rng_open(mission, &rehearsal->seed, STREAM_MISSION, (uint64_t)rehearsal->attempt);
}

static bool rehearse(Rehearsal *rehearsal, int32_t attempts, Failures *failures, Job *job)
{
    const PackingRules *rules = &rehearsal->rules;
    Rng choices;
    rng_open(&choices, &rehearsal->seed, STREAM_LAYOUT, 0);
    *failures = (Failures){0};
    while (failures->attempts < attempts) {
        rehearsal->attempt = failures->attempts;
        rehearsal->tactics = tactics_for_rehearsal(rules, failures, &choices);
        Rng rooms;
        Rng mission;
        open_rehearsed(rehearsal, &rooms, &mission);
        ArenaMark mark = job_mark(job);
        Dungeon dungeon = {.seed = rehearsal->seed, .exit.room = NONE, .legend = &rules->library.legend};
        Shortage shortage = packing_attempt(rules, rehearsal->tactics,
                                            (AttemptStreams){&rooms, &mission, NULL}, NULL, job, &dungeon);
        job_release(job, mark);
        if (shortage == SHORT_OF_NOTHING) {
            return true;
        }
        note_failure(failures, rehearsal->tactics, shortage);
    }
    return false;
}

/* No floor of the smallest rooms, wall to wall, is denser than this. */
static bool is_surely_too_small(const PackingRules *rules, Point map)
{
    const DungeonSpec *spec = rules->spec;
    Point cell = {rules->least_floor.x + 1, rules->least_floor.y + 1};
    return map.x && map.y && spec->templates.count == 0
           && (int64_t)((map.x - 1) / cell.x) * ((map.y - 1) / cell.y) < spec->rooms + spec->secret_rooms;
}

/* Rooms keep a distance, so that a link could join them. On less than this no attempt is worth its time. */
static bool is_hopeless(const PackingRules *rules, Point map)
{
    const DungeonSpec *spec = rules->spec;
    int64_t needed = (int64_t)rules->tightest_area * spec->rooms;
    return is_surely_too_small(rules, map) || (map.x && map.y && (int64_t)(map.x + 1) * (map.y + 1) < needed);
}

static int32_t larger_side(int32_t side, int32_t percent)
{
    return side ? min32(side + 1 + side * percent / 100, LIMIT_MAP_SIDE) : 0;
}

/* Names a map on which the rehearsal does succeed. False, with no error, if it finds none. */
static bool refuse_small_map(Rehearsal trial, int32_t attempts, Job *job)
{
    const DungeonSpec *spec = trial.rules.spec;
    Point given = trial.rules.map;
    Point *map = &trial.rules.map;
    int64_t needed = (int64_t)trial.rules.least_area * (spec->rooms + spec->secret_rooms);
    Failures failures;
    for (int32_t i = 0; i < LARGER_MAPS; i++) {
        do {
            *map = (Point){larger_side(map->x, 4 + 4 * i), larger_side(map->y, 4 + 4 * i)};
        } while (map->x && map->y && (int64_t)map->x * map->y < needed
                 && min32(map->x, map->y) < LIMIT_MAP_SIDE);
        if (rehearse(&trial, attempts, &failures, job)) {
            const char *would_fit = !given.y   ? job_format(job, "a mapWidth of %d", map->x)
                                    : !given.x ? job_format(job, "a mapHeight of %d", map->y)
                                               : job_format(job, "a map of %d by %d", map->x, map->y);
            job_fail(job,
                     is_surely_too_small(&trial.rules, given) ? ERROR_IMPOSSIBLE : ERROR_SEARCH_EXHAUSTED,
                     given.x ? "/mapWidth" : "/mapHeight",
                     "The map is too small for these %d rooms. They fit %s. Ask for that, or for fewer or "
                     "smaller rooms.",
                     spec->rooms + spec->secret_rooms, would_fit);
            return true;
        }
    }
    return false;
}

static void refuse_shortage(const PackingRules *rules, const Failures *failures, Job *job)
{
    const DungeonSpec *spec = rules->spec;
    /* The furthest that any attempt got tells what stands in the way. */
    Shortage furthest = SHORT_OF_SECRETS;
    while (furthest > SHORT_OF_TEMPLATES && failures->counts[furthest] == 0) {
        furthest--;
    }
    const char *pointer = "/rooms";
    const char *advice = "Ask for fewer rooms.";
    if (furthest == SHORT_OF_SECRETS) {
        pointer = "/secretRooms";
        advice = "The secret rooms find no wall to lie behind. Ask for fewer, or for more rooms.";
    } else if (furthest == SHORT_OF_LOCKS) {
        pointer = spec->locks ? "/locks" : spec->key_types.count ? "/keyTypes" : "/specials";
        advice =
            "The locks, keys and special rooms find no place. Ask for fewer, or for more or larger rooms.";
    } else if (furthest == SHORT_OF_CYCLES) {
        pointer = spec->loops ? "/loops" : spec->one_ways ? "/oneWays" : "/shortcuts";
        advice = "Too few rooms can be joined. Ask for fewer loops, one-way doors and shortcuts, or allow "
                 "more rooms, more doors or other corridor lengths.";
    } else if (furthest == SHORT_OF_SPACE && spec->max_boss_depth != NONE) {
        pointer = "/maxBossDepth";
        advice =
            "The rooms do not all fit that near the entrance. Raise maxBossDepth, or ask for fewer rooms.";
    } else if (spec->templates.count > 0) {
        pointer = "/templates";
        advice = furthest == SHORT_OF_TEMPLATES
                     ? "The templates cannot be shared out. Loosen their min, max and depths, or add some "
                       "with doors on two sides."
                     : "The templates do not fit together. Give them more doors and looser depths, or raise "
                       "maxCorridor, which counts the walls that a link cuts.";
    } else if (furthest == SHORT_OF_WAY && spec->min_boss_depth > 0) {
        pointer = "/minBossDepth";
        advice = "The way to the boss finds no space. Lower minBossDepth.";
    }
    job_fail(job, ERROR_SEARCH_EXHAUSTED, pointer, "No packed floor was found in %d attempts. %s",
             failures->attempts, advice);
}

/* The map is to blame if the request is met without it. */
static void refuse(const Rehearsal *failed, Failures failures, Job *job)
{
    Rehearsal unbounded = *failed;
    unbounded.rules.map = (Point){0, 0};
    bool has_map = failed->rules.map.x || failed->rules.map.y;
    if (!has_map || !rehearse(&unbounded, attempts_allowed(failed->rules.spec), &failures, job)) {
        refuse_shortage(&failed->rules, &failures, job);
    } else if (!refuse_small_map(*failed,
                                 unbounded.attempt + attempts_allowed(failed->rules.spec) / LARGER_MAP_SHARE,
                                 job)) {
        job_fail(job, ERROR_SEARCH_EXHAUSTED, failed->rules.map.x ? "/mapWidth" : "/mapHeight",
                 "The map is too small for these rooms. They fit if mapWidth and mapHeight are left out.");
    }
}

const void *prepare_packed(const DungeonSpec *spec, Job *job)
{
    Rehearsal *rehearsal = JOB_ARRAY(job, Rehearsal, 1);
    const PackingRules *rules = &rehearsal->rules;
    rehearsal->seed = (Seed){.floor = 1, .version = spec->version};
    if (!packing_rules_prepare(spec, job, &rehearsal->rules)) {
        return NULL;
    }
    if (!(rules->map.x && rules->map.y) && roomy_area(rules, rules->shallowest_boss) > LIMIT_TILES) {
        job_fail(
            job, ERROR_LIMIT_EXCEEDED, "/rooms",
            "The map would have about %lld tiles, and the tiles limit is %d. Ask for fewer or smaller rooms.",
            (long long)roomy_area(rules, rules->shallowest_boss), LIMIT_TILES);
        return NULL;
    }
    Failures failures = {0};
    if (is_hopeless(rules, rules->map) || !rehearse(rehearsal, attempts_allowed(spec), &failures, job)) {
        refuse(rehearsal, failures, job);
        return NULL;
    }
    return rehearsal;
}

/* The rehearsed rooms, turned over by the seed, and with its own mission if they can take that. */
static void repeat_rehearsal(const Rehearsal *rehearsal, Rng *own, Job *job, Dungeon *dungeon)
{
    Shortage shortage = SHORT_OF_LOCKS;
    for (int32_t i = 0; i < 2 && shortage != SHORT_OF_NOTHING; i++) {
        Rng rooms;
        Rng mission;
        open_rehearsed(rehearsal, &rooms, &mission);
        AttemptStreams streams = {&rooms, i == 0 ? own : &mission, i == 0 ? own : NULL};
        shortage = attempt(&rehearsal->rules, rehearsal->tactics, streams, NULL, job, dungeon);
    }
}

static bool pack_by_seed(const Rehearsal *rehearsal, AttemptStreams streams, const Point *stairs, Job *job,
                         Dungeon *dungeon)
{
    const PackingRules *rules = &rehearsal->rules;
    int32_t allowed = attempts_allowed(rules->spec) * (stairs ? STAIRS_EFFORT : 2);
    for (Failures failures = {0}; failures.attempts < allowed;) {
        Tactics tactics = tactics_for_seed(rules, &failures, streams.rooms);
        /* What worked in the rehearsal is the best guess for a request that is this hard. */
        tactics = 2 * failures.attempts >= allowed && failures.attempts % 2 ? rehearsal->tactics : tactics;
        Shortage shortage = attempt(rules, tactics, streams, stairs, job, dungeon);
        if (shortage == SHORT_OF_NOTHING) {
            return true;
        }
        note_failure(&failures, tactics, shortage);
    }
    return false;
}

/* A floor that cannot lie around the stairs is still better than none: its origin then lines them up. */
bool pack_floor(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const Rehearsal *rehearsal = dungeon->prepared;
    Point stairs = dungeon->entrance.tile;
    bool has_stairs = spec->map_width && spec->map_height && !point_equal(stairs, (Point){0, 0});
    dungeon->legend = &rehearsal->rules.library.legend;
    Rng rooms;
    Rng mission;
    rng_open(&rooms, &dungeon->seed, STREAM_LAYOUT, 0);
    rng_open(&mission, &dungeon->seed, STREAM_MISSION, 0);
    AttemptStreams streams = {&rooms, &mission, NULL};
    if (!(has_stairs && pack_by_seed(rehearsal, streams, &stairs, job, dungeon))
        && !pack_by_seed(rehearsal, streams, NULL, job, dungeon)) {
        repeat_rehearsal(rehearsal, &rooms, job, dungeon);
    }
    return true;
}
