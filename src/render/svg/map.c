#include "render/svg/map.h"

#include "render/svg/glyphs.h"
#include "render/svg/labels.h"
#include "render/svg/outline.h"

/* Editors and converters refuse huge attributes, so each path holds only so many rooms or links. */
enum { PARTS_PER_PATH = 64 };

static void continue_path(Buffer *out, int32_t part)
{
    if (part > 0 && part % PARTS_PER_PATH == 0) {
        buffer_text(out, "'/>\n<path d='");
    }
}

static void stroke_links(const Picture *picture, const char *class_name, const char *color, int32_t width)
{
    Buffer *out = picture->out;
    buffer_printf(out,
                  "<g class='%s' fill='none' stroke='%s' stroke-width='%d' stroke-linecap='square'><path d='",
                  class_name, color, width);
    for (int32_t i = 0; i < picture->dungeon->links.count; i++) {
        continue_path(out, i);
        write_centerline(out, &picture->dungeon->links.at[i]);
    }
    buffer_text(out, "'/></g>\n");
}

static void draw_walls(const Picture *picture)
{
    Buffer *out = picture->out;
    buffer_text(out, "<g class='walls' fill='" COLOR_WALL "'><path d='");
    for (int32_t i = 0; i < picture->dungeon->rooms.count; i++) {
        continue_path(out, i);
        write_outline(out, &picture->dungeon->rooms.at[i], OUTLINE_FLOOR_AND_WALLS);
    }
    buffer_text(out, "'/></g>\n");
    stroke_links(picture, "corridor-walls", COLOR_WALL, 3 * TILE);
}

static void draw_floors(const Picture *picture)
{
    Buffer *out = picture->out;
    buffer_text(out, "<g class='rooms' stroke='" COLOR_INK "' stroke-width='3' stroke-linejoin='round'>\n");
    for (int32_t i = 0; i < picture->dungeon->rooms.count; i++) {
        const Room *room = &picture->dungeon->rooms.at[i];
        buffer_printf(out, "<path data-room='%d' fill='%s' d='", i,
                      picture->types.at[picture->type_of_room[i]].color);
        write_outline(out, room, OUTLINE_FLOOR);
        buffer_printf(out, "'><title>room %d: ", i);
        write_xml_text(out, room->type);
        buffer_text(out, *room->name ? ", " : "");
        write_xml_text(out, room->name);
        buffer_text(out, "</title></path>\n");
    }
    buffer_text(out, "</g>\n");
}

/* The lines have the colour of the background, so they show only on floors and walls. */
static void draw_grid(const Picture *picture)
{
    Buffer *out = picture->out;
    const TileMap *tiles = &picture->dungeon->tiles;
    buffer_text(out, "<path class='grid' stroke='" COLOR_BACKGROUND
                     "' stroke-opacity='.11' pointer-events='none' d='");
    for (int32_t x = 1; x < tiles->width; x++) {
        buffer_printf(out, "M%d 0v%d", x * TILE, tiles->height * TILE);
    }
    for (int32_t y = 1; y < tiles->height; y++) {
        buffer_printf(out, "M0 %dh%d", y * TILE, tiles->width * TILE);
    }
    buffer_text(out, "'/>\n");
}

static void draw_doors(const Picture *picture)
{
    const Dungeon *dungeon = picture->dungeon;
    buffer_text(picture->out, "<g class='doors'>");
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        job_spend(picture->job, link->path.count);
        for (int32_t step = 0; step < link->path.count; step++) {
            Point at = link->path.at[step];
            int tile = tile_at(&dungeon->tiles, at);
            if (tile == TILE_SECRET_DOOR) {
                draw_glyph(picture->out, GLYPH_SECRET_DOOR, tile_middle(at));
            } else if (tile == TILE_DOOR) {
                bool upright = tile_at(&dungeon->tiles, point_moved(at, NORTH, 1)) == TILE_WALL
                               && tile_at(&dungeon->tiles, point_moved(at, SOUTH, 1)) == TILE_WALL;
                draw_glyph(picture->out, upright ? GLYPH_UPRIGHT_DOOR : GLYPH_DOOR, tile_middle(at));
            }
        }
    }
    buffer_text(picture->out, "</g>\n");
}

/* Draws the item once, and refers to that for each copy. */
static void draw_copies(const Picture *picture, const Placement *copies, int32_t count)
{
    Buffer *out = picture->out;
    int32_t item = copies->item;
    buffer_text(out, "<g><title>");
    write_xml_text(out, picture->dungeon->furnishing.items.at[item].id);
    buffer_printf(out, "</title><defs><g id='item%d'>", item);
    draw_item(picture, item, copies->box.width, copies->box.height);
    buffer_text(out, "</g></defs>\n");
    for (int32_t i = 0; i < count; i++) {
        buffer_printf(out, "<use href='#item%d' x='%d' y='%d'/>", item, copies[i].box.x * TILE,
                      copies[i].box.y * TILE);
    }
    buffer_text(out, "</g>\n");
}

static void draw_items(const Picture *picture)
{
    const Furnishing *furnishing = &picture->dungeon->furnishing;
    buffer_text(picture->out, "<g class='items'>\n");
    for (int32_t first = 0; first < furnishing->placements.count;) {
        const Placement *copies = &furnishing->placements.at[first];
        int32_t count = picture->census.placed[copies->item];
        draw_copies(picture, copies, count);
        first += count;
    }
    buffer_text(picture->out, "</g>\n");
}

/* A dotted arc from each key to its lock. The dark dots under the bright ones show on pale floors. */
static void draw_key_trails(const Picture *picture)
{
    Buffer *out = picture->out;
    buffer_text(out, "<g class='trails' fill='none' stroke-linecap='round' stroke-dasharray='.1 12' "
                     "pointer-events='none'>\n");
    for (int32_t i = 0; i < picture->dungeon->keys.count; i++) {
        Point key = tile_middle(picture->dungeon->keys.at[i].mark.tile);
        Point door = tile_middle(picture->census.locked_doors[i]);
        Point span = {door.x - key.x, door.y - key.y};
        const char *arc = job_format(picture->job, "M%d %dq%d %d %d %d", key.x, key.y,
                                     span.x / 2 + span.y / 5, span.y / 2 - span.x / 5, span.x, span.y);
        buffer_printf(out,
                      "<path d='%s' stroke='" COLOR_INK "' stroke-width='6' stroke-opacity='.6'/>"
                      "<path d='%s' stroke='%s' stroke-width='4'/>\n",
                      arc, arc, lock_color(i + 1));
    }
    buffer_text(out, "</g>\n");
}

static void draw_marks(const Picture *picture)
{
    const Dungeon *dungeon = picture->dungeon;
    Buffer *out = picture->out;
    buffer_text(out, "<g class='marks'>");
    draw_glyph(out, GLYPH_ENTRANCE, tile_middle(dungeon->entrance.tile));
    draw_glyph(out, GLYPH_BOSS, tile_middle(dungeon->boss.tile));
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        draw_numbered_glyph(out, GLYPH_LOCK, tile_middle(picture->census.locked_doors[i]), i + 1);
        draw_numbered_glyph(out, GLYPH_KEY, tile_middle(dungeon->keys.at[i].mark.tile), i + 1);
    }
    buffer_text(out, "</g>\n");
}

void draw_map(const Picture *picture)
{
    draw_walls(picture);
    stroke_links(picture, "corridor-edges", COLOR_INK, TILE + 3);
    draw_floors(picture);
    stroke_links(picture, "corridors", COLOR_CORRIDOR, TILE - 2);
    draw_grid(picture);
    draw_key_trails(picture);
    draw_doors(picture);
    draw_items(picture);
    draw_labels(picture);
    draw_marks(picture);
}
