/* Reads Tiled's XML into the form of its JSON, so that one reader serves both. Attributes stay strings. */
#ifndef IMPORT_TILED_XML_H
#define IMPORT_TILED_XML_H

#include "import/importer.h"

/* A map, a tileset or an object template; NULL if refused. */
json_t *tiled_parse_xml(Importer *importer, const char *bytes, size_t length);

/* For a job that was abandoned in the middle of a file. */
void tiled_free_parser(Importer *importer);

#endif
