#include "render/svg/legend.h"

#include "render/printable.h"
#include "render/svg/drawings.h"
#include "render/svg/glyphs.h"

enum {
    FONT_SIZE = 13,
    CAPTION_HEIGHT = 44,
    LINE_HEIGHT = 26,
    SWATCH_WIDTH = 24,
    ENTRY_GAP = 20,
    MOST_COLUMNS = 32,
};

static void start_line(Legend *legend)
{
    if (legend->next.x > 0) {
        legend->next = (Point){0, legend->next.y + LINE_HEIGHT};
    }
}

static void add_entry(Job *job, Legend *legend, LegendEntry entry)
{
    Printable name = printable(job, entry.name, MOST_COLUMNS);
    int32_t columns = name.columns + (*entry.count ? 1 + (int32_t)strlen(entry.count) : 0);
    int32_t width = SWATCH_WIDTH + text_width(columns, FONT_SIZE);
    if (legend->next.x + width > legend->width) {
        start_line(legend);
    }
    entry.name = name.text;
    entry.at = legend->next;
    *LIST_PUSH(job, legend->entries) = entry;
    legend->next.x += width + ENTRY_GAP;
}

static void add_glyph(Job *job, Legend *legend, Glyph glyph, const char *name)
{
    add_entry(job, legend,
              (LegendEntry){.kind = ENTRY_GLYPH, .index = (int32_t)glyph, .name = name, .count = ""});
}

static void add_glyphs(const Picture *picture, Legend *legend)
{
    add_glyph(picture->job, legend, GLYPH_ENTRANCE, "start");
    add_glyph(picture->job, legend, GLYPH_BOSS, "boss");
    if (picture->dungeon->exit.room != NONE) {
        add_glyph(picture->job, legend, GLYPH_EXIT, "exit");
    }
    if (picture->census.has_tile[TILE_DOOR]) {
        add_glyph(picture->job, legend, GLYPH_DOOR, "door");
    }
    if (picture->census.has_tile[TILE_SECRET_DOOR]) {
        add_glyph(picture->job, legend, GLYPH_SECRET_DOOR, "secret door");
    }
    if (picture->census.has_one_way) {
        add_glyph(picture->job, legend, GLYPH_ONE_WAY, "one way");
    }
    if (picture->census.has_shortcut) {
        add_glyph(picture->job, legend, GLYPH_SHORTCUT, "shortcut");
    }
    if (picture->census.has_warp) {
        add_glyph(picture->job, legend, GLYPH_WARP, "warp");
    }
    if (picture->census.has_tile[TILE_LOCKED_DOOR]) {
        add_glyph(picture->job, legend, GLYPH_LOCK, "lock");
        add_glyph(picture->job, legend, GLYPH_KEY, "its key");
    }
}

/* The types that `locks` stands for have only their numbers for names, and need no entry. */
static void add_key_types(const Picture *picture, Legend *legend)
{
    Job *job = picture->job;
    for (int32_t i = picture->spec->locks; i < picture->spec->key_types.count; i++) {
        const KeyTypeSpec *type = &picture->spec->key_types.at[i];
        KeyTally tally = picture->census.key_types.at[i];
        const char *count =
            job_format(job, "%d key%s%s, %d lock%s%s", tally.keys, tally.keys == 1 ? "" : "s",
                       type->held ? job_format(job, ", %d held", type->held) : "", tally.locks,
                       tally.locks == 1 ? "" : "s", type->consumed ? ", spent on use" : "");
        if (tally.keys > 0 || tally.locks > 0) {
            add_entry(job, legend, (LegendEntry){ENTRY_KEY_TYPE, i, type->id, count, {0, 0}});
        }
    }
}

static void add_drawings(const Picture *picture, Legend *legend)
{
    const Dungeon *dungeon = picture->dungeon;
    for (int32_t i = 0; i < GROUND_ENCLOSED; i++) {
        if (picture->census.has_ground[i]) {
            const char *kind = is_terrain(dungeon, i) ? "terrain" : "solid";
            add_entry(picture->job, legend,
                      (LegendEntry){ENTRY_GROUND, i, dungeon->legend->texts[i], kind, {0, 0}});
        }
    }
    if (picture->census.has_ground[GROUND_ENCLOSED]) {
        add_entry(picture->job, legend, (LegendEntry){ENTRY_GROUND, GROUND_ENCLOSED, "enclosed", "", {0, 0}});
    }
    for (int32_t i = 0; i < picture->census.markers.count; i++) {
        const MarkerTally *marker = &picture->census.markers.at[i];
        if (marker->tiles.count > 0) {
            const char *count = job_format(picture->job, "%d", marker->tiles.count);
            add_entry(picture->job, legend, (LegendEntry){ENTRY_MARKER, i, marker->name, count, {0, 0}});
        }
    }
}

Legend legend_lay_out(const Picture *picture, int32_t width)
{
    Job *job = picture->job;
    Legend legend = {.width = width, .next = {0, CAPTION_HEIGHT}};
    for (int32_t i = 0; i < picture->types.count; i++) {
        const RoomType *type = &picture->types.at[i];
        if (type->rooms > 0) {
            const char *count = job_format(job, "%d", type->rooms);
            add_entry(job, &legend, (LegendEntry){ENTRY_ROOM_TYPE, i, type->name, count, {0, 0}});
        }
    }
    start_line(&legend);
    add_glyphs(picture, &legend);
    start_line(&legend);
    add_key_types(picture, &legend);
    start_line(&legend);
    add_drawings(picture, &legend);
    start_line(&legend);
    ItemList items = picture->dungeon->furnishing.items;
    for (int32_t i = 0; i < items.count; i++) {
        const char *count = census_item_count(job, &picture->census, i);
        add_entry(job, &legend, (LegendEntry){ENTRY_ITEM, i, items.at[i].id, count, {0, 0}});
    }
    start_line(&legend);
    legend.height = legend.next.y;
    return legend;
}

/* Shrunk to about the size of a tile. */
static void draw_glyph_swatch(Buffer *out, Glyph glyph, int32_t number)
{
    static const char *const transforms[] = {
        [GLYPH_DOOR] = "translate(8 8) scale(.8)",
        [GLYPH_SECRET_DOOR] = "translate(8 8) scale(.85)",
        [GLYPH_ENTRANCE] = "translate(8 8) scale(.66)",
        [GLYPH_BOSS] = "translate(8 8) scale(.66)",
        [GLYPH_LOCK] = "translate(8 10) scale(.62)",
        [GLYPH_KEY] = "translate(4 8) scale(.52)",
        [GLYPH_EXIT] = "translate(8 8) scale(.66)",
        [GLYPH_WARP] = "translate(8 8) scale(.66)",
        [GLYPH_ONE_WAY] = "translate(8 8) rotate(90) scale(.62)",
        [GLYPH_SHORTCUT] = "translate(8 8) rotate(90) scale(.58)",
    };
    buffer_printf(out, "<g transform='%s'>", transforms[glyph]);
    if (glyph == GLYPH_LOCK || glyph == GLYPH_KEY || glyph == GLYPH_WARP) {
        draw_numbered_glyph(out, glyph, (Point){0, 0}, number);
    } else {
        draw_glyph(out, glyph, (Point){0, 0});
    }
    buffer_text(out, "</g>");
}

static void draw_entry(const Picture *picture, const LegendEntry *entry)
{
    Buffer *out = picture->out;
    buffer_printf(out, "<g class='entry' transform='translate(%d %d)'><g class='swatch'>", entry->at.x,
                  entry->at.y);
    if (entry->kind == ENTRY_ROOM_TYPE) {
        buffer_printf(out, "<rect width='16' height='16' rx='3' fill='%s'/>",
                      picture->types.at[entry->index].color);
    } else if (entry->kind == ENTRY_GLYPH) {
        draw_glyph_swatch(out, (Glyph)entry->index, 1);
    } else if (entry->kind == ENTRY_KEY_TYPE) {
        draw_glyph_swatch(out, GLYPH_KEY, entry->index + 1);
    } else if (entry->kind == ENTRY_GROUND) {
        /* Terrain is a tint, so it lies on the colour of a normal room. */
        buffer_printf(out, "<path d='M0 0h16v16h-16z' fill='" COLOR_FLOOR "'/><path d='M0 0h16v16h-16z' %s/>",
                      ground_paint(picture, entry->index));
    } else if (entry->kind == ENTRY_MARKER) {
        draw_marker(out, entry->index, (Point){HALF_TILE, HALF_TILE});
    } else {
        draw_item(picture, entry->index, 1, 1);
    }
    buffer_printf(out, "</g><text x='%d' y='13' text-anchor='start' font-weight='400'>", SWATCH_WIDTH);
    write_xml_text(out, entry->name);
    if (*entry->count) {
        buffer_printf(out, " <tspan fill='" COLOR_FAINT_TEXT "'>%s</tspan>", entry->count);
    }
    buffer_text(out, "</text></g>\n");
}

static void draw_caption(const Picture *picture, int32_t width)
{
    Buffer *out = picture->out;
    const char *summary = dungeon_summary(picture->job, picture->spec, picture->dungeon);
    int32_t seed_width = width - text_width((int32_t)strlen(summary), FONT_SIZE) - ENTRY_GAP;
    buffer_text(out, "<text y='18' font-size='18' text-anchor='start'>");
    const char *seed = job_format(picture->job, "seed %s", picture->spec->seed);
    write_xml_text(out, printable(picture->job, seed, seed_width / text_width(1, 18)).text);
    buffer_printf(out,
                  "</text><text x='%d' y='18' text-anchor='end' font-weight='400' fill='" COLOR_FAINT_TEXT
                  "'>%s</text><path d='M0 30h%d' stroke='" COLOR_WALL "'/>\n",
                  width, summary, width);
}

void draw_legend(const Picture *picture, const Legend *legend)
{
    buffer_printf(picture->out, "<g font-size='%d' fill='" COLOR_TEXT "'>\n", FONT_SIZE);
    draw_caption(picture, legend->width);
    for (int32_t i = 0; i < legend->entries.count; i++) {
        draw_entry(picture, &legend->entries.at[i]);
    }
    buffer_text(picture->out, "</g>");
}
