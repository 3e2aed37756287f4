#include "level/sheet.h"

#include "level/drawing.h"

bool sheet_refuse_tile(const Sheet *sheet, Point tile, const char *fault, Job *job)
{
    return drawing_refuse_tile(job, sheet->spec, sheet->index, point_minus(tile, sheet->origin), fault);
}

static int32_t count_characters(const char *row)
{
    int32_t count = 0;
    for (; *row; row++) {
        count += (*row & 0xc0) != 0x80;
    }
    return count;
}

static bool refuse_stranger(const Sheet *sheet, Point tile, const char *start, const char *end, Job *job)
{
    return sheet_refuse_tile(sheet, tile,
                             *start == '\t'
                                 ? "this is a tab. Use spaces for void."
                                 : job_format(job,
                                              "\"%.*s\" is no tile. Add it to legend, or use . for floor, # "
                                              "for wall, + for a possible door and a space for void.",
                                              (int)(end - start), start),
                             job);
}

/* What a short row leaves out is spaces, whatever those mean. */
static bool read_row(Sheet *sheet, const RoomLegend *legend, int32_t y, const char *text, Job *job)
{
    char *tiles = tile_row(&sheet->tiles, y);
    unsigned char *symbols = sheet->symbols + y * sheet->tiles.width;
    for (Point at = {sheet->origin.x, y}; at.x < sheet->tiles.width - sheet->origin.x; at.x++) {
        const char *start = text;
        int32_t index = *text ? legend_read(legend, &text, job) : legend->of_ascii[' '];
        if (index == NONE) {
            return refuse_stranger(sheet, at, start, text, job);
        }
        const DrawnSymbol *symbol = &legend->symbols.at[index];
        char tile = tiles[at.x] = tile_of_kind(symbol->kind);
        symbols[at.x] = (unsigned char)(tile == TILE_VOID ? 0 : index);
        sheet->has_choices |= symbol->choices.count > 0;
        *bitgrid_word(&sheet->walkable, at) |= (uint64_t)(tile == TILE_FLOOR) << (at.x & 63);
        if (tile == TILE_DOOR) {
            *LIST_PUSH(job, sheet->door_tiles) = at;
        }
    }
    return true;
}

static bool read_rows(Sheet *sheet, const RoomLegend *legend, int32_t margin, Job *job)
{
    StringList rows = sheet->spec->rows;
    int32_t width = 0;
    for (int32_t y = 0; y < rows.count; y++) {
        width = max32(width, count_characters(rows.at[y]));
    }
    *sheet = (Sheet){.spec = sheet->spec, .index = sheet->index, .origin = {margin, margin}};
    sheet->tiles = tiles_new(job, width + 2 * margin, rows.count + 2 * margin, TILE_VOID);
    int32_t area = sheet->tiles.width * sheet->tiles.height;
    job_spend(job, area);
    sheet->symbols = JOB_ZEROED(job, unsigned char, area);
    sheet->walkable = bitgrid_new(job, sheet->tiles.width, sheet->tiles.height);
    for (int32_t y = 0; y < rows.count; y++) {
        if (!read_row(sheet, legend, y + margin, rows.at[y], job)) {
            return false;
        }
    }
    return true;
}

static bool has_floor_at_edge(const Sheet *sheet, const RoomLegend *legend)
{
    const TileMap *tiles = &sheet->tiles;
    for (Point at = {0, 0}; at.y < tiles->height; at.y++) {
        bool is_inner_row = at.y > 0 && at.y < tiles->height - 1;
        for (at.x = 0; at.x < tiles->width; at.x += is_inner_row ? max32(tiles->width - 1, 1) : 1) {
            if (sheet_symbol(sheet, legend, at)->may_be_walked) {
                return true;
            }
        }
    }
    return false;
}

static void wall_in(Sheet *sheet, const RoomLegend *legend, Job *job)
{
    job_spend(job, 2 * (int64_t)sheet->tiles.width * sheet->tiles.height);
    for (Point at = {1, 1}; at.y < sheet->tiles.height - 1; at.y++) {
        for (at.x = 1; at.x < sheet->tiles.width - 1; at.x++) {
            if (sheet_symbol(sheet, legend, at)->may_be_walked) {
                tiles_wall_in(&sheet->tiles, at);
            }
        }
    }
}

bool sheet_read(const DungeonSpec *spec, int32_t index, const RoomLegend *legend, Job *job, Sheet *out)
{
    *out = (Sheet){.spec = &spec->templates.at[index], .index = index};
    if (!read_rows(out, legend, 0, job)) {
        return false;
    }
    if (out->spec->open) {
        if (has_floor_at_edge(out, legend)) {
            read_rows(out, legend, 1, job);
        }
        wall_in(out, legend, job);
    }
    out->has_void =
        memchr(out->tiles.at, TILE_VOID, (size_t)out->tiles.width * (size_t)out->tiles.height) != NULL;
    return true;
}
