#include "deck/replay.h"

typedef enum { FACE_DOWN, FACE_UP, GONE } CardState;

static bool refuse_flip(Job *job, int32_t flip, int32_t card, const char *reason)
{
    return job_fail(job, ERROR_ILLEGAL_FLIP, job_format(job, "/flips/%d", flip),
                    "Card %d cannot be flipped: %s. Flip a card that lies face down.", card, reason);
}

static void end_turn(const Deck *deck, CardState *states, Replay *replay)
{
    Turn turn = {replay->face_up, true};
    for (int32_t i = 1; i < turn.cards.count; i++) {
        turn.matched &= deck->faces.at[turn.cards.at[i]] == deck->faces.at[turn.cards.at[0]];
    }
    for (int32_t i = 0; i < turn.cards.count; i++) {
        states[turn.cards.at[i]] = turn.matched ? GONE : FACE_DOWN;
    }
    replay->remaining -= turn.matched ? turn.cards.count : 0;
    replay->turns.at[replay->turns.count++] = turn;
    replay->face_up = (IntList){turn.cards.at + turn.cards.count, 0};
}

bool replay_judge(const ReplaySpec *spec, Job *job, Replay *out)
{
    Deck deck = deck_shuffle(&spec->deck, job);
    CardState *states = JOB_ZEROED(job, CardState, deck.faces.count);
    *out = (Replay){{JOB_ARRAY(job, Turn, spec->flips.count / spec->deck.match_size), 0},
                    {spec->flips.at, 0},
                    deck.faces.count};
    for (int32_t flip = 0; flip < spec->flips.count; flip++) {
        int32_t card = spec->flips.at[flip];
        if (card >= deck.faces.count) {
            return job_fail(job, ERROR_OUT_OF_RANGE, job_format(job, "/flips/%d", flip),
                            "A flip must be a card's index, from 0 to %d, not %d.", deck.faces.count - 1,
                            card);
        }
        if (states[card] != FACE_DOWN) {
            return refuse_flip(job, flip, card,
                               states[card] == GONE ? "it was matched and is gone" : "it is face up already");
        }
        states[card] = FACE_UP;
        if (++out->face_up.count == spec->deck.match_size) {
            end_turn(&deck, states, out);
        }
    }
    return true;
}
