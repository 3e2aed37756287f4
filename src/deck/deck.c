#include "deck/deck.h"

#include "base/buffer.h"
#include "base/names.h"
#include "rng/rng.h"

enum { STEPS_PER_CARD = 16 };

const char *const deck_kind_names[] = {"pairs", "standard", "custom", NULL};

int64_t deck_size(const DeckSpec *spec)
{
    if (spec->kind == DECK_PAIRS) {
        return (int64_t)spec->pairs * spec->match_size;
    }
    if (spec->kind == DECK_STANDARD) {
        return (int64_t)spec->packs * PACK_SIZE + spec->jokers;
    }
    int64_t size = 0;
    for (int32_t i = 0; i < spec->cards.count; i++) {
        size += spec->cards.at[i].count;
    }
    return size;
}

static void add_cards(Deck *deck, int32_t face, const char *name, int32_t count)
{
    if (face == deck->names.count) {
        deck->names.at[deck->names.count++] = name;
    }
    for (int32_t i = 0; i < count; i++) {
        deck->faces.at[deck->faces.count++] = face;
    }
}

static void add_pairs(Deck *deck, Job *job)
{
    const char *prefix = deck->spec.face_prefix;
    for (int32_t face = 0; face < deck->spec.pairs; face++) {
        char *name = JOB_ARRAY(job, char, strlen(prefix) + NUMBER_BYTES);
        *put_int(put_text(name, prefix), face) = '\0';
        add_cards(deck, face, name, deck->spec.match_size);
    }
}

#define SUIT(s) "A" s, "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "J" s, "Q" s, "K" s

static void add_packs(Deck *deck)
{
    static const char *const pack[PACK_SIZE] = {SUIT("S"), SUIT("H"), SUIT("D"), SUIT("C")};
    for (int32_t face = 0; face < PACK_SIZE; face++) {
        add_cards(deck, face, pack[face], deck->spec.packs);
    }
    if (deck->spec.jokers > 0) {
        add_cards(deck, PACK_SIZE, "joker", deck->spec.jokers);
    }
}

static void add_custom(Deck *deck, Job *job)
{
    NameIndex faces = names_new(job, deck->spec.cards.count);
    for (int32_t i = 0; i < deck->spec.cards.count; i++) {
        CardSpec card = deck->spec.cards.at[i];
        if (card.count > 0) {
            add_cards(deck, names_add(&faces, card.id, deck->names.count), card.id, card.count);
        }
    }
}

Deck deck_shuffle(const DeckSpec *spec, Job *job)
{
    int64_t size = deck_size(spec);
    job_spend(job, size * STEPS_PER_CARD);
    Deck deck = {*spec, {JOB_ARRAY(job, const char *, size), 0}, {JOB_ARRAY(job, int32_t, size), 0}};
    if (spec->kind == DECK_PAIRS) {
        add_pairs(&deck, job);
    } else if (spec->kind == DECK_STANDARD) {
        add_packs(&deck);
    } else {
        add_custom(&deck, job);
    }
    Seed seed = seed_from_text(spec->seed, 0);
    Rng rng;
    rng_open(&rng, &seed, STREAM_DECK, 0);
    rng_shuffle(&rng, deck.faces.at, deck.faces.count);
    return deck;
}
