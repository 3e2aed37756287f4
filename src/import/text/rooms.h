/* The rooms of a text file: each is a title, fields and rows, of which only the rows are needed. */
#ifndef IMPORT_TEXT_ROOMS_H
#define IMPORT_TEXT_ROOMS_H

#include "import/text/lines.h"

/* Rooms without a title are named after `stem`. Reports a room that it refuses, and goes on. */
void text_read_rooms(Importer *importer, LineList lines, const char *stem, ImportedRoomList *out);

#endif
