/*
 * Checks a reply against every guarantee of the API, from the two JSON documents alone. It shares no code
 * with the generator, and derives rooms and links again from the tiles. It does not use Check, so that
 * fuzzers can link it.
 */
#ifndef SUPPORT_GUARANTEES_H
#define SUPPORT_GUARANTEES_H

#include "service/service.h"

#include <jansson.h>

/*
 * NULL if the 200 reply is right for the request, or else the first fault, which lasts until the next call.
 * The request may be in any form that the service accepts. With omitTiles only the reply's form is checked.
 */
const char *broken_guarantee(Operation operation, const json_t *request, const json_t *reply);

static inline bool takes_seed(Operation operation)
{
    return operation != OPERATION_GRAPH_VALIDATE && operation != OPERATION_SURVEY;
}

#endif
