#include "layout/packed/pillars.h"

#include "level/cave_floor.h"

enum { LEAST_AREA = 80, BARE_PERCENT = 30, TILES_FOR_A_ROCK = 45, BROAD_COLUMNS_FROM = 14 };

typedef struct {
    Packing *packing;
    Shape *shape;
    int32_t aisle;
} Interior;

static Shape *copy_shape(Job *job, const Shape *original)
{
    Shape *shape = JOB_ARRAY(job, Shape, 1);
    size_t area = (size_t)original->tiles.width * (size_t)original->tiles.height;
    job_spend(job, 20 + (int64_t)area / 4);
    *shape = *original;
    shape->tiles.at = memcpy(JOB_ARRAY(job, char, area), original->tiles.at, area);
    shape->floor = shape->plain_floor = bitgrid_copy(job, &original->floor);
    return shape;
}

static bool has_aisle_around(const Interior *room, Box box)
{
    Box around = box_grown(box, room->aisle);
    Box inside = box_intersection(around, room->shape->floor_box);
    bool is_floor = inside.width == around.width && inside.height == around.height;
    job_spend(room->packing->job, 4 + around.width * around.height);
    for (int32_t y = around.y; is_floor && y < around.y + around.height; y++) {
        for (int32_t x = around.x; x < around.x + around.width; x++) {
            is_floor &= tile_row(&room->shape->tiles, y)[x] == TILE_FLOOR;
        }
    }
    return is_floor;
}

static void wall_box(Shape *shape, Box box)
{
    bitgrid_remove_box(&shape->floor, box);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        memset(tile_row(&shape->tiles, y) + box.x, TILE_WALL, (size_t)box.width);
    }
}

static void wall_oval(const Interior *room, Box box)
{
    BitGrid oval = bitgrid_new(room->packing->job, box.width, box.height);
    bitgrid_add_oval(&oval, (Box){0, 0, box.width, box.height});
    for (int32_t i = 0; i < box.width * box.height; i++) {
        Point tile = {i % box.width, i / box.width};
        if (bitgrid_has(&oval, tile)) {
            wall_box(room->shape, (Box){box.x + tile.x, box.y + tile.y, 1, 1});
        }
    }
}

/* A square this far from each corner of the floor's box. All four have space, or none. */
static void add_four(const Interior *room, Point inset, int32_t side)
{
    Box floor = room->shape->floor_box;
    Point far = {floor.width - inset.x - side, floor.height - inset.y - side};
    Box squares[4];
    bool fit = min32(far.x - inset.x, far.y - inset.y) >= side + room->aisle;
    for (int32_t corner = 0; fit && corner < COUNT_OF(squares); corner++) {
        squares[corner] = (Box){floor.x + (corner & 1 ? far.x : inset.x),
                                floor.y + (corner & 2 ? far.y : inset.y), side, side};
        fit = has_aisle_around(room, squares[corner]);
    }
    for (int32_t corner = 0; fit && corner < COUNT_OF(squares); corner++) {
        wall_box(room->shape, squares[corner]);
    }
}

/* Two rows along the room, from both ends towards its middle. */
static void add_colonnade(const Interior *room, int32_t side)
{
    Box floor = room->shape->floor_box;
    int32_t inset = max32(room->aisle, min32(floor.width, floor.height) / 5);
    for (int32_t along = inset; 2 * along < max32(floor.width, floor.height); along += side + inset) {
        add_four(room, floor.width > floor.height ? (Point){along, inset} : (Point){inset, along}, side);
    }
}

static void add_core(const Interior *room, Outline outline)
{
    Box floor = room->shape->floor_box;
    Box core = box_grown(floor, -max32(room->aisle + 1, (min32(floor.width, floor.height) + 1) / 3));
    if (min32(core.width, core.height) < 2 || !has_aisle_around(room, core)) {
        return;
    }
    if (outline == OUTLINE_ROUND) {
        wall_oval(room, core);
    } else {
        wall_box(room->shape, core);
    }
}

static void add_rocks(const Interior *room)
{
    Rng *rng = room->packing->rng;
    Box floor = room->shape->floor_box;
    for (int32_t tries = floor.width * floor.height / TILES_FOR_A_ROCK; tries > 0; tries--) {
        Box rock;
        rock.width = rng_between(rng, 1, 3);
        rock.height = rng_between(rng, 1, 4 - rock.width);
        rock.x = floor.x + rng_between(rng, room->aisle, floor.width - room->aisle - rock.width);
        rock.y = floor.y + rng_between(rng, room->aisle, floor.height - room->aisle - rock.height);
        if (has_aisle_around(room, rock)) {
            wall_box(room->shape, rock);
        }
    }
}

static void draw_interior(const Interior *room, Outline outline, bool keeps_middle)
{
    Box floor = room->shape->floor_box;
    int32_t side = min32(floor.width, floor.height) >= BROAD_COLUMNS_FROM ? 2 : 1;
    int32_t pattern = rng_below(room->packing->rng, 3);
    if (outline == OUTLINE_CAVE) {
        add_rocks(room);
    } else if (pattern == 0 && !keeps_middle) {
        add_core(room, outline);
    } else if (outline == OUTLINE_RECTANGLE) {
        add_colonnade(room, side);
    } else {
        add_four(room, (Point){floor.width * 3 / 10, floor.height * 3 / 10}, side);
    }
    bitgrid_nearest(&room->shape->floor, box_middle(floor), &room->shape->center);
}

void add_pillars(Packing *packing)
{
    int32_t aisle = packing->spec->door_width + 1;
    /* The entrance stays bare, since stairs may come down anywhere in it. */
    for (int32_t i = 1; i < packing->spec->rooms; i++) {
        Room *room = &packing->dungeon->rooms.at[i];
        Box floor = room->shape->floor_box;
        if (!room->shape->source && floor.width * floor.height >= LEAST_AREA
            && min32(floor.width, floor.height) >= 2 * aisle + 3
            && rng_below(packing->rng, 100) >= BARE_PERCENT) {
            Interior interior = {packing, copy_shape(packing->job, room->shape), aisle};
            draw_interior(&interior, packing->rooms[i].outline, i == packing->tactics.boss_depth);
            room->shape = interior.shape;
        }
    }
}
