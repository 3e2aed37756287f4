/* A fuzzer's input is a request body. A first line that starts with ? is its query, taken without decoding.
 */
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#include "service/service.h"

#include <jansson.h>

/* Far below the daemon's limits, so that no input is slow. */
#define FUZZ_BUDGET ((Budget){.memory_bytes = 4 << 20, .steps = 3000000})

enum { MOST_PARAMETERS = 16 };

Request request_from_input(Operation operation, const char *input, size_t length,
                           Parameter parameters[MOST_PARAMETERS]);

/* The body with the parameters as further fields. NULL if the body is no JSON object. */
json_t *request_fields(const Request *request);

/* The name of the field in the letter case that the object has it in; `name` if it has none. */
const char *key_of(const json_t *object, const char *name);

static inline json_t *field_of(const json_t *object, const char *name)
{
    return json_object_get(object, key_of(object, name));
}

/* Calls the service on a job of its own. */
Reply call_request(const Request *request, Budget budget);
Reply call_fields(Operation operation, const json_t *fields, Budget budget);

/* Frees the reply. NULL if it is not JSON. */
json_t *take_json(Reply reply);

#endif
