/* A deck holds the cards that were asked for, on their places and in their hands. */
#include "support/checker/checker.h"

typedef struct {
    const char *name;
    int64_t missing;
    int32_t number; /* its `face` in the reply, once that is seen */
} Face;

typedef LIST(Face) FaceList;

static void add_face(FaceList *faces, const char *name, int32_t copies)
{
    *LIST_PUSH(&checker_job, *faces) = (Face){name, copies, NONE};
}

static const char *kind_of(const json_t *request)
{
    return asked_word(request, "kind", asked(request, "cards") ? "custom" : "pairs");
}

static FaceList faces_of(const json_t *request)
{
    static const char *const ranks[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    const json_t *cards = asked(request, "cards");
    FaceList faces = {0};
    if (same(kind_of(request), "pairs")) {
        for (int32_t i = 0, count = asked_int(request, "pairs", 8); i < count; i++) {
            add_face(&faces, job_format(&checker_job, "%s%d", asked_text(request, "facePrefix", "card"), i),
                     asked_int(request, "matchSize", 2));
        }
    } else if (same(kind_of(request), "standard")) {
        for (int32_t i = 0; i < 52; i++) {
            add_face(&faces, job_format(&checker_job, "%s%c", ranks[i % 13], "SHDC"[i / 13]),
                     asked_int(request, "packs", 1));
        }
        add_face(&faces, "joker", asked_int(request, "jokers", 0));
    }
    for (int32_t i = 0; i < length_of(cards); i++) {
        add_face(&faces, asked_text(element(cards, i), "id", ""), asked_int(element(cards, i), "count", 1));
    }
    return faces;
}

static void check_names(const json_t *request, const json_t *cards)
{
    FaceList faces = faces_of(request);
    REQUIRE(faces.count > 0, "a deck without cards was accepted");
    NameIndex names = names_new(&checker_job, faces.count);
    for (int32_t i = 0; i < faces.count; i++) {
        int32_t first = names_add(&names, faces.at[i].name, i);
        if (first != i) {
            faces.at[first].missing += faces.at[i].missing;
            faces.at[i].missing = 0;
        }
    }
    bool *numbered = SCRATCH(bool, faces.count);
    for (int32_t i = 0; i < length_of(cards); i++) {
        int32_t found = names_find(&names, got_text(element(cards, i), "id"));
        int32_t number = got_index(element(cards, i), "face", faces.count);
        REQUIRE(found != NONE && faces.at[found].missing > 0, "card %d is one too many", i);
        Face *face = &faces.at[found];
        REQUIRE(face->number == NONE ? !numbered[number] : face->number == number,
                "card %d has another's face", i);
        numbered[number] = true;
        face->number = number;
        face->missing--;
    }
    for (int32_t i = 0; i < faces.count; i++) {
        REQUIRE(faces.at[i].missing == 0, "%s is missing from the deck", faces.at[i].name);
    }
}

/* Origin and spacing were each rounded to six places, and a double holds about 15 digits. */
static bool lies_at(const json_t *position, double origin, double spacing, int32_t steps)
{
    double expected = origin + spacing * steps;
    double slack = 0.00000051 * (steps + 1) + 1e-15 * (expected < 0 ? -expected : expected);
    return json_is_number(position) && json_number_value(position) >= expected - slack
           && json_number_value(position) <= expected + slack;
}

static void check_board(const json_t *request, const json_t *cards)
{
    int32_t columns = asked_int(request, "columns", 4);
    double spacing = asked_number(request, "spacing", 1.4);
    double origin_x = asked_number(request, "originX", -2.1);
    double origin_y = asked_number(request, "originY", -3);
    for (int32_t i = 0; i < length_of(cards); i++) {
        const json_t *card = element(cards, i);
        REQUIRE(got_int(card, "index") == i && got_int(card, "column") == i % columns
                    && got_int(card, "row") == i / columns
                    && lies_at(json_object_get(card, "x"), origin_x, spacing, i % columns)
                    && lies_at(json_object_get(card, "y"), origin_y, spacing, i / columns),
                "card %d is not on its place", i);
    }
}

void check_deck(const json_t *request, const json_t *reply)
{
    const json_t *cards = got(reply, "cards", JSON_ARRAY);
    const json_t *hands = got(reply, "hands", JSON_ARRAY);
    int32_t hand_size = asked_int(request, "handSize", 0);
    REQUIRE(same(got_text(reply, "kind"), kind_of(request)), "the deck is of another kind");
    check_names(request, cards);
    check_board(request, cards);
    REQUIRE(length_of(hands) == asked_int(request, "hands", 0), "there are %d hands", length_of(hands));
    for (int32_t hand = 0; hand < length_of(hands); hand++) {
        const json_t *dealt = got(element(hands, hand), "cards", JSON_ARRAY);
        REQUIRE(length_of(dealt) == hand_size, "hand %d has %d cards", hand, length_of(dealt));
        for (int32_t i = 0; i < hand_size; i++) {
            json_int_t card = json_integer_value(element(dealt, i));
            REQUIRE(card == i * length_of(hands) + hand && card < length_of(cards), "hand %d was misdealt",
                    hand);
        }
    }
}

typedef struct {
    const json_t *flips;
    int32_t next, card_count;
    int32_t *up_until; /* by card: the flip from which it can be turned again */
} Game;

static void check_flips(Game *game, const json_t *cards, bool matched)
{
    int32_t turn_end = game->next + length_of(cards);
    for (int32_t i = 0; i < length_of(cards); i++, game->next++) {
        json_int_t card = json_integer_value(element(cards, i));
        double error = as_number(element(game->flips, game->next)) - (double)card;
        REQUIRE(error * error < 1e-6, "flip %d is another card", game->next);
        REQUIRE(card >= 0 && card < game->card_count && game->up_until[card] <= game->next,
                "the illegal flip %d was accepted", game->next);
        game->up_until[card] = matched ? INT32_MAX : turn_end;
    }
}

/* Whether a turn did match cannot be told without the deck. */
void check_replay(const json_t *request, const json_t *reply)
{
    const json_t *turns = got(reply, "turns", JSON_ARRAY);
    const json_t *face_up = got(reply, "faceUp", JSON_ARRAY);
    int32_t size = asked_int(request, "matchSize", 2);
    int32_t remaining = size * asked_int(request, "pairs", 8);
    Game game = {asked(request, "flips"), 0, remaining, SCRATCH(int32_t, remaining)};
    for (int32_t i = 0; i < length_of(turns); i++) {
        const json_t *cards = got(element(turns, i), "cards", JSON_ARRAY);
        bool matched = got_flag(element(turns, i), "matched");
        REQUIRE(length_of(cards) == size, "turn %d has %d flips", i, length_of(cards));
        check_flips(&game, cards, matched);
        remaining -= matched ? size : 0;
    }
    check_flips(&game, face_up, false);
    REQUIRE(length_of(face_up) < size && game.next == length_of(game.flips), "the turns are not the flips");
    REQUIRE(got_int(reply, "remaining") == remaining && got_flag(reply, "finished") == (remaining == 0),
            "%d cards remain", remaining);
}

/* Where a card went cannot be told without the shuffles, but how many each pile holds can. */
static void count_moves(const json_t *moves, const NameIndex *piles, int32_t *sizes)
{
    for (int32_t i = 0; i < length_of(moves); i++) {
        const json_t *move = element(moves, i);
        int32_t count = asked(move, "cards") ? length_of(asked(move, "cards")) : asked_int(move, "count", 1);
        int32_t from = names_find(piles, asked_text(move, "from", "deck"));
        int32_t to = names_find(piles, asked_text(move, "to", ""));
        int32_t refill = names_find(piles, asked_text(move, "refill", ""));
        REQUIRE(from != NONE && to != NONE, "a pile of move %d is missing", i);
        if (sizes[from] < count && refill != NONE) {
            sizes[from] += sizes[refill];
            sizes[refill] = 0;
        }
        REQUIRE(sizes[from] >= count, "the illegal move %d was accepted", i);
        sizes[from] -= count;
        sizes[to] += count;
    }
}

void check_play(const json_t *request, const json_t *reply)
{
    const json_t *cards = got(reply, "cards", JSON_ARRAY);
    const json_t *piles = got(reply, "piles", JSON_ARRAY);
    check_names(request, cards);
    check_board(request, cards);
    REQUIRE(same(got_text(element(piles, 0), "id"), "deck"), "the first pile is not the deck");
    NameIndex ids = index_by_id(piles);
    int32_t *sizes = SCRATCH(int32_t, length_of(piles));
    bool *seen = SCRATCH(bool, length_of(cards));
    sizes[0] = length_of(cards);
    count_moves(asked(request, "moves"), &ids, sizes);
    for (int32_t pile = 0; pile < length_of(piles); pile++) {
        const json_t *held = got(element(piles, pile), "cards", JSON_ARRAY);
        REQUIRE(length_of(held) == sizes[pile], "pile %d has %d cards", pile, length_of(held));
        for (int32_t i = 0; i < length_of(held); i++) {
            json_int_t card = json_integer_value(element(held, i));
            REQUIRE(card >= 0 && card < length_of(cards) && !seen[card], "pile %d doubles a card", pile);
            seen[card] = true;
        }
    }
}
