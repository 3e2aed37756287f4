#include "level/drawing.h"

bool drawing_refuse_tile(Job *job, const TemplateSpec *room, int32_t index, Point tile, const char *fault)
{
    return job_fail(job, ERROR_INVALID_TEMPLATE, job_format(job, "/templates/%d/rows/%d", index, tile.y),
                    "Template \"%s\", row %d, column %d (from 0): %s", room->id, tile.y, tile.x, fault);
}

bool drawing_refuse_meeting(Job *job, const TemplateSpec *room, int32_t index, Point door, Point other)
{
    return drawing_refuse_tile(job, room, index, door,
                               job_format(job,
                                          "the corridors from this door and from the one at row %d, column "
                                          "%d would meet. Move one of the two.",
                                          other.y, other.x));
}

bool drawing_touches_void(const TileMap *drawing, Point tile)
{
    for (int32_t i = 0; i < 9; i++) {
        if (tile_at(drawing, (Point){tile.x + i % 3 - 1, tile.y + i / 3 - 1}) == TILE_VOID) {
            return true;
        }
    }
    return false;
}

/* The side to which a `+` opens, as a set; empty if it has no floor behind it or no way out before it. */
static Sides opening_side(const TileMap *drawing, Point door)
{
    Box frame = {0, 0, drawing->width, drawing->height};
    for (int i = 0; i < SIDE_COUNT; i++) {
        Side side = (Side)i;
        Point ahead = point_moved(door, side, 1);
        while (box_contains(frame, ahead) && tile_at(drawing, ahead) == TILE_VOID) {
            ahead = point_moved(ahead, side, 1);
        }
        if (!box_contains(frame, ahead) && tile_at(drawing, point_moved(door, side, -1)) == TILE_FLOOR) {
            return side_bit(side);
        }
    }
    return 0;
}

static const char *why_door_is_blind(const TileMap *drawing, Point door)
{
    for (Side side = NORTH; side <= WEST; side++) {
        if (tile_at(drawing, point_moved(door, side, 1)) == TILE_FLOOR) {
            return "this door cannot open, as something is in its way. Across from its floor a + needs only "
                   "void, "
                   "straight out of the drawing.";
        }
    }
    return "this door cannot open, as no floor is beside it. Put the + in a wall tile next to the floor.";
}

static bool check_tiles(const TemplateSpec *room, int32_t index, const TileMap *drawing, Job *job,
                        Sides *doors)
{
    job_spend(job, 4 * (int64_t)drawing->width * drawing->height);
    *doors = 0;
    for (Point tile = {0, 0}; tile.y < drawing->height; tile.y++) {
        for (tile.x = 0; tile.x < drawing->width; tile.x++) {
            int kind = tile_at(drawing, tile);
            if (kind == TILE_FLOOR && drawing_touches_void(drawing, tile)) {
                return drawing_refuse_tile(
                    job, room, index, tile,
                    "the floor is open to the void. Put # on every side of it, corners too.");
            }
            Sides side = kind == TILE_DOOR ? opening_side(drawing, tile) : 0;
            if (kind == TILE_DOOR && !side) {
                return drawing_refuse_tile(job, room, index, tile, why_door_is_blind(drawing, tile));
            }
            *doors |= side;
        }
    }
    return true;
}

static bool check_floor(const TemplateSpec *room, int32_t index, const TileMap *drawing, Job *job)
{
    ArenaMark scratch = job_mark(job);
    FloorPieces pieces = floor_pieces(job, drawing);
    PointList piece;
    if (!floor_pieces_next(&pieces, &piece)) {
        return job_fail(job, ERROR_INVALID_TEMPLATE, job_format(job, "/templates/%d/rows", index),
                        "Template \"%s\" needs a floor, and has no floor tile. Draw some with full stops.",
                        room->id);
    }
    Point first = piece.at[0];
    bool is_one_tile = piece.count == 1;
    if (floor_pieces_next(&pieces, &piece)) {
        Point second = piece.at[0];
        return drawing_refuse_tile(job, room, index, second,
                                   job_format(job,
                                              "the floor is in %s pieces. Join this one to the one at row "
                                              "%d, column %d, by a side and not a corner.",
                                              floor_pieces_next(&pieces, &piece) ? "several" : "two", first.y,
                                              first.x));
    }
    if (is_one_tile) {
        return drawing_refuse_tile(job, room, index, first,
                                   "this is the only floor tile. A room needs at least two, side by side.");
    }
    job_release(job, scratch);
    return true;
}

bool drawing_check_doors(const DungeonSpec *spec, int32_t index, Job *job, Sides *doors)
{
    const TemplateSpec *room = &spec->templates.at[index];
    if (room->doors & ~*doors) {
        return job_fail(job, ERROR_INVALID_TEMPLATE, job_format(job, "/templates/%d/doors", index),
                        "Template \"%s\" has %s in doors, but no + there. Draw one, or leave doors out.",
                        room->id, sides_name(room->doors & ~*doors));
    }
    *doors = room->doors ? room->doors : *doors;
    bool one_room = spec->layout == LAYOUT_GRAPH ? spec->graph.nodes.count == 1 : spec->rooms == 1;
    return *doors || one_room || string_list_has(room->room_types, ROOM_SECRET)
           || job_fail(job, ERROR_INVALID_TEMPLATE, job_format(job, "/templates/%d/rows", index),
                       "Template \"%s\" has no way in. Put a + on each wall tile that may become a door.",
                       room->id);
}

bool drawing_read(const DungeonSpec *spec, int32_t index, Job *job, TileMap *out, Sides *doors)
{
    const TemplateSpec *room = &spec->templates.at[index];
    Point stranger;
    if (!tiles_from_rows(job, room->rows, " #.+", out, &stranger)) {
        return drawing_refuse_tile(
            job, room, index, stranger,
            "this is no tile. Use . for floor, # for wall, + for a possible door and a space for void.");
    }
    return check_tiles(room, index, out, job, doors) && check_floor(room, index, out, job)
           && drawing_check_doors(spec, index, job, doors);
}

TileMap drawing_turned(Job *job, const TileMap *drawing)
{
    TileMap turned = tiles_new(job, drawing->height, drawing->width, TILE_VOID);
    for (int32_t y = 0; y < turned.height; y++) {
        for (int32_t x = 0; x < turned.width; x++) {
            tile_row(&turned, y)[x] = tile_row(drawing, drawing->height - 1 - x)[y];
        }
    }
    return turned;
}
