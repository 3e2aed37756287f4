#include "level/drawn_room.h"

#include "level/doorways.h"
#include "level/drawing.h"
#include "level/sheet_doors.h"

#include <limits.h>

static Point behind(DoorSpot spot, int32_t offset)
{
    return point_moved(point_moved(spot.tile, spot.side, -spot.depth), side_along(spot.side), offset);
}

/* The first spot that does not open on a piece of floor, or NONE. */
static int32_t first_cut_off(const Sheet *sheet, const BitGrid *piece)
{
    for (int32_t i = 0; i < sheet->spots.count; i++) {
        bool opens = false;
        for (int32_t offset = 0; offset < sheet->spots.at[i].width; offset++) {
            opens |= bitgrid_has(piece, behind(sheet->spots.at[i], offset));
        }
        if (!opens) {
            return i;
        }
    }
    return NONE;
}

/* A door tile of a spot, for messages. */
static Point drawn_tile(const Sheet *sheet, DoorSpot spot)
{
    while (spot.depth-- > 1 && tile_at(&sheet->tiles, spot.tile) != TILE_DOOR) {
        spot.tile = point_moved(spot.tile, spot.side, -1);
    }
    return spot.tile;
}

static bool find_floor_of_doorways(Sheet *sheet, Job *job, BitGrid *floor)
{
    DoorSpot first = sheet->spots.at[0];
    int32_t cut_off = 0;
    for (int32_t offset = 0; offset < first.width; offset++) {
        sheet->anchor = behind(first, offset);
        if (bitgrid_has(&sheet->walkable, sheet->anchor)
            && (offset == 0 || !bitgrid_has(&sheet->walkable, behind(first, offset - 1)))) {
            *floor = bitgrid_piece(job, &sheet->walkable, sheet->anchor);
            cut_off = first_cut_off(sheet, floor);
            if (cut_off == NONE) {
                return true;
            }
        }
    }
    Point other = point_minus(drawn_tile(sheet, first), sheet->origin);
    return sheet_refuse_tile(sheet, drawn_tile(sheet, sheet->spots.at[cut_off]),
                             job_format(job,
                                        "there is no way on foot from this doorway to the one at row %d, "
                                        "column %d%s. Join them with floor or terrain.",
                                        other.y, other.x,
                                        sheet->has_choices ? ", with each oneOf at its most blocking" : ""),
                             job);
}

static bool find_largest_floor(Sheet *sheet, Job *job, BitGrid *floor)
{
    ArenaMark mark = job_mark(job);
    FloorPieces pieces = floor_pieces(job, &sheet->tiles);
    int32_t most = 0;
    for (PointList piece; floor_pieces_next(&pieces, &piece);) {
        sheet->anchor = piece.count > most ? piece.at[0] : sheet->anchor;
        most = max32(most, piece.count);
    }
    job_release(job, mark);
    if (most == 0) {
        return job_fail(job, ERROR_INVALID_TEMPLATE, job_format(job, "/templates/%d/rows", sheet->index),
                        "Template \"%s\" needs a floor, and has no tile that is sure to be floor or terrain.",
                        sheet->spec->id);
    }
    *floor = bitgrid_piece(job, &sheet->walkable, sheet->anchor);
    return true;
}

/* All that can be walked with each oneOf at its least blocking. */
static BitGrid widest_floor(const Sheet *sheet, const RoomLegend *legend, Job *job)
{
    BitGrid walkable = bitgrid_new(job, sheet->tiles.width, sheet->tiles.height);
    job_spend(job, (int64_t)walkable.width * walkable.height);
    for (Point tile = {0, 0}; tile.y < walkable.height; tile.y++) {
        for (tile.x = 0; tile.x < walkable.width; tile.x++) {
            if (sheet_symbol(sheet, legend, tile)->may_be_walked) {
                bitgrid_add(&walkable, tile);
            }
        }
    }
    return bitgrid_piece(job, &walkable, sheet->anchor);
}

static bool check_floor(const Sheet *sheet, const RoomLegend *legend, BitGrid floor, Job *job)
{
    if (bitgrid_count(&floor) < 2) {
        return sheet_refuse_tile(
            sheet, sheet->anchor,
            "this is the only floor tile that can be reached. A room needs at least two, side by side.", job);
    }
    floor = sheet->has_choices ? widest_floor(sheet, legend, job) : floor;
    Box box = box_grown(bitgrid_bounds(&floor), 1);
    if (!sheet->has_void && box.x >= 0 && box.y >= 0 && box.x + box.width <= floor.width
        && box.y + box.height <= floor.height) {
        return true;
    }
    job_spend(job, 4 * (int64_t)floor.width * floor.height);
    for (Point tile = {0, 0}; tile.y < floor.height; tile.y++) {
        for (tile.x = 0; tile.x < floor.width; tile.x++) {
            if (bitgrid_has(&floor, tile) && drawing_touches_void(&sheet->tiles, tile)) {
                return sheet_refuse_tile(sheet, tile,
                                         "the floor is open to the void. Put a wall on every side of it, "
                                         "corners too, or set open.",
                                         job);
            }
        }
    }
    return true;
}

static void keep_spots_on(Sheet *sheet, Sides doors)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < sheet->spots.count; i++) {
        sheet->spots.at[kept] = sheet->spots.at[i];
        kept += (doors & side_bit(sheet->spots.at[i].side)) != 0;
    }
    sheet->spots.count = kept;
}

bool drawn_room_read(const DungeonSpec *spec, int32_t index, const RoomLegend *legend, Job *job, Sheet *sheet,
                     Sides *doors)
{
    BitGrid floor = {0};
    if (!sheet_read(spec, index, legend, job, sheet)
        || !sheet_find_doorways(sheet, legend, spec->door_width, job)
        || !(sheet->spots.count ? find_floor_of_doorways(sheet, job, &floor)
                                : find_largest_floor(sheet, job, &floor))
        || !check_floor(sheet, legend, floor, job)) {
        return false;
    }
    if (sheet->spec->open && sheet->spots.count == 0) {
        Shape shape = drawn_room_shape(sheet, legend, 0, NULL, job);
        sheet->spots = wall_spots(job, &shape, ALL_SIDES, spec->door_width);
    }
    *doors = spots_sides(sheet->spots);
    if (!drawing_check_doors(spec, index, job, doors)) {
        return false;
    }
    keep_spots_on(sheet, *doors);
    /* The graph layout bends the corridors in a nook apart, and a nook between cells holds one room. */
    DoorSpot pair[2];
    return spec->layout == LAYOUT_GRAPH || template_spans_cells(sheet->spec)
           || part_spots(job, (Point){floor.width, floor.height}, &sheet->spots, pair)
           || drawing_refuse_meeting(job, sheet->spec, index,
                                     point_minus(drawn_tile(sheet, pair[0]), sheet->origin),
                                     point_minus(drawn_tile(sheet, pair[1]), sheet->origin));
}

Point point_oriented(Point tile, Point size, int32_t orientation)
{
    tile.x = orientation & MIRRORED ? size.x - 1 - tile.x : tile.x;
    switch (orientation % SIDE_COUNT) {
    case 1:
        return (Point){size.y - 1 - tile.y, tile.x};
    case 2:
        return (Point){size.x - 1 - tile.x, size.y - 1 - tile.y};
    case 3:
        return (Point){tile.y, size.x - 1 - tile.x};
    default:
        return tile;
    }
}

Sides sides_oriented(Sides sides, int32_t orientation)
{
    if (orientation & MIRRORED) {
        sides = (sides & (side_bit(NORTH) | side_bit(SOUTH))) | (sides & side_bit(EAST)) << 2
                | (sides & side_bit(WEST)) >> 2;
    }
    int32_t turns = orientation % SIDE_COUNT;
    return (sides << turns | sides >> (SIDE_COUNT - turns)) & ALL_SIDES;
}

static SpotList oriented_spots(const Sheet *sheet, int32_t orientation, Job *job)
{
    Point size = {sheet->tiles.width, sheet->tiles.height};
    int32_t count = sheet->spots.count;
    SpotList spots = {JOB_ARRAY(job, DoorSpot, count), 0};
    job_spend(job, 8 * (int64_t)count);
    for (Side side = NORTH; side <= WEST; side++) {
        for (int32_t i = 0; i < count; i++) {
            DoorSpot spot = sheet->spots.at[orientation & MIRRORED ? count - 1 - i : i];
            if (sides_oriented(side_bit(spot.side), orientation) == side_bit(side)) {
                Box box = spot_box(spot);
                Point last = {box.x + box.width - 1, box.y + box.height - 1};
                box = run_box(point_oriented((Point){box.x, box.y}, size, orientation),
                              point_oriented(last, size, orientation));
                spots.at[spots.count++] = spot_from_box(box, side);
            }
        }
    }
    return spots;
}

/* Turns the tiles and symbols, draws each oneOf, and returns all that is walkable. */
static BitGrid copy_tiles(const Sheet *sheet, const RoomLegend *legend, int32_t orientation, Rng *rng,
                          Job *job, Shape *shape)
{
    Point size = {sheet->tiles.width, sheet->tiles.height};
    unsigned char *symbols = JOB_ARRAY(job, unsigned char, size.x *size.y);
    unsigned char drawn_for_room[UCHAR_MAX + 1] = {0};
    BitGrid walkable = bitgrid_new(job, shape->tiles.width, shape->tiles.height);
    Point step = point_minus(point_oriented((Point){1, 0}, size, orientation),
                             point_oriented((Point){0, 0}, size, orientation));
    for (int32_t y = 0; y < size.y; y++) {
        Point at = point_oriented((Point){0, y}, size, orientation);
        for (int32_t i = y * size.x; i < (y + 1) * size.x; i++, at = point_sum(at, step)) {
            int32_t index = sheet->symbols[i];
            char tile = sheet->tiles.at[i];
            const DrawnSymbol *symbol = &legend->symbols.at[index];
            if (symbol->choices.count > 0 && rng) {
                if (!symbol->per_room || !drawn_for_room[index]) {
                    drawn_for_room[index] =
                        (unsigned char)symbol->choices.at[rng_below(rng, symbol->choices.count)];
                }
                index = drawn_for_room[index];
                tile = tile_of_kind(legend->symbols.at[index].kind);
            }
            tile_row(&shape->tiles, at.y)[at.x] = (char)(tile == TILE_DOOR ? TILE_WALL : tile);
            symbols[at.y * shape->tiles.width + at.x] = (unsigned char)index;
            *bitgrid_word(&walkable, at) |= (uint64_t)(tile == TILE_FLOOR) << (at.x & 63);
        }
    }
    shape->symbols = symbols;
    return walkable;
}

/* Makes enclosed floor solid, lists the markers, and takes those and the terrain out of the plain floor. */
static void sort_floor(Shape *shape, const RoomLegend *legend, Job *job)
{
    shape->plain_floor = bitgrid_copy(job, &shape->floor);
    for (Point at = {0, 0}; at.y < shape->tiles.height; at.y++) {
        char *tiles = tile_row(&shape->tiles, at.y);
        for (at.x = 0; at.x < shape->tiles.width; at.x++) {
            const DrawnSymbol *symbol = &legend->symbols.at[shape->symbols[at.y * shape->tiles.width + at.x]];
            if (tiles[at.x] == TILE_FLOOR && !bitgrid_has(&shape->floor, at)) {
                tiles[at.x] = TILE_SOLID;
            }
            if (symbol->marker || symbol->kind == DRAWN_TERRAIN) {
                bitgrid_remove(&shape->plain_floor, at);
            }
            if (symbol->marker) {
                *LIST_PUSH(job, shape->markers) = (RoomMarker){
                    symbol->marker, at, tiles[at.x] == TILE_FLOOR && symbol->kind == DRAWN_FLOOR};
            }
        }
    }
}

Shape drawn_room_shape(const Sheet *sheet, const RoomLegend *legend, int32_t orientation, Rng *rng, Job *job)
{
    Point size = {sheet->tiles.width, sheet->tiles.height};
    job_spend(job, 40 + 2 * (int64_t)size.x * size.y);
    Shape shape = {.source = sheet->spec,
                   .rotation = 90 * (orientation % SIDE_COUNT),
                   .mirrored = orientation & MIRRORED,
                   .tiles = tiles_new(job, orientation % 2 ? size.y : size.x,
                                      orientation % 2 ? size.x : size.y, TILE_VOID),
                   .has_void = sheet->has_void,
                   .drawing_origin = sheet->origin,
                   .spots = oriented_spots(sheet, orientation, job)};
    shape.doors = spots_sides(shape.spots);
    BitGrid walkable = copy_tiles(sheet, legend, orientation, rng, job, &shape);
    shape.floor = bitgrid_piece(job, &walkable, point_oriented(sheet->anchor, size, orientation));
    shape_finish_floor(&shape);
    sort_floor(&shape, legend, job);
    return shape;
}
