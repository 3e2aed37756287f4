#include "layout/graph/board.h"

/* Coordinates are moved by FAR before they are divided, so that none is negative. */
enum { CELL_SIZE = 32, FAR = 1 << 30, ROOMS_PER_CELL = 2, FEW_ROOMS = 32 };

enum { FIRST_COLUMN = 1, FIRST_ROW = 2, FIRST_CELL = FIRST_COLUMN | FIRST_ROW };

struct BoardEntry {
    Piece piece;
    PieceKind kind;
    int32_t version;
    int32_t first; /* whether the cell is in the first column, and row, of those under the piece */
    BoardEntry *next;
};

Board board_new(Job *job, int32_t owners, bool shared_walls)
{
    int32_t side = 1;
    while (owners > FEW_ROOMS && side * side * ROOMS_PER_CELL < owners) {
        side *= 2;
    }
    job_spend(job, owners);
    return (Board){.job = job,
                   .side = side,
                   .cells = JOB_ZEROED(job, BoardEntry *, side * side),
                   .versions = JOB_ZEROED(job, int32_t, owners),
                   .shared_walls = shared_walls};
}

static int32_t cell_along(int32_t coordinate)
{
    return (coordinate + FAR) / CELL_SIZE;
}

/* The cells under a box, but none of the table twice. */
static Box cells_under(const Board *board, Box box)
{
    int32_t x = cell_along(box.x);
    int32_t y = cell_along(box.y);
    return (Box){x, y, min32(cell_along(box.x + box.width - 1) - x + 1, board->side),
                 min32(cell_along(box.y + box.height - 1) - y + 1, board->side)};
}

static int32_t first_flags(Box cells, int32_t x, int32_t y)
{
    return (x == cells.x ? FIRST_COLUMN : 0) | (y == cells.y ? FIRST_ROW : 0);
}

static BoardEntry **cell_at(const Board *board, int32_t x, int32_t y)
{
    return &board->cells[(y & (board->side - 1)) * board->side + (x & (board->side - 1))];
}

static inline void add_nearby(Board *board, PieceKind kind, Piece piece)
{
    PieceList *list = &board->nearby[kind];
    if (list->count == list->capacity) {
        list->at = job_extend(board->job, list->at, list->capacity++, sizeof *list->at);
    }
    list->at[list->count++] = piece;
}

/* A piece is in several cells, and is taken from the one where its part of the window begins. */
static void look_in_cell(Board *board, BoardEntry **cell, Box window, int32_t first_in_window)
{
    int32_t steps = 1;
    for (BoardEntry **link = cell; *link; steps++) {
        BoardEntry *entry = *link;
        if (entry->version != board->versions[entry->piece.owner]) {
            *link = entry->next;
            entry->next = board->unused;
            board->unused = entry;
            continue;
        }
        /* Added and then taken back, since a branch here is hard to predict. */
        add_nearby(board, entry->kind, entry->piece);
        board->nearby[entry->kind].count -=
            !boxes_overlap(entry->piece.box, window) | ((entry->first | first_in_window) != FIRST_CELL);
        link = &entry->next;
    }
    job_spend(board->job, steps);
}

void board_look(Board *board, Box window)
{
    for (int32_t kind = 0; kind < PIECE_KINDS; kind++) {
        board->nearby[kind].count = 0;
    }
    Box cells = cells_under(board, window);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            look_in_cell(board, cell_at(board, x, y), window, first_flags(cells, x, y));
        }
    }
    for (int32_t kind = 0; kind < PIECE_KINDS; kind++) {
        board->nearby[kind].settled = board->nearby[kind].count;
    }
}

static bool is_clear_of(Board *board, PieceKind kind, Box box)
{
    const PieceList *list = &board->nearby[kind];
    job_spend(board->job, 1 + list->count / 4);
    for (int32_t i = 0; i < list->count; i++) {
        if (boxes_overlap(list->at[i].box, box)) {
            board->blocker = list->at[i].owner;
            return false;
        }
    }
    return true;
}

bool board_room_fits(Board *board, Box box)
{
    return is_clear_of(board, PIECE_ROOM, box_grown(box, -board->shared_walls))
           && is_clear_of(board, PIECE_RUN, box)
           && (!board->shared_walls || is_clear_of(board, PIECE_LEAD, box));
}

/* The tiles of one run, without the route's two exits. False if that leaves none. */
static bool outer_run(const Route *route, int32_t run, Box *box)
{
    Point from = route->points.at[run];
    Point to = route->points.at[run + 1];
    int32_t from_cut = run == 0;
    int32_t to_cut = run + 2 == route->points.count;
    Side heading = run_heading(from, to);
    *box = run_box(point_moved(from, heading, from_cut), point_moved(to, heading, -to_cut));
    int32_t width = link_width(route->from, route->to);
    if (width > 1) {
        Box brush = brush_box(from, width);
        *box = side_is_vertical(heading) ? (Box){brush.x, box->y, width, box->height}
                                         : (Box){box->x, brush.y, box->width, width};
        *box = from_cut ? *box : box_union(*box, brush);
        *box = to_cut ? *box : box_union(*box, brush_box(to, width));
    }
    return steps_between(from, to) >= from_cut + to_cut;
}

bool board_lead_fits(Board *board, const Port *port, Point exit, int32_t width, Edge ends)
{
    const PieceList *leads = &board->nearby[PIECE_LEAD];
    const PieceList *rooms = &board->nearby[PIECE_ROOM];
    job_spend(board->job, 1 + (int64_t)port->lead.count * leads->count / 4);
    Box box = {0};
    for (int32_t i = 0; i < port->lead.count; i++) {
        box = lead_box(port, exit, i);
        for (int32_t l = 0; l < leads->count; l++) {
            if (leads_touch(box, leads->at[l].box)) {
                board->blocker = leads->at[l].owner;
                return false;
            }
        }
    }
    for (int32_t r = 0; board->shared_walls && r < rooms->count; r++) {
        if (boxes_overlap(rooms->at[r].box, box) && rooms->at[r].owner != ends.from
            && rooms->at[r].owner != ends.to) {
            board->blocker = rooms->at[r].owner;
            return false;
        }
    }
    return !port_is_exposed(port, width) || is_clear_of(board, PIECE_RUN, box_grown(box, 1));
}

static bool run_fits(Board *board, Box box)
{
    return is_clear_of(board, PIECE_RUN, box_grown(box, 1)) && is_clear_of(board, PIECE_ROOM, box)
           && (!board->nearby[PIECE_EXPOSED].count || is_clear_of(board, PIECE_EXPOSED, box_grown(box, 1)));
}

bool board_route_fits(Board *board, const Route *route, Edge ends)
{
    for (int32_t run = 0; run + 1 < route->points.count; run++) {
        Box box;
        if (outer_run(route, run, &box) && !run_fits(board, box)) {
            return false;
        }
    }
    int32_t width = link_width(route->from, route->to);
    return board_lead_fits(board, route->from, route->points.at[0], width, ends)
           && board_lead_fits(board, route->to, route->points.at[route->points.count - 1], width, ends);
}

void board_try_room(Board *board, int32_t room, Box box)
{
    add_nearby(board, PIECE_ROOM, (Piece){box, room});
}

static void try_lead(Board *board, int32_t owner, const Port *port, Point exit, int32_t width)
{
    for (int32_t i = 0; i < port->lead.count; i++) {
        add_nearby(board, PIECE_LEAD, (Piece){lead_box(port, exit, i), owner});
    }
    if (port_is_exposed(port, width)) {
        add_nearby(board, PIECE_EXPOSED, (Piece){lead_box(port, exit, 0), owner});
    }
}

void board_try_route(Board *board, int32_t owner, const Route *route)
{
    for (int32_t run = 0; run + 1 < route->points.count; run++) {
        Box box;
        if (outer_run(route, run, &box)) {
            add_nearby(board, PIECE_RUN, (Piece){box, owner});
        }
    }
    int32_t width = link_width(route->from, route->to);
    try_lead(board, owner, route->from, route->points.at[0], width);
    try_lead(board, owner, route->to, route->points.at[route->points.count - 1], width);
}

static void enter(Board *board, PieceKind kind, Piece piece)
{
    Box cells = cells_under(board, piece.box);
    job_spend(board->job, 2 * (int64_t)cells.width * cells.height);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            BoardEntry **cell = cell_at(board, x, y);
            BoardEntry *entry = board->unused ? board->unused : JOB_ZEROED(board->job, BoardEntry, 1);
            board->unused = entry->next;
            *entry = (BoardEntry){piece, kind, board->versions[piece.owner], first_flags(cells, x, y), *cell};
            *cell = entry;
        }
    }
}

void board_keep(Board *board)
{
    for (int32_t kind = 0; kind < PIECE_KINDS; kind++) {
        for (PieceList *list = &board->nearby[kind]; list->settled < list->count; list->settled++) {
            enter(board, (PieceKind)kind, list->at[list->settled]);
        }
    }
}

void board_undo(Board *board)
{
    for (int32_t kind = 0; kind < PIECE_KINDS; kind++) {
        board->nearby[kind].count = board->nearby[kind].settled;
    }
}

void board_remove(Board *board, int32_t owner)
{
    board->versions[owner]++;
}
