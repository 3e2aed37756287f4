#include "import/text/lines.h"

void line_visit(Importer *importer, const Line *line)
{
    importer->place = job_format(importer->job, "%s:%d", line->file, line->number);
}

/* Web pages and word processors put no-break spaces where spaces were typed. */
static const char *with_plain_spaces(Job *job, const char *text, size_t length)
{
    char *copy = JOB_ARRAY(job, char, length + 1);
    char *end = copy;
    for (size_t i = 0; i < length; i++) {
        bool is_no_break_space = strncmp(text + i, "\xc2\xa0", 2) == 0;
        *end++ = (char)(is_no_break_space ? ' ' : text[i]);
        i += is_no_break_space;
    }
    while (end > copy && strchr(" \t\f\x1a", end[-1])) {
        end--;
    }
    *end = '\0';
    return copy;
}

static bool is_comment(const char *text)
{
    text = past_blanks(text);
    return strncmp(text, "//", 2) == 0 && (text[2] == ' ' || !text[2]);
}

/* A file that was converted to Windows line ends twice has two carriage returns in each. */
static size_t line_end_length(const char *end)
{
    return strncmp(end, "\r\r\n", 3) == 0 ? 3 : strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0';
}

bool lines_split(Importer *importer, const char *text, LineList *out)
{
    Line line = {.file = importer->place};
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        line.text = with_plain_spaces(importer->job, text, length);
        line.number++;
        if (*line.text && !json_string(line.text)) {
            line_visit(importer, &line);
            return import_refuse(importer,
                                 "This line is not UTF-8; it may be Windows-1252. Save it as UTF-8.");
        }
        bool repeats_a_gap = !*line.text && (out->count == 0 || !*out->at[out->count - 1].text);
        if (!is_comment(line.text) && !repeats_a_gap) {
            *LIST_PUSH(importer->job, *out) = line;
        }
        text += length + line_end_length(text + length);
    }
    return true;
}
