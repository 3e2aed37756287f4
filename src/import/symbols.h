/* The one legend that all files of an import share. */
#ifndef IMPORT_SYMBOLS_H
#define IMPORT_SYMBOLS_H

#include "import/importer.h"

/* The DrawnKind of this name in any letter case, or NONE. */
int32_t kind_find(const char *name);

const char *kind_name(int32_t kind);

/* A hint for a near miss of a kind's name, or "". */
const char *kind_hint(const char *name, Job *job);

/* Has no symbol, marker or choices. */
Meaning meaning_of_kind(int32_t kind);

/* Reads the fields of a legend entry, as a request would. The symbol may be left out. */
bool meaning_read(Importer *importer, json_t *fields, Meaning *out);

/* The bytes of the first character of UTF-8 text. */
int character_length(const char *text);

/* The meaning of the first character of `text`, which may be built in, or NULL. */
const Meaning *symbols_find(const Importer *importer, const char *text);

const Meaning *symbols_find_class(const Importer *importer, const char *class_name);

/* Adds a meaning that has its symbol. NULL if that means something else already. */
const Meaning *symbols_declare(Importer *importer, Meaning meaning);

/* Adds the entries of a request's legend. */
bool symbols_declare_all(Importer *importer, json_t *entries);

/* The one copy of a meaning that has no symbol yet, or NULL if there are too many. */
const Meaning *symbols_reserve(Importer *importer, Meaning meaning);

/* Gives each reserved meaning a symbol. The order of the files has no say in which. */
bool symbols_choose(Importer *importer);

#endif
