#include "fuzz/sketches.h"

#include "fuzz/canvas.h"
#include "fuzz/invent.h"
#include "support/graphs.h"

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

Canvas sketch_room_canvas(Rng *rng)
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
    return canvas;
}

json_t *sketch_room(Rng *rng)
{
    Canvas canvas = sketch_room_canvas(rng);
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

static void add_to_list(json_t *object, const char *name, const char *text)
{
    if (!json_object_get(object, name)) {
        json_object_set_new(object, name, json_array());
    }
    json_array_append_new(json_object_get(object, name), json_string(text));
}

static json_t *sketch_edge(Rng *rng, int32_t from, int32_t to, const char *rule)
{
    json_t *edge = json_pack("{si si}", "from", from, "to", to);
    if (rule) {
        json_object_set_new(edge, rule, json_true());
    }
    if (one_in(rng, 8)) {
        json_object_set_new(edge, "minRooms", json_integer(rng_below(rng, 2)));
        json_object_set_new(edge, "maxRooms", json_integer(rng_between(rng, 1, 3)));
    }
    return edge;
}

/* Each key lies in an earlier room than its lock, so that most missions can be won. */
json_t *sketch_mission(Rng *rng)
{
    static const char *const keys[] = {"a", "b", "c"};
    static const char *const rules[] = {"warp", "secret", "oneWay", "shortcut", NULL};
    int32_t boss = rng_between(rng, 2, one_in(rng, 4) ? 20 : 8);
    json_t *nodes = json_pack("[{si ss}]", "id", 0, "type", "entrance");
    json_t *edges = json_array();
    for (int32_t room = 1; room <= boss; room++) {
        json_t *node = json_pack("{si ss}", "id", room, "type", room == boss ? "boss" : "normal");
        int32_t parent = rng_between(rng, max32(0, room - 3), room - 1);
        json_t *edge = sketch_edge(rng, parent, room, one_in(rng, 6) ? rules[rng_below(rng, 2)] : NULL);
        if (one_in(rng, 4)) {
            const char *key = keys[rng_below(rng, COUNT_OF(keys))];
            add_to_list(edge, "needs", key);
            add_to_list(json_array_get(nodes, (size_t)rng_below(rng, room)), "gives", key);
        }
        if (one_in(rng, 16)) {
            json_object_set_new(node, "chance", json_real(0.5));
        }
        json_array_append_new(nodes, node);
        json_array_append_new(edges, edge);
        if (room > 4 && one_in(rng, 3)) {
            int32_t earlier = rng_between(rng, max32(0, room - 7), room - 4);
            json_array_append_new(edges,
                                  sketch_edge(rng, room, earlier, rules[rng_below(rng, COUNT_OF(rules))]));
        }
    }
    return json_pack("{ss so so si}", "rules", "free", "nodes", nodes, "edges", edges, "sideRooms",
                     one_in(rng, 4) ? rng_below(rng, 5) : 0);
}
