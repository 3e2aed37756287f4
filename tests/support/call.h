/* Calls the service as a client would. In requests, ' stands for ", to keep the literals readable. */
#ifndef SUPPORT_CALL_H
#define SUPPORT_CALL_H

#include "service/service.h"

#include <jansson.h>

/* The raw reply; free it with reply_free. */
Reply call(Operation operation, const char *format, ...) PRINTF_LIKE(2);

/* Fails the test unless the reply is a 200. The caller releases the result with json_decref. */
json_t *call_ok(Operation operation, const char *format, ...) PRINTF_LIKE(2);

/* Fails the test unless the request is refused with this code and pointer, and a detail that holds `phrase`.
 */
void expect_refusal(Operation operation, const char *request, const char *code, const char *pointer,
                    const char *phrase);

/* Fails the test unless both requests succeed with the same bytes. */
void expect_same(Operation operation, const char *request, const char *other);

/* Members that must be there, with that type. */
int32_t int_of(const json_t *object, const char *name);
const char *text_of(const json_t *object, const char *name);
json_t *array_of(const json_t *object, const char *name);

#endif
