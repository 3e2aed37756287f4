#include "layout/grid/planned/placement.h"

#include "base/limits.h"
#include "layout/grid/planned/link_spots.h"
#include "level/doorways.h"
#include "level/drawing.h"
#include "level/passage.h"

typedef struct {
    const DungeonSpec *spec;
    Job *job;
    Dungeon *dungeon;
    const GridPlan *plan;
    CellRoom *rooms;
    Point cell;       /* in tiles, walls included */
    int32_t gap;      /* between two cells: -1 shares a wall */
    Shape *plain;     /* for secret rooms with no template */
    DoorSpot *taken;  /* SIDE_COUNT for each room */
    DoorSpot *chosen; /* two for each link; of width 0 if it is dropped */
} Placer;

static Point size_of(const Shape *shape)
{
    return (Point){shape->tiles.width, shape->tiles.height};
}

static bool is_drawn_over_cells(const CellRoom *room)
{
    return room->footprint && room->shape && room->shape->symbols;
}

/* The cell that a room needs, if neighbours overlap by this much. */
static Point cell_for(const CellRoom *room, int32_t overlap)
{
    Point size = size_of(room->shape);
    Point cells = is_drawn_over_cells(room) ? room->footprint->size : (Point){1, 1};
    return (Point){(size.x + (cells.x - 1) * (overlap + 1)) / cells.x,
                   (size.y + (cells.y - 1) * (overlap + 1)) / cells.y};
}

static Point span_of(const Placer *placer, const CellRoom *room)
{
    Point cells = room->footprint ? room->footprint->size : (Point){1, 1};
    return (Point){cells.x * (placer->cell.x + placer->gap) - placer->gap,
                   cells.y * (placer->cell.y + placer->gap) - placer->gap};
}

static Box cell_box(const Placer *placer, Point cell)
{
    return (Box){cell.x * (placer->cell.x + placer->gap), cell.y * (placer->cell.y + placer->gap),
                 placer->cell.x, placer->cell.y};
}

static bool holds_any(const Shape *shape, Box box, char tile, bool is_tile, Job *job)
{
    box = box_intersection(box, (Box){0, 0, shape->tiles.width, shape->tiles.height});
    job_spend(job, 1 + (int64_t)max32(box.width, 0) * max32(box.height, 0) / 2);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            if ((tile_row(&shape->tiles, y)[x] == tile) == is_tile) {
                return true;
            }
        }
    }
    return false;
}

static bool has_solid_by_void(const Shape *shape, Job *job)
{
    Point size = size_of(shape);
    job_spend(job, size.x * size.y / 2);
    bool found = false;
    for (int32_t i = 0; !found && i < size.x * size.y; i++) {
        found = shape->tiles.at[i] == TILE_SOLID
                && drawing_touches_void(&shape->tiles, (Point){i % size.x, i / size.x});
    }
    return found;
}

/* A neighbour's wall would cover it. A room of several cells has edges in its nooks too. */
static bool has_solid_edge(const CellRoom *room, Job *job)
{
    const Shape *shape = room->shape;
    if (is_drawn_over_cells(room)) {
        return has_solid_by_void(shape, job);
    }
    Point size = size_of(shape);
    const Box edges[] = {
        {0, 0, size.x, 1}, {0, size.y - 1, size.x, 1}, {0, 0, 1, size.y}, {size.x - 1, 0, 1, size.y}};
    bool found = false;
    for (int32_t i = 0; shape->symbols && i < COUNT_OF(edges); i++) {
        found |= holds_any(shape, edges[i], TILE_SOLID, true, job);
    }
    return found;
}

static bool are_of_one_size(Placer *placer, int32_t overlap)
{
    placer->gap = -overlap;
    placer->cell = cell_for(&placer->rooms[0], overlap);
    for (const CellRoom *room = placer->rooms; room < placer->rooms + placer->dungeon->rooms.count; room++) {
        if (room->shape
            && (!point_equal(size_of(room->shape),
                             is_drawn_over_cells(room) ? span_of(placer, room) : placer->cell)
                || (overlap && has_solid_edge(room, placer->job)))) {
            return false;
        }
    }
    return true;
}

static int32_t widest_spot(const Placer *placer, int32_t room)
{
    const Shape *shape = placer->rooms[room].shape;
    int32_t widest = placer->spec->door_width;
    for (int32_t i = 0; shape && shape->symbols && i < shape->spots.count; i++) {
        job_spend(placer->job, 1);
        widest = max32(widest, shape->spots.at[i].width);
    }
    return widest;
}

static void fit_the_largest(Placer *placer)
{
    const Dungeon *dungeon = placer->dungeon;
    placer->cell = (Point){0, 0};
    for (const CellRoom *room = placer->rooms; room < placer->rooms + dungeon->rooms.count; room++) {
        Point cell = room->shape ? cell_for(room, 1)
                                 : (Point){placer->spec->room_width + 2, placer->spec->room_height + 2};
        placer->cell = (Point){max32(placer->cell.x, cell.x), max32(placer->cell.y, cell.y)};
    }
    placer->gap = 1;
    for (const Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        placer->gap =
            max32(placer->gap, min32(widest_spot(placer, link->from), widest_spot(placer, link->to)));
    }
}

/* Whether a drawing at this offset in its cells keeps out of the cells in its nooks that other rooms have. */
static bool keeps_to_its_cells(const Placer *placer, int32_t id, Point corner, Point offset)
{
    const CellRoom *room = &placer->rooms[id];
    const RoomGrid *grid = &placer->dungeon->grid;
    for (Point part = {0, 0}; part.y < room->footprint->size.y; part.y++) {
        for (part.x = 0; part.x < room->footprint->size.x; part.x++) {
            int32_t owner = grid->cells[(corner.y + part.y) * grid->width + corner.x + part.x];
            Box box = box_grown(cell_box(placer, part), placer->gap);
            if (owner != id && owner != NONE
                && holds_any(room->shape, (Box){box.x - offset.x, box.y - offset.y, box.width, box.height},
                             TILE_VOID, false, placer->job)) {
                return false;
            }
        }
    }
    return true;
}

/* In the middle of its cells or, for a drawing with a nook, as near to it as leaves that nook free. */
static bool place_room(Placer *placer, int32_t id)
{
    const CellRoom *cell_room = &placer->rooms[id];
    const Footprint *footprint = cell_room->footprint;
    Room *room = &placer->dungeon->rooms.at[id];
    room->shape = cell_room->shape ? cell_room->shape : placer->plain;
    if (footprint && !is_drawn_over_cells(cell_room)) {
        Shape *shape = JOB_ARRAY(placer->job, Shape, 1);
        *shape = footprint_shape(footprint, placer->cell, placer->gap, placer->spec->door_width, placer->job);
        shape->source = room->shape->source;
        room->shape = shape;
    }
    Point corner = footprint ? point_minus(room->cell, footprint->cells.at[0].cell) : room->cell;
    Point span = span_of(placer, cell_room);
    Point size = size_of(room->shape);
    Box first = cell_box(placer, corner);
    int32_t shift = placer->gap > 0 && is_drawn_over_cells(cell_room) ? placer->gap / 2 + 1 : 0;
    static const int32_t signs[] = {0, -1, 1};
    for (int32_t i = 0; i < (shift ? 9 : 1); i++) {
        Point offset = {span.x / 2 - size.x / 2 + signs[i % 3] * shift,
                        span.y / 2 - size.y / 2 + signs[i / 3] * shift};
        room->origin = point_sum((Point){first.x, first.y}, offset);
        if (offset.x >= 0 && offset.y >= 0 && offset.x + size.x <= span.x && offset.y + size.y <= span.y
            && (!is_drawn_over_cells(cell_room) || keeps_to_its_cells(placer, id, corner, offset))) {
            return true;
        }
    }
    return false;
}

static LinkEnd link_end(const Placer *placer, int32_t id, int32_t node, Side side)
{
    const Node *nodes = placer->plan->lattice.nodes.at;
    const Room *room = &placer->dungeon->rooms.at[id];
    const Footprint *footprint = placer->rooms[id].footprint;
    Point offset = point_minus(nodes[node].cell, nodes[placer->plan->node_of[id]].cell);
    return (LinkEnd){room,
                     footprint,
                     footprint ? point_sum(footprint->cells.at[0].cell, offset) : offset,
                     cell_box(placer, point_sum(room->cell, offset)),
                     side,
                     &placer->taken[id * SIDE_COUNT]};
}

/*
 * In a shared wall, a wider doorway opens the other room's wall too. Behind that must be its floor or more
 * wall, and not the start of a side wall, where its next door may be.
 */
static bool may_share_wall(const Room *room, DoorSpot own, DoorSpot facing, Job *job)
{
    if (facing.width <= own.width) {
        return true;
    }
    Point first = point_minus(point_moved(facing.tile, facing.side, 1), room->origin);
    Box behind = run_box(first, point_moved(first, side_along(own.side), facing.width - 1));
    Point size = size_of(room->shape);
    Box row = side_is_vertical(own.side) ? (Box){0, first.y, size.x, 1} : (Box){first.x, 0, 1, size.y};
    return !holds_any(room->shape, row, TILE_FLOOR, true, job)
           || !holds_any(room->shape, behind, TILE_FLOOR, false, job);
}

static bool can_meet(const Placer *placer, const LinkEnd ends[2], const DoorSpot spots[2])
{
    DoorSpot from = spot_on_map(ends[0].room, spots[0]);
    DoorSpot to = spot_on_map(ends[1].room, spots[1]);
    return spots_line_up(from, to)
           && (placer->gap == 0
               || (may_share_wall(ends[0].room, from, to, placer->job)
                   && may_share_wall(ends[1].room, to, from, placer->job)));
}

static bool choose_spots(Placer *placer, int32_t index)
{
    const Link *link = &placer->dungeon->links.at[index];
    int32_t node = placer->plan->starts[index];
    Side exit = placer->plan->exits[index];
    const LinkEnd ends[] = {
        link_end(placer, link->from, node, exit),
        link_end(placer, link->to, placer->plan->lattice.nodes.at[node].next[exit], side_opposite(exit))};
    DoorSpot *spots = &placer->chosen[2 * index];
    if (!choose_link_spots(ends, link->secret, placer->spec->door_width, placer->job, spots)
        || (placer->gap <= 0 && !can_meet(placer, ends, spots))) {
        spots[0].width = 0;
        return false;
    }
    placer->taken[link->from * SIDE_COUNT + (int32_t)exit] = spots[0];
    placer->taken[link->to * SIDE_COUNT + (int32_t)side_opposite(exit)] = spots[1];
    return true;
}

/* Whether any of the links of a secret room, which follow each other from `first` on, can be cut. */
static bool choose_secret_spots(Placer *placer, int32_t first)
{
    const Dungeon *dungeon = placer->dungeon;
    bool any = false;
    for (int32_t i = first;
         i < dungeon->links.count && dungeon->links.at[i].to == dungeon->links.at[first].to; i++) {
        any |= choose_spots(placer, i);
    }
    return any;
}

static void make_plain_room(Placer *placer)
{
    const DungeonSpec *spec = placer->spec;
    Point size = {placer->cell.x - 2, placer->cell.y - 2};
    size =
        placer->gap <= 0 ? size : (Point){min32(size.x, spec->room_width), min32(size.y, spec->room_height)};
    *placer->plain = shape_rectangle(placer->job, size.x, size.y, ALL_SIDES, spec->door_width);
}

static Unmet try_cell_size(Placer *placer)
{
    Dungeon *dungeon = placer->dungeon;
    memset(placer->taken, 0, sizeof *placer->taken * SIDE_COUNT * (size_t)dungeon->rooms.count);
    job_spend(placer->job, 30 * (int64_t)dungeon->rooms.count);
    if (placer->spec->secret_rooms) {
        make_plain_room(placer);
    }
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        if (!place_room(placer, id)) {
            return UNMET_TEMPLATES;
        }
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        if (!link->secret && !choose_spots(placer, i)) {
            return UNMET_TEMPLATES;
        }
        if (!link->secret || (link[-1].secret && link[-1].to == link->to) || choose_secret_spots(placer, i)) {
            continue;
        }
        if (!placer->rooms[link->to].may_be_plain) {
            return UNMET_SECRETS;
        }
        placer->rooms[link->to].shape = NULL;
        if (!place_room(placer, link->to) || !choose_secret_spots(placer, i)) {
            return UNMET_SECRETS;
        }
    }
    return UNMET_NOTHING;
}

static void lay_link(const Placer *placer, Link *link, int32_t index)
{
    const DoorSpot *spots = &placer->chosen[2 * index];
    const Room *from = &placer->dungeon->rooms.at[link->from];
    const Room *to = &placer->dungeon->rooms.at[link->to];
    Point bends[2];
    int32_t count = spots_line_up(spot_on_map(from, spots[0]), spot_on_map(to, spots[1])) ? 0 : 2;
    for (int32_t i = 0; i < count; i++) {
        Side exit = spots[0].side;
        int32_t width = min32(spots[0].width, spots[1].width);
        Box cell = link_end(placer, link->from, placer->plan->starts[index], exit).cell;
        int32_t margin = (placer->gap - width) / 2;
        Point gap = exit == NORTH || exit == WEST ? (Point){cell.x - placer->gap, cell.y - placer->gap}
                                                  : (Point){cell.x + cell.width, cell.y + cell.height};
        int32_t lane = spot_lane(i ? to : from, spots[i], width);
        bends[i] = side_is_vertical(exit) ? (Point){lane, gap.y + margin} : (Point){gap.x + margin, lane};
    }
    passage_lay(placer->job, placer->dungeon, link, spots[0], spots[1], (PointList){bends, count});
}

static Unmet lay_links(const Placer *placer)
{
    Dungeon *dungeon = placer->dungeon;
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        dungeon->rooms.at[id].secret_doors = 0;
        dungeon->rooms.at[id].depth = id < placer->spec->rooms ? dungeon->rooms.at[id].depth : INT32_MAX;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        if (placer->chosen[2 * i].width > 0) {
            Link *link = &dungeon->links.at[kept++];
            *link = dungeon->links.at[i];
            lay_link(placer, link, i);
            Room *to = &dungeon->rooms.at[link->to];
            to->depth = link->secret ? min32(to->depth, dungeon->rooms.at[link->from].depth + 1) : to->depth;
        }
    }
    dungeon->links.count = kept;
    for (const Room *room = dungeon->rooms.at + placer->spec->rooms;
         room < dungeon->rooms.at + dungeon->rooms.count; room++) {
        const TemplateSpec *source = room->shape->source;
        if (source && source->max_depth != NONE && room->depth > source->max_depth) {
            return UNMET_SECRETS;
        }
    }
    return UNMET_NOTHING;
}

Unmet place_on_grid(const DungeonSpec *spec, CellRoom *rooms, Job *job, Dungeon *dungeon)
{
    Placer placer = {.spec = spec,
                     .job = job,
                     .dungeon = dungeon,
                     .plan = dungeon->plan,
                     .rooms = rooms,
                     .plain = JOB_ARRAY(job, Shape, 1),
                     .taken = JOB_ARRAY(job, DoorSpot, SIDE_COUNT * dungeon->rooms.count),
                     .chosen = JOB_ARRAY(job, DoorSpot, 2 * dungeon->links.count)};
    Unmet unmet = UNMET_TEMPLATES;
    for (int32_t overlap = spec->walls == WALLS_SHARED; overlap >= 0 && unmet == UNMET_TEMPLATES; overlap--) {
        unmet = are_of_one_size(&placer, overlap) ? try_cell_size(&placer) : UNMET_TEMPLATES;
    }
    if (unmet != UNMET_NOTHING) {
        fit_the_largest(&placer);
        unmet = try_cell_size(&placer);
    }
    RoomGrid *grid = &dungeon->grid;
    grid->cell_width = placer.cell.x + placer.gap;
    grid->cell_height = placer.cell.y + placer.gap;
    int64_t width = (int64_t)grid->width * grid->cell_width - placer.gap;
    int64_t height = (int64_t)grid->height * grid->cell_height - placer.gap;
    dungeon->tiles.width = (int32_t)width;
    dungeon->tiles.height = (int32_t)height;
    return unmet != UNMET_NOTHING ? unmet : width * height > LIMIT_TILES ? UNMET_TILES : lay_links(&placer);
}
