#include "import/text/rooms.h"

#include "codec/letters.h"
#include "import/room_fields.h"
#include "import/symbols.h"
#include "import/text/headings.h"

static bool is_control(const char *text)
{
    return (unsigned char)*text < ' ' || *text == '\x7f';
}

/* Solid is the one guess that cannot make a level unplayable. */
static const Meaning *guess_meaning(Importer *importer, const char *text)
{
    if (is_control(text)) {
        import_refuse(importer, "This row holds %s. Use spaces.",
                      *text == '\t' ? "a tab, which has no fixed width"
                                    : job_format(importer->job, "the control character %d", *text));
        return NULL;
    }
    Meaning meaning = meaning_of_kind(DRAWN_SOLID);
    const char *symbol = job_format(importer->job, "%.*s", character_length(text), text);
    meaning.spec.symbol = symbol;
    import_warn(importer,
                "\"%s\" is in no legend, and is taken as solid. Give its kind under [legend], as in "
                "\"%s terrain\".",
                symbol, symbol);
    return symbols_declare(importer, meaning);
}

/* Indentation that all rows share is no part of the room. */
static int32_t shared_indent(LineList rows)
{
    size_t indent = strspn(rows.at[0].text, " \t");
    for (int32_t y = 1; y < rows.count; y++) {
        size_t same = 0;
        while (same < indent && rows.at[y].text[same] == rows.at[0].text[same]) {
            same++;
        }
        indent = same;
    }
    return (int32_t)indent;
}

static bool read_rows(Importer *importer, LineList rows, ImportedRoom *room)
{
    int32_t indent = shared_indent(rows);
    int32_t width = 0;
    for (int32_t y = 0; y < rows.count; y++) {
        width = max32(width, character_count(rows.at[y].text + indent));
    }
    importer->place = room->place;
    if (!import_size_room(importer, room, width, rows.count)) {
        return false;
    }
    for (int32_t y = 0; y < rows.count; y++) {
        line_visit(importer, &rows.at[y]);
        *LIST_PUSH(importer->job, room->lines) = rows.at[y].number;
        const Meaning **tile = &room->tiles[y * width];
        for (const char *text = rows.at[y].text + indent; *text; text += character_length(text), tile++) {
            *tile = symbols_find(importer, text);
            *tile = *tile ? *tile : guess_meaning(importer, text);
            if (!*tile) {
                return false;
            }
        }
    }
    return true;
}

typedef struct {
    Importer *importer;
    LineList lines;
    int32_t next;
} Reader;

static const char *text_at(const Reader *reader, int32_t index)
{
    return index < reader->lines.count ? reader->lines.at[index].text : "";
}

static void skip_gaps(Reader *reader)
{
    while (reader->next < reader->lines.count && !*text_at(reader, reader->next)) {
        reader->next++;
    }
}

static Heading next_heading(const Reader *reader, const char *row_above)
{
    return heading_read(reader->importer, row_above, text_at(reader, reader->next),
                        text_at(reader, reader->next + 1));
}

/* Reads up to the first row, and returns the title or NULL. */
static const char *read_headings(Reader *reader, ImportedRoom *room)
{
    Importer *importer = reader->importer;
    const Line *title_line = NULL;
    const char *title = NULL;
    for (; skip_gaps(reader), reader->next < reader->lines.count; reader->next++) {
        const Line *line = &reader->lines.at[reader->next];
        Heading heading = next_heading(reader, "");
        if (heading.kind == HEADING_NONE) {
            break;
        }
        line_visit(importer, line);
        bool follows_gap = reader->next > 0 && !*text_at(reader, reader->next - 1);
        bool starts_anew = !title || follows_gap;
        if (heading.kind == HEADING_FIELD || (heading.kind == HEADING_UNKNOWN_FIELD && !starts_anew)) {
            room_set_field(importer, room, heading.name, json_string(heading.value));
        } else if (heading.kind != HEADING_RULE && !starts_anew) {
            import_warn(importer, "\"%s\" is neither a field nor a row, and is left out.",
                        text_excerpt(importer->job, past_blanks(line->text)));
        } else if (heading.kind != HEADING_RULE) {
            if (title) {
                line_visit(importer, title_line);
                import_warn(importer, "\"%s\" has no rows under it, and is left out.",
                            text_excerpt(importer->job, title));
            }
            title = heading.title;
            title_line = line;
        }
    }
    room->place = importer->place;
    if (title_line || reader->next < reader->lines.count) {
        line_visit(importer, title_line ? title_line : &reader->lines.at[reader->next]);
        room->place = importer->place;
    }
    return title;
}

static LineList take_rows(Reader *reader)
{
    LineList rows = {&reader->lines.at[reader->next], 0};
    do {
        rows.count++;
        reader->next++;
    } while (*text_at(reader, reader->next)
             && next_heading(reader, text_at(reader, reader->next - 1)).kind == HEADING_NONE);
    return rows;
}

/* Fields right under the rows are the room's too, unless more rows follow them. */
static void read_trailing_fields(Reader *reader, ImportedRoom *room)
{
    Reader ahead = *reader;
    while (*text_at(&ahead, ahead.next) && next_heading(&ahead, "").kind == HEADING_FIELD) {
        ahead.next++;
    }
    for (; !*text_at(&ahead, ahead.next) && reader->next < ahead.next; reader->next++) {
        Heading heading = next_heading(reader, "");
        line_visit(reader->importer, &reader->lines.at[reader->next]);
        room_set_field(reader->importer, room, heading.name, json_string(heading.value));
    }
}

static void read_room(Reader *reader, ImportedRoomList *out)
{
    Importer *importer = reader->importer;
    ImportedRoom room = {.fields = json_object()};
    const char *title = read_headings(reader, &room);
    if (reader->next == reader->lines.count) {
        if (title || json_object_size(room.fields)) {
            import_refuse(importer, "This is read as a title or a field, and no rows follow it.");
        }
        return;
    }
    LineList rows = take_rows(reader);
    read_trailing_fields(reader, &room);
    if (import_is_sound(importer) && read_rows(importer, rows, &room)
        && (!title || room_default_id(importer, &room, title))) {
        *LIST_PUSH(importer->job, *out) = room;
    }
}

void text_read_rooms(Importer *importer, LineList lines, const char *stem, ImportedRoomList *out)
{
    enum { MOST_REFUSALS = 20 };
    Reader reader = {importer, lines, 0};
    for (int32_t refusals = 0; refusals < MOST_REFUSALS && reader.next < lines.count;) {
        read_room(&reader, out);
        refusals += !import_is_sound(importer);
        import_report(importer);
    }
    for (int32_t i = 0; i < out->count; i++) {
        importer->place = out->at[i].place;
        const char *id = out->count > 1 ? job_format(importer->job, "%s-%d", stem, i + 1) : stem;
        if (!room_default_id(importer, &out->at[i], id)) {
            out->count = 0;
        }
    }
}
