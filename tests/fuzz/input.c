#include "fuzz/input.h"

#include <stdlib.h>
#include <strings.h>

static const char *find_or_end(const char *start, const char *end, char wanted)
{
    const char *found = memchr(start, wanted, (size_t)(end - start));
    return found ? found : end;
}

Request request_from_input(Operation operation, const char *input, size_t length,
                           Parameter parameters[MOST_PARAMETERS])
{
    Request request = {operation, input, length, {parameters, 0}};
    if (length == 0 || input[0] != '?') {
        return request;
    }
    const char *line_end = find_or_end(input, input + length, '\n');
    for (const char *at = input; at < line_end && request.parameters.count < MOST_PARAMETERS;) {
        const char *end = find_or_end(++at, line_end, '&');
        const char *name_end = find_or_end(at, end, '=');
        const char *value = name_end < end ? name_end + 1 : NULL;
        parameters[request.parameters.count++] =
            (Parameter){at, (size_t)(name_end - at), value, value ? (size_t)(end - value) : 0};
        at = end;
    }
    request.body = line_end + (line_end < input + length);
    request.body_length = (size_t)(input + length - request.body);
    return request;
}

json_t *request_fields(const Request *request)
{
    size_t start = request->body_length >= 3 && memcmp(request->body, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (start < request->body_length && request->body[start] && strchr(" \t\r\n", request->body[start])) {
        start++;
    }
    json_t *fields = start == request->body_length
                         ? json_object()
                         : json_loadb(request->body + start, request->body_length - start, 0, NULL);
    if (!json_is_object(fields)) {
        json_decref(fields);
        return NULL;
    }
    for (int32_t i = 0; i < request->parameters.count; i++) {
        Parameter parameter = request->parameters.at[i];
        char *name = strndup(parameter.name, parameter.name_length);
        char *value = strndup(parameter.value ? parameter.value : "", parameter.value_length);
        if (*name) {
            json_object_set_new(fields, name, json_string(value));
        }
        free(value);
        free(name);
    }
    return fields;
}

const char *key_of(const json_t *object, const char *name)
{
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach((json_t *)object, key, value)
    {
        if (strcasecmp(key, name) == 0) {
            return key;
        }
    }
    return name;
}

Reply call_request(const Request *request, Budget budget)
{
    Job job = {0};
    Reply reply = service_call_within(&job, request, budget);
    job_free(&job);
    return reply;
}

Reply call_fields(Operation operation, const json_t *fields, Budget budget)
{
    char *body = json_dumps(fields, JSON_COMPACT);
    Reply reply =
        call_request(&(Request){.operation = operation, .body = body, .body_length = strlen(body)}, budget);
    free(body);
    return reply;
}

json_t *take_json(Reply reply)
{
    json_t *json = json_loadb(reply.body, reply.length, JSON_REJECT_DUPLICATES, NULL);
    reply_free(&reply);
    return json;
}
