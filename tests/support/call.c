#include "support/call.h"

#include "support/request_text.h"

#include <check.h>
#include <stdarg.h>
#include <stdlib.h>

__attribute__((format(printf, 2, 0))) static Reply call_with(Operation operation, const char *format,
                                                             va_list arguments)
{
    char *body = request_text(format, arguments);
    Job job = {0};
    Reply reply =
        service_call(&job, &(Request){.operation = operation, .body = body, .body_length = strlen(body)});
    job_free(&job);
    free(body);
    return reply;
}

Reply call(Operation operation, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Reply reply = call_with(operation, format, arguments);
    va_end(arguments);
    return reply;
}

static json_t *parsed(Reply *reply)
{
    json_error_t error;
    json_t *json = json_loadb(reply->body, reply->length, JSON_REJECT_DUPLICATES, &error);
    ck_assert_msg(json, "the reply is not JSON: %s", error.text);
    reply_free(reply);
    return json;
}

json_t *call_ok(Operation operation, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Reply reply = call_with(operation, format, arguments);
    va_end(arguments);
    ck_assert_msg(reply.status == 200, "%.600s", reply.body);
    return parsed(&reply);
}

void expect_refusal(Operation operation, const char *request, const char *code, const char *pointer,
                    const char *phrase)
{
    Reply reply = call(operation, "%s", request);
    int status = reply.status;
    ck_assert_msg(status != 200, "accepted: %.300s", request);
    json_t *problem = parsed(&reply);
    const char *detail = text_of(problem, "detail");
    const char *actual = json_object_get(problem, "pointer") ? text_of(problem, "pointer") : "";
    ck_assert_int_eq(int_of(problem, "status"), status);
    ck_assert_msg(strcmp(text_of(problem, "code"), code) == 0 && strcmp(actual, pointer) == 0
                      && strstr(detail, phrase),
                  "%.300s gave %s at \"%s\": %s", request, text_of(problem, "code"), actual, detail);
    json_decref(problem);
}

void expect_same(Operation operation, const char *request, const char *other)
{
    Reply first = call(operation, "%s", request);
    Reply second = call(operation, "%s", other);
    ck_assert_msg(first.status == 200, "%.600s", first.body);
    ck_assert_msg(strcmp(first.body, second.body) == 0, "%.300s gave %.600s", other, second.body);
    reply_free(&first);
    reply_free(&second);
}

/* Check reports every passed assertion to its parent process, which is too slow for these. */
static json_t *member(const json_t *object, const char *name, json_type type)
{
    json_t *value = json_object_get(object, name);
    if (!value || json_typeof(value) != type) {
        ck_abort_msg("\"%s\" is missing or has another type", name);
    }
    return value;
}

int32_t int_of(const json_t *object, const char *name)
{
    return (int32_t)json_integer_value(member(object, name, JSON_INTEGER));
}

const char *text_of(const json_t *object, const char *name)
{
    return json_string_value(member(object, name, JSON_STRING));
}

json_t *array_of(const json_t *object, const char *name)
{
    return member(object, name, JSON_ARRAY);
}
