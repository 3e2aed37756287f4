#include "render/svg/outline.h"

typedef struct {
    const Room *room;
    OutlineOf part;
    BitGrid traced; /* the tiles whose top edge is drawn */
    Buffer *out;
    const Dungeon *dungeon; /* these two are for OUTLINE_GROUND */
    int32_t ground;
} Tracer;

static void write_move(Buffer *out, Point to)
{
    buffer_text(out, "M");
    buffer_int(out, to.x);
    buffer_text(out, " ");
    buffer_int(out, to.y);
}

static void write_straight_line(Buffer *out, Point from, Point to)
{
    job_spend(out->job, 2);
    buffer_text(out, from.y == to.y ? "h" : "v");
    buffer_int(out, (to.x - from.x + to.y - from.y) * TILE);
}

static bool is_inside(const Tracer *tracer, Point point)
{
    if (tracer->part == OUTLINE_GROUND) {
        return ground_at(tracer->dungeon, tracer->room, point) == tracer->ground;
    }
    int tile = tile_at(&tracer->room->shape->tiles, point);
    return tracer->part == OUTLINE_FLOOR ? tile == TILE_FLOOR : tile != TILE_VOID;
}

/* Of the four tiles around a corner, the one to the right of the edge that leaves it with this heading. */
static Point tile_on_right(Point corner, Side heading)
{
    static const Point offsets[] = {[NORTH] = {0, -1}, [EAST] = {0, 0}, [SOUTH] = {-1, 0}, [WEST] = {-1, -1}};
    return point_sum(corner, offsets[heading]);
}

static Side next_heading(const Tracer *tracer, Point corner, Side heading)
{
    Side left = (Side)((heading + SIDE_COUNT - 1) % SIDE_COUNT);
    if (!is_inside(tracer, tile_on_right(corner, heading))) {
        return side_opposite(left);
    }
    return is_inside(tracer, tile_on_right(corner, left)) ? left : heading;
}

static void trace_loop(Tracer *tracer, Point start)
{
    Point on_map = point_sum(tracer->room->origin, start);
    write_move(tracer->out, (Point){on_map.x * TILE, on_map.y * TILE});
    Point corner = start;
    Point last_turn = start;
    for (Side heading = EAST;;) {
        job_spend(tracer->out->job, 1);
        if (heading == EAST) {
            bitgrid_add(&tracer->traced, corner);
        }
        corner = point_moved(corner, heading, 1);
        Side next = next_heading(tracer, corner, heading);
        if (next == EAST && point_equal(corner, start)) {
            break;
        }
        if (next != heading) {
            write_straight_line(tracer->out, last_turn, corner);
            last_turn = corner;
        }
        heading = next;
    }
    buffer_text(tracer->out, "z");
}

static void trace(Tracer tracer)
{
    Buffer *out = tracer.out;
    const TileMap *tiles = &tracer.room->shape->tiles;
    job_spend(out->job, tiles->width * tiles->height / 2);
    ArenaMark mark = job_mark(out->job);
    tracer.traced = bitgrid_new(out->job, tiles->width, tiles->height);
    for (Point tile = {0, 0}; tile.y < tiles->height; tile.y++) {
        for (tile.x = 0; tile.x < tiles->width; tile.x++) {
            if (is_inside(&tracer, tile) && !is_inside(&tracer, point_moved(tile, NORTH, 1))
                && !bitgrid_has(&tracer.traced, tile)) {
                trace_loop(&tracer, tile);
            }
        }
    }
    job_release(out->job, mark);
}

void write_outline(Buffer *out, const Room *room, OutlineOf part)
{
    trace((Tracer){.room = room, .part = part, .out = out});
}

void write_ground_outline(Buffer *out, const Dungeon *dungeon, const Room *room, int32_t ground)
{
    trace((Tracer){.room = room, .part = OUTLINE_GROUND, .out = out, .dungeon = dungeon, .ground = ground});
}

static void write_rectangle(Buffer *out, Box box)
{
    job_spend(out->job, 8);
    buffer_printf(out, "M%d %dh%dv%dh%dz", box.x * TILE, box.y * TILE, box.width * TILE, box.height * TILE,
                  -box.width * TILE);
}

static bool is_passage(const TileMap *tiles, int32_t x, int32_t y)
{
    return tile_traits(tile_at(tiles, (Point){x, y})) & TRAIT_PASSAGE;
}

/* A box of a corridor may reach into a room, which keeps those tiles. Then it is written run by run. */
static void write_passage_tiles(Buffer *out, const TileMap *tiles, Box box)
{
    int32_t area = box.width * box.height;
    job_spend(out->job, area);
    int32_t whole = 0;
    while (whole < area && is_passage(tiles, box.x + whole % box.width, box.y + whole / box.width)) {
        whole++;
    }
    if (area > 0 && whole == area) {
        write_rectangle(out, box);
        return;
    }
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            Box run = {x, y, 0, 1};
            for (; x < box.x + box.width && is_passage(tiles, x, y); x++) {
                run.width++;
            }
            if (run.width > 0) {
                write_rectangle(out, run);
            }
        }
    }
}

void write_passage(Buffer *out, const Dungeon *dungeon, const Link *link)
{
    for (int32_t i = 0; i < link->corridor.count; i++) {
        write_passage_tiles(out, &dungeon->tiles, link->corridor.at[i]);
    }
    for (int32_t i = 0; !link->warp && i < 2; i++) {
        write_passage_tiles(out, &dungeon->tiles, link->doorways[i]);
    }
}

void write_centerline(Buffer *out, const Link *link)
{
    const Point *path = link->path.at;
    int32_t last = link->path.count - 1;
    job_spend(out->job, link->path.count);
    write_move(out, tile_middle(path[0]));
    if (last == 0) {
        buffer_text(out, "h.1"); /* some renderers give no caps to a line of no length */
        return;
    }
    Point last_turn = path[0];
    for (int32_t i = 1; i < last; i++) {
        if (path[i - 1].x != path[i + 1].x && path[i - 1].y != path[i + 1].y) {
            write_straight_line(out, last_turn, path[i]);
            last_turn = path[i];
        }
    }
    write_straight_line(out, last_turn, path[last]);
}
