#include "import/symbols.h"

#include "base/spelling.h"
#include "codec/fields.h"
#include "codec/letters.h"
#include "codec/read.h"

#include <stdlib.h>

enum { CHARACTER_BYTES = 5 };

static const Meaning built_in[] = {
    {{" ", DRAWN_VOID, "", "", DRAW_PER_TILE}, "", ""},
    {{".", DRAWN_FLOOR, "", "", DRAW_PER_TILE}, "", ""},
    {{"#", DRAWN_WALL, "", "", DRAW_PER_TILE}, "", ""},
    {{"+", DRAWN_DOOR, "", "", DRAW_PER_TILE}, "", ""},
};

static const char *const *kind_names(void)
{
    return schema_find(&symbol_schema, "tile")->words;
}

int32_t kind_find(const char *name)
{
    const char *const *names = kind_names();
    for (int32_t kind = 0; names[kind]; kind++) {
        if (same_but_for_case(names[kind], name)) {
            return kind;
        }
    }
    return NONE;
}

const char *kind_name(int32_t kind)
{
    return kind_names()[kind];
}

const char *kind_hint(const char *name, Job *job)
{
    Spelling spelling = {.typed = text_excerpt(job, name)};
    for (const char *const *known = kind_names(); *known; known++) {
        spelling_consider(&spelling, *known);
    }
    return spelling_hint(&spelling, job);
}

Meaning meaning_of_kind(int32_t kind)
{
    return (Meaning){{"", kind, "", "", DRAW_PER_TILE}, "", ""};
}

bool meaning_read(Importer *importer, json_t *fields, Meaning *out)
{
    *out = meaning_of_kind(DRAWN_FLOOR);
    bool has_symbol = json_object_get(fields, "symbol") != NULL;
    json_t *entry = json_copy(fields);
    if (!has_symbol) {
        json_object_set_new(entry, "symbol", json_string("?"));
    }
    Path path = {NULL, "legend", 0};
    if (!read_object(entry, &symbol_schema, &out->spec, &path, importer->job)) {
        return import_adopt_error(importer);
    }
    out->spec.symbol = has_symbol ? out->spec.symbol : "";
    return true;
}

int character_length(const char *text)
{
    int length = *text != '\0';
    while (length > 0 && length < CHARACTER_BYTES - 1 && (text[length] & 0xc0) == 0x80) {
        length++;
    }
    return length;
}

static Meaning *find_declared(const Importer *importer, const char *text)
{
    char symbol[CHARACTER_BYTES] = "";
    memcpy(symbol, text, (size_t)character_length(text));
    const json_t *index = json_object_get(importer->symbols, symbol);
    return index ? importer->legend.at[json_integer_value(index)] : NULL;
}

const Meaning *symbols_find(const Importer *importer, const char *text)
{
    const Meaning *meaning = find_declared(importer, text);
    for (int32_t i = 0; !meaning && i < COUNT_OF(built_in); i++) {
        meaning = *text == *built_in[i].spec.symbol ? &built_in[i] : NULL;
    }
    return meaning;
}

const Meaning *symbols_find_class(const Importer *importer, const char *class_name)
{
    job_spend(importer->job, importer->legend.count);
    for (int32_t i = 0; *class_name && i < importer->legend.count; i++) {
        if (same_but_for_case(importer->legend.at[i]->class_name, class_name)) {
            return importer->legend.at[i];
        }
    }
    return NULL;
}

/* A total order, but for symbols and classes. */
static int compare_effects(const SymbolSpec *a, const SymbolSpec *b)
{
    int order = strcmp(a->marker, b->marker);
    order = order ? order : a->tile - b->tile;
    order = order ? order : strcmp(a->one_of, b->one_of);
    return order ? order : a->per - b->per;
}

static int compare_meanings(const Meaning *a, const Meaning *b)
{
    int order = compare_effects(&a->spec, &b->spec);
    return order ? order : strcmp(a->class_name, b->class_name);
}

static int compare_listed_meanings(const void *a, const void *b)
{
    return compare_meanings(*(Meaning *const *)a, *(Meaning *const *)b);
}

static Meaning *append(Importer *importer, MeaningList *list, Meaning meaning, int32_t most)
{
    if (list->count == most) {
        import_refuse(importer, "The rooms need more symbols than the legend limit of %d.", LIMIT_SYMBOLS);
        return NULL;
    }
    Meaning *copy = JOB_ARRAY(importer->job, Meaning, 1);
    *copy = meaning;
    copy->place = *meaning.place ? meaning.place : importer->place;
    *LIST_PUSH(importer->job, *list) = copy; /* NOLINT(bugprone-sizeof-expression): a list of pointers */
    return copy;
}

const Meaning *symbols_declare(Importer *importer, Meaning meaning)
{
    const char *symbol = meaning.spec.symbol;
    if (!*symbol || symbol[character_length(symbol)]) {
        import_refuse(importer, "A symbol is one character, and \"%s\" is not.",
                      text_excerpt(importer->job, symbol));
        return NULL;
    }
    Meaning *earlier = find_declared(importer, symbol);
    if (earlier && compare_effects(&earlier->spec, &meaning.spec) != 0) {
        import_refuse(importer,
                      "\"%s\" has another meaning at %s, and all files share one legend. Change one.", symbol,
                      earlier->place);
        return NULL;
    }
    if (earlier) {
        earlier->class_name = *earlier->class_name ? earlier->class_name : meaning.class_name;
        return earlier;
    }
    const Meaning *added = append(importer, &importer->legend, meaning, LIMIT_SYMBOLS);
    if (added) {
        json_object_set_new(importer->symbols, symbol, json_integer(importer->legend.count - 1));
    }
    return added;
}

bool symbols_declare_all(Importer *importer, json_t *entries)
{
    const char *file = importer->place;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        importer->place = job_format(importer->job, "%s: entry %zu", file, i + 1);
        json_t *entry = json_array_get(entries, i);
        if (!json_object_get(entry, "symbol")) {
            return import_refuse(importer, "A JSON array is read as a legend, and this has no symbol.");
        }
        Meaning meaning;
        if (!meaning_read(importer, entry, &meaning) || !symbols_declare(importer, meaning)) {
            return false;
        }
    }
    return true;
}

const Meaning *symbols_reserve(Importer *importer, Meaning meaning)
{
    job_spend(importer->job, importer->unlettered.count);
    for (int32_t i = 0; i < importer->unlettered.count; i++) {
        if (compare_meanings(importer->unlettered.at[i], &meaning) == 0) {
            return importer->unlettered.at[i];
        }
    }
    return append(importer, &importer->unlettered, meaning, LIMIT_SYMBOLS + COUNT_OF(built_in));
}

/* A symbol that says the same already. Two solids need not: one may be water, and the other a pillar. */
static const char *equivalent_symbol(const Importer *importer, const Meaning *meaning)
{
    const SymbolSpec *spec = &meaning->spec;
    if (*meaning->class_name) {
        return NULL;
    }
    for (int32_t i = 0; spec->tile != DRAWN_DOOR && i < COUNT_OF(built_in); i++) {
        const SymbolSpec *current = &symbols_find(importer, built_in[i].spec.symbol)->spec;
        if (compare_effects(current, spec) == 0) {
            return current->symbol;
        }
    }
    const char *lowest = NULL;
    for (int32_t i = 0; (*spec->marker || spec->tile == DRAWN_DOOR) && i < importer->legend.count; i++) {
        const Meaning *other = importer->legend.at[i];
        if (!*other->class_name && compare_effects(&other->spec, spec) == 0
            && (!lowest || strcmp(other->spec.symbol, lowest) < 0)) {
            lowest = other->spec.symbol;
        }
    }
    return lowest;
}

/* A letter of its name if one is free, and a character that JSON need not escape in any case. */
static const char *free_symbol(const Importer *importer, const Meaning *meaning)
{
    static const char *const of_kind[] = {[DRAWN_FLOOR] = "_", [DRAWN_TERRAIN] = ",", [DRAWN_SOLID] = "%",
                                          [DRAWN_WALL] = "W",  [DRAWN_VOID] = "-",    [DRAWN_DOOR] = "D"};
    const char *name = *meaning->spec.marker ? meaning->spec.marker : meaning->class_name;
    const char *sign = *meaning->spec.one_of ? "?" : *name ? "" : of_kind[meaning->spec.tile];
    if (*sign && !symbols_find(importer, sign)) {
        return sign;
    }
    const char *letters = job_format(importer->job, "%sabcdefghijklmnopqrstuvwxyz0123456789", name);
    for (; *letters; letters++) {
        int lower = ascii_lower(*letters);
        bool is_letter = lower >= 'a' && lower <= 'z';
        const char cases[] = {(char)lower, (char)(is_letter ? lower - 'a' + 'A' : lower), '\0'};
        for (int i = 0; i < 2 && (is_letter || (lower >= '0' && lower <= '9')); i++) {
            if (!symbols_find(importer, cases + i)) {
                return job_format(importer->job, "%c", cases[i]);
            }
        }
    }
    /* Latin letters with accents: there are more of them than a legend can hold. */
    for (int point = 0xc0;; point++) {
        const char symbol[] = {(char)(0xc0 | point >> 6), (char)(0x80 | (point & 0x3f)), '\0'};
        if (!symbols_find(importer, symbol)) {
            return job_format(importer->job, "%s", symbol);
        }
    }
}

bool symbols_choose(Importer *importer)
{
    MeaningList waiting = importer->unlettered;
    if (waiting.count > 0) {
        qsort(waiting.at, (size_t)waiting.count, sizeof(Meaning *), compare_listed_meanings);
    }
    for (int32_t i = 0; i < waiting.count; i++) {
        Meaning *meaning = waiting.at[i];
        importer->place = meaning->place;
        const char *equivalent = equivalent_symbol(importer, meaning);
        meaning->spec.symbol = equivalent ? equivalent : free_symbol(importer, meaning);
        if (!equivalent && !symbols_declare(importer, *meaning)) {
            return false;
        }
    }
    return true;
}
