#include "dungeon/stages.h"

#include <sodium.h>

enum { DECK_SEED_BYTES = 32 };

const char *const layout_names[] = {"grow", "templates", "corridors", "graph", NULL};

static const struct {
    Stage *plan, *arrange;
} layouts[] = {
    [LAYOUT_GROW] = {plan_grow, arrange_grow},
    [LAYOUT_TEMPLATES] = {plan_templates, arrange_templates},
    [LAYOUT_CORRIDORS] = {plan_corridors, arrange_corridors},
    [LAYOUT_GRAPH] = {plan_graph, arrange_graph},
};

bool place_items(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    Site site = {dungeon->tiles.at,
                 dungeon->tiles.width,
                 {JOB_ARRAY(job, SiteRoom, dungeon->rooms.count), dungeon->rooms.count},
                 {JOB_ARRAY(job, Mark, dungeon->keys.count + 2), 0}};
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const Room *room = &dungeon->rooms.at[i];
        site.rooms.at[i] = (SiteRoom){room->type, room->depth, &room->shape->floor, room->origin};
    }
    site.marks.at[site.marks.count++] = dungeon->entrance;
    site.marks.at[site.marks.count++] = dungeon->boss;
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        site.marks.at[site.marks.count++] = dungeon->keys.at[i];
    }
    return furnish(&site, spec->items, spec->tables, &dungeon->seed, job, &dungeon->furnishing);
}

/* A deck's seed can go to a player without giving the dungeon's away. */
static const char *derive_deck_seed(const Seed *seed, int32_t index, Job *job)
{
    Rng rng;
    rng_open(&rng, seed, STREAM_DECK_SEED, (uint64_t)index);
    rng_refill(&rng);
    size_t size = 2 * DECK_SEED_BYTES + 1;
    return sodium_bin2hex(JOB_ARRAY(job, char, size), size, rng.bytes, DECK_SEED_BYTES);
}

bool shuffle_decks(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    dungeon->decks.at = JOB_ARRAY(job, Deck, spec->decks.count);
    for (int32_t i = 0; i < spec->decks.count; i++) {
        DeckSpec deck = spec->decks.at[i];
        deck.seed = derive_deck_seed(&dungeon->seed, i, job);
        dungeon->decks.at[dungeon->decks.count++] = deck_shuffle(&deck, job);
    }
    return true;
}

bool dungeon_generate(const DungeonSpec *spec, Job *job, Dungeon *out)
{
    *out = (Dungeon){.seed = seed_from_text(spec->seed, spec->floor), .boss.room = NONE};
    /* clang-format off */
    return layouts[spec->layout].plan(spec, job, out)
        && assign_roles(spec, job, out)
        && layouts[spec->layout].arrange(spec, job, out)
        && draw_tiles(spec, job, out)
        && place_marks(spec, job, out)
        && place_items(spec, job, out)
        && shuffle_decks(spec, job, out);
    /* clang-format on */
}
