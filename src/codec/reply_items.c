#include "codec/put.h"
#include "codec/replies.h"

/* Writes the member `loot`, and closes the object that holds it. */
static inline void finish_with_loot(Buffer *out, char *cursor, Drop drop)
{
    cursor = put_text(cursor, "\"loot\":[");
    for (int32_t i = 0; i < drop.count; i++) {
        buffer_commit(out, cursor);
        cursor = put_name(start_element(out, i), "{\"id\":", drop.at[i].id);
        cursor = put_text(put_number(cursor, ",\"count\":", drop.at[i].count), "}");
    }
    buffer_commit(out, put_text(cursor, "]}"));
}

/* The start of an item's records, escaped once for all its copies. */
typedef struct {
    int32_t item;
    size_t length;
    char bytes[JSON_STRING_BYTES(LIMIT_NAME_BYTES) + sizeof "{\"item\":"];
} Opening;

static inline char *put_opening(char *cursor, Opening *opening, ItemList items, int32_t item)
{
    if (opening->item != item) {
        opening->item = item;
        opening->length =
            (size_t)(put_name(opening->bytes, "{\"item\":", items.at[item].id) - opening->bytes);
    }
    return put_bytes(cursor, opening->bytes, opening->length);
}

void write_furnishing(Buffer *out, const Furnishing *furnishing)
{
    Opening opening;
    opening.item = NONE;
    opening.length = 0;
    buffer_text(out, ",\"placements\":[");
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        const Placement *placement = &furnishing->placements.at[i];
        char *cursor = put_opening(start_element(out, i), &opening, furnishing->items, placement->item);
        cursor = put_box(put_number(cursor, ",\"room\":", placement->room), placement->box);
        if (furnishing->tells_rotation) {
            cursor = put_number(cursor, ",\"rotation\":", placement->rotation);
        }
        if (furnishing->tells_link) {
            cursor = put_number(cursor, ",\"link\":", placement->link);
        }
        finish_with_loot(out, put_text(cursor, ","), placement->loot);
    }
    buffer_text(out, "],\"unplaced\":[");
    for (int32_t i = 0; i < furnishing->unplaced.count; i++) {
        Shortfall shortfall = furnishing->unplaced.at[i];
        char *cursor = put_opening(start_element(out, i), &opening, furnishing->items, shortfall.item);
        cursor = put_number(cursor, ",\"room\":", shortfall.room);
        if (furnishing->tells_link) {
            cursor = put_number(cursor, ",\"link\":", shortfall.link);
        }
        buffer_commit(out, put_text(put_number(cursor, ",\"missing\":", shortfall.missing), "}"));
    }
    buffer_text(out, "]");
}

void write_placements(Buffer *out, const PlacementsSpec *spec, const DrawnMap *map)
{
    char *cursor = put_number(start_reply(out, spec->seed, spec->version), ",\"floor\":", spec->floor);
    buffer_commit(out, put_text(cursor, ",\"rooms\":["));
    for (int32_t i = 0; i < map->site.rooms.count; i++) {
        const SiteRoom *room = &map->site.rooms.at[i];
        cursor = put_name(put_number(start_element(out, i), "{\"id\":", i), ",\"type\":", room->type);
        cursor = put_box(put_number(cursor, ",\"depth\":", room->depth), map->rooms[i].box);
        buffer_commit(out, put_text(put_center(cursor, map->rooms[i].center), "}"));
    }
    buffer_text(out, "]");
    write_furnishing(out, &map->furnishing);
    buffer_text(out, "}");
}

void write_loot(Buffer *out, const LootSpec *spec, const Drop *drops)
{
    char *cursor = put_number(start_reply(out, spec->seed, spec->version), ",\"floor\":", spec->floor);
    buffer_commit(out, put_text(put_name(cursor, ",\"table\":", spec->table), ",\"drops\":["));
    for (int32_t i = 0; i < spec->count; i++) {
        finish_with_loot(out, put_text(start_element(out, i), "{"), drops[i]);
    }
    buffer_text(out, "]}");
}
