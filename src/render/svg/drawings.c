#include "render/svg/drawings.h"

#include "render/svg/outline.h"

static const char *const solid_colors[] = {"#69708a", "#35618f", "#262a3d", "#7c6350", "#4f7058", "#7a4a5c"};
static const char *const terrain_colors[] = {"#3f9d3a", "#2f8fd6", "#c2701e",
                                             "#9a4fc4", "#c93d52", "#12958c"};

const char *ground_paint(const Picture *picture, int32_t ground)
{
    if (ground == GROUND_ENCLOSED) {
        return "fill='#8b8778'";
    }
    /* Colours go by the order of the legend, so that every seed has the same ones. */
    const DrawnSymbol *symbols = picture->dungeon->legend->symbols.at;
    int32_t rank = 0;
    job_spend(picture->job, 1 + ground / 8);
    for (int32_t i = 0; i < ground; i++) {
        rank += symbols[i].kind == symbols[ground].kind && symbols[i].choices.count == 0;
    }
    if (is_terrain(picture->dungeon, ground)) {
        return job_format(picture->job,
                          "fill='%s' fill-opacity='.42' stroke='" COLOR_INK
                          "' stroke-opacity='.5' stroke-dasharray='2 3'",
                          terrain_colors[rank % COUNT_OF(terrain_colors)]);
    }
    return job_format(picture->job, "fill='%s'", solid_colors[rank % COUNT_OF(solid_colors)]);
}

static void draw_room_grounds(const Picture *picture, const Room *room)
{
    bool is_drawn[GROUND_COUNT] = {false};
    const TileMap *tiles = &room->shape->tiles;
    job_spend(picture->job, tiles->width * tiles->height);
    for (int32_t i = 0; i < tiles->width * tiles->height; i++) {
        int32_t ground = ground_at(picture->dungeon, room, (Point){i % tiles->width, i / tiles->width});
        if (ground == NONE || is_drawn[ground]) {
            continue;
        }
        is_drawn[ground] = true;
        ArenaMark mark = job_mark(picture->job);
        buffer_printf(picture->out, "<path class='%s' %s d='",
                      is_terrain(picture->dungeon, ground) ? "terrain" : "solid",
                      ground_paint(picture, ground));
        write_ground_outline(picture->out, picture->dungeon, room, ground);
        buffer_text(picture->out, "'/>\n");
        job_release(picture->job, mark);
    }
}

void draw_grounds(const Picture *picture)
{
    if (!picture->census.has_tile[TILE_SOLID] && !picture->census.has_terrain) {
        return;
    }
    buffer_text(picture->out, "<g class='grounds' pointer-events='none'>\n");
    for (int32_t i = 0; i < picture->dungeon->rooms.count; i++) {
        if (may_have_ground(&picture->dungeon->rooms.at[i])) {
            draw_room_grounds(picture, &picture->dungeon->rooms.at[i]);
        }
    }
    buffer_text(picture->out, "</g>\n");
}

void draw_marker(Buffer *out, int32_t marker, Point at)
{
    buffer_printf(out, "<use href='#glyph-marker' x='%d' y='%d' fill='%s'/>", at.x, at.y,
                  lock_color(marker + 1));
}

void draw_markers(const Picture *picture)
{
    for (int32_t i = 0; i < picture->census.markers.count; i++) {
        const MarkerTally *marker = &picture->census.markers.at[i];
        buffer_text(picture->out, "<g class='markers'><title>");
        write_xml_text(picture->out, marker->name);
        buffer_text(picture->out, "</title>");
        for (int32_t k = 0; k < marker->tiles.count; k++) {
            draw_marker(picture->out, i, tile_middle(marker->tiles.at[k]));
        }
        buffer_text(picture->out, "</g>\n");
    }
}
