/* The map as lines of text, with a legend below it. Line n is row n, so that coordinates can be counted. */
#include "render/census.h"
#include "render/printable.h"
#include "render/render.h"

enum { MOST_MARKERS_LISTED = 8 };

/* A run of one row that shows a symbol in place of its tiles. */
typedef struct Stamp {
    int32_t x, width;
    const char *symbol;
    const struct Stamp *next; /* in the same row */
} Stamp;

typedef struct {
    const Stamp *first;
} StampRow;

static void stamp_box(Job *job, StampRow *rows, Box box, const char *symbol)
{
    job_spend(job, 2 * (int64_t)box.height);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        Stamp *stamp = JOB_ARRAY(job, Stamp, 1);
        *stamp = (Stamp){box.x, box.width, symbol, rows[y].first};
        rows[y].first = stamp;
    }
}

static void stamp_mark(Job *job, StampRow *rows, Mark mark, const char *symbol)
{
    stamp_box(job, rows, (Box){mark.tile.x, mark.tile.y, 1, 1}, symbol);
}

/* By Side. */
static const char *const one_way_arrows[] = {"↑", "→", "↓", "←"};
static const char *const shortcut_arrows[] = {"⇑", "⇒", "⇓", "⇐"};

static const char *arrow_of(const Link *link, const Door *door)
{
    return (link->one_way ? one_way_arrows : shortcut_arrows)[door->heading];
}

/* An arrow takes the place of plain doors only, so that no lock or secret is hidden. */
static void stamp_links(Job *job, StampRow *rows, const Dungeon *dungeon, const Census *census)
{
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (link->warp) {
            stamp_box(job, rows, link->doorways[0], SYMBOL_WARP);
            stamp_box(job, rows, link->doorways[1], SYMBOL_WARP);
        }
        for (int32_t k = 0; (link->one_way || link->shortcut) && k < census->doors[i].count; k++) {
            const Door *door = &census->doors[i].at[k];
            const Door *lock = locked_door(census->doors[i]);
            if (door->tile == TILE_DOOR && !(lock && boxes_overlap(lock->box, door->box))) {
                stamp_box(job, rows, door->box, arrow_of(link, door));
            }
        }
    }
}

static void stamp_terrain(Job *job, StampRow *rows, const Dungeon *dungeon, const Room *room)
{
    const TileMap *tiles = &room->shape->tiles;
    job_spend(job, tiles->width * tiles->height);
    for (Point at = {0, 0}; at.y < tiles->height; at.y++) {
        for (at.x = 0; at.x < tiles->width; at.x++) {
            Box run = {room->origin.x + at.x, room->origin.y + at.y, 0, 1};
            for (; is_terrain(dungeon, ground_at(dungeon, room, at)); at.x++) {
                run.width++;
            }
            if (run.width > 0) {
                stamp_box(job, rows, run, SYMBOL_TERRAIN);
            }
        }
    }
}

static void stamp_drawings(Job *job, StampRow *rows, const Dungeon *dungeon, const Census *census)
{
    for (int32_t i = 0; i < census->markers.count; i++) {
        PointList tiles = census->markers.at[i].tiles;
        for (int32_t k = 0; k < tiles.count; k++) {
            stamp_box(job, rows, (Box){tiles.at[k].x, tiles.at[k].y, 1, 1}, SYMBOL_MARKER);
        }
    }
    for (int32_t i = 0; census->has_terrain && i < dungeon->rooms.count; i++) {
        stamp_terrain(job, rows, dungeon, &dungeon->rooms.at[i]);
    }
}

/* Of two stamps on a tile, the earlier shows. */
static const StampRow *stamp_all(Job *job, const Dungeon *dungeon, const Census *census)
{
    StampRow *rows = JOB_ZEROED(job, StampRow, dungeon->tiles.height);
    stamp_mark(job, rows, dungeon->entrance, SYMBOL_ENTRANCE);
    stamp_mark(job, rows, dungeon->boss, SYMBOL_BOSS);
    if (dungeon->exit.room != NONE) {
        stamp_mark(job, rows, dungeon->exit, SYMBOL_EXIT);
    }
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        stamp_mark(job, rows, dungeon->keys.at[i].mark, SYMBOL_KEY);
    }
    for (int32_t i = 0; i < dungeon->furnishing.placements.count; i++) {
        const Placement *placement = &dungeon->furnishing.placements.at[i];
        stamp_box(job, rows, placement->box, census->symbols[placement->item].text);
    }
    stamp_links(job, rows, dungeon, census);
    stamp_drawings(job, rows, dungeon, census);
    return rows;
}

/* Empties `symbols` again as it goes. */
static void write_row(const char *tiles, const char **symbols, int32_t width, Buffer *out)
{
    job_spend(out->job, 1 + width / 2);
    while (width > 0 && tiles[width - 1] == TILE_VOID) {
        width--;
    }
    char *cursor = buffer_reserve(out, (size_t)width * sizeof(Symbol) + 1);
    for (int32_t x = 0; x < width; x++) {
        if (symbols[x]) {
            cursor = put_text(cursor, symbols[x]);
            symbols[x] = NULL;
        } else {
            *cursor++ = tiles[x];
        }
    }
    *cursor++ = '\n';
    buffer_commit(out, cursor);
}

static void write_map(const Dungeon *dungeon, const Census *census, Buffer *out)
{
    const StampRow *rows = stamp_all(out->job, dungeon, census);
    const char **symbols = JOB_ZEROED(out->job, const char *, dungeon->tiles.width);
    for (int32_t y = 0; y < dungeon->tiles.height; y++) {
        for (const Stamp *stamp = rows[y].first; stamp; stamp = stamp->next) {
            for (int32_t x = stamp->x; x < stamp->x + stamp->width; x++) {
                symbols[x] = stamp->symbol;
            }
        }
        write_row(tile_row(&dungeon->tiles, y), symbols, dungeon->tiles.width, out);
    }
}

static const char *shown(Buffer *out, const char *text)
{
    return printable(out->job, text, ANY_COLUMNS).text;
}

static void write_numbered_locks(const Dungeon *dungeon, const Census *census, Buffer *out)
{
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        Box door = locked_door(census->doors[census->key_types.at[i].link])->box;
        Point key = dungeon->keys.at[i].mark.tile;
        buffer_printf(out, "L lock %d at %d,%d  " SYMBOL_KEY " its key at %d,%d\n", i + 1, door.x, door.y,
                      key.x, key.y);
    }
}

static void write_keys(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    for (int32_t i = 0; i < spec->key_types.count; i++) {
        if (spec->key_types.at[i].held > 0) {
            buffer_printf(out, SYMBOL_ENTRANCE " holds %d of key \"%s\"\n", spec->key_types.at[i].held,
                          shown(out, spec->key_types.at[i].id));
        }
    }
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        Key key = dungeon->keys.at[i];
        const KeyTypeSpec *type = &spec->key_types.at[key.lock - 1];
        buffer_printf(out, SYMBOL_KEY " key \"%s\" at %d,%d%s\n", shown(out, type->id), key.mark.tile.x,
                      key.mark.tile.y, type->consumed ? ", spent on one lock" : "");
    }
}

/* One line for a link that is more than a door or a secret door. */
static void write_link_rules(const DungeonSpec *spec, const Link *link, DoorList doors, Buffer *out)
{
    const char *rule = link->one_way ? "one-way" : "shortcut";
    bool directed = link->one_way || link->shortcut;
    if (link->warp) {
        Point from = warp_end(link, 0);
        Point to = warp_end(link, 1);
        buffer_printf(out, SYMBOL_WARP " warp from %d,%d to %d,%d%s%s%s", from.x, from.y, to.x, to.y,
                      link->secret ? ", secret" : "", directed ? ", " : "", directed ? rule : "");
    } else if (directed) {
        buffer_printf(out, "%s %s door at %d,%d, going %s%s", arrow_of(link, doors.at), rule, doors.at->box.x,
                      doors.at->box.y, heading_name(doors.at->heading), link->lock ? "  " : "");
    } else if (!link->lock) {
        return;
    }
    const Door *lock = locked_door(doors);
    if (lock) {
        buffer_printf(out, "L lock at %d,%d", lock->box.x, lock->box.y);
    }
    for (int32_t i = 0; i < link->needs.count; i++) {
        buffer_printf(out, "%s \"%s\"", i > 0 ? " and" : ", needs",
                      shown(out, spec->key_types.at[link->needs.at[i]].id));
    }
    buffer_text(out, "\n");
}

static void write_markers(const Census *census, Buffer *out)
{
    for (int32_t i = 0; i < census->markers.count; i++) {
        const MarkerTally *marker = &census->markers.at[i];
        if (marker->tiles.count == 0) {
            continue;
        }
        buffer_printf(out, SYMBOL_MARKER " marker \"%s\" at", shown(out, marker->name));
        for (int32_t k = 0; k < min32(marker->tiles.count, MOST_MARKERS_LISTED); k++) {
            buffer_printf(out, " %d,%d", marker->tiles.at[k].x, marker->tiles.at[k].y);
        }
        if (marker->tiles.count > MOST_MARKERS_LISTED) {
            buffer_printf(out, " and %d more", marker->tiles.count - MOST_MARKERS_LISTED);
        }
        buffer_text(out, "\n");
    }
}

static void write_legend(const DungeonSpec *spec, const Dungeon *dungeon, const Census *census, Buffer *out)
{
    buffer_text(out, "# wall  . floor");
    buffer_text(out, census->has_terrain ? "  " SYMBOL_TERRAIN " terrain" : "");
    buffer_text(out, census->has_tile[TILE_SOLID] ? "  % solid" : "");
    buffer_text(out, census->has_tile[TILE_CORRIDOR] ? "  , corridor" : "");
    buffer_text(out, census->has_tile[TILE_DOOR] ? "  + door" : "");
    buffer_text(out, census->has_tile[TILE_SECRET_DOOR] ? "  S secret door" : "");
    buffer_text(out, "  " SYMBOL_ENTRANCE " entrance  " SYMBOL_BOSS " boss");
    buffer_text(out, dungeon->exit.room != NONE ? "  " SYMBOL_EXIT " exit\n" : "\n");
    if (spec->version == 1) {
        write_numbered_locks(dungeon, census, out);
    } else {
        write_keys(spec, dungeon, out);
        for (int32_t i = 0; i < dungeon->links.count; i++) {
            write_link_rules(spec, &dungeon->links.at[i], census->doors[i], out);
        }
        write_markers(census, out);
    }
    ItemList items = dungeon->furnishing.items;
    for (int32_t i = 0; i < items.count; i++) {
        buffer_printf(out, "%s %s (%s)\n", census->symbols[i].text, shown(out, items.at[i].id),
                      census_item_count(out->job, census, i));
    }
}

/* The rooms that the map does not explain: those with a name, or a type that has no mark. */
static void write_notable_rooms(const Dungeon *dungeon, Buffer *out)
{
    job_spend(out->job, 4 * (int64_t)dungeon->rooms.count);
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const Room *room = &dungeon->rooms.at[i];
        bool explained =
            i == dungeon->entrance.room || i == dungeon->boss.room || strcmp(room->type, ROOM_NORMAL) == 0;
        if (explained && !*room->name) {
            continue;
        }
        Point center = room_center(room);
        buffer_printf(out, "room %d at %d,%d: %s", i, center.x, center.y, shown(out, room->type));
        if (*room->name) {
            buffer_printf(out, " \"%s\"", shown(out, room->name));
        }
        buffer_text(out, "\n");
    }
}

void render_text(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    Census census = census_take(out->job, spec, dungeon);
    write_map(dungeon, &census, out);
    buffer_printf(out, "\nseed \"%s\": %s\n", shown(out, spec->seed),
                  dungeon_summary(out->job, spec, dungeon));
    write_legend(spec, dungeon, &census, out);
    write_notable_rooms(dungeon, out);
}
