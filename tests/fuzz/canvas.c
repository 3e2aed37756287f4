#include "fuzz/canvas.h"

#include "fuzz/invent.h"

#include <string.h>

void paint(Canvas *canvas, Box box, char over, char tile)
{
    box = box_intersection(box, canvas->bounds);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            canvas->rows[y][x] = (char)(!over || canvas->rows[y][x] == over ? tile : canvas->rows[y][x]);
        }
    }
}

Point random_point(Rng *rng, Box box)
{
    int32_t x = box.x + rng_below(rng, box.width);
    return (Point){x, box.y + rng_below(rng, box.height)};
}

/* Rows wider than 64 tiles cross a word of the generator's bit masks. */
void clear_canvas(Rng *rng, Canvas *canvas)
{
    int32_t width = rng_between(rng, 3, one_in(rng, 8) ? CANVAS_SIDE : 14);
    canvas->bounds = (Box){0, 0, width, rng_between(rng, 3, 12)};
    paint(canvas, canvas->bounds, 0, ' ');
}

json_t *rows_of(Rng *rng, const Canvas *canvas)
{
    json_t *rows = json_array();
    bool trimmed = one_in(rng, 2);
    for (int32_t y = 0; y < canvas->bounds.height; y++) {
        size_t length = (size_t)canvas->bounds.width;
        while (trimmed && length > 0 && canvas->rows[y][length - 1] == ' ') {
            length--;
        }
        char text[3 * CANVAS_SIDE + 1] = "";
        char *end = text;
        for (size_t x = 0; x < length; x++) {
            end = stpcpy(end, canvas->rows[y][x] == '~' ? "≈" : (char[]){canvas->rows[y][x], 0});
        }
        json_array_append_new(rows, json_string(text));
    }
    return rows;
}
