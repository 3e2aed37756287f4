/*
 * Coordinates for a sketch. Each room sits in a cage that may stretch, and each side of a cage and each run
 * of a link is a line with one unknown coordinate. Cutting every face into rectangles tells which lines must
 * lie before which; any coordinates in that order are free of crossings.
 */
#include "base/heap.h"
#include "layout/graph/construct/construct.h"

/* A cut changes the bays up to two stretches from the arm that it shortens. */
enum { BAYS_CHANGED = 5 };

/* A stretch of a face's outline, which has the face on its left. */
typedef struct {
    int32_t line;
    Side heading;
    int32_t length;        /* a guess */
    int32_t before, after; /* in the ring; both NONE once it is cut off */
} Stretch;

typedef struct Order {
    int32_t later, gap;
    const struct Order *next;
} Order;

typedef struct {
    const GraphConstraints *constraints;
    const Sketch *sketch;
    int32_t *first_run; /* each edge's first line; the cages' sides come before all runs */
    int32_t line_count;
    int32_t spacing;      /* from one line to the next: a wall fits between the widest links */
    int32_t *margins;     /* for each side of a cage, its distance from the room: a lane for each link */
    const Order **orders; /* for each line, a list of those that must follow it */
    int32_t *waiting;
    int32_t *coordinates;
} Lines;

static int32_t cage_line(int32_t room, Side side)
{
    return SIDE_COUNT * room + (int32_t)side;
}

static int32_t run_count(const Lines *lines, int32_t dart)
{
    return abs(lines->sketch->turns[dart]) + 1;
}

static int32_t run_line(const Lines *lines, int32_t dart, int32_t run)
{
    return lines->first_run[dart / 2] + (dart % 2 ? run_count(lines, dart) - 1 - run : run);
}

/* Going from one line to the other with this heading takes at least `gap` steps. */
static void keep_apart(Lines *lines, int32_t from, int32_t to, Side heading, int32_t gap)
{
    int32_t earlier = heading == EAST || heading == SOUTH ? from : to;
    int32_t later = from + to - earlier;
    job_spend(lines->constraints->job, 6);
    Order *order = JOB_ARRAY(lines->constraints->job, Order, 1);
    *order = (Order){later, gap, lines->orders[earlier]};
    lines->orders[earlier] = order;
    lines->waiting[later]++;
}

static bool turns_left(Stretch from, Stretch to)
{
    return to.heading == side_turned(from.heading, -1);
}

/* The length of a cage's side between two of its links or corners, if they are spread evenly. */
static int32_t share_of_side(const Lines *lines, int32_t room, Side side)
{
    const Prefab *prefab = lines->sketch->prefabs[room];
    int32_t links = lines->margins[cage_line(room, side)] / lines->spacing;
    return (side_is_vertical(side) ? prefab->width : prefab->height) / (links + 1) + lines->spacing;
}

static int32_t trace_outline(const Lines *lines, int32_t face, Stretch *outline)
{
    const Sketch *sketch = lines->sketch;
    int32_t count = 0;
    int32_t dart = face;
    do {
        for (int32_t run = 0; run < run_count(lines, dart); run++) {
            Side heading = side_turned(sketch->ports[dart]->side, sketch->turns[dart] < 0 ? -run : run);
            outline[count++] =
                (Stretch){run_line(lines, dart, run), heading, lines->constraints->min_length, NONE, NONE};
        }
        for (int32_t corner = 0; corner <= sketch->angles[dart ^ 1]; corner++) {
            Side side = side_turned(sketch->ports[dart ^ 1]->side, corner);
            int32_t room = dart_origin(lines->constraints->graph, dart ^ 1);
            outline[count++] = (Stretch){cage_line(room, side), side_turned(side, 1),
                                         share_of_side(lines, room, side), NONE, NONE};
        }
        dart = dart_after(&sketch->embedding, dart);
    } while (dart != face);
    return count;
}

/* A stretch between two left turns is the back of a bay. An arm of it that ends in a right turn can be cut.
 */
typedef struct {
    int32_t arm, other_arm; /* `arm` is NONE if there is no cut */
    int32_t cost;
} Bay;

/* Short arms go first, and one that outreaches the other arm goes last, since it forces that one to grow. */
static Bay survey_bay(const Stretch *ring, int32_t back)
{
    enum { OUTREACHING = 1 << 30 };
    int32_t before = ring[back].before;
    int32_t after = ring[back].after;
    if (before == NONE || !turns_left(ring[before], ring[back]) || !turns_left(ring[back], ring[after])) {
        return (Bay){NONE, NONE, 0};
    }
    bool before_ends = !turns_left(ring[ring[before].before], ring[before]);
    bool after_ends = !turns_left(ring[after], ring[ring[after].after]);
    if (!before_ends && !after_ends) {
        return (Bay){NONE, NONE, 0};
    }
    int32_t arm = before_ends && (!after_ends || ring[before].length <= ring[after].length) ? before : after;
    int32_t other_arm = before + after - arm;
    int32_t outreach = ring[arm].length - ring[other_arm].length;
    return (Bay){arm, other_arm, outreach > 0 ? OUTREACHING + outreach : ring[arm].length};
}

static void keep_length(Lines *lines, const Stretch *ring, int32_t stretch)
{
    keep_apart(lines, ring[ring[stretch].before].line, ring[ring[stretch].after].line, ring[stretch].heading,
               lines->spacing);
}

static void unlink_stretch(Stretch *ring, int32_t stretch)
{
    ring[ring[stretch].before].after = ring[stretch].after;
    ring[ring[stretch].after].before = ring[stretch].before;
    ring[stretch].before = ring[stretch].after = NONE;
}

/* Extends the stretch beyond the arm across the bay, which cuts off a rectangle. */
static void cut_bay(Lines *lines, Stretch *ring, int32_t back, Bay bay)
{
    int32_t extended = ring[bay.arm].before + ring[bay.arm].after - back;
    ring[extended].length += ring[back].length;
    ring[bay.other_arm].length = max32(ring[bay.other_arm].length - ring[bay.arm].length, lines->spacing);
    unlink_stretch(ring, bay.arm);
    unlink_stretch(ring, back);
    keep_length(lines, ring, extended);
    keep_length(lines, ring, bay.other_arm);
}

static void offer_bay(Heap *bays, const Stretch *ring, int32_t back)
{
    Bay bay = survey_bay(ring, back);
    if (bay.arm != NONE) {
        heap_push(bays, bay.cost, back);
    }
}

/* Cuts bays until an inner face is a rectangle, or the outer face has none. `bays` is empty scratch. */
static void cut_into_rectangles(Lines *lines, Stretch *ring, int32_t count, Heap *bays)
{
    for (int32_t i = 0; i < count; i++) {
        ring[i].before = (i + count - 1) % count;
        ring[i].after = (i + 1) % count;
        keep_length(lines, ring, i);
    }
    for (int32_t i = 0; i < count; i++) {
        offer_bay(bays, ring, i);
    }
    while (bays->count > 0) {
        int32_t cost = heap_lowest(bays);
        int32_t back = heap_pop(bays);
        Bay bay = survey_bay(ring, back);
        job_spend(lines->constraints->job, 24);
        if (bay.arm != NONE && bay.cost == cost) {
            cut_bay(lines, ring, back, bay);
            int32_t changed = ring[ring[bay.other_arm].before].before;
            for (int32_t i = 0; i < BAYS_CHANGED; i++, changed = ring[changed].after) {
                offer_bay(bays, ring, changed);
            }
        }
    }
}

/* A room sits at the top left of its cage, so a link leaves the cage at its door, or right of or below it. */
static void fit_cages(Lines *lines)
{
    const Graph *graph = lines->constraints->graph;
    for (int32_t room = 0; room < graph->node_count; room++) {
        const Prefab *prefab = lines->sketch->prefabs[room];
        const int32_t *margins = &lines->margins[cage_line(room, NORTH)];
        keep_apart(lines, cage_line(room, WEST), cage_line(room, EAST), EAST,
                   margins[WEST] + prefab->width - 1 + margins[EAST]);
        keep_apart(lines, cage_line(room, NORTH), cage_line(room, SOUTH), SOUTH,
                   margins[NORTH] + prefab->height - 1 + margins[SOUTH]);
    }
    for (int32_t dart = 0; dart < 2 * graph->edge_count; dart++) {
        int32_t room = dart_origin(graph, dart);
        const Port *port = lines->sketch->ports[dart];
        Side along = side_is_vertical(port->side) ? EAST : SOUTH;
        int32_t start = cage_line(room, side_opposite(along));
        int32_t end = cage_line(room, along);
        int32_t run = run_line(lines, dart, 0);
        keep_apart(lines, start, run, along, lines->margins[start] + distance_towards(port->exit, along));
        keep_apart(lines, run, end, along, lines->margins[end]);
        if (dart % 2 == 0) {
            int32_t next = run_count(lines, dart) > 1
                               ? run_line(lines, dart, 1)
                               : cage_line(dart_origin(graph, dart ^ 1), side_opposite(port->side));
            keep_apart(lines, cage_line(room, port->side), next, port->side, lines->constraints->min_length);
        }
    }
}

/* Puts each line as early as its orders allow. */
static void solve_orders(Lines *lines)
{
    IntList ready = {JOB_ARRAY(lines->constraints->job, int32_t, lines->line_count), 0};
    for (int32_t line = 0; line < lines->line_count; line++) {
        if (lines->waiting[line] == 0) {
            ready.at[ready.count++] = line;
        }
    }
    while (ready.count > 0) {
        int32_t line = ready.at[--ready.count];
        for (const Order *order = lines->orders[line]; order; order = order->next) {
            lines->coordinates[order->later] =
                max32(lines->coordinates[order->later], lines->coordinates[line] + order->gap);
            if (--lines->waiting[order->later] == 0) {
                ready.at[ready.count++] = order->later;
            }
        }
    }
}

/* Moves a point onto a line that lies across this heading. */
static Point point_onto(Point point, Side heading, int32_t coordinate)
{
    return side_is_vertical(heading) ? (Point){point.x, coordinate} : (Point){coordinate, point.y};
}

/* The way from a door to the link's first run, in three points. Later doors of a side use inner lanes. */
static void leave_cage(const Lines *lines, const Floorplan *floorplan, int32_t dart, Point *points,
                       int32_t stride)
{
    const Sketch *sketch = lines->sketch;
    int32_t room = dart_origin(lines->constraints->graph, dart);
    const Port *port = sketch->ports[dart];
    Side along = side_is_vertical(port->side) ? EAST : SOUTH;
    int32_t earlier = 0;
    for (int32_t d = sketch->embedding.clockwise[dart]; d != dart; d = sketch->embedding.clockwise[d]) {
        const Port *other = sketch->ports[d];
        earlier += other->side == port->side
                   && distance_towards(other->exit, along) < distance_towards(port->exit, along);
    }
    job_spend(lines->constraints->job, graph_degree(lines->constraints->graph, room));
    points[0] = pose_exit(floorplan->poses[room], port);
    Point on_cage = point_onto(points[0], port->side, lines->coordinates[cage_line(room, port->side)]);
    points[stride] = point_moved(on_cage, port->side, -lines->spacing * earlier);
    points[2 * stride] = point_onto(points[stride], along, lines->coordinates[run_line(lines, dart, 0)]);
}

static Route trace_route(const Lines *lines, const Floorplan *floorplan, int32_t edge)
{
    int32_t dart = 2 * edge;
    int32_t turns = lines->sketch->turns[dart];
    int32_t count = abs(turns) + 6;
    Point *points = JOB_ARRAY(lines->constraints->job, Point, count);
    Route route = {lines->sketch->ports[dart], lines->sketch->ports[dart ^ 1], {points, count}};
    leave_cage(lines, floorplan, dart, points, 1);
    for (int32_t run = 0; run < abs(turns); run++) {
        Side heading = side_turned(route.from->side, run);
        points[3 + run] =
            point_onto(points[2 + run], heading, lines->coordinates[run_line(lines, dart, run + 1)]);
    }
    leave_cage(lines, floorplan, dart ^ 1, &points[count - 1], -1);
    return route;
}

static Lines number_lines(const GraphConstraints *constraints, const Sketch *sketch)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    Lines lines = {.constraints = constraints,
                   .sketch = sketch,
                   .line_count = SIDE_COUNT * graph->node_count,
                   .spacing = constraints->widest + 1};
    lines.margins = JOB_ZEROED(job, int32_t, lines.line_count);
    lines.first_run = JOB_ARRAY(job, int32_t, graph->edge_count);
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        lines.first_run[edge] = lines.line_count;
        lines.line_count += run_count(&lines, 2 * edge);
        lines.margins[cage_line(graph->edges[edge].from, sketch->ports[2 * edge]->side)] += lines.spacing;
        lines.margins[cage_line(graph->edges[edge].to, sketch->ports[2 * edge + 1]->side)] += lines.spacing;
    }
    lines.orders = JOB_ZEROED(job, const Order *, lines.line_count);
    lines.waiting = JOB_ZEROED(job, int32_t, lines.line_count);
    lines.coordinates = JOB_ZEROED(job, int32_t, lines.line_count);
    return lines;
}

Floorplan measure_sketch(const GraphConstraints *constraints, const Sketch *sketch)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    Lines lines = number_lines(constraints, sketch);
    ArenaMark mark = job_mark(job);
    int32_t most_stretches = 2 * (lines.line_count + graph->edge_count);
    Stretch *outline = JOB_ARRAY(job, Stretch, most_stretches);
    Heap bays = heap_new(job, (1 + BAYS_CHANGED) * most_stretches);
    for (int32_t face = 0; face < 2 * graph->edge_count; face++) {
        if (sketch->embedding.face[face] == face) {
            cut_into_rectangles(&lines, outline, trace_outline(&lines, face, outline), &bays);
        }
    }
    fit_cages(&lines);
    solve_orders(&lines);
    job_release(job, mark);

    Floorplan floorplan = {JOB_ARRAY(job, Pose, graph->node_count), JOB_ARRAY(job, Route, graph->edge_count)};
    for (int32_t room = 0; room < graph->node_count; room++) {
        int32_t west = cage_line(room, WEST);
        int32_t north = cage_line(room, NORTH);
        Point origin = {lines.coordinates[west] + lines.margins[west],
                        lines.coordinates[north] + lines.margins[north]};
        floorplan.poses[room] = (Pose){sketch->prefabs[room], origin};
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        floorplan.routes[edge] = trace_route(&lines, &floorplan, edge);
    }
    return floorplan;
}
