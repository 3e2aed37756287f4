/* The SVG document: the map, centred above its legend. */
#include "render/render.h"
#include "render/svg/glyphs.h"
#include "render/svg/legend.h"
#include "render/svg/map.h"

enum {
    NARROWEST_LEGEND = 600,
    WIDEST_LEGEND = 860, /* under a wider map it is scaled up, to stay legible when the whole is in view */
    MOST_LEGEND_SCALE = 4096, /* keeps the longest legend under the widest map within 32 bits */
    MARGIN = 28,
    MOST_PIXELS = 4096, /* of the longer side, so that a converter's bitmap stays small */
};

static void open_document(const Picture *picture, Box view)
{
    Buffer *out = picture->out;
    int64_t longest = max32(max32(view.width, view.height), MOST_PIXELS);
    int32_t width = max32((int32_t)((int64_t)view.width * MOST_PIXELS / longest), 1);
    int32_t height = max32((int32_t)((int64_t)view.height * MOST_PIXELS / longest), 1);
    buffer_printf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='%d %d %d %d' role='img' "
        "font-family='ui-monospace,Menlo,Consolas,DejaVu Sans Mono,monospace' font-weight='700' "
        "text-anchor='middle'>\n<title>Dungeon ",
        width, height, view.x, view.y, view.width, view.height);
    write_xml_text(out, picture->spec->seed);
    buffer_text(out, "</title>\n<defs>\n");
    define_glyphs(out, picture->spec->version);
    buffer_printf(
        out,
        "</defs>\n<rect class='background' x='%d' y='%d' width='%d' height='%d' fill='" COLOR_BACKGROUND
        "'/>\n",
        view.x, view.y, view.width, view.height);
}

void render_svg(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    Picture picture = picture_new(spec, dungeon, out);
    int32_t map_width = dungeon->tiles.width * TILE;
    int32_t map_height = dungeon->tiles.height * TILE;
    int32_t width = max32(max32(map_width, map_height / 4 * 3), NARROWEST_LEGEND);
    Legend legend = legend_lay_out(&picture, min32(width, WIDEST_LEGEND));
    Decimal scale = min32(width, MOST_LEGEND_SCALE * legend.width) * DECIMAL_ONE / legend.width;
    int32_t margin = (int32_t)(MARGIN * scale / DECIMAL_ONE);
    Box legend_box = {(map_width - width) / 2, map_height + margin, width,
                      (int32_t)(legend.height * scale / DECIMAL_ONE)};

    open_document(&picture, (Box){legend_box.x - margin, -margin, width + 2 * margin,
                                  legend_box.y + legend_box.height + margin * 3 / 2});
    buffer_printf(out, "<g class='map' data-width='%d' data-height='%d'>\n", dungeon->tiles.width,
                  dungeon->tiles.height);
    draw_map(&picture);
    buffer_printf(out, "</g>\n<g class='legend' transform='translate(%d %d) scale(", legend_box.x,
                  legend_box.y);
    buffer_commit(out, put_decimal(buffer_reserve(out, NUMBER_BYTES), scale));
    buffer_text(out, ")'>");
    draw_legend(&picture, &legend);
    buffer_text(out, "</g>\n</svg>\n");
}
