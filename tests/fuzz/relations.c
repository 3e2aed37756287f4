#include "fuzz/relations.h"

#include "base/limits.h"

/* Releases `fields`. The request is no larger than the one that fitted FUZZ_BUDGET. */
static json_t *answer(Operation operation, json_t *fields)
{
    Reply reply = call_fields(operation, fields, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
    json_decref(fields);
    return take_json(reply);
}

static void remove_field(json_t *object, const char *name)
{
    json_object_del(object, key_of(object, name));
}

/* Releases `changed`, and compares the replies but for the `ignored` fields. */
static bool agrees_except(const json_t *reply, json_t *changed, const char *const *ignored, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        json_object_set(changed, ignored[i], json_object_get(reply, ignored[i]));
    }
    bool agrees = json_equal(reply, changed);
    json_decref(changed);
    return agrees;
}

static bool map_ignores_contents(const json_t *fields, const json_t *reply)
{
    static const char *const contents[] = {"placements", "unplaced", "decks", "warnings"};
    json_t *bare = json_copy((json_t *)fields);
    remove_field(bare, "items");
    remove_field(bare, "tables");
    remove_field(bare, "decks");
    return agrees_except(reply, answer(OPERATION_DUNGEON, bare), contents, COUNT_OF(contents));
}

/* Releases `fields`. */
static Reply call_with_another_seed(json_t *fields)
{
    json_object_set_new(fields, key_of(fields, "seed"), json_string("another"));
    Reply reply = call_fields(OPERATION_DUNGEON, fields, FUZZ_BUDGET);
    json_decref(fields);
    return reply;
}

/* A seed's luck may fail required items, and on a graph maxCorridor and secret rooms behind drawn walls. */
static bool another_seed_works_too(const json_t *fields)
{
    json_t *reseeded = json_copy((json_t *)fields);
    remove_field(reseeded, "items");
    if (field_of(fields, "graph")) {
        remove_field(reseeded, "maxCorridor");
    }
    Reply reply = call_with_another_seed(reseeded);
    bool lacks_walls = field_of(fields, "graph") && field_of(fields, "templates")
                       && strstr(reply.body, "\"pointer\":\"/secretRooms\"")
                       && admits_other_seeds(reply.body);
    reply_free(&reply);
    return reply.status == 200 || reply.status == 413 || lacks_walls;
}

static bool omitting_tiles_changes_nothing_else(const json_t *fields, const json_t *reply)
{
    const json_t *rows = json_object_get(json_object_get(reply, "tiles"), "rows");
    json_t *toggled = json_copy((json_t *)fields);
    json_object_set_new(toggled, key_of(toggled, "omitTiles"), json_boolean(json_array_size(rows) > 0));
    json_t *other = answer(OPERATION_DUNGEON, toggled);
    json_object_set(json_object_get(other, "tiles"), "rows", (json_t *)rows);
    json_t *symbols = json_object_get(json_object_get(reply, "tiles"), "symbols");
    if (symbols) {
        json_object_set(json_object_get(other, "tiles"), "symbols", symbols);
    }
    return agrees_except(reply, other, NULL, 0);
}

/* Without the last item and without any loot, the other items stand where they stood. The last may add
 * fields to every placement, and items that share a budget are drawn together. */
static bool earlier_items_stay(Operation operation, const json_t *fields, const json_t *reply)
{
    static const char *const unbound[] = {"loot", "rotation", "link"};
    size_t item_count = json_array_size(field_of(fields, "items"));
    if (item_count == 0 || field_of(json_array_get(field_of(fields, "items"), item_count - 1), "budget")) {
        return true;
    }
    json_t *fewer = json_deep_copy(fields);
    json_array_remove(field_of(fewer, "items"), item_count - 1);
    remove_field(fewer, "tables");
    for (size_t i = 0; i + 1 < item_count; i++) {
        remove_field(json_array_get(field_of(fewer, "items"), i), "table");
    }
    json_t *other = answer(operation, fewer);
    const json_t *before = json_object_get(reply, "placements");
    const json_t *after = json_object_get(other, "placements");
    size_t count = json_array_size(after);
    bool stay = after && count <= json_array_size(before);
    for (size_t i = 0; stay && i < count; i++) {
        stay = agrees_except(json_array_get(before, i), json_incref(json_array_get(after, i)), unbound,
                             COUNT_OF(unbound));
    }
    stay &= count >= json_array_size(before)
            || json_equal(json_object_get(json_array_get(before, count), "item"),
                          json_object_get(json_array_get(before, json_array_size(before) - 1), "item"));
    json_decref(other);
    return stay;
}

static bool deck_seeds_repeat_their_decks(const json_t *fields, const json_t *reply)
{
    const json_t *decks = json_object_get(reply, "decks");
    bool repeat = true;
    for (size_t i = 0; repeat && i < json_array_size(decks); i++) {
        json_t *alone = json_object();
        json_object_update(alone, json_array_get(field_of(fields, "decks"), i));
        json_object_set(alone, key_of(alone, "seed"), json_object_get(json_array_get(decks, i), "seed"));
        repeat = agrees_except(json_array_get(decks, i), answer(OPERATION_DECK, alone), NULL, 0);
    }
    return repeat;
}

static const json_t *face_of(const json_t *deck, const json_t *index)
{
    return json_object_get(json_array_get(json_object_get(deck, "cards"), (size_t)json_integer_value(index)),
                           "face");
}

static bool turns_match_as_the_deck_lies(const json_t *fields, const json_t *reply)
{
    json_t *unplayed = json_copy((json_t *)fields);
    remove_field(unplayed, "flips");
    json_t *deck = answer(OPERATION_DECK, unplayed);
    const json_t *turns = json_object_get(reply, "turns");
    bool right = true;
    for (size_t turn = 0; turn < json_array_size(turns); turn++) {
        const json_t *cards = json_object_get(json_array_get(turns, turn), "cards");
        bool alike = true;
        for (size_t i = 1; i < json_array_size(cards); i++) {
            alike &=
                json_equal(face_of(deck, json_array_get(cards, 0)), face_of(deck, json_array_get(cards, i)));
        }
        right &= alike == json_is_true(json_object_get(json_array_get(turns, turn), "matched"));
    }
    json_decref(deck);
    return right;
}

static bool dungeon_has_the_same_violations(const json_t *fields, const json_t *reply)
{
    const json_t *violations = json_object_get(reply, "violations");
    json_t *request = json_copy((json_t *)fields);
    json_object_set_new(request, "seed", json_integer(1));
    Reply dungeon = call_fields(OPERATION_DUNGEON, request, FUZZ_BUDGET);
    json_decref(request);
    bool unjudged = dungeon.status == 400 || dungeon.status == 413;
    json_t *problem = take_json(dungeon);
    const json_t *refused = json_object_get(problem, "violations");
    bool same = unjudged || json_equal(violations, refused)
                || json_array_size(violations) + json_array_size(refused) == 0;
    json_decref(problem);
    return same;
}

static bool cards_are_those_of_the_deck(const json_t *fields, const json_t *reply)
{
    json_t *unplayed = json_copy((json_t *)fields);
    remove_field(unplayed, "moves");
    json_t *deck = answer(OPERATION_DECK, unplayed);
    bool same = json_equal(json_object_get(deck, "cards"), json_object_get(reply, "cards"));
    json_decref(deck);
    return same;
}

static bool only_gives_the_last_floor_again(const json_t *fields, const json_t *reply)
{
    const json_t *floors = json_object_get(reply, "floors");
    const json_t *last = json_array_get(floors, json_array_size(floors) - 1);
    json_t *narrowed = json_copy((json_t *)fields);
    json_object_set(narrowed, key_of(narrowed, "only"), json_object_get(last, "floor"));
    json_t *alone = answer(OPERATION_RUN, narrowed);
    bool same = json_equal(last, json_array_get(json_object_get(alone, "floors"), 0));
    json_decref(alone);
    return same;
}

/* Whether /dungeon answers the surveyed request and this seed with that code, or with a level for NULL. */
static bool seed_gives(const json_t *fields, const json_t *reply, json_t *seed, const json_t *code)
{
    json_t *request = json_object();
    json_object_update(request, field_of(fields, "dungeon"));
    json_object_set(request, key_of(request, "seed"), seed);
    json_object_set(request, key_of(request, "version"), json_object_get(reply, "version"));
    json_t *level = answer(OPERATION_DUNGEON, request);
    bool gives = code ? json_equal(code, json_object_get(level, "code")) : !json_object_get(level, "code");
    json_decref(level);
    return gives;
}

static bool listed_seeds_fare_as_surveyed(const json_t *fields, const json_t *reply)
{
    json_t *match = json_array_get(json_object_get(reply, "seeds"), 0);
    const json_t *refusal = json_array_get(json_object_get(reply, "refusals"), 0);
    return (!match || seed_gives(fields, reply, match, NULL))
           && (!refusal
               || seed_gives(fields, reply, json_object_get(refusal, "seed"),
                             json_object_get(refusal, "code")));
}

static const char *broken_dungeon_relation(const json_t *fields, const json_t *reply)
{
    if (!map_ignores_contents(fields, reply)) {
        return "items, tables or decks change the map";
    }
    if (!another_seed_works_too(fields)) {
        return "the request fails with the seed \"another\"";
    }
    if (!omitting_tiles_changes_nothing_else(fields, reply)) {
        return "omitTiles changes more than the rows";
    }
    return deck_seeds_repeat_their_decks(fields, reply) ? NULL : "a deck's seed gives another deck";
}

const char *broken_relation(Operation operation, const json_t *fields, const json_t *reply)
{
    if (operation != OPERATION_RUN && !earlier_items_stay(operation, fields, reply)) {
        return "a later item or a loot table moves an item";
    }
    switch (operation) {
    case OPERATION_DUNGEON:
        return broken_dungeon_relation(fields, reply);
    case OPERATION_DECK_REPLAY:
        return turns_match_as_the_deck_lies(fields, reply) ? NULL : "a turn is misjudged";
    case OPERATION_GRAPH_VALIDATE:
        return dungeon_has_the_same_violations(fields, reply) ? NULL : "a dungeon gets other violations";
    case OPERATION_DECK_PLAY:
        return cards_are_those_of_the_deck(fields, reply) ? NULL : "the cards are not those of /deck";
    case OPERATION_RUN:
        return only_gives_the_last_floor_again(fields, reply) ? NULL : "only gives another floor";
    case OPERATION_SURVEY:
        return listed_seeds_fare_as_surveyed(fields, reply) ? NULL : "a listed seed fares otherwise";
    default:
        return NULL;
    }
}

const char *broken_refusal(Operation operation, const json_t *fields, const Reply *refusal)
{
    if (operation != OPERATION_DUNGEON || refusal->status != 422 || admits_other_seeds(refusal->body)) {
        return NULL;
    }
    Reply other = call_with_another_seed(json_copy((json_t *)fields));
    reply_free(&other);
    return other.status == 200 ? "the refusal does not say that another seed works" : NULL;
}
