/* Random games of /deck/play, held to a model of the piles after every move. */
#include "support/graphs.h"
#include "support/playable.h"
#include "support/suite.h"

enum { CARDS = 12, PILES = 4, MOVES = 40, GAMES = 25 };

static const char *const pile_ids[PILES] = {"deck", "hand", "discard", "table"};

/* The top card is the last. */
typedef struct {
    int32_t cards[CARDS];
    int32_t count;
} Heap;

typedef struct {
    Heap piles[PILES];
    bool unknown[PILES]; /* a shuffle decided which cards it holds, or their order */
} Model;

static void move_card(Heap *from, int32_t place, Heap *to)
{
    int32_t card = from->cards[place];
    from->count--;
    memmove(&from->cards[place], &from->cards[place + 1], sizeof card * (size_t)(from->count - place));
    to->cards[to->count++] = card;
}

/* Makes a legal move in the model, and gives it as JSON. */
static const char *random_move(Model *model, Rng *rng, Job *job)
{
    int32_t from = rng_below(rng, PILES);
    int32_t to = rng_below(rng, PILES);
    int32_t refill = (from + rng_between(rng, 1, PILES - 1)) % PILES;
    Heap *source = &model->piles[from];
    Heap held = {0};
    const char *what = "";
    if (source->count > 0 && rng_below(rng, 3) == 0) {
        for (int32_t left = rng_between(rng, 1, source->count); left > 0; left--) {
            move_card(source, rng_below(rng, source->count), &held);
            what = job_format(job, "%s%s%d", what, *what ? "," : "", held.cards[held.count - 1]);
        }
        what = job_format(job, "'cards':[%s]", what);
    } else {
        int32_t count = rng_between(rng, 0, source->count + model->piles[refill].count);
        while (held.count < count) {
            for (bool ran_out = source->count == 0; ran_out && model->piles[refill].count > 0;) {
                move_card(&model->piles[refill], 0, source);
                model->unknown[from] = model->unknown[to] = true;
            }
            move_card(source, source->count - 1, &held);
        }
        what = job_format(job, "'count':%d,'refill':'%s'", count, pile_ids[refill]);
    }
    while (held.count > 0) {
        move_card(&held, 0, &model->piles[to]);
    }
    bool shuffle = rng_below(rng, 5) == 0;
    model->unknown[to] |= shuffle;
    return job_format(job, "{'from':'%s','to':'%s',%s,'shuffle':%s}", pile_ids[from], pile_ids[to], what,
                      shuffle ? "true" : "false");
}

/* The model learns what the shuffles did. All else must be as it says. */
static void expect_piles(Model *model, const json_t *piles)
{
    uint32_t seen = 0;
    for (int32_t pile = 0; pile < PILES; pile++) {
        const json_t *cards = array_of(json_array_get(piles, (size_t)pile), "cards");
        Heap *heap = &model->piles[pile];
        ck_assert_int_eq((int32_t)json_array_size(cards), heap->count);
        for (int32_t i = 0; i < heap->count; i++) {
            int32_t card = (int32_t)json_integer_value(json_array_get(cards, (size_t)(heap->count - 1 - i)));
            ck_assert(model->unknown[pile] || card == heap->cards[i]);
            heap->cards[i] = card;
            seen += 1U << card;
        }
        model->unknown[pile] = false;
    }
    ck_assert_uint_eq(seen, (1U << CARDS) - 1);
}

/* Each move is sent with all before it, so this also shows that appending one changes no earlier one. */
START_TEST(no_card_is_ever_lost_or_doubled)
{
    Job *job = test_job();
    Rng *rng = test_rng(_i);
    Model model = {0};
    for (int32_t card = CARDS - 1; card >= 0; card--) {
        model.piles[0].cards[model.piles[0].count++] = card;
    }
    const char *moves = "{'to':'hand','count':0},{'to':'discard','count':0},{'to':'table','count':0}";
    for (int32_t i = 0; i < MOVES; i++) {
        moves = job_format(job, "%s,%s", moves, random_move(&model, rng, job));
        json_t *reply =
            call_checked(OPERATION_DECK_PLAY, "{'seed':%d,'pairs':%d,'moves':[%s]}", _i, CARDS / 2, moves);
        expect_piles(&model, array_of(reply, "piles"));
        json_decref(reply);
    }
}
END_TEST

START_TEST(a_shuffle_and_a_refill_put_any_card_on_top)
{
    static const char *const games[] = {"{'to':'a','count':4,'shuffle':true}",
                                        "{'to':'a','count':4},{'to':'a','refill':'a'}"};
    int32_t on_top[4] = {0};
    for (int32_t seed = 0; seed < 400; seed++) {
        json_t *reply = call_ok(OPERATION_DECK_PLAY, "{'seed':%d,'pairs':2,'moves':[%s]}", seed, games[_i]);
        const json_t *cards = array_of(json_array_get(array_of(reply, "piles"), 1), "cards");
        on_top[json_integer_value(json_array_get(cards, 0))]++;
        json_decref(reply);
    }
    for (int32_t card = 0; card < 4; card++) {
        ck_assert_msg(on_top[card] > 65 && on_top[card] < 135, "card %d: %d of 400", card, on_top[card]);
    }
}
END_TEST

static const struct {
    const char *fields, *code, *pointer, *phrase;
} refusals[] = {
    {"'moves':[{'to':'a'},{'to':'a','count':16}]", "illegal_move", "/moves/1", "holds 15"},
    {"'moves':[{'to':'a'},{'to':'b','count':17,'refill':'a'}]", "illegal_move", "/moves/1", "holds 16"},
    {"'moves':[{'to':'a'},{'to':'b','cards':[0]}]", "illegal_move", "/moves/1", "lies in"},
    {"'moves':[{'to':'a','cards':[3,3]}]", "illegal_move", "/moves/0", "twice"},
    {"'moves':[{'to':'a','cards':[16]}]", "illegal_move", "/moves/0", "no card 16"},
    {"'moves':[{'to':'hand'},{'from':'hnad','to':'a'}]", "unknown_id", "/moves/1/from", "hnad"},
    {"'moves':[{'to':'a','count':17,'refill':'heap'}]", "unknown_id", "/moves/0/refill", "heap"},
    {"'moves':[{'to':'a','refill':'deck'}]", "invalid_value", "/moves/0/refill", "itself"},
    {"'moves':[{'to':'a','count':3,'cards':[0]}]", "unusable_field", "/moves/0/count", "names its cards"},
    {"'moves':[{'count':2}]", "missing_field", "/moves/0/to", "to"},
    {"'hands':2,'handSize':3", "unusable_field", "/hands", "moves"},
};

START_TEST(a_bad_move_is_refused_by_name)
{
    expect_refusal(OPERATION_DECK_PLAY, job_format(test_job(), "{'seed':1,%s}", refusals[_i].fields),
                   refusals[_i].code, refusals[_i].pointer, refusals[_i].phrase);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_card_is_ever_lost_or_doubled, 0, GAMES);
    tcase_add_loop_test(tests, a_shuffle_and_a_refill_put_any_card_on_top, 0, 2);
    tcase_add_loop_test(tests, a_bad_move_is_refused_by_name, 0, COUNT_OF(refusals));
}
