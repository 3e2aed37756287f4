#include "support/checker/drawing.h"

Character take_character(const char **text)
{
    Character character = 0;
    do {
        character = character << 8 | (unsigned char)*(*text)++;
    } while ((**text & 0xc0) == 0x80);
    return character;
}

static char kind_named(const char *name)
{
    static const char *const names[] = {"floor", "terrain", "solid", "wall", "void", "door"};
    int32_t i = 0;
    while (!same(name, names[i])) {
        REQUIRE(++i < COUNT_OF(names), "the unknown tile %s was accepted", name);
    }
    return ".:%# +"[i];
}

Legend asked_legend(const json_t *request)
{
    const json_t *entries = asked(request, "legend");
    Legend legend = {0};
    for (int32_t i = 0; i < length_of(entries); i++) {
        const json_t *entry = element(entries, i);
        const char *text = asked_text(entry, "symbol", " ");
        char kind = kind_named(asked_word(entry, "tile", "floor"));
        Symbol symbol = {take_character(&text),
                         kind,
                         asked_text(entry, "marker", ""),
                         asked_text(entry, "oneOf", ""),
                         same(asked_word(entry, "per", "tile"), "room"),
                         kind == '+'};
        *LIST_PUSH(&checker_job, legend) = symbol;
    }
    for (const char *kind = ".#+ "; *kind; kind++) {
        *LIST_PUSH(&checker_job, legend) = (Symbol){(Character)*kind, *kind, "", "", false, false};
    }
    return legend;
}

const Symbol *symbol_for(Legend legend, Character character)
{
    int32_t i = 0;
    while (legend.at[i].character != character) {
        REQUIRE(++i < legend.count, "a symbol is not in the legend");
    }
    return &legend.at[i];
}

Drawing drawing_from(const json_t *rows)
{
    Drawing drawing = {{0, length_of(rows)}, NULL};
    for (int32_t y = 0; y < drawing.size.y; y++) {
        int32_t width = 0;
        for (const char *row = as_text(element(rows, y)); *row && *row != '\r'; width++) {
            take_character(&row);
        }
        drawing.size.x = max32(drawing.size.x, width);
    }
    drawing.at = SCRATCH(Character, drawing.size.x * drawing.size.y);
    for (int32_t y = 0; y < drawing.size.y; y++) {
        const char *row = as_text(element(rows, y));
        for (int32_t x = 0; x < drawing.size.x; x++) {
            drawing.at[y * drawing.size.x + x] = *row && *row != '\r' ? take_character(&row) : ' ';
        }
    }
    return drawing;
}

Drawing drawing_oriented(Drawing drawing, const LevelRoom *room)
{
    Point size = drawing.size;
    Drawing turned = {room->turns % 2 ? (Point){size.y, size.x} : size, SCRATCH(Character, size.x * size.y)};
    for (int32_t i = 0; i < size.x * size.y; i++) {
        Point at = {room->mirrored ? size.x - 1 - i % size.x : i % size.x, i / size.x};
        Point far = {size.x - 1 - at.x, size.y - 1 - at.y};
        at = (Point[]){at, {far.y, at.x}, far, {at.y, far.x}}[room->turns];
        turned.at[at.y * turned.size.x + at.x] = drawing.at[i];
    }
    return turned;
}
