/* What the URL of a preset adds to its file. */
#include "codec/fields.h"

#define OWNER PresetQuery
static const Field query_fields[] = {
    {SEED},
    {INTEGER("floor", floor, 0, LIMIT_FLOOR, NONE)},
    {NAME("revision", revision)},
};
const Schema preset_query_schema = SCHEMA(query_fields, NULL);
#undef OWNER
