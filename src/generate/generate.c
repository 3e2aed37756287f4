#include "generate/generate.h"

#include "base/crypto.h"
#include "base/limits.h"
#include "generate/pipelines.h"
#include "generate/site_of.h"
#include "generate/warnings.h"
#include "layout/graph/mission/prepared.h"

enum { DECK_SEED_BYTES = 32 };

bool dungeon_prepare_unwarned(const DungeonSpec *spec, Job *job, PreparedDungeon *out)
{
    *out = (PreparedDungeon){.spec = spec, .pipeline = pipeline_for(spec)};
    out->layout = out->pipeline->prepare(spec, job);
    return out->layout && item_rules_prepare(spec->items, spec->tables, spec->budgets, job, &out->item_rules);
}

bool dungeon_prepare(const DungeonSpec *spec, Job *job, PreparedDungeon *out)
{
    if (!dungeon_prepare_unwarned(spec, job, out)) {
        return false;
    }
    out->warnings = dungeon_warnings(spec, job);
    if (out->pipeline == &graph_pipeline) {
        const PreparedMission *graph = out->layout;
        warn_of_retyped_entrance(graph->mission, &out->warnings, job);
    }
    return true;
}

/* Leaves in the range only the floors on the same side of `start` as `floor` is. */
static void cut_range(FloorRange *range, int32_t floor, int32_t start)
{
    if (start <= floor) {
        range->first = max32(range->first, start);
    } else {
        range->last = min32(range->last, start - 1);
    }
}

FloorRange dungeon_floors_alike(const DungeonSpec *spec, int32_t floor)
{
    FloorRange range = {0, LIMIT_FLOOR};
    for (int32_t i = 0; i < spec->templates.count; i++) {
        const TemplateSpec *room = &spec->templates.at[i];
        cut_range(&range, floor, room->min_floor);
        if (room->max_floor != NONE) {
            cut_range(&range, floor, room->max_floor + 1);
        }
    }
    return range;
}

Dungeon dungeon_start(const PreparedDungeon *prepared, Seed seed)
{
    seed.version = prepared->spec->version;
    return (Dungeon){.seed = seed, .boss.room = NONE, .exit.room = NONE, .prepared = prepared->layout};
}

bool dungeon_run_stages(const PreparedDungeon *prepared, Job *job, Dungeon *dungeon)
{
    for (Stage *const *stage = prepared->pipeline->stages; *stage; stage++) {
        if (!(*stage)(prepared->spec, job, dungeon)) {
            return false;
        }
    }
    return true;
}

bool dungeon_build(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out)
{
    *out = dungeon_start(prepared, seed);
    return dungeon_run_stages(prepared, job, out);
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

bool dungeon_furnish(const PreparedDungeon *prepared, DropHistory *history, Job *job, Dungeon *dungeon)
{
    Site site = site_of(prepared->spec, dungeon, prepared->item_rules.uses_corridors, job);
    if (!furnish(&site, &prepared->item_rules, history, &dungeon->seed, job, &dungeon->furnishing)) {
        return false;
    }
    shuffle_decks(prepared->spec, job, dungeon);
    return true;
}

bool dungeon_generate(const PreparedDungeon *prepared, Seed seed, Job *job, Dungeon *out)
{
    DropHistory history = {0};
    return dungeon_build(prepared, seed, job, out) && dungeon_furnish(prepared, &history, job, out);
}
