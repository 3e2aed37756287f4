#include "codec/games.h"
#include "codec/put.h"
#include "codec/replies.h"

static char *put_card(char *cursor, const Deck *deck, int32_t index)
{
    const DeckSpec *spec = &deck->spec;
    int32_t face = deck->faces.at[index];
    int32_t column = index % spec->columns;
    int32_t row = index / spec->columns;
    cursor = put_number(cursor, "{\"index\":", index);
    cursor = put_name(cursor, ",\"id\":", deck->names.at[face]);
    cursor = put_number(cursor, ",\"face\":", face);
    cursor = put_number(cursor, ",\"column\":", column);
    cursor = put_number(cursor, ",\"row\":", row);
    cursor = put_decimal(put_text(cursor, ",\"x\":"), spec->origin_x + spec->spacing * column);
    cursor = put_decimal(put_text(cursor, ",\"y\":"), spec->origin_y + spec->spacing * row);
    return put_text(cursor, "}");
}

/* Leaves the list of cards open. */
static void start_deck(Buffer *out, const Deck *deck)
{
    const DeckSpec *spec = &deck->spec;
    char *cursor =
        put_name(start_reply(out, spec->seed, spec->version), ",\"kind\":", deck_kind_names[spec->kind]);
    buffer_commit(out, put_text(cursor, ",\"cards\":["));
    for (int32_t i = 0; i < deck->faces.count; i++) {
        buffer_commit(out, put_card(start_element(out, i), deck, i));
    }
}

void write_deck(Buffer *out, const Deck *deck)
{
    const DeckSpec *spec = &deck->spec;
    start_deck(out, deck);
    buffer_text(out, "],\"hands\":[");
    for (int32_t hand = 0; hand < spec->hands; hand++) {
        buffer_commit(out, put_text(start_element(out, hand), "{\"cards\":["));
        for (int32_t card = 0; card < spec->hand_size; card++) {
            buffer_commit(out, put_int(start_element(out, card), deck_dealt(deck, hand, card)));
        }
        buffer_text(out, "]}");
    }
    buffer_text(out, "]}");
}

static void write_indexes(Buffer *out, IntList indexes)
{
    buffer_text(out, "[");
    for (int32_t i = 0; i < indexes.count; i++) {
        buffer_commit(out, put_int(start_element(out, i), indexes.at[i]));
    }
    buffer_text(out, "]");
}

void write_replay(Buffer *out, const ReplaySpec *spec, const Replay *replay)
{
    buffer_commit(out, put_text(start_reply(out, spec->deck.seed, spec->deck.version), ",\"turns\":["));
    for (int32_t i = 0; i < replay->turns.count; i++) {
        buffer_commit(out, put_text(start_element(out, i), "{\"cards\":"));
        write_indexes(out, replay->turns.at[i].cards);
        buffer_text(out, replay->turns.at[i].matched ? ",\"matched\":true}" : ",\"matched\":false}");
    }
    buffer_text(out, "],\"faceUp\":");
    write_indexes(out, replay->face_up);
    buffer_printf(out, ",\"remaining\":%d,\"finished\":%s}", replay->remaining,
                  replay->remaining ? "false" : "true");
}

void write_play(Buffer *out, const Play *play)
{
    start_deck(out, &play->deck);
    buffer_text(out, "],\"piles\":[");
    for (int32_t i = 0; i < play->piles.count; i++) {
        const Pile *pile = &play->piles.at[i];
        buffer_commit(out, put_text(put_name(start_element(out, i), "{\"id\":", pile->id), ",\"cards\":["));
        for (int32_t card = pile->top, n = 0; card != NONE; card = play->places[card].below, n++) {
            buffer_commit(out, put_int(start_element(out, n), card));
        }
        buffer_text(out, "]}");
    }
    buffer_text(out, "]}");
}
