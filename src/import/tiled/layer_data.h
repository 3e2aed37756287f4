/* The tile numbers of a layer or a chunk, in any of Tiled's encodings. */
#ifndef IMPORT_TILED_LAYER_DATA_H
#define IMPORT_TILED_LAYER_DATA_H

#include "import/importer.h"

/* Exactly `count` gids without their flip flags, or a refusal. The layer names the encoding. */
bool layer_data_decode(Importer *importer, const json_t *layer, const json_t *data, int32_t count,
                       int32_t *gids);

#endif
