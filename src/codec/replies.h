/* Each operation's result as JSON. */
#ifndef CODEC_REPLIES_H
#define CODEC_REPLIES_H

#include "base/buffer.h"
#include "deck/replay.h"
#include "items/drawn_map.h"
#include "level/dungeon.h"

void write_dungeon(Buffer *out, const DungeonSpec *spec, const Dungeon *dungeon);
/* The same but for the closing brace, so that the caller can add members. */
void write_unclosed_dungeon(Buffer *out, const DungeonSpec *spec, const Dungeon *dungeon);
void write_placements(Buffer *out, const PlacementsSpec *spec, const DrawnMap *map);
void write_loot(Buffer *out, const LootSpec *spec, const Drop *drops);
void write_deck(Buffer *out, const Deck *deck);
void write_replay(Buffer *out, const ReplaySpec *spec, const Replay *replay);
void write_verdict(Buffer *out, int32_t version, ViolationList violations);

/* Adds the member `warnings` to the object that was written last, unless there are none. */
void append_warnings(Buffer *out, WarningList warnings);

/* RFC 9457. */
void write_problem(Buffer *out, const Error *error);

#endif
