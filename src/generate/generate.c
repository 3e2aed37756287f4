#include "generate/generate.h"

#include "base/crypto.h"
#include "items/room_types.h"

enum { DECK_SEED_BYTES = 32 };

bool dungeon_prepare(const DungeonSpec *spec, Job *job, PreparedDungeon *out)
{
    *out = (PreparedDungeon){.spec = spec, .pipeline = pipeline_for(spec)};
    RoomTypeCheck types = room_type_check(possible_room_types(spec, job), &out->warnings, job);
    for (int32_t i = 0; i < spec->templates.count; i++) {
        check_room_types(&types, spec->templates.at[i].room_types, "/templates", i);
    }
    check_item_room_types(&types, spec->items);
    out->layout = out->pipeline->prepare(spec, job);
    return out->layout && item_rules_prepare(spec->items, spec->tables, job, &out->item_rules);
}

Dungeon dungeon_start(const PreparedDungeon *prepared, Seed seed)
{
    seed.version = prepared->spec->version;
    return (Dungeon){.seed = seed, .boss.room = NONE, .exit.room = NONE, .prepared = prepared->layout};
}

bool dungeon_build(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out)
{
    *out = dungeon_start(prepared, seed);
    for (Stage *const *stage = prepared->pipeline->stages; *stage; stage++) {
        if (!(*stage)(prepared->spec, job, out)) {
            return false;
        }
    }
    return true;
}

static Site site_of(const DungeonSpec *spec, Job *job, const Dungeon *dungeon)
{
    Site site = {dungeon->tiles.at,
                 dungeon->tiles.width,
                 {JOB_ARRAY(job, SiteRoom, dungeon->rooms.count), dungeon->rooms.count},
                 {JOB_ARRAY(job, Mark, dungeon->keys.count + 2), 0},
                 spec->layout != LAYOUT_GRAPH || spec->specials.count || spec->secret_rooms,
                 spec->layout == LAYOUT_CORRIDORS || spec->templates.count};
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const Room *room = &dungeon->rooms.at[i];
        site.rooms.at[i] = (SiteRoom){
            room->type,          room->depth, &room->shape->floor, room->origin, &room->shape->plain_floor,
            room->shape->markers};
    }
    site.marks.at[site.marks.count++] = dungeon->entrance;
    site.marks.at[site.marks.count++] = dungeon->boss;
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        site.marks.at[site.marks.count++] = dungeon->keys.at[i].mark;
    }
    return site;
}

/* A deck's seed can go to a player without giving the dungeon's away. */
static const char *derive_deck_seed(const Seed *seed, int32_t index, Job *job)
{
    Rng rng;
    rng_open(&rng, seed, STREAM_DECK_SEED, (uint64_t)index);
    rng_refill(&rng);
    return crypto_hex(job, rng.bytes, DECK_SEED_BYTES);
}

static void shuffle_decks(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    dungeon->decks.at = JOB_ARRAY(job, Deck, spec->decks.count);
    for (int32_t i = 0; i < spec->decks.count; i++) {
        DeckSpec deck = spec->decks.at[i];
        deck.seed = derive_deck_seed(&dungeon->seed, i, job);
        dungeon->decks.at[dungeon->decks.count++] = deck_shuffle(&deck, job);
    }
}

bool dungeon_furnish(const PreparedDungeon *prepared, Loot *loot, Job *job, Dungeon *dungeon)
{
    Site site = site_of(prepared->spec, job, dungeon);
    if (!furnish(&site, &prepared->item_rules, loot, &dungeon->seed, job, &dungeon->furnishing)) {
        return false;
    }
    shuffle_decks(prepared->spec, job, dungeon);
    return true;
}

bool dungeon_generate(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out)
{
    return dungeon_build(prepared, seed, job, out)
           && dungeon_furnish(prepared, loot_new(&prepared->item_rules.loot_tables, job), job, out);
}
