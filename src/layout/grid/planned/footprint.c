#include "layout/grid/planned/footprint.h"

bool footprint_has(const Footprint *footprint, Point cell)
{
    for (int32_t i = 0; i < footprint->cells.count; i++) {
        if (point_equal(footprint->cells.at[i].cell, cell)) {
            return true;
        }
    }
    return false;
}

static Point cell_of_tile(const Footprint *footprint, const Shape *shape, Point tile)
{
    return (Point){tile.x * footprint->size.x / shape->tiles.width,
                   tile.y * footprint->size.y / shape->tiles.height};
}

Point footprint_cell_of(const Footprint *footprint, const Shape *shape, DoorSpot spot)
{
    Point behind = point_moved(spot.tile, spot.side, -spot.depth);
    return cell_of_tile(footprint, shape, point_moved(behind, side_along(spot.side), spot.width / 2));
}

static bool refuse_cells(const TemplateSpec *spec, int32_t index, const char *fault, Job *job)
{
    return job_fail(job, ERROR_INVALID_TEMPLATE, job_format(job, "/templates/%d/cells", index),
                    "The cells of template \"%s\" %s", spec->id, fault);
}

/* The cells as floor, cropped to what they cover. */
static bool read_cells(const TemplateSpec *spec, int32_t index, Job *job, TileMap *cells, Box *box)
{
    Point stranger;
    if (!tiles_from_rows(job, spec->cells, "# .", cells, &stranger)) {
        return refuse_cells(
            spec, index,
            job_format(job, "have a character at row %d, column %d (from 0) that is neither # nor a space.",
                       stranger.y, stranger.x),
            job);
    }
    for (int32_t i = 0; i < cells->width * cells->height; i++) {
        cells->at[i] = cells->at[i] == TILE_WALL ? TILE_FLOOR : TILE_VOID;
    }
    FloorPieces pieces = floor_pieces(job, cells);
    *box = box_intersection(bitgrid_bounds(&pieces.unseen), (Box){1, 1, cells->width, cells->height});
    *box = (Box){box->x - 1, box->y - 1, box->width, box->height};
    PointList piece;
    if (!floor_pieces_next(&pieces, &piece)) {
        return refuse_cells(spec, index, "cover nothing. Write # for each cell of the room.", job);
    }
    return !floor_pieces_next(&pieces, &piece)
           || refuse_cells(spec, index, "are in pieces. Join them by a side, not a corner.", job);
}

static Footprint orient(const TileMap *cells, Box box, int32_t orientation, Job *job)
{
    Point size = {box.width, box.height};
    Footprint footprint = {.orientation = orientation,
                           .size = orientation % 2 ? (Point){size.y, size.x} : size};
    TileMap turned = tiles_new(job, footprint.size.x, footprint.size.y, TILE_VOID);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        Point at = point_oriented((Point){i % size.x, i / size.x}, size, orientation);
        tile_row(&turned, at.y)[at.x] = tile_row(cells, box.y + i / size.x)[box.x + i % size.x];
    }
    job_spend(job, 8 * size.x * size.y);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        FootprintCell cell = {{i % turned.width, i / turned.width}, 0};
        for (Side side = NORTH; side <= WEST; side++) {
            cell.doors |= tile_at(&turned, point_moved(cell.cell, side, 1)) == TILE_VOID ? side_bit(side) : 0;
        }
        if (turned.at[i] == TILE_FLOOR) {
            *LIST_PUSH(job, footprint.cells) = cell;
        }
    }
    return footprint;
}

/* Names the tile where it was drawn, though only a turned or mirrored copy may leave it out. */
static bool refuse_uncovered(const Footprint *footprint, const Shape *shape, Point tile, Job *job)
{
    Point size = {shape->tiles.width, shape->tiles.height};
    int32_t orientation = footprint->orientation;
    /* A reflection undoes itself. */
    int32_t back = orientation & MIRRORED ? orientation : (SIDE_COUNT - orientation) % SIDE_COUNT;
    Point drawn = point_minus(point_oriented(tile, size, back), shape->drawing_origin);
    return refuse_cells(shape->source, footprint->template_index,
                        job_format(job,
                                   "leave out the floor at row %d, column %d (from 0)%s. Each cell is an "
                                   "equal part of the drawing.",
                                   drawn.y, drawn.x, orientation ? ", once it is turned or mirrored" : ""),
                        job);
}

static bool keep_drawn_doors(Footprint *footprint, const Shape *shape, Job *job)
{
    job_spend(job, (int64_t)footprint->cells.count
                       * (shape->spots.count + shape->tiles.width * shape->tiles.height / 4));
    for (Point tile = {0, 0}; tile.y < shape->tiles.height; tile.y++) {
        for (tile.x = 0; tile.x < shape->tiles.width; tile.x++) {
            if (bitgrid_has(&shape->floor, tile)
                && !footprint_has(footprint, cell_of_tile(footprint, shape, tile))) {
                return refuse_uncovered(footprint, shape, tile, job);
            }
        }
    }
    for (FootprintCell *cell = footprint->cells.at; cell < footprint->cells.at + footprint->cells.count;
         cell++) {
        Sides drawn = 0;
        for (int32_t i = 0; i < shape->spots.count; i++) {
            DoorSpot spot = shape->spots.at[i];
            drawn |=
                point_equal(footprint_cell_of(footprint, shape, spot), cell->cell) ? side_bit(spot.side) : 0;
        }
        cell->doors &= drawn;
    }
    return true;
}

bool footprints_add(const RoomLibrary *library, int32_t index, Job *job, FootprintList *out)
{
    const RoomTemplate *entry = &library->templates.at[index];
    TileMap cells;
    Box box = {0};
    if (!read_cells(entry->spec, index, job, &cells, &box)) {
        return false;
    }
    for (int32_t i = 0; i < entry->orientations.count; i++) {
        int32_t orientation = entry->orientations.at[i];
        Footprint footprint = orient(&cells, box, orientation, job);
        footprint.template_index = index;
        for (int32_t j = 0; j < footprint.cells.count; j++) {
            footprint.cells.at[j].doors &= sides_oriented(entry->doors, orientation);
        }
        if (entry->sheet) {
            ArenaMark mark = job_mark(job);
            Shape shape = drawn_room_shape(entry->sheet, &library->legend, orientation, NULL, job);
            if (!keep_drawn_doors(&footprint, &shape, job)) {
                return false;
            }
            job_release(job, mark);
        }
        *LIST_PUSH(job, *out) = footprint;
    }
    return true;
}

Shape footprint_shape(const Footprint *footprint, Point cell, int32_t gap, int32_t door_width, Job *job)
{
    Point pitch = {cell.x + gap, cell.y + gap};
    BitGrid floor = bitgrid_new(job, footprint->size.x * pitch.x - gap, footprint->size.y * pitch.y - gap);
    SpotList spots = {JOB_ARRAY(job, DoorSpot, SIDE_COUNT * footprint->cells.count), 0};
    for (int32_t i = 0; i < footprint->cells.count; i++) {
        Point at = footprint->cells.at[i].cell;
        Box inside = {at.x * pitch.x + 1, at.y * pitch.y + 1, cell.x - 2, cell.y - 2};
        bool east = footprint_has(footprint, point_moved(at, EAST, 1));
        bool south = footprint_has(footprint, point_moved(at, SOUTH, 1));
        bool block = east && south && footprint_has(footprint, point_sum(at, (Point){1, 1}));
        bitgrid_add_box(&floor, (Box){inside.x, inside.y, east ? pitch.x : inside.width,
                                      block ? pitch.y : inside.height});
        bitgrid_add_box(&floor, (Box){inside.x, inside.y, inside.width, south ? pitch.y : inside.height});
        Point middle = {inside.x + (inside.width - door_width + 1) / 2,
                        inside.y + (inside.height - door_width + 1) / 2};
        const Point doors[] = {{middle.x, inside.y - 1},
                               {inside.x + inside.width, middle.y},
                               {middle.x, inside.y + inside.height},
                               {inside.x - 1, middle.y}};
        for (Side side = NORTH; side <= WEST; side++) {
            if (!footprint_has(footprint, point_moved(at, side, 1))) {
                spots.at[spots.count++] = (DoorSpot){doors[side], side, door_width, 1};
            }
        }
    }
    Shape shape = shape_from_floor(job, floor);
    shape.spots = spots;
    shape.doors = ALL_SIDES;
    shape.rotation = 90 * (footprint->orientation % SIDE_COUNT);
    shape.mirrored = footprint->orientation & MIRRORED;
    return shape;
}
