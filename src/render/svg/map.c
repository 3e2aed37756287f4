#include "render/svg/map.h"

#include "render/svg/doors.h"
#include "render/svg/drawings.h"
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

/* Covers the links' tiles, and `reach` units around them. */
static void paint_links(const Picture *picture, const char *class_name, const char *color, int32_t reach)
{
    Buffer *out = picture->out;
    bool has_width = picture->spec->version >= 2;
    buffer_printf(out, "<g class='%s' fill='%s' stroke='%s' stroke-width='%d'%s><path d='", class_name,
                  has_width ? color : "none", color, has_width ? max32(2 * reach, 0) : TILE + 2 * reach,
                  has_width ? "" : " stroke-linecap='square'");
    for (int32_t i = 0; i < picture->dungeon->links.count; i++) {
        continue_path(out, i);
        if (has_width) {
            write_passage(out, picture->dungeon, &picture->dungeon->links.at[i]);
        } else {
            write_centerline(out, &picture->dungeon->links.at[i]);
        }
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
    paint_links(picture, "corridor-walls", COLOR_WALL, TILE);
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

/* Each item is drawn once for each way that it is turned, and its copies refer to that. */
static void draw_copies(const Picture *picture, const Placement *copies, int32_t count, Sides *defined)
{
    Buffer *out = picture->out;
    int32_t item = copies->item;
    const ItemSpec *spec = &picture->dungeon->furnishing.items.at[item];
    buffer_text(out, "<g><title>");
    write_xml_text(out, spec->id);
    buffer_text(out, "</title>");
    for (const Placement *copy = copies; copy < copies + count; copy++) {
        Side back = (Side)(copy->rotation / 90);
        const char *turn = back == NORTH ? "" : sides_name(side_bit(back));
        if (!(*defined & side_bit(back))) {
            *defined |= side_bit(back);
            buffer_printf(out, "<defs><g id='item%d%s'>", item, turn);
            draw_item(picture, item, copy->box.width, copy->box.height);
            if (spec->rotate) {
                draw_item_back(out, copy->box.width, copy->box.height, back);
            }
            buffer_text(out, "</g></defs>\n");
        }
        buffer_printf(out, "<use href='#item%d%s' x='%d' y='%d'/>", item, turn, copy->box.x * TILE,
                      copy->box.y * TILE);
    }
    buffer_text(out, "</g>\n");
}

static void draw_items(const Picture *picture)
{
    const Furnishing *furnishing = &picture->dungeon->furnishing;
    Sides *defined = JOB_ZEROED(picture->job, Sides, furnishing->items.count);
    buffer_text(picture->out, "<g class='items'>\n");
    for (int32_t first = 0; first < furnishing->placements.count;) {
        const Placement *copies = &furnishing->placements.at[first];
        int32_t count = 1;
        while (first + count < furnishing->placements.count && copies[count].item == copies->item) {
            count++;
        }
        draw_copies(picture, copies, count, &defined[copies->item]);
        first += count;
    }
    buffer_text(picture->out, "</g>\n");
}

static void draw_marks(const Picture *picture)
{
    const Dungeon *dungeon = picture->dungeon;
    Buffer *out = picture->out;
    buffer_text(out, "<g class='marks'>");
    draw_glyph(out, GLYPH_ENTRANCE, tile_middle(dungeon->entrance.tile));
    draw_glyph(out, GLYPH_BOSS, tile_middle(dungeon->boss.tile));
    if (dungeon->exit.room != NONE) {
        draw_glyph(out, GLYPH_EXIT, tile_middle(dungeon->exit.tile));
    }
    draw_link_signs(picture);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        draw_numbered_glyph(out, GLYPH_KEY, tile_middle(dungeon->keys.at[i].mark.tile),
                            dungeon->keys.at[i].lock);
    }
    buffer_text(out, "</g>\n");
}

void draw_map(const Picture *picture)
{
    draw_walls(picture);
    paint_links(picture, "corridor-edges", COLOR_INK, 2);
    draw_floors(picture);
    draw_grounds(picture);
    paint_links(picture, "corridors", COLOR_CORRIDOR, -1);
    draw_grid(picture);
    draw_markers(picture);
    draw_trails(picture);
    draw_doors(picture);
    draw_items(picture);
    draw_labels(picture);
    draw_marks(picture);
}
