#include "base/tiles.h"

enum { TILES_PER_STEP = 8 };

TileMap tiles_new(Job *job, int32_t width, int32_t height, char fill)
{
    size_t area = (size_t)width * (size_t)height;
    job_spend(job, (int64_t)area / TILES_PER_STEP);
    return (TileMap){width, height, job_take_filled(job, area, 1, fill)};
}

bool tiles_from_rows(Job *job, StringList rows, const char *legend, TileMap *out, Point *stranger)
{
    int32_t width = 0;
    for (int32_t y = 0; y < rows.count; y++) {
        int32_t known = (int32_t)strspn(rows.at[y], legend);
        if (rows.at[y][known]) {
            *stranger = (Point){known, y};
            return false;
        }
        width = max32(width, known);
    }
    *out = tiles_new(job, width, rows.count, TILE_VOID);
    for (int32_t y = 0; y < rows.count; y++) {
        memcpy(tile_row(out, y), rows.at[y], strlen(rows.at[y]));
    }
    return true;
}

void tiles_wall_in(TileMap *map, Point tile)
{
    for (int32_t y = tile.y - 1; y <= tile.y + 1; y++) {
        char *row = tile_row(map, y);
        for (int32_t x = tile.x - 1; x <= tile.x + 1; x++) {
            if (row[x] == TILE_VOID) {
                row[x] = TILE_WALL;
            }
        }
    }
}

FloorPieces floor_pieces(Job *job, const TileMap *map)
{
    job_spend(job, (int64_t)map->width * map->height);
    FloorPieces pieces = {.unseen = bitgrid_new(job, map->width + 2, map->height + 2)};
    int64_t count = 0;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            if (tile_row(map, y)[x] == TILE_FLOOR) {
                bitgrid_add(&pieces.unseen, (Point){x + 1, y + 1});
                count++;
            }
        }
    }
    job_spend(job, 4 * count);
    pieces.queue = JOB_ARRAY(job, Point, count);
    return pieces;
}

static void visit(FloorPieces *pieces, Point tile, PointList *piece)
{
    Point padded = {tile.x + 1, tile.y + 1};
    if (bitgrid_has(&pieces->unseen, padded)) {
        bitgrid_remove(&pieces->unseen, padded);
        piece->at[piece->count++] = tile;
    }
}

bool floor_pieces_next(FloorPieces *pieces, PointList *piece)
{
    const BitGrid *unseen = &pieces->unseen;
    while (pieces->word < bitgrid_words(unseen) && !unseen->words[pieces->word]) {
        pieces->word++;
    }
    if (pieces->word == bitgrid_words(unseen)) {
        return false;
    }
    int32_t x = pieces->word % unseen->stride * 64 + bits_first(unseen->words[pieces->word]);
    *piece = (PointList){pieces->queue, 0};
    visit(pieces, (Point){x - 1, pieces->word / unseen->stride - 1}, piece);
    for (int32_t i = 0; i < piece->count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            visit(pieces, point_moved(piece->at[i], (Side)side, 1), piece);
        }
    }
    return true;
}
