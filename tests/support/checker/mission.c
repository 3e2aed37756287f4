/* Version 2: plays the level in every order, by the rules of play, and walks its solution. */
#include "support/checker/level.h"

/* Larger missions are judged by their solution alone. */
enum { MOST_STATES = 1 << 13, MOST_EVENTS = 64 };

typedef struct {
    const char *id;
    bool consumed;
    int32_t held, locks;
} KeyType;

/* An event changes what the player can do: entering a room with keys, or opening a link for good. */
typedef struct {
    const Level *level;
    LIST(KeyType) types;
    IntList *needs, *gives, *links_of; /* by link; by room; by room */
    int32_t *room_event, *link_event;  /* NONE where nothing changes */
    int32_t events;
} Mission;

typedef struct {
    int32_t room;
    bool *happened;   /* by event */
    int32_t *in_hand; /* by key type */
} Player;

static int32_t type_named(const Mission *mission, const char *id)
{
    int32_t type = 0;
    while (type < mission->types.count && !same(mission->types.at[type].id, id)) {
        type++;
    }
    REQUIRE(type < mission->types.count, "there is no key type \"%s\"", id);
    return type;
}

static void read_types(Mission *mission)
{
    const json_t *request = mission->level->request;
    const json_t *types = asked(request, "keyTypes");
    for (int32_t i = 1; i <= asked_int(request, "locks", 0); i++) {
        KeyType type = {job_format(&checker_job, "%d", i), false, 0, 1};
        *LIST_PUSH(&checker_job, mission->types) = type;
    }
    for (int32_t i = 0; i < length_of(types); i++) {
        const json_t *json = element(types, i);
        KeyType type = {asked_text(json, "id", ""), asked_flag(json, "consumed"),
                        max32(asked_int(json, "held", 0), 0), max32(asked_int(json, "locks", 0), 0)};
        *LIST_PUSH(&checker_job, mission->types) = type;
    }
}

static void read_link(Mission *mission, int32_t index)
{
    const LevelLink *link = &mission->level->links.at[index];
    const json_t *needs = got(link->json, "needs", JSON_ARRAY);
    bool stays_open = link->shortcut;
    REQUIRE((link->lock > 0) == (length_of(needs) > 0), "the lock and needs of link %d disagree", index);
    for (int32_t i = 0; i < length_of(needs); i++) {
        int32_t type = type_named(mission, as_text(element(needs, i)));
        *LIST_PUSH(&checker_job, mission->needs[index]) = type;
        stays_open |= mission->types.at[type].consumed;
    }
    mission->link_event[index] = stays_open ? mission->events++ : NONE;
    *LIST_PUSH(&checker_job, mission->links_of[link->from]) = index;
    *LIST_PUSH(&checker_job, mission->links_of[link->to]) = index;
}

static Mission read_mission(const Level *level)
{
    const json_t *keys = got(level->reply, "keys", JSON_ARRAY);
    Mission mission = {.level = level,
                       .needs = SCRATCH(IntList, level->links.count),
                       .gives = SCRATCH(IntList, level->rooms.count),
                       .links_of = SCRATCH(IntList, level->rooms.count),
                       .room_event = job_nones(&checker_job, (size_t)level->rooms.count),
                       .link_event = SCRATCH(int32_t, level->links.count)};
    read_types(&mission);
    for (int32_t i = 0; i < level->links.count; i++) {
        read_link(&mission, i);
    }
    for (int32_t i = 0; i < length_of(keys); i++) {
        int32_t room = got_int(element(keys, i), "room");
        int32_t type = type_named(&mission, got_text(element(keys, i), "id"));
        *LIST_PUSH(&checker_job, mission.gives[room]) = type;
        mission.room_event[room] =
            mission.room_event[room] == NONE ? mission.events++ : mission.room_event[room];
    }
    return mission;
}

static int32_t times_in(IntList list, int32_t value)
{
    int32_t times = 0;
    for (int32_t i = 0; i < list.count; i++) {
        times += list.at[i] == value;
    }
    return times;
}

static void enter(const Mission *mission, Player *player, int32_t room)
{
    int32_t event = mission->room_event[room];
    player->room = room;
    if (event != NONE && !player->happened[event]) {
        player->happened[event] = true;
        for (int32_t i = 0; i < mission->gives[room].count; i++) {
            player->in_hand[mission->gives[room].at[i]]++;
        }
    }
}

static Player start_playing(const Mission *mission, int32_t withheld)
{
    Player player = {0, SCRATCH(bool, mission->events), SCRATCH(int32_t, mission->types.count)};
    for (int32_t i = 0; i < mission->types.count; i++) {
        player.in_hand[i] = i == withheld ? INT32_MIN : mission->types.at[i].held;
    }
    enter(mission, &player, mission->level->entrance);
    return player;
}

/* Changes the player only if the link can be crossed. */
static bool cross(const Mission *mission, Player *player, int32_t index)
{
    const LevelLink *link = &mission->level->links.at[index];
    IntList needs = mission->needs[index];
    int32_t event = mission->link_event[index];
    bool is_open = event != NONE && player->happened[event];
    if (player->room != link->from && (link->one_way || (link->shortcut && !is_open))) {
        return false;
    }
    for (int32_t i = 0; !is_open && i < needs.count; i++) {
        int32_t type = needs.at[i];
        if (player->in_hand[type] < times_in(needs, type)) {
            return false;
        }
    }
    for (int32_t type = 0; !is_open && type < mission->types.count; type++) {
        player->in_hand[type] -= mission->types.at[type].consumed ? times_in(needs, type) : 0;
    }
    if (event != NONE) {
        player->happened[event] = true;
    }
    enter(mission, player, link->from + link->to - player->room);
    return true;
}

static void check_solution(const Mission *mission)
{
    const Level *level = mission->level;
    const json_t *solution = got(level->reply, "solution", JSON_ARRAY);
    Player player = start_playing(mission, NONE);
    REQUIRE(length_of(solution) > 0 && json_integer_value(element(solution, 0)) == level->entrance,
            "the solution does not start at the entrance");
    for (int32_t step = 1; step < length_of(solution); step++) {
        json_int_t next = json_integer_value(element(solution, step));
        IntList links = mission->links_of[player.room];
        bool crossed = false;
        for (int32_t i = 0; !crossed && player.room != level->boss && i < links.count; i++) {
            const LevelLink *link = &level->links.at[links.at[i]];
            crossed = link->from + link->to - player.room == next && cross(mission, &player, links.at[i]);
        }
        REQUIRE(crossed && !is_secret(&level->rooms.at[player.room]),
                "step %d of the solution cannot be taken", step);
    }
    REQUIRE(player.room == level->boss, "the solution does not end at the boss");
}

typedef struct {
    int32_t from, to;
} Move;

typedef struct {
    LIST(Player) states;
    LIST(Move) moves;
    bool is_whole;
} Plays;

static const char *state_name(const Mission *mission, const Player *player)
{
    uint64_t happened = 0;
    for (int32_t i = 0; i < mission->events; i++) {
        happened = happened << 1 | player->happened[i];
    }
    return job_format(&checker_job, "%d %llx", player->room, (unsigned long long)happened);
}

static Player copy_of(const Mission *mission, Player player)
{
    Player copy = {player.room, SCRATCH(bool, mission->events), SCRATCH(int32_t, mission->types.count)};
    memcpy(copy.happened, player.happened, sizeof(bool) * (size_t)mission->events);
    memcpy(copy.in_hand, player.in_hand, sizeof(int32_t) * (size_t)mission->types.count);
    return copy;
}

/* No play goes on from the room `last`, or finds keys of the type `withheld`. Either may be NONE. */
static Plays play_all(const Mission *mission, int32_t last, int32_t withheld)
{
    Plays plays = {.is_whole = true};
    NameIndex seen = names_new(&checker_job, MOST_STATES + 1);
    Player first = start_playing(mission, withheld);
    names_add(&seen, state_name(mission, &first), 0);
    *LIST_PUSH(&checker_job, plays.states) = first;
    for (int32_t from = 0; plays.is_whole && from < plays.states.count; from++) {
        IntList links = mission->links_of[plays.states.at[from].room];
        for (int32_t i = 0; plays.is_whole && plays.states.at[from].room != last && i < links.count; i++) {
            Player player = copy_of(mission, plays.states.at[from]);
            if (cross(mission, &player, links.at[i])) {
                int32_t to = names_add(&seen, state_name(mission, &player), plays.states.count);
                if (to == plays.states.count) {
                    *LIST_PUSH(&checker_job, plays.states) = player;
                }
                *LIST_PUSH(&checker_job, plays.moves) = (Move){from, to};
                plays.is_whole = plays.states.count < MOST_STATES;
            }
        }
    }
    return plays;
}

static void check_no_play_strands(const Mission *mission)
{
    Plays plays = play_all(mission, mission->level->boss, NONE);
    bool *can_win = SCRATCH(bool, plays.states.count);
    for (int32_t i = 0; i < plays.states.count; i++) {
        can_win[i] = plays.states.at[i].room == mission->level->boss;
    }
    for (bool changed = plays.is_whole; changed;) {
        changed = false;
        for (int32_t i = plays.moves.count - 1; i >= 0; i--) {
            Move move = plays.moves.at[i];
            changed |= can_win[move.to] && !can_win[move.from];
            can_win[move.from] |= can_win[move.to];
        }
    }
    for (int32_t i = 0; plays.is_whole && i < plays.states.count; i++) {
        REQUIRE(can_win[i], "a play strands the player in room %d", plays.states.at[i].room);
    }
}

static const bool *rooms_entered(const Mission *mission, const Plays *plays)
{
    bool *entered = SCRATCH(bool, mission->level->rooms.count);
    for (int32_t i = 0; i < plays->states.count; i++) {
        entered[plays->states.at[i].room] = true;
    }
    return entered;
}

static void check_generated_type(const Mission *mission, int32_t index)
{
    const Level *level = mission->level;
    KeyType type = mission->types.at[index];
    int32_t locks = 0;
    int32_t keys = 0;
    for (int32_t i = 0; i < level->links.count; i++) {
        locks += times_in(mission->needs[i], index);
    }
    for (int32_t i = 0; i < level->rooms.count; i++) {
        keys += times_in(mission->gives[i], index);
    }
    REQUIRE(locks == type.locks, "key type \"%s\" has %d locks", type.id, locks);
    REQUIRE(keys == (type.consumed ? locks : locks > 0), "key type \"%s\" has %d keys", type.id, keys);
    if (!type.consumed && locks > 0 && mission->events <= MOST_EVENTS) {
        Plays plays = play_all(mission, level->boss, index);
        REQUIRE(!rooms_entered(mission, &plays)[level->boss], "the boss can be reached without \"%s\"",
                type.id);
    }
}

void check_mission(const Level *level)
{
    Mission mission = read_mission(level);
    check_solution(&mission);
    for (int32_t i = 0; !same(level->layout, "graph") && i < mission.types.count; i++) {
        check_generated_type(&mission, i);
    }
    if (mission.events > MOST_EVENTS) {
        return;
    }
    Plays plays = play_all(&mission, NONE, NONE);
    const bool *entered = rooms_entered(&mission, &plays);
    for (int32_t i = 0; plays.is_whole && i < level->rooms.count; i++) {
        REQUIRE(entered[i], "no play enters room %d", i);
    }
    if (!asked_flag(asked(level->request, "graph"), "allowSoftlocks")) {
        check_no_play_strands(&mission);
    }
}
