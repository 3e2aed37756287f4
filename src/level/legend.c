#include "level/legend.h"

enum { LONGEST_CHARACTER = 4 };

static int32_t character_bytes(const char *text)
{
    int32_t bytes = 1;
    while ((text[bytes] & 0xc0) == 0x80) {
        bytes++;
    }
    return bytes;
}

int32_t legend_read(const RoomLegend *legend, const char **text, Job *job)
{
    unsigned char first = (unsigned char)**text;
    if (first < COUNT_OF(legend->of_ascii)) {
        ++*text;
        return legend->of_ascii[first];
    }
    char character[LONGEST_CHARACTER + 1] = {0};
    int32_t bytes = character_bytes(*text);
    memcpy(character, *text, (size_t)min32(bytes, LONGEST_CHARACTER));
    *text += bytes;
    return names_find_shared(&legend->of_text, character, job);
}

static bool is_walkable(DrawnKind kind)
{
    return kind == DRAWN_FLOOR || kind == DRAWN_TERRAIN;
}

/* A symbol that overrides a built-in one takes its index, but for the space: index 0 also stands for no
 * symbol. */
static int32_t define(RoomLegend *legend, const char *text, DrawnSymbol symbol)
{
    unsigned char first = (unsigned char)*text;
    bool is_ascii = first < COUNT_OF(legend->of_ascii);
    int32_t index =
        is_ascii && legend->of_ascii[first] > 0 ? legend->of_ascii[first] : legend->symbols.count++;
    if (is_ascii) {
        legend->of_ascii[first] = (int16_t)index;
    } else {
        names_add(&legend->of_text, text, index);
    }
    symbol.may_be_walked = is_walkable(symbol.kind);
    legend->symbols.at[index] = symbol;
    legend->texts[index] = text;
    return index;
}

static bool read_choices(const DungeonSpec *spec, int32_t entry, const int32_t *entry_of, DrawnSymbol *symbol,
                         RoomLegend *legend, Job *job)
{
    const char *text = spec->legend.at[entry].one_of;
    symbol->choices.at = JOB_ARRAY(job, int32_t, strlen(text));
    bool all_walls = true;
    bool all_walkable = true;
    symbol->may_be_walked = false;
    while (*text) {
        const char *start = text;
        int32_t choice = legend_read(legend, &text, job);
        DrawnKind kind = choice == NONE ? DRAWN_VOID : legend->symbols.at[choice].kind;
        bool is_nested =
            choice != NONE && entry_of[choice] != NONE && *spec->legend.at[entry_of[choice]].one_of;
        if (is_nested || kind == DRAWN_VOID || kind == DRAWN_DOOR) {
            return job_fail(job, choice == NONE ? ERROR_UNKNOWN_ID : ERROR_INVALID_VALUE,
                            job_format(job, "/legend/%d/oneOf", entry), "oneOf holds \"%.*s\", which %s.",
                            (int)(text - start), start,
                            choice == NONE ? "is not in the legend. Add it"
                            : is_nested
                                ? "has a oneOf itself. List its symbols here instead"
                                : "is a door or void. Chance may choose only floor, terrain, solid and wall");
        }
        symbol->choices.at[symbol->choices.count++] = choice;
        symbol->may_be_walked |= is_walkable(kind);
        all_walkable &= is_walkable(kind);
        all_walls &= kind == DRAWN_WALL;
    }
    symbol->kind = all_walkable ? DRAWN_TERRAIN : all_walls ? DRAWN_WALL : DRAWN_SOLID;
    return true;
}

bool legend_prepare(const DungeonSpec *spec, Job *job, RoomLegend *out)
{
    enum { BUILT_IN = 4 };
    int32_t most = BUILT_IN + spec->legend.count;
    *out = (RoomLegend){.symbols.at = JOB_ARRAY(job, DrawnSymbol, most),
                        .texts = JOB_ARRAY(job, const char *, most),
                        .of_text = names_new(job, spec->legend.count)};
    memset(out->of_ascii, 0xff, sizeof out->of_ascii);
    define(out, " ", (DrawnSymbol){.kind = DRAWN_VOID});
    define(out, ".", (DrawnSymbol){.kind = DRAWN_FLOOR});
    define(out, "#", (DrawnSymbol){.kind = DRAWN_WALL});
    define(out, "+", (DrawnSymbol){.kind = DRAWN_DOOR, .is_door_spot = true});
    int32_t *entry_of = job_nones(job, (size_t)most);
    for (int32_t i = 0; i < spec->legend.count; i++) {
        const SymbolSpec *entry = &spec->legend.at[i];
        if (entry->symbol[character_bytes(entry->symbol)] || (unsigned char)*entry->symbol < ' ') {
            return job_fail(job, ERROR_INVALID_VALUE, job_format(job, "/legend/%d/symbol", i),
                            "symbol must be one printable character, not \"%s\".", entry->symbol);
        }
        DrawnSymbol symbol = {.kind = (DrawnKind)entry->tile,
                              .per_room = entry->per == DRAW_PER_ROOM,
                              .marker = *entry->marker ? entry->marker : NULL};
        entry_of[define(out, entry->symbol, symbol)] = i;
    }
    for (int32_t i = 0; i < out->symbols.count; i++) {
        if (entry_of[i] != NONE && *spec->legend.at[entry_of[i]].one_of
            && !read_choices(spec, entry_of[i], entry_of, &out->symbols.at[i], out, job)) {
            return false;
        }
    }
    return true;
}
