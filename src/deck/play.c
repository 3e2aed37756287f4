#include "deck/play.h"

#include "base/names.h"
#include "base/spelling.h"
#include "rng/rng.h"

enum { STEPS_PER_MOVE = 48, STEPS_PER_CARD = 4 };

typedef struct {
    Job *job;
    Play *play;
    NameIndex pile_ids;
    Seed seed;
    int32_t *held, *shuffled; /* scratch, each with room for every card */
    const MoveSpec *move;
    int32_t move_index;
    Rng rng; /* of this move */
} Dealer;

static void put_on_top(Play *play, int32_t card, int32_t index)
{
    Pile *pile = &play->piles.at[index];
    play->places[card] = (CardPlace){index, NONE, pile->top};
    if (pile->top != NONE) {
        play->places[pile->top].above = card;
    }
    pile->top = card;
    pile->count++;
}

static int32_t take_out(Play *play, int32_t card)
{
    CardPlace place = play->places[card];
    Pile *pile = &play->piles.at[place.pile];
    *(place.above == NONE ? &pile->top : &play->places[place.above].below) = place.below;
    if (place.below != NONE) {
        play->places[place.below].above = place.above;
    }
    pile->count--;
    play->places[card].pile = NONE;
    return card;
}

/* `target` is `source`, or is empty. */
static void shuffle_into(Dealer *dealer, int32_t source, int32_t target)
{
    Play *play = dealer->play;
    int32_t count = play->piles.at[source].count;
    job_spend(dealer->job, STEPS_PER_MOVE + 2 * (int64_t)count * STEPS_PER_CARD);
    for (int32_t i = 0; i < count; i++) {
        dealer->shuffled[i] = take_out(play, play->piles.at[source].top);
    }
    rng_shuffle(&dealer->rng, dealer->shuffled, count);
    for (int32_t i = count - 1; i >= 0; i--) {
        put_on_top(play, dealer->shuffled[i], target);
    }
}

static const char *pointer_to(const Dealer *dealer, const char *field)
{
    return job_format(dealer->job, "/moves/%d%s", dealer->move_index, field);
}

static bool refuse_unknown_pile(const Dealer *dealer, const char *field, const char *id)
{
    Spelling spelling = {.typed = id};
    job_spend(dealer->job, 64 * (int64_t)dealer->play->piles.count);
    for (int32_t i = 0; i < dealer->play->piles.count; i++) {
        spelling_consider(&spelling, dealer->play->piles.at[i].id);
    }
    return job_fail(dealer->job, ERROR_UNKNOWN_ID, pointer_to(dealer, field),
                    "There is no pile \"%s\": cards start in \"" FIRST_PILE
                    "\", and no move has it as its to.%s",
                    id, spelling_hint(&spelling, dealer->job));
}

static bool take_given(Dealer *dealer, int32_t from)
{
    Play *play = dealer->play;
    Job *job = dealer->job;
    for (int32_t i = 0; i < dealer->move->cards.count; i++) {
        int32_t card = dealer->move->cards.at[i];
        if (card >= play->deck.faces.count) {
            return job_fail(job, ERROR_ILLEGAL_MOVE, pointer_to(dealer, ""),
                            "There is no card %d. Give a card's index, from 0 to %d.", card,
                            play->deck.faces.count - 1);
        }
        int32_t pile = play->places[card].pile;
        if (pile == NONE) {
            return job_fail(job, ERROR_ILLEGAL_MOVE, pointer_to(dealer, ""),
                            "The move names card %d twice. Name each once.", card);
        }
        if (pile != from) {
            return job_fail(job, ERROR_ILLEGAL_MOVE, pointer_to(dealer, ""),
                            "Card %d lies in \"%s\", and not in \"%s\". Set from to the pile that holds it.",
                            card, play->piles.at[pile].id, dealer->move->from);
        }
        dealer->held[i] = take_out(play, card);
    }
    return true;
}

/* A refill is looked up only when it is needed, since a game may draw before it has discarded anything. */
static bool take_from_top(Dealer *dealer, int32_t from)
{
    const MoveSpec *move = dealer->move;
    Play *play = dealer->play;
    int32_t available = play->piles.at[from].count;
    int32_t refill = NONE;
    if (available < move->count && *move->refill) {
        refill = names_find(&dealer->pile_ids, move->refill);
        if (refill == NONE) {
            return refuse_unknown_pile(dealer, "/refill", move->refill);
        }
        available += play->piles.at[refill].count;
    }
    if (available < move->count) {
        return job_fail(dealer->job, ERROR_ILLEGAL_MOVE, pointer_to(dealer, ""),
                        "The move takes %d from \"%s\", which%s holds %d. Lower count%s.", move->count,
                        move->from, refill == NONE ? "" : ", with its refill,", available,
                        refill == NONE ? ", or name a pile in refill" : "");
    }
    for (int32_t i = 0; i < move->count; i++) {
        if (play->piles.at[from].count == 0) {
            shuffle_into(dealer, refill, from);
        }
        dealer->held[i] = take_out(play, play->piles.at[from].top);
    }
    return true;
}

static bool make_move(Dealer *dealer)
{
    const MoveSpec *move = dealer->move;
    int32_t count = move->cards.count ? move->cards.count : move->count;
    job_spend(dealer->job, STEPS_PER_MOVE + (int64_t)count * STEPS_PER_CARD);
    rng_open(&dealer->rng, &dealer->seed, STREAM_DECK_MOVE, (uint64_t)dealer->move_index);
    int32_t from = names_find(&dealer->pile_ids, move->from);
    int32_t to = names_find(&dealer->pile_ids, move->to);
    if (from == NONE) {
        return refuse_unknown_pile(dealer, "/from", move->from);
    }
    if (!(move->cards.count ? take_given(dealer, from) : take_from_top(dealer, from))) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        put_on_top(dealer->play, dealer->held[i], to);
    }
    if (move->shuffle) {
        shuffle_into(dealer, to, to);
    }
    return true;
}

static void add_pile(Dealer *dealer, const char *id)
{
    Play *play = dealer->play;
    if (names_add(&dealer->pile_ids, id, play->piles.count) == play->piles.count) {
        *LIST_PUSH(dealer->job, play->piles) = (Pile){id, NONE, 0};
    }
}

bool play_moves(const PlaySpec *spec, Job *job, Play *out)
{
    *out = (Play){.deck = deck_shuffle(&spec->deck, job)};
    int32_t size = out->deck.faces.count;
    out->places = JOB_ARRAY(job, CardPlace, size);
    Dealer dealer = {.job = job,
                     .play = out,
                     .pile_ids = names_new(job, spec->moves.count + 1),
                     .seed = seed_from_text(spec->deck.seed, 0),
                     .held = JOB_ARRAY(job, int32_t, size),
                     .shuffled = JOB_ARRAY(job, int32_t, size)};
    add_pile(&dealer, FIRST_PILE);
    for (int32_t i = 0; i < spec->moves.count; i++) {
        add_pile(&dealer, spec->moves.at[i].to);
    }
    for (int32_t card = size - 1; card >= 0; card--) {
        put_on_top(out, card, 0);
    }
    for (; dealer.move_index < spec->moves.count; dealer.move_index++) {
        dealer.move = &spec->moves.at[dealer.move_index];
        if (!make_move(&dealer)) {
            return false;
        }
    }
    return true;
}
