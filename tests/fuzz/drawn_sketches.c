#include "fuzz/drawn_sketches.h"

#include "fuzz/invent.h"
#include "fuzz/sketches.h"

json_t *sketch_legend(void)
{
    static const char *const entries[][4] = {{"D", "door"},
                                             {"≈", "solid"},
                                             {"=", "terrain"},
                                             {"t", "wall", "a"},
                                             {"a", "floor", "a"},
                                             {"b", "terrain", "b"},
                                             {"c", "solid", "c"},
                                             {"@", "floor", "entrance"},
                                             {"B", "floor", "boss"},
                                             {"k", "floor", "key"},
                                             {"x", "floor", "exit"},
                                             {"?", "floor", "", "..≈a"},
                                             {"w", "floor", "", "#t"},
                                             {"!", "floor", "", ".#=k"}};
    json_t *legend = json_array();
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        const char *const *entry = entries[i];
        json_array_append_new(legend, json_pack("{ss ss ss* ss* ss*}", "symbol", entry[0], "tile", entry[1],
                                                "marker", entry[2], "oneOf", entry[3], "per",
                                                *entry[0] == '!' ? "room" : NULL));
    }
    return legend;
}

json_t *sketch_cells(Rng *rng)
{
    static const char *const patterns[][3] = {{"##"},       {"#", "#"},           {"##", "##"},
                                              {"##", "# "}, {"###", " #"},        {"# #", "###"},
                                              {" #", "##"}, {"###", "# #", "###"}};
    const char *const *rows = patterns[rng_below(rng, COUNT_OF(patterns))];
    return json_pack("[s s* s*]", rows[0], rows[1], rows[2]);
}

RoomStyle sketch_style(Rng *rng, int32_t door_width)
{
    RoomStyle style = {.wall = one_in(rng, 3) ? 2 : 1};
    style.door = one_in(rng, 2) ? 'D' : '+';
    style.door_width = style.door == '+' ? door_width : rng_between(rng, 1, 3);
    style.overlap = rng_below(rng, 2);
    int32_t least = 2 * style.wall + style.door_width + 1;
    style.size = random_point(rng, (Box){least, least, 8, 8});
    style.size.y = one_in(rng, 2) ? style.size.x : style.size.y;
    return style;
}

RoomStyle sketch_other_style(Rng *rng, RoomStyle style)
{
    int32_t side = min32(style.size.x, style.size.y);
    style.wall = side >= 6 ? rng_between(rng, 1, 2) : 1;
    style.door = 'D';
    style.door_width = rng_between(rng, 1, min32(side - 2 * style.wall - 1, 4));
    return style;
}

static void scatter(Rng *rng, Canvas *canvas, char over, const char *symbols, int32_t count)
{
    for (; count > 0; count--) {
        Point at = random_point(rng, canvas->bounds);
        paint(canvas, (Box){at.x, at.y, 1, 1}, over, symbols[rng_below(rng, (int32_t)strlen(symbols))]);
    }
}

static json_t *decorated_rows(Rng *rng, Canvas *canvas)
{
    int32_t tiles = canvas->bounds.width * canvas->bounds.height;
    scatter(rng, canvas, '.', "~c?!#", rng_below(rng, tiles / 10 + 1));
    scatter(rng, canvas, '.', "===aab@Bkx", rng_below(rng, one_in(rng, 8) ? 3 * tiles : tiles / 4 + 1));
    scatter(rng, canvas, '#', one_in(rng, 8) ? "tw~?" : "tw", rng_below(rng, tiles / 8 + 1));
    return rows_of(rng, canvas);
}

static bool covers(const json_t *cells, Point cell)
{
    const json_t *row = json_array_get(cells, (size_t)cell.y);
    return cells ? (size_t)cell.x < json_string_length(row) && json_string_value(row)[cell.x] == '#'
                 : cell.x == 0 && cell.y == 0;
}

static Box cell_box(RoomStyle style, Point cell)
{
    return (Box){cell.x * (style.size.x - style.overlap), cell.y * (style.size.y - style.overlap),
                 style.size.x, style.size.y};
}

/* Mostly in the middle of its side, where it meets the door across. */
static void draw_door(Rng *rng, RoomStyle style, Box box, Side side, Canvas *canvas)
{
    bool is_across = side_is_vertical(side);
    int32_t spare = (is_across ? box.width : box.height) - style.door_width;
    int32_t along = one_in(rng, 12) ? rng_between(rng, style.wall, spare - style.wall) : spare / 2;
    int32_t inset = rng_below(rng, style.wall);
    int32_t out = side == NORTH || side == WEST ? inset : (is_across ? box.height : box.width) - 1 - inset;
    paint(canvas,
          is_across ? (Box){box.x + along, box.y + out, style.door_width, 1}
                    : (Box){box.x + out, box.y + along, 1, style.door_width},
          '#', style.door);
}

json_t *sketch_styled_room(Rng *rng, RoomStyle style, const json_t *cells)
{
    enum { MOST_CELLS = 3 };
    Canvas canvas = {.bounds = {0, 0, CANVAS_SIDE, CANVAS_SIDE}};
    Box used = {0, 0, 1, 1};
    Sides doors = one_in(rng, 2) ? ALL_SIDES : rng_between(rng, 1, ALL_SIDES);
    paint(&canvas, canvas.bounds, 0, ' ');
    for (int32_t i = 0; i < MOST_CELLS * MOST_CELLS; i++) {
        Point cell = {i % MOST_CELLS, i / MOST_CELLS};
        if (!covers(cells, cell)) {
            continue;
        }
        Box box = cell_box(style, cell);
        used = box_union(used, box);
        paint(&canvas, box, ' ', '#');
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(cell, side, 1);
            Box joined = covers(cells, next) ? box_union(box, cell_box(style, next)) : box;
            paint(&canvas, box_grown(joined, -style.wall), 0, '.');
            if (!covers(cells, next) && doors & side_bit(side)) {
                draw_door(rng, style, box, side, &canvas);
            }
        }
    }
    canvas.bounds = used;
    return decorated_rows(rng, &canvas);
}

json_t *sketch_vault(Rng *rng, bool has_walls)
{
    Canvas canvas = sketch_room_canvas(rng);
    if (!has_walls) {
        paint(&canvas, canvas.bounds, '+', '#');
        paint(&canvas, canvas.bounds, '#', one_in(rng, 2) ? ' ' : '.');
    } else if (one_in(rng, 2)) {
        paint(&canvas, canvas.bounds, '+', 'D');
    }
    return decorated_rows(rng, &canvas);
}
