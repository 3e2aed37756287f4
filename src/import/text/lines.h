/* The lines of a text file. */
#ifndef IMPORT_TEXT_LINES_H
#define IMPORT_TEXT_LINES_H

#include "import/importer.h"

typedef struct {
    const char *text; /* valid UTF-8, with no white space at its end */
    const char *file;
    int32_t number;
} Line;

typedef LIST(Line) LineList;

/* Splits at LF, CRLF or CR. Comments are left out. */
bool lines_split(Importer *importer, const char *text, LineList *out);

/* Makes messages start with this line. */
void line_visit(Importer *importer, const Line *line);

static inline const char *past_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

#endif
