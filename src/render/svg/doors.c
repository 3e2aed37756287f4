#include "render/svg/doors.h"

#include "render/svg/glyphs.h"

enum { SIGN_PITCH = 27, PADLOCK_HEIGHT = 33, MOST_BULGE = 64, DOOR_THICKNESS = 12, DOOR_OVERHANG = 4 };

static Point middle_of(Box box)
{
    return (Point){box.x * TILE + box.width * HALF_TILE, box.y * TILE + box.height * HALF_TILE};
}

static int32_t door_span(const Door *door)
{
    return side_is_vertical(door->heading) ? door->box.width : door->box.height;
}

/* Two doorways that stand back to back look like one door, unless one is secret and the other locked. */
static bool are_back_to_back(DoorList doors)
{
    if (doors.count != 2) {
        return false;
    }
    const Door *a = &doors.at[0];
    const Door *b = &doors.at[1];
    Box both = box_union(a->box, b->box);
    return a->heading == b->heading && boxes_overlap(box_grown(a->box, 1), b->box)
           && door_span(&(Door){both, 0, a->heading}) == max32(door_span(a), door_span(b))
           && (a->tile == b->tile || a->tile == TILE_DOOR || b->tile == TILE_DOOR);
}

/* The doors of a link as the picture has them. `joined` is room for one. */
static DoorList shown_doors(const Picture *picture, int32_t link, Door *joined)
{
    DoorList doors = picture->census.doors[link];
    if (picture->spec->version == 1 || !are_back_to_back(doors)) {
        return doors;
    }
    *joined = doors.at[doors.at[0].tile == TILE_DOOR];
    joined->box = box_union(doors.at[0].box, doors.at[1].box);
    return (DoorList){.at = joined, .count = 1};
}

static void draw_wide_door(Buffer *out, const Door *door)
{
    int32_t span = door_span(door) * TILE + 2 * DOOR_OVERHANG;
    Point size =
        side_is_vertical(door->heading) ? (Point){span, DOOR_THICKNESS} : (Point){DOOR_THICKNESS, span};
    Point middle = middle_of(door->box);
    buffer_printf(out,
                  "<rect x='%d' y='%d' width='%d' height='%d' rx='2.5' fill='%s' stroke='" COLOR_INK
                  "' stroke-width='1.5'/>",
                  middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y,
                  door->tile == TILE_SECRET_DOOR ? COLOR_SECRET : COLOR_DOOR);
}

void draw_doors(const Picture *picture)
{
    buffer_text(picture->out, "<g class='doors'>");
    for (int32_t i = 0; i < picture->dungeon->links.count; i++) {
        Door joined;
        DoorList doors = shown_doors(picture, i, &joined);
        for (int32_t k = 0; k < doors.count; k++) {
            const Door *door = &doors.at[k];
            if (door_span(door) > 1) {
                draw_wide_door(picture->out, door);
            } else if (door->tile == TILE_DOOR) {
                draw_glyph(picture->out, side_is_vertical(door->heading) ? GLYPH_DOOR : GLYPH_UPRIGHT_DOOR,
                           middle_of(door->box));
            }
            if (door->tile == TILE_SECRET_DOOR) {
                draw_glyph(picture->out, GLYPH_SECRET_DOOR, middle_of(door->box));
            }
        }
    }
    buffer_text(picture->out, "</g>\n");
}

/* Where the locks of a link stand, and the way through them. A warp's stand above its first end. */
static Point lock_spot(const Picture *picture, int32_t link, Side *heading)
{
    Door joined;
    const Door *door = locked_door(shown_doors(picture, link, &joined));
    *heading = door ? door->heading : NORTH;
    return door ? middle_of(door->box)
                : point_moved(middle_of(picture->dungeon->links.at[link].doorways[0]), NORTH, SIGN_PITCH);
}

/* The dark dots under the bright ones show on pale floors. */
static void draw_trail(const Picture *picture, Point from, Point to, const char *color)
{
    Point span = point_minus(to, from);
    int32_t flatness = max32(5, steps_between(from, to) / MOST_BULGE); /* so that it stays in the picture */
    const char *arc =
        job_format(picture->job, "M%d %dq%d %d %d %d", from.x, from.y, span.x / 2 + span.y / flatness,
                   span.y / 2 - span.x / flatness, span.x, span.y);
    buffer_printf(picture->out,
                  "<path d='%s' stroke='" COLOR_INK "' stroke-width='6' stroke-opacity='.6'/>"
                  "<path d='%s' stroke='%s' stroke-width='4'/>\n",
                  arc, arc, color);
}

void draw_trails(const Picture *picture)
{
    const Dungeon *dungeon = picture->dungeon;
    buffer_text(picture->out, "<g class='trails' fill='none' stroke-linecap='round' stroke-dasharray='.1 12' "
                              "pointer-events='none'>\n");
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        Key key = dungeon->keys.at[i];
        const KeyTally *tally = &picture->census.key_types.at[key.lock - 1];
        if (tally->keys == 1 && tally->locks == 1) {
            Side heading = NORTH;
            draw_trail(picture, tile_middle(key.mark.tile), lock_spot(picture, tally->link, &heading),
                       lock_color(key.lock));
        }
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (link->warp) {
            draw_trail(picture, middle_of(link->doorways[0]), middle_of(link->doorways[1]), COLOR_WARP);
        }
    }
    buffer_text(picture->out, "</g>\n");
}

/* One padlock for each key that it needs, side by side across the way. */
static void draw_locks(const Picture *picture, int32_t index)
{
    const Link *link = &picture->dungeon->links.at[index];
    Side heading = NORTH;
    Point spot = lock_spot(picture, index, &heading);
    int32_t count = needs_count(link);
    int32_t pitch = side_is_vertical(heading) ? SIGN_PITCH : PADLOCK_HEIGHT;
    for (int32_t i = 0; i < count; i++) {
        Point at = point_moved(spot, side_along(heading), (2 * i + 1 - count) * pitch / 2);
        draw_numbered_glyph(picture->out, GLYPH_LOCK, at, needed_lock(link, i));
    }
}

static Glyph arrow_of(const Link *link)
{
    return link->one_way ? GLYPH_ONE_WAY : GLYPH_SHORTCUT;
}

/* On the first door or, if that has a sign already, just before it. */
static void draw_door_arrow(const Picture *picture, int32_t link)
{
    Door joined;
    const Door *door = shown_doors(picture, link, &joined).at;
    Point at = point_moved(middle_of(door->box), door->heading, door->tile == TILE_DOOR ? 0 : -SIGN_PITCH);
    draw_turned_glyph(picture->out, arrow_of(&picture->dungeon->links.at[link]), at, door->heading);
}

static void draw_warp(Buffer *out, const Link *link, int32_t number)
{
    Point from = middle_of(link->doorways[0]);
    Point to = middle_of(link->doorways[1]);
    if (link->secret) {
        draw_glyph(out, GLYPH_SECRET_DOOR, point_sum(from, (Point){-17, 12}));
    }
    if (link->one_way || link->shortcut) {
        Point span = point_minus(to, from);
        Side heading = abs(span.x) > abs(span.y) ? (span.x > 0 ? EAST : WEST) : (span.y > 0 ? SOUTH : NORTH);
        Side beside = heading == NORTH ? EAST : heading; /* the locks are above */
        draw_turned_glyph(out, arrow_of(link), point_moved(from, beside, SIGN_PITCH - 4), heading);
    }
    draw_numbered_glyph(out, GLYPH_WARP, from, number);
    draw_numbered_glyph(out, GLYPH_WARP, to, number);
}

void draw_link_signs(const Picture *picture)
{
    int32_t warps = 0;
    for (int32_t i = 0; i < picture->dungeon->links.count; i++) {
        const Link *link = &picture->dungeon->links.at[i];
        if (link->warp) {
            draw_warp(picture->out, link, ++warps);
        } else if (link->one_way || link->shortcut) {
            draw_door_arrow(picture, i);
        }
        if (link->lock) {
            draw_locks(picture, i);
        }
    }
}
