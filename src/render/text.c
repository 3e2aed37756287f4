/* The map as lines of text, with a legend below it. Line n is row n, so that coordinates can be counted. */
#include "render/census.h"
#include "render/printable.h"
#include "render/render.h"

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

static const StampRow *stamp_marks_and_items(Job *job, const Dungeon *dungeon, const Census *census)
{
    StampRow *rows = JOB_ZEROED(job, StampRow, dungeon->tiles.height);
    stamp_mark(job, rows, dungeon->entrance, SYMBOL_ENTRANCE);
    stamp_mark(job, rows, dungeon->boss, SYMBOL_BOSS);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        stamp_mark(job, rows, dungeon->keys.at[i].mark, SYMBOL_KEY);
    }
    for (int32_t i = 0; i < dungeon->furnishing.placements.count; i++) {
        const Placement *placement = &dungeon->furnishing.placements.at[i];
        stamp_box(job, rows, placement->box, census->symbols[placement->item].text);
    }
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
    const StampRow *rows = stamp_marks_and_items(out->job, dungeon, census);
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

static void write_legend(const Dungeon *dungeon, const Census *census, Buffer *out)
{
    buffer_text(out, "# wall  . floor");
    buffer_text(out, census->has_tile[TILE_CORRIDOR] ? "  , corridor" : "");
    buffer_text(out, census->has_tile[TILE_DOOR] ? "  + door" : "");
    buffer_text(out, census->has_tile[TILE_SECRET_DOOR] ? "  S secret door" : "");
    buffer_text(out, "  " SYMBOL_ENTRANCE " entrance  " SYMBOL_BOSS " boss\n");
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        Point door = census->locked_doors[i];
        Point key = dungeon->keys.at[i].mark.tile;
        buffer_printf(out, "L lock %d at %d,%d  " SYMBOL_KEY " its key at %d,%d\n", i + 1, door.x, door.y,
                      key.x, key.y);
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
    Census census = census_take(out->job, dungeon);
    write_map(dungeon, &census, out);
    buffer_printf(out, "\nseed \"%s\": %s\n", shown(out, spec->seed),
                  dungeon_summary(out->job, spec, dungeon));
    write_legend(dungeon, &census, out);
    write_notable_rooms(dungeon, out);
}
