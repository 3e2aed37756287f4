/* Decks: alone, inside a dungeon, and with the flips or the moves of a game. */
#include "codec/fields.h"
#include "deck/play.h"
#include "deck/replay.h"

#include <inttypes.h>

enum { LARGEST_COORDINATE = 1000000 };

#define OWNER CardSpec
static const Field card_fields[] = {
    {NAME("id", id), .required = true},
    {INTEGER("count", count, 0, LIMIT_CARDS, 1)},
};
static const Schema card_schema = SCHEMA(card_fields, NULL);
#undef OWNER

static bool check_size(const DeckSpec *spec, const Path *path, Job *job)
{
    static const char *const size_fields[] = {"pairs", "packs", "cards"};
    int64_t size = deck_size(spec);
    if (size == 0) {
        return job_fail(job, ERROR_MISSING_FIELD, path_pointer(job, path, "cards"),
                        "A custom deck needs cards, and at least one with a count above 0.");
    }
    if (size > LIMIT_CARDS) {
        return job_fail(job, ERROR_LIMIT_EXCEEDED, path_pointer(job, path, size_fields[spec->kind]),
                        "The deck has %" PRId64 " cards, and the cards limit is %d.", size, LIMIT_CARDS);
    }
    if ((spec->hands == 0) != (spec->hand_size == 0)) {
        return job_fail(job, ERROR_MISSING_FIELD, path_pointer(job, path, spec->hands ? "handSize" : "hands"),
                        "To deal, give both hands and handSize.");
    }
    return (int64_t)spec->hands * spec->hand_size <= size
           || job_fail(job, ERROR_IMPOSSIBLE, path_pointer(job, path, "handSize"),
                       "%d hands of %d cannot be dealt from %" PRId64 " cards. Lower hands or handSize.",
                       spec->hands, spec->hand_size, size);
}

static bool settle_deck(void *value, const Path *path, Job *job)
{
    DeckSpec *spec = value;
    if (spec->kind == NONE) {
        spec->kind = spec->cards.count ? DECK_CUSTOM : DECK_PAIRS;
    }
    return refuse_unusable(&deck_schema, spec, "kind", spec->kind, path, job) && check_size(spec, path, job);
}

static bool settle_inner_deck(void *value, const Path *path, Job *job)
{
    const DeckSpec *spec = value;
    if (*spec->seed) {
        return job_fail(
            job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, "seed"),
            "A deck inside a dungeon is shuffled from the dungeon's seed. Leave its own seed out.");
    }
    return settle_deck(value, path, job);
}

static bool settle_game(DeckSpec *deck, const Path *path, Job *job)
{
    if (!*deck->seed) {
        return job_fail(job, ERROR_MISSING_FIELD, "/seed",
                        "seed is required: send the one that the deck echoed.");
    }
    return settle_deck(deck, path, job);
}

static bool settle_replay(void *value, const Path *path, Job *job)
{
    ReplaySpec *spec = value;
    return settle_game(&spec->deck, path, job)
           && (spec->deck.kind == DECK_PAIRS
               || job_fail(job, ERROR_INVALID_VALUE, "/kind",
                           "Only a deck of kind \"pairs\" can be replayed."));
}

static bool settle_move(void *value, const Path *path, Job *job)
{
    const MoveSpec *move = value;
    bool count_differs = move->count != 1 && move->count != move->cards.count;
    if (move->cards.count && (count_differs || *move->refill)) {
        const char *name = count_differs ? "count" : "refill";
        return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, name),
                        "%s has no use in a move that names its cards. Leave one of them out.", name);
    }
    return strcmp(move->refill, move->from) != 0
           || job_fail(job, ERROR_INVALID_VALUE, path_pointer(job, path, "refill"),
                       "\"%s\" cannot refill itself. Name another pile, such as the discards.", move->from);
}

#define OWNER MoveSpec
static const Field move_fields[] = {
    {NAME("from", from), .fallback_text = FIRST_PILE},
    {NAME("to", to), .required = true},
    {INTEGER("count", count, 0, LIMIT_CARDS, 1)},
    {INTEGER("cards", cards, 0, LIMIT_CARDS - 1, 0), .max_count = LIMIT_CARDS},
    {BOOLEAN("shuffle", shuffle)},
    {NAME("refill", refill)},
};
static const Schema move_schema = SCHEMA(move_fields, settle_move);
#undef OWNER

static bool settle_play(void *value, const Path *path, Job *job)
{
    PlaySpec *spec = value;
    if (spec->deck.hands || spec->deck.hand_size) {
        return job_fail(job, ERROR_UNUSABLE_FIELD, spec->deck.hands ? "/hands" : "/handSize",
                        "Every card starts in the pile \"" FIRST_PILE
                        "\". Leave out hands and handSize, and deal with moves.");
    }
    return settle_game(&spec->deck, path, job);
}

/* A PlaySpec and a ReplaySpec start with a DeckSpec, so one table serves all: `moves` first, `flips` last. */
#define OWNER PlaySpec
static const Field deck_fields[] = {
    {OBJECTS("moves", moves, move_schema, LIMIT_MOVES)},
#undef OWNER
#define OWNER DeckSpec
    {SEED},
    {VERSION_NUMBER},
    {WORD("kind", kind, deck_kind_names, NONE)},
    {INTEGER("pairs", pairs, 1, LIMIT_CARDS / 2, 8), .modes = ONLY(DECK_PAIRS)},
    {INTEGER("matchSize", match_size, 2, LIMIT_CARDS, 2), .modes = ONLY(DECK_PAIRS)},
    {NAME("facePrefix", face_prefix), .fallback_text = "card", .modes = ONLY(DECK_PAIRS)},
    {INTEGER("packs", packs, 1, LIMIT_CARDS / PACK_SIZE, 1), .modes = ONLY(DECK_STANDARD)},
    {INTEGER("jokers", jokers, 0, LIMIT_CARDS, 0), .modes = ONLY(DECK_STANDARD)},
    {OBJECTS("cards", cards, card_schema, LIMIT_CARDS), .modes = ONLY(DECK_CUSTOM)},
    {INTEGER("columns", columns, 1, LIMIT_CARDS, 4)},
    {DECIMAL("spacing", spacing, -LARGEST_COORDINATE, LARGEST_COORDINATE, 1400000)},
    {DECIMAL("originX", origin_x, -LARGEST_COORDINATE, LARGEST_COORDINATE, -2100000)},
    {DECIMAL("originY", origin_y, -LARGEST_COORDINATE, LARGEST_COORDINATE, -3000000)},
    {INTEGER("hands", hands, 0, LIMIT_CARDS, 0)},
    {INTEGER("handSize", hand_size, 0, LIMIT_CARDS, 0)},
#undef OWNER
#define OWNER ReplaySpec
    {INTEGER("flips", flips, 0, LIMIT_CARDS - 1, 0), .max_count = LIMIT_FLIPS},
};
#undef OWNER

const Schema play_schema = {sizeof(PlaySpec), deck_fields, COUNT_OF(deck_fields) - 1, settle_play};
const Schema replay_schema = {sizeof(ReplaySpec), deck_fields + 1, COUNT_OF(deck_fields) - 1, settle_replay};
const Schema deck_schema = {sizeof(DeckSpec), deck_fields + 1, COUNT_OF(deck_fields) - 2, settle_deck};
const Schema inner_deck_schema = {sizeof(DeckSpec), deck_fields + 1, COUNT_OF(deck_fields) - 2,
                                  settle_inner_deck};
