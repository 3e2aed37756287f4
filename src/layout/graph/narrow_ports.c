#include "layout/graph/narrow_ports.h"

enum { CONTESTED = -2 };

/* Finds leads, through the void of a concave shape, that keep apart. */
typedef struct {
    Job *job;
    const Shape *shape;
    bool may_bend;
    int32_t *claims;   /* for each tile, the spot whose lead is on or beside it, NONE or CONTESTED */
    int32_t *seen_by;  /* the last spot whose search reached the tile */
    int32_t *previous; /* the tile that it came from */
    int32_t *queue;
} Notches;

static bool is_inside(const Shape *shape, Point tile)
{
    return box_contains((Box){0, 0, shape->tiles.width, shape->tiles.height}, tile);
}

static bool is_flush(const Shape *shape, const DoorSpot *spot)
{
    return !is_inside(shape, point_moved(spot->tile, spot->side, 1));
}

static int32_t tile_index(const Shape *shape, Point tile)
{
    return tile.y * shape->tiles.width + tile.x;
}

static Point tile_point(const Shape *shape, int32_t index)
{
    return (Point){index % shape->tiles.width, index / shape->tiles.width};
}

static void claim(Notches *notches, Point tile, int32_t spot)
{
    for (int32_t side = 0; side <= SIDE_COUNT; side++) {
        Point near = side < SIDE_COUNT ? point_moved(tile, (Side)side, 1) : tile;
        if (is_inside(notches->shape, near)) {
            int32_t *owner = &notches->claims[tile_index(notches->shape, near)];
            *owner = *owner == NONE || *owner == spot ? spot : CONTESTED;
        }
    }
}

static bool is_open_to(const Notches *notches, Point tile, int32_t spot)
{
    int32_t owner = notches->claims[tile_index(notches->shape, tile)];
    return owner == NONE || owner == spot;
}

/* Claims the door and the tile before it, unless another lead is beside either. */
static bool claim_door(Notches *notches, int32_t spot)
{
    const DoorSpot *door = &notches->shape->spots.at[spot];
    Point front = point_moved(door->tile, door->side, 1);
    if (is_flush(notches->shape, door) || !is_open_to(notches, door->tile, spot)
        || !is_open_to(notches, front, spot)) {
        return false;
    }
    if (notches->may_bend) {
        claim(notches, door->tile, spot);
        claim(notches, front, spot);
    }
    return true;
}

static Port port_along(const Box *lead, int32_t length, Side facing, Side side)
{
    return (Port){.exit = {lead[length - 1].x, lead[length - 1].y},
                  .side = side,
                  .facing = facing,
                  .length = length,
                  .width = 1,
                  .lead = {lead, length}};
}

static Port straight_port(Job *job, Point door, Side side, int32_t length)
{
    Box *lead = JOB_ARRAY(job, Box, length);
    for (int32_t i = 0; i < length; i++) {
        Point tile = point_moved(door, side, i);
        lead[i] = run_box(tile, tile);
    }
    return port_along(lead, length, side, side);
}

static Port trace_lead(Notches *notches, int32_t spot, int32_t exit, Side side)
{
    const Shape *shape = notches->shape;
    int32_t length = 0;
    for (int32_t tile = exit; tile != NONE; tile = notches->previous[tile]) {
        length++;
    }
    Box *lead = JOB_ARRAY(notches->job, Box, length);
    for (int32_t tile = exit, i = length - 1; i >= 0; tile = notches->previous[tile], i--) {
        Point point = tile_point(shape, tile);
        lead[i] = run_box(point, point);
        claim(notches, point, spot);
    }
    return port_along(lead, length, shape->spots.at[spot].side, side);
}

/* Adds the shortest lead from a spot to the border, if there is one. */
static void find_lead(Notches *notches, int32_t spot, PortList *ports)
{
    const Shape *shape = notches->shape;
    DoorSpot door = shape->spots.at[spot];
    notches->queue[0] = tile_index(shape, door.tile);
    notches->previous[notches->queue[0]] = NONE;
    for (int32_t i = 0, count = 1; i < count; i++) {
        job_spend(notches->job, 8);
        for (int32_t turn = 0; turn < (notches->may_bend && i > 0 ? SIDE_COUNT : 1); turn++) {
            Side side = side_turned(door.side, turn);
            Point next = point_moved(tile_point(shape, notches->queue[i]), side, 1);
            if (!is_inside(shape, next)) {
                ports->at[ports->count++] = trace_lead(notches, spot, notches->queue[i], side);
                return;
            }
            int32_t index = tile_index(shape, next);
            if (shape->tiles.at[index] == TILE_VOID && notches->seen_by[index] != spot
                && is_open_to(notches, next, spot)) {
                notches->seen_by[index] = spot;
                notches->previous[index] = notches->queue[i];
                notches->queue[count++] = index;
            }
        }
    }
}

/* The ports of the spots that are not on the border. With bends, leads that would cross can both be used. */
static PortList sunken_ports(Job *job, const Shape *shape, bool may_bend)
{
    size_t tiles = (size_t)shape->tiles.width * (size_t)shape->tiles.height;
    job_spend(job, (int64_t)tiles / 4);
    Notches notches = {job,
                       shape,
                       may_bend,
                       job_nones(job, tiles),
                       job_nones(job, tiles),
                       JOB_ARRAY(job, int32_t, tiles),
                       JOB_ARRAY(job, int32_t, tiles)};
    PortList ports = {JOB_ARRAY(job, Port, shape->spots.count), 0};
    for (int32_t spot = 0; may_bend && spot < shape->spots.count; spot++) {
        claim_door(&notches, spot);
    }
    for (int32_t spot = 0; spot < shape->spots.count; spot++) {
        if (claim_door(&notches, spot)) {
            find_lead(&notches, spot, &ports);
        }
    }
    return ports;
}

static bool are_neighbours(const Port *a, const Port *b)
{
    return a->side == b->side && steps_between(a->exit, b->exit) == 1;
}

void narrow_ports_from_spots(Job *job, const Shape *shape, Ports *spaced, Ports *all)
{
    PortList list = {JOB_ARRAY(job, Port, shape->spots.count), 0};
    for (const DoorSpot *spot = shape->spots.at; spot < shape->spots.at + shape->spots.count; spot++) {
        if (is_flush(shape, spot)) {
            list.at[list.count++] = straight_port(job, spot->tile, spot->side, 1);
        }
    }
    if (list.count < shape->spots.count) {
        PortList sunken = sunken_ports(job, shape, false);
        if (list.count + sunken.count < shape->spots.count) {
            PortList bent = sunken_ports(job, shape, true);
            sunken = bent.count > sunken.count ? bent : sunken;
        }
        memcpy(list.at + list.count, sunken.at, sizeof *list.at * (size_t)sunken.count);
        list.count += sunken.count;
    }
    *all = ports_sorted(job, list);

    PortList apart = {JOB_ARRAY(job, Port, list.count), 0};
    for (int32_t i = 0; i < list.count; i++) {
        if (apart.count == 0 || !are_neighbours(&apart.at[apart.count - 1], &list.at[i])) {
            apart.at[apart.count++] = list.at[i];
        }
    }
    *spaced = ports_sorted(job, apart);
}

/* Goes straight in from a border tile, and adds a port if the first wall has floor only behind it. */
static void bore(Job *job, const Shape *shape, Point exit, Side side, PortList *ports)
{
    const TileMap *tiles = &shape->tiles;
    Point wall = exit;
    int32_t length = 1;
    for (; is_inside(shape, wall) && tile_at(tiles, wall) == TILE_VOID; length++) {
        wall = point_moved(wall, side, -1);
    }
    job_spend(job, 4 + length);
    if (tile_at(tiles, point_moved(wall, side, -1)) == TILE_FLOOR) {
        ports->at[ports->count++] = straight_port(job, wall, side, length);
    }
}

Ports narrow_ports_through_walls(Job *job, const Shape *shape)
{
    int32_t width = shape->tiles.width;
    int32_t height = shape->tiles.height;
    const Point corners[] = {{0, 0}, {width - 1, 0}, {width - 1, height - 1}, {0, height - 1}};
    PortList ports = {JOB_ARRAY(job, Port, 2 * (width + height)), 0};
    for (Side side = NORTH; side <= WEST; side++) {
        int32_t length = side == NORTH || side == SOUTH ? width : height;
        for (int32_t i = 1; i < length - 1; i++) {
            bore(job, shape, point_moved(corners[side], side_turned(side, 1), i), side, &ports);
        }
    }
    return ports_sorted(job, ports);
}
