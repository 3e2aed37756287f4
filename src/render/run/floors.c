#include "render/render.h"
#include "render/run/render_run.h"
#include "render/svg/picture.h"

#include <inttypes.h>

enum { MOST_PIXELS = 4096 }; /* of the longer side, so that a converter's bitmap stays small */

void render_floor_text(const RunFloor *floor, Buffer *out)
{
    Mark exit = floor->dungeon->exit;
    buffer_printf(out, "%s== Floor %d: origin %d,%d", out->length ? "\n" : "", floor->spec->floor,
                  floor->origin.x, floor->origin.y);
    if (exit.room != NONE) {
        buffer_printf(out, ", exit at %d,%d in room %d", exit.tile.x, exit.tile.y, exit.room);
    }
    buffer_text(out, " ==\n");
    render_text(floor->spec, floor->dungeon, out);
}

Sheet sheet_new(const RunSpec *spec)
{
    return (Sheet){.columns = spec->only ? 1 : square_root(spec->floor_count - 1) + 1};
}

/* Takes back what was written from `start` on, as a string. */
static const char *take_back(Buffer *out, size_t start)
{
    size_t length = out->length - start;
    job_spend(out->job, (int64_t)length);
    char *text = memcpy(JOB_ARRAY(out->job, char, length + 1), out->bytes + start, length);
    text[length] = '\0';
    out->length = start;
    return text;
}

/* Of the picture's root, which comes first. */
static int64_t root_attribute(const char *picture, const char *start)
{
    const char *found = strstr(picture, start);
    return found ? strtol(found + strlen(start), NULL, 10) : 0;
}

/* The length of what starts an id, or a reference to one, at `at`. 0 if nothing does. */
static size_t id_lead(const char *at)
{
    static const char *const leads[] = {" id='", "href='#", "url(#"};
    for (int32_t i = 0; i < COUNT_OF(leads); i++) {
        if (*at == *leads[i] && strncmp(at, leads[i], strlen(leads[i])) == 0) {
            return strlen(leads[i]);
        }
    }
    return 0;
}

/* Ids hold for a whole document, so each floor's get a prefix. A user's text lies outside the tags. */
static void write_with_own_ids(Buffer *out, const char *picture, int32_t floor)
{
    const char *unwritten = picture;
    bool in_tag = false;
    for (const char *at = picture; *at; at++) {
        in_tag = *at == '<' || (in_tag && *at != '>');
        size_t lead = in_tag ? id_lead(at) : 0;
        if (lead) {
            buffer_bytes(out, unwritten, (size_t)(at - unwritten) + lead);
            buffer_commit(out,
                          put_text(put_int(put_text(buffer_reserve(out, NUMBER_BYTES), "f"), floor), "-"));
            unwritten = at + lead;
        }
    }
    buffer_text(out, unwritten);
}

void sheet_add_floor(Sheet *sheet, const RunFloor *floor, Buffer *out)
{
    size_t start = out->length;
    render_svg(floor->spec, floor->dungeon, out);
    const char *picture = take_back(out, start);
    if (sheet->floors++ % sheet->columns == 0) {
        sheet->x = 0;
        sheet->y = sheet->height;
    }
    buffer_printf(out,
                  "<g class='run-floor' data-floor='%d' data-origin-x='%d' data-origin-y='%d' "
                  "transform='translate(%" PRId64 " %" PRId64 ")'>\n",
                  floor->spec->floor, floor->origin.x, floor->origin.y, sheet->x, sheet->y);
    write_with_own_ids(out, picture, floor->spec->floor);
    buffer_text(out, "</g>\n");
    sheet->x += root_attribute(picture, " width='");
    int64_t bottom = sheet->y + root_attribute(picture, " height='");
    sheet->width = sheet->x > sheet->width ? sheet->x : sheet->width;
    sheet->height = bottom > sheet->height ? bottom : sheet->height;
}

void sheet_finish(const Sheet *sheet, const RunSpec *spec, Buffer *out)
{
    int64_t longest = sheet->width > sheet->height ? sheet->width : sheet->height;
    longest = longest > MOST_PIXELS ? longest : MOST_PIXELS;
    size_t floors_length = out->length;
    buffer_printf(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%" PRId64 "' height='%" PRId64
                  "' viewBox='0 0 %" PRId64 " %" PRId64 "' role='img'>\n<title>Run ",
                  (sheet->width * MOST_PIXELS + longest - 1) / longest,
                  (sheet->height * MOST_PIXELS + longest - 1) / longest, sheet->width, sheet->height);
    write_xml_text(out, spec->shared.seed);
    buffer_text(out, "</title>\n<rect class='background' width='100%' height='100%' fill='" COLOR_BACKGROUND
                     "'/>\n");
    /* The size is known only now, and belongs first. */
    const char *head = take_back(out, floors_length);
    buffer_text(out, head);
    memmove(out->bytes + strlen(head), out->bytes, floors_length);
    put_text(out->bytes, head);
    buffer_text(out, "</svg>\n");
}
