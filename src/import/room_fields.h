/* Template fields, from a map's properties or from the lines above a drawing. */
#ifndef IMPORT_ROOM_FIELDS_H
#define IMPORT_ROOM_FIELDS_H

#include "codec/schema.h"
#include "import/importer.h"

/* The field of a schema with this name, whatever its letter case, spaces, hyphens and underscores; or NULL.
 */
const Field *field_find(const Schema *schema, const char *name, Job *job);

/* A hint for a near miss of a field's name, or "". */
const char *field_hint(const Schema *schema, const char *name, Job *job);

/* Sets a template field, from text or from a JSON value. Warns of a name that is none. */
bool room_set_field(Importer *importer, ImportedRoom *room, const char *name, json_t *value);

/* Gives a room this id, unless it has one. */
bool room_default_id(Importer *importer, ImportedRoom *room, const char *id);

#endif
