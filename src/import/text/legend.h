/* The legend sections of a text file. */
#ifndef IMPORT_TEXT_LEGEND_H
#define IMPORT_TEXT_LEGEND_H

#include "import/text/lines.h"

/* Declares their symbols, and empties their lines. */
bool text_take_legend(Importer *importer, LineList *lines);

#endif
