#include "render/svg/labels.h"

#include "render/printable.h"

enum { MOST_COLUMNS = 24, SMALLEST_FONT = 11 };

typedef struct {
    Printable heading, subheading; /* the second may be empty */
    bool faint;
} Label;

static void cover(BitGrid *clear_floors, const Dungeon *dungeon, int32_t room, Box box)
{
    box.x -= dungeon->rooms.at[room].origin.x;
    box.y -= dungeon->rooms.at[room].origin.y;
    bitgrid_remove_box(&clear_floors[room], box);
}

/* A mark's glyph is larger than its tile. */
static void cover_mark(BitGrid *clear_floors, const Dungeon *dungeon, Mark mark)
{
    cover(clear_floors, dungeon, mark.room, box_grown((Box){mark.tile.x, mark.tile.y, 1, 1}, 1));
}

/* For each room, the floor that nothing is drawn on. */
static BitGrid *find_clear_floors(Job *job, const Dungeon *dungeon)
{
    BitGrid *floors = JOB_ARRAY(job, BitGrid, dungeon->rooms.count);
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        floors[i] = bitgrid_copy(job, &dungeon->rooms.at[i].shape->floor);
        MarkerList markers = dungeon->rooms.at[i].shape->markers;
        for (int32_t k = 0; k < markers.count; k++) {
            bitgrid_remove(&floors[i], markers.at[k].tile);
        }
    }
    for (int32_t i = 0; i < dungeon->furnishing.placements.count; i++) {
        const Placement *placement = &dungeon->furnishing.placements.at[i];
        job_spend(job, 2 + placement->box.height);
        if (placement->room != NONE) {
            cover(floors, dungeon, placement->room, placement->box);
        }
    }
    cover_mark(floors, dungeon, dungeon->entrance);
    cover_mark(floors, dungeon, dungeon->boss);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        cover_mark(floors, dungeon, dungeon->keys.at[i].mark);
    }
    if (dungeon->exit.room != NONE) {
        cover_mark(floors, dungeon, dungeon->exit);
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (link->warp) {
            cover_mark(floors, dungeon, (Mark){link->from, warp_end(link, 0)});
            cover_mark(floors, dungeon, (Mark){link->to, warp_end(link, 1)});
        }
    }
    return floors;
}

static Label label_of(Job *job, const Room *room, int32_t id)
{
    bool typed = strcmp(room->type, ROOM_NORMAL) != 0;
    const char *heading = *room->name ? room->name : typed ? room->type : job_format(job, "%d", id);
    const char *subheading = typed && strcmp(heading, room->type) != 0 ? room->type : "";
    int32_t fitting = room_box(room).width * TILE / text_width(1, SMALLEST_FONT);
    int32_t columns = min32(max32(fitting, 4), MOST_COLUMNS);
    Label label = {.faint = !typed && !*room->name};
    label.heading = printable(job, heading, columns);
    label.subheading = printable(job, subheading, columns);
    return label;
}

static int32_t subheading_font(const Label *label, int32_t font_size)
{
    return label->subheading.columns ? max32(font_size * 2 / 3, SMALLEST_FONT - 2) : 0;
}

/* Finds the clear spot nearest the room's centre, as a point of the picture. */
static bool find_spot(Job *job, const Room *room, const BitGrid *clear_floor, const Label *label,
                      int32_t font_size, Point *middle)
{
    int32_t small_font = subheading_font(label, font_size);
    int32_t units = max32(text_width(label->heading.columns, font_size),
                          text_width(label->subheading.columns, small_font));
    int32_t width = ((units + HALF_TILE / 2 + TILE - 1) / TILE) | 1; /* odd, so that it centres on a tile */
    int32_t height = (font_size + small_font + TILE - 1) / TILE;
    job_spend(job, clear_floor->width * clear_floor->height / 2);

    BitGrid spots = bitgrid_copy(job, clear_floor);
    bitgrid_keep_boxes_inside(&spots, width, height);
    Point centered = point_sum(room->shape->center, (Point){-(width / 2), -(height / 2)});
    Point spot = {0, 0};
    if (!bitgrid_nearest(&spots, centered, &spot)) {
        return false;
    }
    Point corner = point_sum(room->origin, spot);
    *middle = (Point){corner.x * TILE + width * HALF_TILE, corner.y * TILE + height * HALF_TILE};
    return true;
}

static void write_line(Buffer *out, const char *text, Point at, int32_t font_size, const char *attributes)
{
    buffer_printf(out, "<text x='%d' y='%d' font-size='%d'%s>", at.x, at.y, font_size, attributes);
    write_xml_text(out, text);
    buffer_text(out, "</text>");
}

static void draw_label(const Picture *picture, int32_t id, const BitGrid *clear_floor)
{
    static const int32_t font_sizes[] = {26, 22, 18, 15, SMALLEST_FONT};
    const Room *room = &picture->dungeon->rooms.at[id];
    Label label = label_of(picture->job, room, id);
    Point middle = tile_middle(room_center(room));
    int32_t font_size = 0;
    bool found = false;
    for (int32_t i = label.faint ? 3 : 0; i < COUNT_OF(font_sizes) && !found; i++) {
        font_size = font_sizes[i];
        found = find_spot(picture->job, room, clear_floor, &label, font_size, &middle);
    }
    if (!found && label.faint) {
        return;
    }
    int32_t small_font = subheading_font(&label, font_size);
    Point baseline = {middle.x, middle.y + font_size * 3 / 10 - small_font / 2};
    write_line(picture->out, label.heading.text, baseline, font_size, label.faint ? " fill='#958e7c'" : "");
    if (small_font) {
        baseline.y += small_font + 2;
        write_line(picture->out, label.subheading.text, baseline, small_font, " font-weight='400'");
    }
    buffer_text(picture->out, "\n");
}

void draw_labels(const Picture *picture)
{
    const BitGrid *clear_floors = find_clear_floors(picture->job, picture->dungeon);
    buffer_text(picture->out, "<g class='labels' fill='" COLOR_INK "' pointer-events='none'>\n");
    for (int32_t i = 0; i < picture->dungeon->rooms.count; i++) {
        ArenaMark mark = job_mark(picture->job);
        draw_label(picture, i, &clear_floors[i]);
        job_release(picture->job, mark);
    }
    buffer_text(picture->out, "</g>\n");
}
