#include "level/shape.h"

#include "level/drawing.h"

void shape_finish_floor(Shape *shape)
{
    Box box = shape->floor_box = bitgrid_bounds(&shape->floor);
    shape->plain_floor = shape->floor;
    bitgrid_nearest(&shape->floor, (Point){box.x + box.width / 2, box.y + box.height / 2}, &shape->center);
}

Point shape_tile_as_drawn(const Shape *shape, Point tile)
{
    Point size = {shape->tiles.width, shape->tiles.height};
    for (int32_t turned = shape->rotation; turned > 0; turned -= 90) {
        tile = (Point){tile.y, size.x - 1 - tile.x};
        size = (Point){size.y, size.x};
    }
    return tile;
}

static void add_spot(Shape *shape, Point tile, Side side)
{
    if (shape->doors & side_bit(side)) {
        shape->spots.at[shape->spots.count++] = (DoorSpot){tile, side, 1, 1};
    }
}

Shape shape_plain(Job *job, int32_t width, int32_t height, Sides doors)
{
    Shape shape = {.tiles = tiles_new(job, width + 2, height + 2, TILE_WALL),
                   .floor = bitgrid_new(job, width + 2, height + 2),
                   .floor_box = {1, 1, width, height},
                   .doors = doors,
                   .spots = {JOB_ARRAY(job, DoorSpot, 2 * (width + height)), 0}};
    bitgrid_add_box(&shape.floor, shape.floor_box);
    shape_finish_floor(&shape);
    for (int32_t y = 1; y <= height; y++) {
        memset(tile_row(&shape.tiles, y) + 1, TILE_FLOOR, (size_t)width);
    }
    for (int32_t x = 1; x <= width; x++) {
        add_spot(&shape, (Point){x, 0}, NORTH);
    }
    for (int32_t y = 1; y <= height; y++) {
        add_spot(&shape, (Point){width + 1, y}, EAST);
    }
    for (int32_t x = width; x >= 1; x--) {
        add_spot(&shape, (Point){x, height + 1}, SOUTH);
    }
    for (int32_t y = height; y >= 1; y--) {
        add_spot(&shape, (Point){0, y}, WEST);
    }
    return shape;
}

Shape shape_from_floor(Job *job, BitGrid floor)
{
    job_spend(job, (int64_t)floor.width * floor.height);
    Shape shape = {
        .tiles = tiles_new(job, floor.width, floor.height, TILE_VOID), .has_void = true, .floor = floor};
    for (int32_t i = 0; i < bitgrid_words(&floor); i++) {
        Point first = {i % floor.stride * 64, i / floor.stride};
        for (uint64_t bits = floor.words[i]; bits; bits &= bits - 1) {
            Point tile = {first.x + bits_first(bits), first.y};
            tile_row(&shape.tiles, tile.y)[tile.x] = TILE_FLOOR;
            tiles_wall_in(&shape.tiles, tile);
        }
    }
    shape_finish_floor(&shape);
    return shape;
}

/* Follows the outline of the floor clockwise, from the top of its first tile, and collects each `+` on the
 * way. */
static void trace_spots(Shape *shape, const TileMap *drawing)
{
    Point start = {shape->floor_box.x, shape->floor_box.y};
    while (!bitgrid_has(&shape->floor, start)) {
        start.x++;
    }
    Point tile = start;
    Side side = NORTH;
    do {
        Point wall = point_moved(tile, side, 1);
        if (tile_at(drawing, wall) == TILE_DOOR) {
            add_spot(shape, wall, side);
        }
        Side heading = (Side)((side + 1) % SIDE_COUNT);
        if (!bitgrid_has(&shape->floor, point_moved(tile, heading, 1))) {
            side = heading;
        } else if (!bitgrid_has(&shape->floor, point_moved(wall, heading, 1))) {
            tile = point_moved(tile, heading, 1);
        } else {
            tile = point_moved(wall, heading, 1);
            side = side_opposite(heading);
        }
    } while (side != NORTH || !point_equal(tile, start));
}

static Shape shape_from_drawing(Job *job, const TileMap *drawing, Sides doors)
{
    BitGrid floor = bitgrid_new(job, drawing->width, drawing->height);
    int32_t area = drawing->width * drawing->height;
    for (int32_t i = 0; i < area; i++) {
        if (drawing->at[i] == TILE_FLOOR) {
            bitgrid_add(&floor, (Point){i % drawing->width, i / drawing->width});
        }
    }
    Shape shape = shape_from_floor(job, floor);
    for (int32_t i = 0; i < area; i++) {
        shape.tiles.at[i] = (char)(drawing->at[i] == TILE_DOOR ? TILE_WALL : drawing->at[i]);
    }
    shape.has_void = memchr(shape.tiles.at, TILE_VOID, (size_t)area) != NULL;
    shape.doors = doors;
    /* Each row and column leads straight out from at most two spots. */
    shape.spots.at = JOB_ARRAY(job, DoorSpot, 2 * (drawing->width + drawing->height));
    trace_spots(&shape, drawing);
    return shape;
}

static bool add_template(const DungeonSpec *spec, int32_t index, Job *job, ShapeList *out)
{
    const TemplateSpec *source = &spec->templates.at[index];
    Sides doors = source->doors ? source->doors : ALL_SIDES;
    int32_t size[2] = {source->width ? source->width : spec->room_width,
                       source->height ? source->height : spec->room_height};
    TileMap drawing = {0};
    if (source->rows.count && !drawing_read(spec, index, job, &drawing, &doors)) {
        return false;
    }
    for (int32_t turn = 0; turn < (source->rotate ? SIDE_COUNT : 1); turn++) {
        if (drawing.at && turn > 0) {
            drawing = drawing_turned(job, &drawing);
        }
        Shape *shape = &out->at[out->count++];
        *shape = drawing.at ? shape_from_drawing(job, &drawing, doors)
                            : shape_plain(job, size[turn % 2], size[1 - turn % 2], doors);
        shape->source = source;
        shape->rotation = 90 * turn;
        doors = (doors << 1 | doors >> 3) & ALL_SIDES;
    }
    return true;
}

bool shapes_from_templates(const DungeonSpec *spec, Job *job, ShapeList *out)
{
    *out = (ShapeList){JOB_ARRAY(job, Shape, SIDE_COUNT * spec->templates.count), 0};
    for (int32_t i = 0; i < spec->templates.count; i++) {
        if (!add_template(spec, i, job, out)) {
            return false;
        }
    }
    return true;
}
