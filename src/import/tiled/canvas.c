#include "import/tiled/canvas.h"

#include "codec/letters.h"
#include "import/symbols.h"

typedef struct {
    const MapTile *tile;
    const char *marker;
    int32_t sheet; /* the rest is stale unless this is the canvas's */
} Cell;

/* Coordinates wrap around, so a room fits wherever it is on an infinite map. */
typedef struct Canvas {
    Cell cells[LIMIT_DRAWING_SIDE][LIMIT_DRAWING_SIDE];
    int32_t sheet; /* counts the maps */
    bool is_empty;
    Point least, most;
    const MapTile *warned_of; /* the last tile that was left out */
} Canvas;

void canvas_start(Importer *importer)
{
    if (!importer->canvas) {
        importer->canvas = JOB_ZEROED(importer->job, Canvas, 1);
    }
    importer->canvas->sheet++;
    importer->canvas->is_empty = true;
}

static int32_t wrapped(int32_t coordinate)
{
    return (coordinate % LIMIT_DRAWING_SIDE + LIMIT_DRAWING_SIDE) % LIMIT_DRAWING_SIDE;
}

static Cell *cell_at(Canvas *canvas, Point at)
{
    Cell *cell = &canvas->cells[wrapped(at.y)][wrapped(at.x)];
    if (cell->sheet != canvas->sheet) {
        *cell = (Cell){.sheet = canvas->sheet};
    }
    return cell;
}

/* NULL if the room would grow too large. */
static Cell *take_in(Importer *importer, Point at)
{
    Canvas *canvas = importer->canvas;
    job_spend(importer->job, 4);
    canvas->least =
        canvas->is_empty ? at : (Point){min32(canvas->least.x, at.x), min32(canvas->least.y, at.y)};
    canvas->most = canvas->is_empty ? at : (Point){max32(canvas->most.x, at.x), max32(canvas->most.y, at.y)};
    canvas->is_empty = false;
    if (max32(canvas->most.x - canvas->least.x, canvas->most.y - canvas->least.y) >= LIMIT_DRAWING_SIDE) {
        import_refuse(importer,
                      "The room reaches from tile %d, %d to tile %d, %d, and the limit is %d by %d.",
                      canvas->least.x, canvas->least.y, canvas->most.x, canvas->most.y, LIMIT_DRAWING_SIDE,
                      LIMIT_DRAWING_SIDE);
        return NULL;
    }
    return cell_at(canvas, at);
}

bool canvas_mark(Importer *importer, Point at, const char *marker)
{
    Cell *cell = take_in(importer, at);
    if (cell && cell->marker && strcmp(cell->marker, marker) != 0) {
        return import_refuse(importer,
                             "Tile %d, %d has the markers \"%s\" and \"%s\", and can have only one.", at.x,
                             at.y, cell->marker, marker);
    }
    if (cell) {
        cell->marker = marker;
    }
    return cell != NULL;
}

/* A tile of no known kind is taken for an ornament where that is safe, or where it has not even a class. */
static bool is_ornament(const MapTile *tile, const MapTile *under)
{
    if (!under || under->certainty != TILE_MEANT || tile->certainty == TILE_MEANT) {
        return false;
    }
    int32_t kind = under->meaning.spec.tile;
    return tile->certainty == TILE_NO_CLASS || kind == DRAWN_WALL || kind == DRAWN_DOOR;
}

bool canvas_paint(Importer *importer, Point at, const MapTile *tile)
{
    Cell *cell = take_in(importer, at);
    if (!cell) {
        return false;
    }
    if (tile->certainty != TILE_MEANT && *tile->meaning.spec.marker) {
        return canvas_mark(importer, at, tile->meaning.spec.marker);
    }
    if (!is_ornament(tile, cell->tile)) {
        cell->tile = tile;
    } else if (importer->canvas->warned_of != tile) {
        importer->canvas->warned_of = tile;
        import_warn(importer,
                    "%s has no class that gives its kind, and is left out where it lies on another.",
                    tile->label);
    }
    return import_is_sound(importer);
}

static void warn_of_guess(Importer *importer, const MapTile *tile)
{
    if (tile->certainty == TILE_NO_CLASS) {
        import_warn(importer,
                    "%s has no class, and is taken as solid. Give it the class floor, terrain, solid, wall, "
                    "void or door.",
                    tile->label);
    } else if (tile->certainty == TILE_UNKNOWN_CLASS) {
        import_warn(importer,
                    "The class \"%s\" is no kind of tile, and is taken as solid.%s Give its tiles a property "
                    "\"tile\", such as terrain.",
                    text_excerpt(importer->job, tile->class_name),
                    kind_hint(tile->class_name, importer->job));
    }
}

static const Meaning *meaning_of_cell(Importer *importer, const Cell *cell, Point at)
{
    Meaning meaning = cell->tile ? cell->tile->meaning : meaning_of_kind(DRAWN_VOID);
    if (cell->tile) {
        warn_of_guess(importer, cell->tile);
    }
    if (cell->marker && strcmp(cell->marker, meaning.spec.marker) != 0) {
        const char *obstacle = meaning.spec.tile == DRAWN_VOID ? "is outside the room"
                               : *meaning.spec.one_of          ? "is a oneOf"
                               : *meaning.spec.marker          ? "has a marker of its own"
                                                               : NULL;
        if (obstacle) {
            import_refuse(importer, "The marker \"%s\" is on tile %d, %d, which %s. Move it.", cell->marker,
                          at.x, at.y, obstacle);
            return NULL;
        }
        meaning.spec.marker = cell->marker;
        meaning.spec.symbol = "";
        meaning.place = "";
    }
    return *meaning.spec.symbol ? symbols_find(importer, meaning.spec.symbol)
                                : symbols_reserve(importer, meaning);
}

bool canvas_finish(Importer *importer, ImportedRoom *room)
{
    Canvas *canvas = importer->canvas;
    if (canvas->is_empty) {
        return import_refuse(importer, "The map has no tile on a visible layer.");
    }
    room->corner = canvas->least;
    if (!import_size_room(importer, room, canvas->most.x - canvas->least.x + 1,
                          canvas->most.y - canvas->least.y + 1)) {
        return false;
    }
    const Cell *previous = NULL;
    for (int32_t i = 0; i < room->width * room->height && import_is_sound(importer); i++) {
        Point at = {room->corner.x + i % room->width, room->corner.y + i / room->width};
        const Cell *cell = cell_at(canvas, at);
        bool repeats = previous && previous->tile == cell->tile && previous->marker == cell->marker;
        room->tiles[i] = repeats ? room->tiles[i - 1] : meaning_of_cell(importer, cell, at);
        previous = cell;
    }
    return import_is_sound(importer);
}
