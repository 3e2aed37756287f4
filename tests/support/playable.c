#include "support/playable.h"

#include "support/guarantees.h"
#include "support/request_text.h"

#include <check.h>
#include <stdlib.h>

/* NULL for a 422, if that is allowed. */
__attribute__((format(printf, 3, 0))) static json_t *checked(Operation operation, bool may_be_unmet,
                                                             const char *format, va_list arguments)
{
    char *body = request_text(format, arguments);
    Reply reply = call(operation, "%s", body);
    json_t *json = NULL;
    if (reply.status == 200) {
        json_t *request = json_loads(body, 0, NULL);
        json = json_loadb(reply.body, reply.length, JSON_REJECT_DUPLICATES, NULL);
        const char *fault = broken_guarantee(operation, request, json);
        if (fault) {
            ck_abort_msg("%s, for %.2500s", fault, body);
        }
        json_decref(request);
    } else if (reply.status != 422 || !may_be_unmet) {
        ck_abort_msg("%.600s for %.2500s", reply.body, body);
    }
    reply_free(&reply);
    free(body);
    return json;
}

json_t *call_checked(Operation operation, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *reply = checked(operation, false, format, arguments);
    va_end(arguments);
    return reply;
}

void expect_playable(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_decref(checked(OPERATION_DUNGEON, false, format, arguments));
    va_end(arguments);
}

bool playable_unless_unmet(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *reply = checked(OPERATION_DUNGEON, true, format, arguments);
    va_end(arguments);
    bool met = reply != NULL;
    json_decref(reply);
    return met;
}
