/* The rooms of an import as a part of a request: checked as one, and written for people to read. */
#ifndef IMPORT_REQUEST_H
#define IMPORT_REQUEST_H

#include "base/buffer.h"
#include "import/importer.h"

/* Every meaning must have its symbol by now. Reports each room that a request would refuse. */
void request_write(Importer *importer, ImportedRoomList rooms, Buffer *out);

#endif
