#include "fuzz/sketches.h"

#include "base/geometry.h"
#include "fuzz/invent.h"
#include "support/graphs.h"

enum { CANVAS_SIDE = 80 };

typedef struct {
    Box bounds;
    char rows[CANVAS_SIDE][CANVAS_SIDE];
} Canvas;

static void paint(Canvas *canvas, Box box, char over, char tile)
{
    box = box_intersection(box, canvas->bounds);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            canvas->rows[y][x] = (char)(!over || canvas->rows[y][x] == over ? tile : canvas->rows[y][x]);
        }
    }
}

static Point random_point(Rng *rng, Box box)
{
    int32_t x = box.x + rng_below(rng, box.width);
    return (Point){x, box.y + rng_below(rng, box.height)};
}

/* Rows wider than 64 tiles cross a word of the generator's bit masks. */
static void clear_canvas(Rng *rng, Canvas *canvas)
{
    int32_t width = rng_between(rng, 3, one_in(rng, 8) ? CANVAS_SIDE : 14);
    canvas->bounds = (Box){0, 0, width, rng_between(rng, 3, 12)};
    paint(canvas, canvas->bounds, 0, ' ');
}

static json_t *rows_of(Rng *rng, const Canvas *canvas)
{
    json_t *rows = json_array();
    bool trimmed = one_in(rng, 2);
    for (int32_t y = 0; y < canvas->bounds.height; y++) {
        size_t length = (size_t)canvas->bounds.width;
        while (trimmed && length > 0 && canvas->rows[y][length - 1] == ' ') {
            length--;
        }
        json_array_append_new(rows, json_stringn(canvas->rows[y], length));
    }
    return rows;
}

/* Turns the first wall that is met from outside into a door spot, if floor is behind it. */
static void add_door_spot(Rng *rng, Canvas *canvas)
{
    Side inwards = (Side)rng_below(rng, SIDE_COUNT);
    Point at = point_moved(random_point(rng, canvas->bounds), inwards, -CANVAS_SIDE);
    for (int32_t i = 0; i < 2 * CANVAS_SIDE; i++, at = point_moved(at, inwards, 1)) {
        Point next = point_moved(at, inwards, 1);
        if (box_contains(canvas->bounds, at) && canvas->rows[at.y][at.x] != ' ') {
            if (box_contains(canvas->bounds, next) && canvas->rows[next.y][next.x] == '.') {
                canvas->rows[at.y][at.x] = '+';
            }
            return;
        }
    }
}

json_t *sketch_room(Rng *rng)
{
    Canvas canvas;
    clear_canvas(rng, &canvas);
    Box inside = box_grown(canvas.bounds, -1);
    Point at = random_point(rng, inside);
    for (int32_t strokes = rng_between(rng, 1, 12); strokes > 0; strokes--) {
        Point size = random_point(rng, (Box){1, 1, inside.width, inside.height});
        Point corner = random_point(rng, (Box){at.x - size.x + 1, at.y - size.y + 1, size.x, size.y});
        Box floor = box_intersection((Box){corner.x, corner.y, size.x, size.y}, inside);
        paint(&canvas, box_grown(floor, 1), ' ', '#');
        paint(&canvas, floor, 0, '.');
        at = random_point(rng, floor);
    }
    if (one_in(rng, 3)) {
        paint(&canvas, (Box){at.x, at.y, 1, 1}, 0, '#');
    }
    for (int32_t spots = rng_below(rng, 24); spots > 0; spots--) {
        add_door_spot(rng, &canvas);
    }
    return rows_of(rng, &canvas);
}

json_t *sketch_map(Rng *rng)
{
    static const char others[] = "#####,+SL ";
    Canvas canvas;
    clear_canvas(rng, &canvas);
    paint(&canvas, canvas.bounds, 0, '#');
    paint(&canvas, box_grown(canvas.bounds, one_in(rng, 4) ? 0 : -1), 0, '.');
    for (int32_t left = rng_below(rng, canvas.bounds.width * canvas.bounds.height / 2); left > 0; left--) {
        Point at = random_point(rng, canvas.bounds);
        canvas.rows[at.y][at.x] = others[rng_below(rng, COUNT_OF(others) - 1)];
    }
    return rows_of(rng, &canvas);
}

/* Rooms 0 to `last` in a tree, and before each but the first a corridor with its negated id. */
static json_t *sketch_tree(Rng *rng, int32_t last)
{
    json_t *nodes = json_pack("[{si ss}]", "id", 0, "type", "entrance");
    json_t *edges = json_array();
    for (int32_t room = 1; room <= last; room++) {
        int32_t parent = rng_between(rng, max32(0, room - 3), room - 1);
        json_array_append_new(nodes, json_pack("{si ss}", "id", -room, "type", "corridor"));
        json_array_append_new(nodes,
                              json_pack("{si ss}", "id", room, "type", room == last ? "boss" : "normal"));
        json_array_append_new(edges, json_pack("{si si}", "from", parent, "to", -room));
        json_array_append_new(edges, json_pack("{si si}", "from", -room, "to", room));
    }
    return json_pack("{so so}", "nodes", nodes, "edges", edges);
}

json_t *sketch_room_graph(Rng *rng)
{
    int32_t rooms = rng_between(rng, 1, one_in(rng, 4) ? 30 : 9);
    if (one_in(rng, 4)) {
        return sketch_tree(rng, rooms);
    }
    Job *job = test_job();
    Graph graph = random_planar_graph(job, rng, rooms, rng_below(rng, one_in(rng, 2) ? 3 : 2 * rooms));
    if (one_in(rng, 5)) {
        graph = with_random_edges(job, rng, &graph, rng_between(rng, 1, rooms));
    }
    return json_loads(graph_json(job, &graph), 0, NULL);
}
