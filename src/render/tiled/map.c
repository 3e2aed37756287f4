/* What a Tiled map holds: one tile layer, and object layers for all that is not a tile. */
#include "render/doors.h"
#include "render/ground.h"
#include "render/render.h"
#include "render/tiled/writer.h"

/* Terrain is floor in a level's tiles, and has a tile here alone. */
enum { TERRAIN_GID = 8 };

/* Beyond this many items and stacks of loot, more properties could push a released map over the memory limit.
 */
enum { MOST_THINGS_WITH_BOTH_NAMES = 100000 };

/* In the order of tileset/dungeond-tiles.png. Version 1 has its first row. */
static const struct {
    const char *type;
    char tile;
    bool collides;
} tileset[] = {
    {"wall", TILE_WALL, true},
    {"floor", TILE_FLOOR, false},
    {"corridor", TILE_CORRIDOR, false},
    {"door", TILE_DOOR, false},
    {"secretDoor", TILE_SECRET_DOOR, false},
    {"lockedDoor", TILE_LOCKED_DOOR, true},
    {"solid", TILE_SOLID, true},
    [TERRAIN_GID - 1] = {"terrain", 0, false},
};

static void write_tileset(const TiledWriter *writer)
{
    int32_t rows = writer->spec->version == 1 ? 1 : 2;
    writer->syntax->open_tileset(writer->out, rows);
    for (int32_t i = 0; i < min32(COUNT_OF(tileset), rows * TILESET_COLUMNS); i++) {
        writer->syntax->open_tile(writer->out, i, tileset[i].type);
        tiled_bool_property(writer, "collides", tileset[i].collides);
        writer->syntax->close_tile(writer->out, tileset[i].collides);
    }
    buffer_text(writer->out, writer->syntax->tileset_end);
}

/* `data` has a line for each row: its break, and a digit and a comma for each tile. */
static void mark_terrain(Job *job, const Dungeon *dungeon, const Room *room, char *data)
{
    const TileMap *tiles = &room->shape->tiles;
    size_t line = 2 * (size_t)dungeon->tiles.width + 1;
    job_spend(job, tiles->width * tiles->height);
    for (int32_t i = 0; i < tiles->width * tiles->height; i++) {
        Point tile = {i % tiles->width, i / tiles->width};
        if (is_terrain(dungeon, ground_at(dungeon, room, tile))) {
            Point at = point_sum(room->origin, tile);
            data[(size_t)at.y * line + 1 + 2 * (size_t)at.x] = '0' + TERRAIN_GID;
        }
    }
}

static void write_tile_layer(TiledWriter *writer)
{
    const TileMap *tiles = &writer->dungeon->tiles;
    Buffer *out = writer->out;
    int gid_of_tile[INT8_MAX] = {0};
    for (int32_t i = 0; i < COUNT_OF(tileset); i++) {
        gid_of_tile[(unsigned char)tileset[i].tile] = i + 1;
    }
    writer->syntax->open_tile_layer(out, ++writer->layers, "tiles", tiles);
    job_spend(out->job, (int64_t)tiles->width * tiles->height / 4);
    char *cursor = buffer_reserve(out, (2 * (size_t)tiles->width + 1) * (size_t)tiles->height);
    char *data = cursor;
    for (int32_t y = 0; y < tiles->height; y++) {
        const char *row = tile_row(tiles, y);
        *cursor++ = '\n';
        for (int32_t x = 0; x < tiles->width; x++) {
            *cursor++ = (char)('0' + gid_of_tile[(unsigned char)row[x]]);
            *cursor++ = ',';
        }
    }
    for (int32_t i = 0; writer->dungeon->legend && i < writer->dungeon->rooms.count; i++) {
        mark_terrain(out->job, writer->dungeon, &writer->dungeon->rooms.at[i], data);
    }
    buffer_commit(out, cursor - 1); /* without the last comma */
    buffer_text(out, writer->syntax->tile_layer_end);
}

static void write_rooms(TiledWriter *writer)
{
    tiled_open_object_layer(writer, "rooms", "#5aa9e6");
    for (int32_t i = 0; i < writer->dungeon->rooms.count; i++) {
        const Room *room = &writer->dungeon->rooms.at[i];
        tiled_open_object(writer, "room", room->name, room_box(room));
        tiled_int_property(writer, "room", i);
        tiled_string_property(writer, "roomType", room->type);
        if (writer->released_names) {
            tiled_int_property(writer, "depth", room->depth);
        }
        if (room->shape->source) {
            tiled_string_property(writer, "template", room->shape->source->id);
            tiled_int_property(writer, "templateRotation", room->shape->rotation);
        }
        if (writer->engine_names) {
            tiled_int_property(writer, "roomDepth", room->depth);
        }
        if (writer->spec->version >= 2) {
            tiled_int_property(writer, "zone", room->zone);
            tiled_bool_property(writer, "templateMirrored", room->shape->mirrored);
        }
        tiled_close_object(writer);
    }
    tiled_close_object_layer(writer);
}

static const char *door_type(int tile)
{
    int32_t index = 0;
    while (tileset[index].tile != tile) {
        index++;
    }
    return tileset[index].type;
}

/* A key type that is needed several times has one property, with that count. */
static void write_needs(const TiledWriter *writer, IntList needs)
{
    job_spend(writer->out->job, (int64_t)needs.count * needs.count);
    for (int32_t i = 0; i < needs.count; i++) {
        int32_t earlier = 0;
        int32_t count = 0;
        for (int32_t k = 0; k < needs.count; k++) {
            earlier += k < i && needs.at[k] == needs.at[i];
            count += needs.at[k] == needs.at[i];
        }
        if (earlier == 0) {
            tiled_count_property(writer, "needs_", writer->spec->key_types.at[needs.at[i]].id, count);
        }
    }
}

static void write_link_properties(const TiledWriter *writer, int32_t index)
{
    const Link *link = &writer->dungeon->links.at[index];
    tiled_int_property(writer, "from", link->from);
    tiled_int_property(writer, "to", link->to);
    tiled_int_property(writer, "lock", link->lock);
    if (writer->spec->version >= 2) {
        tiled_int_property(writer, "link", index);
        tiled_bool_property(writer, "secret", link->secret);
        tiled_bool_property(writer, "oneWay", link->one_way);
        tiled_bool_property(writer, "shortcut", link->shortcut);
        write_needs(writer, link->needs);
    }
}

static void write_doors(TiledWriter *writer)
{
    const DoorList *doors = doors_find(writer->out->job, writer->spec, writer->dungeon);
    tiled_open_object_layer(writer, "doors", "#c98440");
    for (int32_t i = 0; i < writer->dungeon->links.count; i++) {
        for (int32_t k = 0; k < doors[i].count; k++) {
            const Door *door = &doors[i].at[k];
            tiled_open_object(writer, door_type(door->tile), "", door->box);
            write_link_properties(writer, i);
            if (writer->engine_names) {
                tiled_string_property(writer, "doorType", door_type(door->tile));
            }
            if (writer->spec->version >= 2) {
                tiled_string_property(writer, "heading", heading_name(door->heading));
            }
            tiled_close_object(writer);
        }
    }
    tiled_close_object_layer(writer);
}

static void write_loot(const TiledWriter *writer, const Placement *placement)
{
    Job *job = writer->out->job;
    const Stack *stacks = placement->loot.at;
    ArenaMark mark = job_mark(job);
    for (int32_t i = 0; writer->released_names && i < placement->loot.count; i++) {
        tiled_int_property(writer, job_format(job, "loot:%s", stacks[i].id), stacks[i].count);
    }
    job_release(job, mark);
    for (int32_t i = 0; writer->engine_names && i < placement->loot.count; i++) {
        tiled_count_property(writer, "loot_", stacks[i].id, stacks[i].count);
    }
}

static void write_items(TiledWriter *writer)
{
    const Furnishing *furnishing = &writer->dungeon->furnishing;
    tiled_open_object_layer(writer, "items", "#2f9e55");
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        const Placement *placement = &furnishing->placements.at[i];
        const ItemSpec *item = &furnishing->items.at[placement->item];
        tiled_open_object(writer, "item", item->id, placement->box);
        tiled_int_property(writer, "room", placement->room);
        tiled_bool_property(writer, "walkable", item->walkable);
        if (item->rotate) {
            tiled_int_property(writer, "itemRotation", placement->rotation);
        }
        if (placement->room == NONE) {
            tiled_int_property(writer, "link", placement->link);
        }
        write_loot(writer, placement);
        tiled_close_object_as(writer, !item->walkable);
    }
    tiled_close_object_layer(writer);
}

/* `lock` is 0 for a mark that is no key. */
static void write_mark(TiledWriter *writer, const char *type, Mark mark, int32_t lock)
{
    tiled_open_object(writer, type, type, (Box){mark.tile.x, mark.tile.y, 1, 1});
    tiled_int_property(writer, "room", mark.room);
    if (lock) {
        tiled_int_property(writer, "lock", lock);
    }
    if (lock && writer->spec->version >= 2) {
        const KeyTypeSpec *key_type = &writer->spec->key_types.at[lock - 1];
        tiled_string_property(writer, "keyType", key_type->id);
        tiled_bool_property(writer, "consumed", key_type->consumed);
    }
    tiled_close_object(writer);
}

static void write_marks(TiledWriter *writer)
{
    const Dungeon *dungeon = writer->dungeon;
    tiled_open_object_layer(writer, "marks", "#e5484d");
    write_mark(writer, "entrance", dungeon->entrance, 0);
    write_mark(writer, "boss", dungeon->boss, 0);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        write_mark(writer, "key", dungeon->keys.at[i].mark, dungeon->keys.at[i].lock);
    }
    if (dungeon->exit.room != NONE) {
        write_mark(writer, "exit", dungeon->exit, 0);
    }
    tiled_close_object_layer(writer);
}

static void write_warps(TiledWriter *writer)
{
    tiled_open_object_layer(writer, "warps", "#22b8cf");
    for (int32_t i = 0; i < writer->dungeon->links.count; i++) {
        const Link *link = &writer->dungeon->links.at[i];
        for (int32_t end = 0; link->warp && end < 2; end++) {
            tiled_open_object(writer, "warp", "", link->doorways[end]);
            write_link_properties(writer, i);
            tiled_int_property(writer, "room", end ? link->to : link->from);
            tiled_number_property(writer, "target", PROPERTY_OBJECT, writer->objects + (end ? -1 : 1));
            tiled_close_object(writer);
        }
    }
    tiled_close_object_layer(writer);
}

static void write_markers(TiledWriter *writer)
{
    tiled_open_object_layer(writer, "markers", "#ffc629");
    for (int32_t id = 0; id < writer->dungeon->rooms.count; id++) {
        const Room *room = &writer->dungeon->rooms.at[id];
        for (int32_t i = 0; i < room->shape->markers.count; i++) {
            const RoomMarker *marker = &room->shape->markers.at[i];
            Point at = point_sum(room->origin, marker->tile);
            tiled_open_object(writer, "marker", marker->name, (Box){at.x, at.y, 1, 1});
            tiled_int_property(writer, "room", id);
            tiled_close_object(writer);
        }
    }
    tiled_close_object_layer(writer);
}

static const char *with_commas(Job *job, IntList numbers)
{
    char *text = JOB_ARRAY(job, char, (size_t)numbers.count * sizeof "-2147483648" + 1);
    char *cursor = text;
    for (int32_t i = 0; i < numbers.count; i++) {
        cursor = put_int(put_text(cursor, i > 0 ? "," : ""), numbers.at[i]);
    }
    *cursor = '\0';
    return text;
}

static void write_map_properties(const TiledWriter *writer)
{
    const DungeonSpec *spec = writer->spec;
    tiled_string_property(writer, "seed", spec->seed);
    tiled_int_property(writer, "version", spec->version);
    tiled_string_property(writer, "layout", layout_names[spec->layout]);
    tiled_int_property(writer, "floor", spec->floor);
    if (spec->version == 1) {
        return;
    }
    tiled_string_property(writer, "solution", with_commas(writer->out->job, writer->dungeon->solution));
    for (int32_t i = 0; i < spec->key_types.count; i++) {
        const KeyTypeSpec *key_type = &spec->key_types.at[i];
        if (key_type->held > 0) {
            tiled_count_property(writer, "held_", key_type->id, key_type->held);
        }
    }
}

static int64_t count_items_and_stacks(const Furnishing *furnishing)
{
    int64_t count = furnishing->placements.count;
    for (int32_t i = 0; i < furnishing->placements.count; i++) {
        count += furnishing->placements.at[i].loot.count;
    }
    return count;
}

static void write_map(const TiledSyntax *syntax, const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    TiledWriter writer = {
        .spec = spec,
        .dungeon = dungeon,
        .syntax = syntax,
        .out = out,
        .released_names = spec->version == 1,
        .engine_names =
            spec->version >= 2 || count_items_and_stacks(&dungeon->furnishing) <= MOST_THINGS_WITH_BOTH_NAMES,
    };
    syntax->open_map(out, &dungeon->tiles);
    write_map_properties(&writer);
    write_tileset(&writer);
    write_tile_layer(&writer);
    write_rooms(&writer);
    write_doors(&writer);
    write_items(&writer);
    write_marks(&writer);
    if (spec->version >= 2) {
        write_warps(&writer);
        write_markers(&writer);
    }
    syntax->close_map(out, writer.layers + 1, writer.objects + 1);
}

void render_tiled(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    write_map(&tiled_json_syntax, spec, dungeon, out);
}

void render_tmx(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    write_map(&tiled_xml_syntax, spec, dungeon, out);
}
