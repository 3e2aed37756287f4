/* Tells the lines above a drawing from its rows, which may be drawn in letters too. */
#ifndef IMPORT_TEXT_HEADINGS_H
#define IMPORT_TEXT_HEADINGS_H

#include "import/text/lines.h"

typedef enum {
    HEADING_NONE, /* a row */
    HEADING_TITLE,
    HEADING_FIELD,         /* or a near miss of one */
    HEADING_UNKNOWN_FIELD, /* such as "Level one: the hall", which may be a title */
    HEADING_RULE,          /* a line of hyphens or equals signs */
} HeadingKind;

typedef struct {
    HeadingKind kind;
    const char *title, *name, *value;
} Heading;

/* `row_above` and `below` are "" where there is none. */
Heading heading_read(const Importer *importer, const char *row_above, const char *text, const char *below);

int32_t character_count(const char *text);

#endif
