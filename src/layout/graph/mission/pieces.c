#include "layout/graph/mission/pieces.h"

#include "base/heap.h"
#include "base/limits.h"
#include "graph/planarity.h"

/* The widths of the map that are tried, in eighths of the side of a square as large as all pieces. */
enum { NARROWEST = 7, WIDEST = 14, EIGHTHS = 8 };

typedef struct {
    IntList rooms, edges; /* of the whole graph */
    Box bounds;
} GraphPiece;

typedef LIST(GraphPiece) GraphPieces;

/* `place` gets each room's index in its piece. */
static GraphPieces find_pieces(const Graph *graph, int32_t *place, Job *job)
{
    job_spend(job, 4 * (int64_t)(graph->node_count + graph->edge_count));
    GraphPieces pieces = {0};
    int32_t *rooms = JOB_ARRAY(job, int32_t, graph->node_count);
    int32_t *edges = JOB_ARRAY(job, int32_t, graph->edge_count);
    for (int32_t first = 0; first < graph->node_count; first++) {
        if (place[first] != NONE) {
            continue;
        }
        GraphPiece piece = {.rooms = {rooms, 1}, .edges = {edges, 0}};
        rooms[0] = first;
        place[first] = 0;
        for (int32_t i = 0; i < piece.rooms.count; i++) {
            for (int32_t a = graph->first[rooms[i]]; a < graph->first[rooms[i] + 1]; a++) {
                Arc arc = graph->arcs[a];
                if (place[arc.to] == NONE) {
                    place[arc.to] = piece.rooms.count;
                    rooms[piece.rooms.count++] = arc.to;
                }
                if (graph->edges[arc.edge].from == rooms[i]) {
                    edges[piece.edges.count++] = arc.edge;
                }
            }
        }
        rooms += piece.rooms.count;
        edges += piece.edges.count;
        *LIST_PUSH(job, pieces) = piece;
    }
    return pieces;
}

static bool lay_out_piece(FloorplanMethod *method, const GraphConstraints *whole, const Room *all_rooms,
                          const int32_t *place, GraphPiece *piece, Floorplan *floorplan)
{
    Job *job = whole->job;
    Edge *edges = JOB_ARRAY(job, Edge, piece->edges.count);
    for (int32_t i = 0; i < piece->edges.count; i++) {
        Edge ends = whole->graph->edges[piece->edges.at[i]];
        edges[i] = (Edge){place[ends.from], place[ends.to]};
    }
    Room *rooms = JOB_ARRAY(job, Room, piece->rooms.count);
    PrefabPool *pools = JOB_ARRAY(job, PrefabPool, piece->rooms.count);
    for (int32_t i = 0; i < piece->rooms.count; i++) {
        rooms[i] = all_rooms[piece->rooms.at[i]];
        pools[i] = whole->pools[piece->rooms.at[i]];
    }
    Graph graph = graph_build(job, piece->rooms.count, edges, piece->edges.count);
    /* A graph with one loop is planar in any order. */
    if (graph.edge_count > graph.node_count) {
        planar_embed(job, &graph);
    }
    GraphConstraints constraints = *whole;
    constraints.graph = &graph;
    constraints.blocks = blocks_find(job, &graph);
    constraints.pools = pools;
    Floorplan own;
    if (!method(&constraints, rooms, &own)) {
        return false;
    }
    piece->bounds = floorplan_bounds(&graph, &own);
    for (int32_t i = 0; i < piece->rooms.count; i++) {
        floorplan->poses[piece->rooms.at[i]] = own.poses[i];
    }
    for (int32_t i = 0; i < piece->edges.count; i++) {
        floorplan->routes[piece->edges.at[i]] = own.routes[i];
    }
    return true;
}

/* Fills shelves from the left, and each place on a shelf from the top. Returns the box around all. */
static Box shelve(GraphPieces pieces, const int32_t *tallest_first, int32_t width, Point *corners)
{
    Box all = {0};
    Box column = {0};
    for (int32_t i = 0; i < pieces.count; i++) {
        Box box = pieces.at[tallest_first[i]].bounds;
        if (column.y + column.height + box.height > all.height || column.x + box.width > width) {
            column = (Box){column.x + column.width, column.y, 0, 0};
            if (i == 0 || column.x + box.width > width) {
                column = (Box){0, all.height, 0, 0};
            }
        }
        box = (Box){column.x, column.y + column.height, box.width, box.height};
        corners[tallest_first[i]] = (Point){box.x, box.y};
        column = box_union(column, box);
        all = box_union(all, box);
    }
    return all;
}

/* The top left corner of each piece, in a map with a short outline. */
static Point *pack(GraphPieces pieces, Job *job)
{
    job_spend(job, 100 * (int64_t)pieces.count);
    Heap by_height = heap_new(job, pieces.count);
    int64_t area = 0;
    for (int32_t i = 0; i < pieces.count; i++) {
        heap_push(&by_height, -pieces.at[i].bounds.height, i);
        area += (int64_t)pieces.at[i].bounds.width * pieces.at[i].bounds.height;
    }
    int32_t *tallest_first = JOB_ARRAY(job, int32_t, pieces.count);
    int32_t widest = 0;
    for (int32_t i = 0; i < pieces.count; i++) {
        tallest_first[i] = heap_pop(&by_height);
        widest = max32(widest, pieces.at[i].bounds.width);
    }
    int32_t side = square_root((int32_t)(area < LIMIT_TILES ? area : LIMIT_TILES));
    Point *corners = JOB_ARRAY(job, Point, pieces.count);
    int32_t best_width = 0;
    int32_t shortest = INT32_MAX;
    for (int32_t eighths = NARROWEST; eighths <= WIDEST; eighths++) {
        int32_t width = max32(side * eighths / EIGHTHS, widest);
        Box all = shelve(pieces, tallest_first, width, corners);
        best_width = all.width + all.height < shortest ? width : best_width;
        shortest = min32(shortest, all.width + all.height);
    }
    shelve(pieces, tallest_first, best_width, corners);
    return corners;
}

static void move_piece(const GraphPiece *piece, Point corner, Floorplan *floorplan)
{
    Point shift = point_minus(corner, (Point){piece->bounds.x, piece->bounds.y});
    for (int32_t i = 0; i < piece->rooms.count; i++) {
        Pose *pose = &floorplan->poses[piece->rooms.at[i]];
        pose->origin = point_sum(pose->origin, shift);
    }
    for (int32_t i = 0; i < piece->edges.count; i++) {
        const Route *route = &floorplan->routes[piece->edges.at[i]];
        for (Point *point = route->points.at; point < route->points.at + route->points.count; point++) {
            *point = point_sum(*point, shift);
        }
    }
}

bool lay_out_pieces(FloorplanMethod *method, const GraphConstraints *whole, const Room *rooms,
                    Floorplan *floorplan)
{
    Job *job = whole->job;
    const Graph *graph = whole->graph;
    *floorplan =
        (Floorplan){JOB_ARRAY(job, Pose, graph->node_count), JOB_ARRAY(job, Route, graph->edge_count)};
    int32_t *place = job_nones(job, (size_t)graph->node_count);
    GraphPieces pieces = find_pieces(graph, place, job);
    for (int32_t i = 0; i < pieces.count; i++) {
        if (!lay_out_piece(method, whole, rooms, place, &pieces.at[i], floorplan)) {
            return false;
        }
    }
    const Point *corners = pieces.count > 1 ? pack(pieces, job) : NULL;
    for (int32_t i = 0; corners && i < pieces.count; i++) {
        move_piece(&pieces.at[i], corners[i], floorplan);
    }
    return true;
}
