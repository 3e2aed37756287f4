#include "layout/graph/spread/maze.h"

/* A tile's toll is what it costs to enter. From CUT on, each step up stands for a detour of a pitch. */
enum { TOLL = 2, WALL_TOLL = 5, BEND_TOLL = 8, RESERVED_TOLL = 30, CUT = 32, CUT_DETOUR = 3, BLOCKED = 255 };

/* A tile's mark has the heading by which it was entered in its lowest bits. */
enum { HEADING = 3, REACHED = 4, DONE = 8, START = 16, GOAL = 32 };

enum { MOST_TILES = 1 << 22, TILES_PER_STEP = 32, MOST_OPEN = 1 << 16 };

static int32_t index_of(const Maze *maze, Point tile)
{
    return (tile.y - maze->window.y) * maze->window.width + tile.x - maze->window.x;
}

static Point tile_of(const Maze *maze, int32_t index)
{
    return (Point){maze->window.x + index % maze->window.width, maze->window.y + index / maze->window.width};
}

static void fill(const Maze *maze, uint8_t *tiles, Box box, uint8_t value)
{
    box = box_intersection(box, maze->window);
    for (int32_t y = 0; box.width > 0 && y < box.height; y++) {
        memset(&tiles[index_of(maze, (Point){box.x, box.y + y})], value, (size_t)box.width);
    }
}

/* The tiles on which the middle of a link would come within `margin` of a box. */
static Box too_near(const Maze *maze, Box box, int32_t margin)
{
    int32_t width = maze->web->whole->widest;
    box = box_grown(box, margin);
    return (Box){box.x - width / 2, box.y - width / 2, box.width + width - 1, box.height + width - 1};
}

static uint8_t cut_toll(const Maze *maze, int32_t owner)
{
    return (uint8_t)min32(CUT + CUT_DETOUR * (1 + 2 * maze->cuts[owner]), BLOCKED - 1);
}

static int32_t toll_cost(const Maze *maze, int32_t toll)
{
    return toll < CUT ? toll : (toll - CUT) * TOLL * maze->web->pitch;
}

/* Pieces of links get the toll of cutting them, and not `toll`. */
static void set_tolls(Maze *maze, PieceKind kind, int32_t margin, uint8_t toll)
{
    const PieceList *pieces = &maze->board->nearby[kind];
    web_spend(maze->web, 16 * (int64_t)pieces->count);
    for (int32_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->at[i];
        fill(maze, maze->tolls, too_near(maze, piece->box, margin),
             kind == PIECE_ROOM ? toll : cut_toll(maze, piece->owner));
    }
}

bool maze_open(Maze *maze, Box window)
{
    Job *job = maze->web->whole->job;
    int64_t tiles = (int64_t)window.width * window.height;
    if (tiles > MOST_TILES || maze->web->effort <= 0) {
        return false;
    }
    web_spend(maze->web, tiles / TILES_PER_STEP);
    if (tiles > maze->capacity) {
        maze->capacity = min32(2 * (int32_t)tiles, MOST_TILES);
        maze->tolls = JOB_ARRAY(job, uint8_t, maze->capacity);
        maze->marks = JOB_ARRAY(job, uint8_t, maze->capacity);
        maze->costs = JOB_ARRAY(job, int32_t, maze->capacity);
        maze->open = heap_new(job, min32(maze->capacity, MOST_OPEN));
    }
    maze->window = window;
    maze->open.count = 0;
    board_look(maze->board, box_grown(window, maze->web->whole->widest + 1));
    memset(maze->marks, 0, (size_t)tiles);
    memset(maze->tolls, TOLL, (size_t)tiles);
    /* A way along a wall would block its doors. */
    set_tolls(maze, PIECE_ROOM, 1, WALL_TOLL);
    return true;
}

void maze_reserve(Maze *maze, Point from, Point to)
{
    if (!boxes_overlap(run_box(from, to), maze->window)) {
        return;
    }
    Point along = point_minus(to, from);
    int32_t stamps = 1 + max32(abs(along.x), abs(along.y));
    web_spend(maze->web, 4 * (int64_t)stamps);
    for (int32_t n = 0; n <= stamps; n++) {
        Box stamp = {from.x + (int32_t)((int64_t)along.x * n / stamps),
                     from.y + (int32_t)((int64_t)along.y * n / stamps), 1, 1};
        fill(maze, maze->tolls, too_near(maze, stamp, 1 + maze->web->whole->widest / 2), RESERVED_TOLL);
    }
}

static void add_obstacles(Maze *maze)
{
    Box window = maze->window;
    set_tolls(maze, PIECE_RUN, 1, CUT);
    set_tolls(maze, PIECE_EXPOSED, 1, CUT);
    set_tolls(maze, PIECE_ROOM, 0, BLOCKED);
    fill(maze, maze->tolls, (Box){window.x, window.y, window.width, 1}, BLOCKED);
    fill(maze, maze->tolls, (Box){window.x, window.y + window.height - 1, window.width, 1}, BLOCKED);
    fill(maze, maze->tolls, (Box){window.x, window.y, 1, window.height}, BLOCKED);
    fill(maze, maze->tolls, (Box){window.x + window.width - 1, window.y, 1, window.height}, BLOCKED);
}

/* The steps from a port's exit to the first tile on which its link can turn. */
static int32_t stub_length(const Maze *maze)
{
    return 1 + maze->web->whole->widest / 2;
}

static Point mouth_of(const Maze *maze, Pose pose, const Port *port)
{
    return point_moved(pose_exit(pose, port), port->side, stub_length(maze));
}

/* What a port costs beyond its mouth: its length, and the link that it has to be taken from. */
static int32_t port_cost(Maze *maze, End end, const Port *port)
{
    bool is_free = board_lead_fits(maze->board, port, pose_exit(end.pose, port), maze->web->whole->widest,
                                   (Edge){end.room, end.room});
    return TOLL * port->length + (is_free ? 0 : toll_cost(maze, cut_toll(maze, maze->board->blocker)));
}

static int32_t steps_to(Box goal, Point tile)
{
    Point gaps = box_gaps(goal, (Box){tile.x, tile.y, 1, 1});
    return max32(gaps.x + 1, 0) + max32(gaps.y + 1, 0);
}

static void reach(Maze *maze, Point tile, int32_t cost, int32_t mark, Box goal)
{
    int32_t index = index_of(maze, tile);
    int32_t toll = maze->tolls[index];
    uint8_t old = maze->marks[index];
    cost += toll_cost(maze, toll);
    if (toll != BLOCKED && !(old & DONE) && (!(old & REACHED) || cost < maze->costs[index])
        && maze->open.count < min32(maze->capacity, MOST_OPEN)) {
        maze->marks[index] = (uint8_t)((old & GOAL) | REACHED | mark);
        maze->costs[index] = cost;
        heap_push(&maze->open, cost + TOLL * steps_to(goal, tile), index);
    }
}

static void start_at(Maze *maze, End from, Box goal)
{
    add_obstacles(maze);
    for (const Port *port = from.ports->at; port < from.ports->at + ports_count(from.ports); port++) {
        reach(maze, mouth_of(maze, from.pose, port), port_cost(maze, from, port), START | (int32_t)port->side,
              goal);
    }
}

/* The next tile in order of cost, or NONE. */
static int32_t advance(Maze *maze, Box goal)
{
    while (maze->open.count > 0 && maze->web->effort > 0) {
        int32_t index = heap_pop(&maze->open);
        if (maze->marks[index] & DONE) {
            continue;
        }
        web_spend(maze->web, 16);
        maze->marks[index] |= DONE;
        Point tile = tile_of(maze, index);
        for (int32_t turn = -1; turn <= 1; turn++) {
            Side side = side_turned((Side)(maze->marks[index] & HEADING), turn);
            reach(maze, point_moved(tile, side, 1), maze->costs[index] + (turn ? BEND_TOLL : 0),
                  (int32_t)side, goal);
        }
        return index;
    }
    return NONE;
}

/* Walks back from a tile that is left by `heading`. Counts the bends, and lists them if there is a list. */
static int32_t walk_back(const Maze *maze, Point *tile, Side heading, Point *bends)
{
    for (int32_t count = 0;; *tile = point_moved(*tile, heading, -1)) {
        uint8_t mark = maze->marks[index_of(maze, *tile)];
        if ((Side)(mark & HEADING) != heading && bends) {
            bends[count] = *tile;
        }
        count += (Side)(mark & HEADING) != heading;
        heading = (Side)(mark & HEADING);
        web_spend(maze->web, 1);
        if (mark & START) {
            return count;
        }
    }
}

/* The search keeps off neither the stubs at its ends, nor the tiles beside its own way. */
static bool touches_itself(const Maze *maze, const Route *route)
{
    const Point *points = route->points.at;
    web_spend(maze->web, (int64_t)route->points.count * route->points.count / 4);
    for (int32_t i = 0; i + 3 < route->points.count; i++) {
        bool jogs = run_heading(points[i], points[i + 1]) == run_heading(points[i + 2], points[i + 3]);
        for (int32_t j = i + 2 + jogs; j + 1 < route->points.count; j++) {
            Point gaps = box_gaps(run_box(points[i], points[i + 1]), run_box(points[j], points[j + 1]));
            if (max32(gaps.x + 1, 0) + max32(gaps.y + 1, 0) <= 1) {
                return true;
            }
        }
    }
    return false;
}

/* The way to a port whose mouth was reached. False if it is too short, or would double back. */
static bool trace(const Maze *maze, End from, Pose pose, const Port *port, Route *route)
{
    Point mouth = mouth_of(maze, pose, port);
    Point tile = mouth;
    int32_t count = walk_back(maze, &tile, side_opposite(port->side), NULL) + 2;
    if (count > SHORT_ROUTE_POINTS) {
        route->points.at = JOB_ARRAY(maze->web->whole->job, Point, count);
    }
    route->from = port;
    route->to = from.ports->at;
    while (!point_equal(mouth_of(maze, from.pose, route->to), tile)) {
        route->to++;
    }
    tile = mouth;
    walk_back(maze, &tile, side_opposite(port->side), &route->points.at[1]);
    route->points.count = count;
    route->points.at[0] = pose_exit(pose, port);
    route->points.at[count - 1] = pose_exit(from.pose, route->to);
    route_reverse(route);
    return (Side)(maze->marks[index_of(maze, mouth)] & HEADING) != port->side
           && route_length(route) >= maze->web->whole->min_length && !touches_itself(maze, route);
}

bool maze_link(Maze *maze, End from, End to, Route *route)
{
    Box goal = box_grown(pose_box(to.pose), stub_length(maze));
    const Port *end = to.ports->at + ports_count(to.ports);
    start_at(maze, from, goal);
    for (const Port *port = to.ports->at; port < end; port++) {
        maze->marks[index_of(maze, mouth_of(maze, to.pose, port))] |= GOAL;
    }
    for (int32_t index = advance(maze, goal); index != NONE; index = advance(maze, goal)) {
        for (const Port *port = to.ports->at; maze->marks[index] & GOAL && port < end; port++) {
            if (index_of(maze, mouth_of(maze, to.pose, port)) == index
                && trace(maze, from, to.pose, port, route)) {
                return true;
            }
        }
    }
    return false;
}
