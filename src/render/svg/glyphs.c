#include "render/svg/glyphs.h"

static const struct {
    const char *id, *drawing;
} glyphs[] = {
    [GLYPH_DOOR] = {"door", "<rect x='-12' y='-6' width='24' height='12' rx='2.5' fill='" COLOR_DOOR "'/>"},
    [GLYPH_UPRIGHT_DOOR] = {"upright-door",
                            "<rect x='-6' y='-12' width='12' height='24' rx='2.5' fill='" COLOR_DOOR "'/>"},
    [GLYPH_SECRET_DOOR] = {"secret-door",
                           "<rect x='-10' y='-10' width='20' height='20' rx='3' fill='" COLOR_SECRET "'/>"
                           "<path d='M4-4c-1-3-8-3-8 1s8 2 8 6-7 4-8 1' fill='none' stroke='#fff' "
                           "stroke-width='2.2' stroke-linecap='round'/>"},
    [GLYPH_ENTRANCE] = {"entrance", "<circle r='14' fill='#17803d'/>"
                                    "<path d='M-8 7v-4.5h5v-5h5v-5h5.5v14.5z' fill='#fff' stroke='none'/>"},
    [GLYPH_BOSS] = {"boss", "<circle r='14' fill='#bd2130'/><g stroke='none'>"
                            "<path d='M-4.5 9v-4a8.2 7.6 0 1 1 9 0v4z' fill='#fff'/>"
                            "<path d='M-3.4-3.6a2.3 2.3 0 1 0 .01 0zM3.4-3.6a2.3 2.3 0 1 0 .01 0z"
                            "M-2.2 6h1.2v3h-1.2zM1 6h1.2v3h-1.2z' fill='#bd2130'/></g>"},
    [GLYPH_LOCK] = {"lock", "<path d='M-9-8v-3a9 9 0 0 1 18 0v3h-4.5v-3a4.5 4.5 0 0 0-9 0v3z'/>"
                            "<rect x='-13' y='-9' width='26' height='21' rx='4'/>"},
    [GLYPH_KEY] = {"key", "<path d='M11-3h17v12h-4.5v-6h-3v5h-4.5v-5h-5a11.5 11.5 0 1 1 0-6z'/>"},
    [GLYPH_EXIT] = {"exit", "<circle r='14' fill='#1f62b0'/>"
                            "<path d='M8 7v-4.5h-5v-5h-5v-5h-5.5v14.5z' fill='#fff' stroke='none'/>"},
    [GLYPH_ONE_WAY] = {"one-way", "<path d='M0-15l13 15h-7.5v13h-11v-13h-7.5z' fill='#fff' stroke-width='2' "
                                  "stroke-linejoin='round'/>"},
    [GLYPH_SHORTCUT] = {"shortcut", "<path d='M0-16l12 11v8l-12-10-12 10v-8zM0-3l12 11v8l-12-10-12 10v-8z' "
                                    "fill='#8dff9b' stroke-width='2' stroke-linejoin='round'/>"},
    [GLYPH_WARP] = {"warp", "<circle r='14' fill='#0f5f78'/><circle r='10' stroke='none'/>"},
    [GLYPH_MARKER] = {"marker", "<path d='M0-6.5l6.5 6.5-6.5 6.5-6.5-6.5z'/>"},
};

void define_glyphs(Buffer *out, int32_t version)
{
    for (int32_t i = 0; i < (version == 1 ? GLYPH_EXIT : COUNT_OF(glyphs)); i++) {
        buffer_printf(out, "<g id='glyph-%s' stroke='" COLOR_INK "' stroke-width='1.5'>%s</g>\n",
                      glyphs[i].id, glyphs[i].drawing);
    }
}

void draw_glyph(Buffer *out, Glyph glyph, Point at)
{
    buffer_printf(out, "<use href='#glyph-%s' x='%d' y='%d'/>", glyphs[glyph].id, at.x, at.y);
}

void draw_turned_glyph(Buffer *out, Glyph glyph, Point at, Side heading)
{
    buffer_printf(out, "<use href='#glyph-%s' x='%d' y='%d' transform='rotate(%d %d %d)'/>", glyphs[glyph].id,
                  at.x, at.y, 90 * (int)heading, at.x, at.y);
}

void draw_numbered_glyph(Buffer *out, Glyph glyph, Point at, int32_t lock)
{
    int32_t font_size = lock < 10 ? 17 : lock < 100 ? 14 : 9;
    int32_t baseline = at.y + font_size * 3 / 8 + (glyph == GLYPH_LOCK ? 1 : 0);
    buffer_printf(out,
                  "<use href='#glyph-%s' x='%d' y='%d' fill='%s'/>"
                  "<text x='%d' y='%d' font-size='%d' fill='" COLOR_INK "'>%d</text>",
                  glyphs[glyph].id, at.x, at.y, glyph == GLYPH_WARP ? COLOR_WARP : lock_color(lock), at.x,
                  baseline, font_size, lock);
}

void draw_item(const Picture *picture, int32_t item, int32_t width, int32_t height)
{
    int32_t font_size = min32(width, height) > 1 ? 20 : 12;
    int32_t corner_radius = picture->dungeon->furnishing.items.at[item].walkable ? HALF_TILE - 1 : 2;
    buffer_printf(picture->out,
                  "<rect x='1' y='1' width='%d' height='%d' rx='%d' fill='%s'/>"
                  "<text x='%d' y='%d' font-size='%d' fill='#fff'>%s</text>",
                  width * TILE - 2, height * TILE - 2, corner_radius, item_color(item), width * HALF_TILE,
                  height * HALF_TILE + font_size * 3 / 10, font_size, picture->census.symbols[item].text);
}

void draw_item_back(Buffer *out, int32_t width, int32_t height, Side back)
{
    enum { INSET = 3 };
    bool level = side_is_vertical(back);
    buffer_printf(out, "<path d='M%d %d%s%d' stroke='#fff' stroke-width='2' stroke-opacity='.75'/>",
                  back == EAST ? width * TILE - INSET : INSET, back == SOUTH ? height * TILE - INSET : INSET,
                  level ? "h" : "v", (level ? width : height) * TILE - 2 * INSET);
}
