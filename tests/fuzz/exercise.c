#include "fuzz/exercise.h"

#include "fuzz/as_preset.h"
#include "fuzz/relations.h"
#include "support/guarantees.h"

static bool has_text(const json_t *object, const char *name)
{
    return json_string_length(json_object_get(object, name)) > 0;
}

const char *problem_fault(const Reply *reply)
{
    json_t *problem = json_loadb(reply->body, reply->length, JSON_REJECT_DUPLICATES, NULL);
    const json_t *pointer = json_object_get(problem, "pointer");
    bool sound = has_text(problem, "title") && has_text(problem, "detail") && has_text(problem, "code")
                 && json_integer_value(json_object_get(problem, "status")) == reply->status
                 && (!pointer || (json_is_string(pointer) && json_string_value(pointer)[0] == '/'))
                 && strstr(reply->content_type, "application/problem+json");
    json_decref(problem);
    return sound ? NULL : "the refusal is not a problem document";
}

static bool same_reply(const Reply *a, const Reply *b)
{
    return a->status == b->status && a->length == b->length && memcmp(a->body, b->body, a->length) == 0;
}

/* The mutator's names hold <x>, which must not turn into an element. */
static const char *picture_fault(const Reply *reply)
{
    if (strstr(reply->content_type, "json")) {
        json_t *map = json_loadb(reply->body, reply->length, JSON_REJECT_DUPLICATES, NULL);
        bool has_layers = json_array_size(json_object_get(map, "layers")) > 0;
        json_decref(map);
        return has_layers ? NULL : "the Tiled map is not JSON with layers";
    }
    for (size_t i = 0; i < reply->length; i++) {
        if ((unsigned char)reply->body[i] < ' ' && reply->body[i] != '\n') {
            return "the picture holds a control character";
        }
    }
    json_t *text = json_stringn(reply->body, reply->length);
    bool is_utf8 = text != NULL;
    json_decref(text);
    if (!is_utf8) {
        return "the picture is not UTF-8";
    }
    return strstr(reply->content_type, "xml") && strstr(reply->body, "<x>") ? "a name became markup" : NULL;
}

/* Checks the request as a plain body with its seed spelled out, which must give the same bytes. */
static const char *json_fault(Operation operation, json_t *fields, const Reply *reply)
{
    json_t *json = json_loadb(reply->body, reply->length, JSON_REJECT_DUPLICATES, NULL);
    const char *fault = broken_guarantee(operation, fields, json);
    if (!fault && takes_seed(operation)) {
        json_object_set(fields, key_of(fields, "seed"), json_object_get(json, "seed"));
        Reply again = call_fields(operation, fields, FUZZ_BUDGET);
        fault =
            again.status == 413 || same_reply(reply, &again) ? NULL : "the echoed seed gives another reply";
        reply_free(&again);
    }
    fault = fault ? fault : broken_relation(operation, fields, json);
    json_decref(json);
    return fault;
}

static const char *success_fault(const Request *request, const Reply *reply)
{
    json_t *fields = request_fields(request);
    if (!fields) {
        return "a body that is no JSON object was accepted";
    }
    json_object_del(fields, key_of(fields, "format"));
    bool is_picture =
        !strstr(reply->content_type, "application/json") || strstr(reply->body, "\"tilesets\":");
    const char *fault = is_picture ? picture_fault(reply) : json_fault(request->operation, fields, reply);
    json_decref(fields);
    return fault;
}

static const char *refusal_fault(const Request *request, const Reply *reply)
{
    const char *fault = problem_fault(reply);
    json_t *fields = !fault && reply->status == 422 ? request_fields(request) : NULL;
    fault = fields ? broken_refusal(request->operation, fields, reply) : fault;
    json_decref(fields);
    return fault;
}

/* A 400 never depends on the seed. The job has served other requests, and that must not show. */
static const char *repeat_fault(const Request *request, const Reply *reply)
{
    static Job used_job;
    if (!reply->repeatable && reply->status != 400) {
        return NULL;
    }
    Reply again = service_call_within(&used_job, request, FUZZ_BUDGET);
    bool repeats = again.status == 413 || same_reply(reply, &again);
    reply_free(&again);
    return repeats ? NULL : "the same request gives another reply";
}

Outcome exercise(Operation operation, const char *input, size_t length)
{
    Parameter parameters[MOST_PARAMETERS];
    Request request = request_from_input(operation, input, length, parameters);
    Reply reply = call_request(&request, FUZZ_BUDGET);
    Outcome outcome = {reply.status, NULL};
    if (strlen(reply.body) != reply.length) {
        outcome.fault = "the reply holds a NUL, or does not end in one";
    } else if (reply.status == 200) {
        outcome.fault = success_fault(&request, &reply);
    } else if (reply.status == 400 || reply.status == 413 || reply.status == 422) {
        outcome.fault = refusal_fault(&request, &reply);
    } else {
        outcome.fault = "the status is none that a request can cause";
    }
    outcome.fault = outcome.fault ? outcome.fault : repeat_fault(&request, &reply);
    if (!outcome.fault && (operation == OPERATION_DUNGEON || operation == OPERATION_RUN)) {
        outcome.fault = preset_fault(&request);
    }
    reply_free(&reply);
    return outcome;
}
