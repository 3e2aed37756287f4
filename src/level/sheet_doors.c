#include "level/sheet_doors.h"

typedef struct {
    Sheet *sheet;
    const RoomLegend *legend;
    Job *job;
} Reader;

/* Why a box of door tiles does not open to a side. Of several, the last says most. */
typedef enum { NO_FLOOR_BEHIND, NO_WAY_OUT, OPENS } Opening;

static bool is_plus(const Reader *reader, Point tile)
{
    return tile_at(&reader->sheet->tiles, tile) == TILE_DOOR
           && sheet_symbol(reader->sheet, reader->legend, tile)->is_door_spot;
}

static bool is_leaf(const Reader *reader, Point tile)
{
    return tile_at(&reader->sheet->tiles, tile) == TILE_DOOR && !is_plus(reader, tile);
}

/* How many tiles of wall follow `start` towards a side. A + that stays shut is wall. */
static int32_t wall_thickness(const Reader *reader, Point start, Side side)
{
    int32_t count = 0;
    for (Point tile = point_moved(start, side, 1);
         tile_at(&reader->sheet->tiles, tile) == TILE_WALL || is_plus(reader, tile);
         tile = point_moved(tile, side, 1)) {
        count++;
    }
    job_spend(reader->job, 2 + count);
    return count;
}

static bool leads_outside(const Reader *reader, Point start, Side side)
{
    const TileMap *tiles = &reader->sheet->tiles;
    for (Point tile = point_moved(start, side, 1);
         box_contains((Box){0, 0, tiles->width, tiles->height}, tile); tile = point_moved(tile, side, 1)) {
        job_spend(reader->job, 1);
        if (tile_at(tiles, tile) != TILE_VOID) {
            return false;
        }
    }
    return true;
}

/* Deepens drawn door tiles to a cut through the whole wall. */
static Opening cut_through(const Reader *reader, DoorSpot *spot)
{
    const TileMap *tiles = &reader->sheet->tiles;
    Side along = side_along(spot->side);
    int32_t inwards = INT32_MAX;
    for (int32_t i = 0; i < spot->width; i++) {
        Point inner = point_moved(point_moved(spot->tile, along, i), spot->side, 1 - spot->depth);
        int32_t walls = wall_thickness(reader, inner, side_opposite(spot->side));
        inwards = tile_at(tiles, point_moved(inner, spot->side, -1 - walls)) == TILE_FLOOR
                      ? min32(inwards, walls)
                      : inwards;
    }
    if (inwards == INT32_MAX) {
        return NO_FLOOR_BEHIND;
    }
    int32_t outwards = 0;
    for (int32_t i = 0; i < spot->width; i++) {
        Point outer = point_moved(spot->tile, along, i);
        int32_t walls = wall_thickness(reader, outer, spot->side);
        if (!leads_outside(reader, point_moved(outer, spot->side, walls), spot->side)) {
            return NO_WAY_OUT;
        }
        outwards = max32(outwards, walls);
    }
    /* A door in an inner wall would otherwise cut along that wall. */
    if (tile_at(tiles, point_moved(spot->tile, along, -1)) == TILE_FLOOR
        || tile_at(tiles, point_moved(spot->tile, along, spot->width)) == TILE_FLOOR) {
        return NO_WAY_OUT;
    }
    spot->tile = point_moved(spot->tile, spot->side, outwards);
    spot->depth += inwards + outwards;
    return OPENS;
}

/* Of the given sides, the one with the thinnest wall. */
static Opening open_box(const Reader *reader, Box box, Sides sides, DoorSpot *best)
{
    Opening result = NO_FLOOR_BEHIND;
    for (; sides; sides &= sides - 1) {
        DoorSpot spot = spot_from_box(box, sides_first(sides));
        Opening opening = cut_through(reader, &spot);
        if (opening == OPENS && (result != OPENS || spot.depth < best->depth)) {
            *best = spot;
        }
        result = opening > result ? opening : result;
    }
    return result;
}

static bool refuse_shut(const Reader *reader, Point tile, Opening opening)
{
    return sheet_refuse_tile(
        reader->sheet, tile,
        opening == NO_FLOOR_BEHIND
            ? "this door cannot open, as no floor is behind it. Clear a tile of floor inside its wall."
            : "this door cannot open, as something is in its way. Across from its floor it needs only wall "
              "and then void, "
              "straight out of the drawing. Draw a door inside a room as terrain.",
        reader->job);
}

/* Keeps the list by side and then clockwise, with no spot twice. */
static void add_spot(const Reader *reader, DoorSpot spot)
{
    SpotList *spots = &reader->sheet->spots;
    Side clockwise = side_turned(spot.side, 1);
    int32_t at = spots->count;
    while (at > 0
           && (spots->at[at - 1].side != spot.side ? spots->at[at - 1].side > spot.side
                                                   : distance_towards(spots->at[at - 1].tile, clockwise)
                                                         > distance_towards(spot.tile, clockwise))) {
        at--;
    }
    job_spend(reader->job, 4 + spots->count - at);
    if (at == 0 || spots->at[at - 1].side != spot.side || !point_equal(spots->at[at - 1].tile, spot.tile)) {
        memmove(spots->at + at + 1, spots->at + at, sizeof spot * (size_t)(spots->count++ - at));
        spots->at[at] = spot;
    }
}

/* A doorway of the legend's door tiles, from its top left tile. It may be drawn through a thick wall. */
static bool add_whole_doorway(const Reader *reader, Point first)
{
    Box box = {first.x, first.y, 1, 1};
    while (is_leaf(reader, (Point){box.x + box.width, box.y})) {
        box.width++;
    }
    while (is_leaf(reader, (Point){box.x, box.y + box.height})) {
        box.height++;
    }
    Box around = box_grown(box, 1);
    job_spend(reader->job, around.width * around.height);
    for (Point tile = {0, around.y}; tile.y < around.y + around.height; tile.y++) {
        for (tile.x = around.x; tile.x < around.x + around.width; tile.x++) {
            Point gaps = box_gaps(box, run_box(tile, tile));
            if (min32(gaps.x, gaps.y) < 0 && is_leaf(reader, tile) != box_contains(box, tile)) {
                return sheet_refuse_tile(reader->sheet, first,
                                         "this doorway is not straight. Draw it in one row or column, with "
                                         "wall between it and the next.",
                                         reader->job);
            }
        }
    }
    DoorSpot spot;
    Opening opening = open_box(reader, box, ALL_SIDES, &spot);
    if (opening == OPENS) {
        add_spot(reader, spot);
    }
    return opening == OPENS || refuse_shut(reader, first, opening);
}

static bool has_wall_behind(const Reader *reader, DoorSpot spot)
{
    Point behind = point_moved(spot.tile, spot.side, -spot.depth);
    for (int32_t i = 0; i < spot.width; i++) {
        if (tile_at(&reader->sheet->tiles, point_moved(behind, side_along(spot.side), i)) == TILE_WALL) {
            return true;
        }
    }
    return false;
}

/* The doorways of `width` + in a row that start at a tile. */
static void add_plus_doorways(const Reader *reader, Point first, int32_t width)
{
    for (Side along = EAST; along <= (width > 1 ? SOUTH : EAST); along++) {
        int32_t run = 1;
        while (run < width && is_plus(reader, point_moved(first, along, run))) {
            run++;
        }
        Sides across =
            width == 1 ? ALL_SIDES : side_bit(side_turned(along, 1)) | side_bit(side_turned(along, 3));
        DoorSpot spot;
        if (run == width
            && open_box(reader, run_box(first, point_moved(first, along, width - 1)), across, &spot) == OPENS
            && !has_wall_behind(reader, spot)) {
            add_spot(reader, spot);
        }
    }
}

/* A + need not be part of a doorway, as long as its side has one. */
static bool check_plus(const Reader *reader, Point tile, Sides doors, int32_t width)
{
    DoorSpot spot;
    Opening opening = open_box(reader, run_box(tile, tile), ALL_SIDES, &spot);
    if (opening == OPENS) {
        return doors & side_bit(spot.side)
               || sheet_refuse_tile(reader->sheet, tile,
                                    job_format(reader->job,
                                               "doorWidth is %d, so a door takes that many + in a row, and "
                                               "this side has no such row. Draw one, or lower doorWidth.",
                                               width),
                                    reader->job);
    }
    bool in_run = false;
    for (Side side = NORTH; side <= WEST; side++) {
        in_run |= is_plus(reader, point_moved(tile, side, 1));
    }
    for (int32_t i = 0; in_run && i < reader->sheet->spots.count; i++) {
        Point gaps = box_gaps(spot_box(reader->sheet->spots.at[i]), run_box(tile, tile));
        job_spend(reader->job, 2);
        if ((side_is_vertical(reader->sheet->spots.at[i].side) ? gaps.y : gaps.x) < 0) {
            return true;
        }
    }
    return refuse_shut(reader, tile, opening);
}

bool sheet_find_doorways(Sheet *sheet, const RoomLegend *legend, int32_t door_width, Job *job)
{
    Reader reader = {sheet, legend, job};
    PointList doors = sheet->door_tiles;
    sheet->spots.at = JOB_ARRAY(job, DoorSpot, 2 * doors.count);
    for (int32_t i = 0; i < doors.count; i++) {
        Point tile = doors.at[i];
        if (is_plus(&reader, tile)) {
            add_plus_doorways(&reader, tile, door_width);
        } else if (!is_leaf(&reader, point_moved(tile, WEST, 1))
                   && !is_leaf(&reader, point_moved(tile, NORTH, 1)) && !add_whole_doorway(&reader, tile)) {
            return false;
        }
    }
    Sides sides = spots_sides(sheet->spots);
    for (int32_t i = 0; i < doors.count; i++) {
        if (is_plus(&reader, doors.at[i]) && !check_plus(&reader, doors.at[i], sides, door_width)) {
            return false;
        }
    }
    return true;
}
