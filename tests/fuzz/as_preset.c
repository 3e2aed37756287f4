#include "fuzz/as_preset.h"

#include "service/preset.h"

/* Of about a millisecond each. A preset has the daemon's limits, which would make some inputs slow. */
enum { MOST_SLICES = 12, CALLED_OFF = 503 };

typedef struct {
    Reply reply;
    int64_t steps;
} Result;

static bool runs_too_long(void *slices)
{
    return ++*(int32_t *)slices > MOST_SLICES;
}

static Parameter parameter(const char *name, const char *value)
{
    return (Parameter){name, strlen(name), value, strlen(value)};
}

/* Posts the body, or with NULL asks for the preset. */
static Result ask(const Preset *preset, const char *body, const char *floor)
{
    const char *floor_name = body && preset->operation == OPERATION_RUN ? "only" : "floor";
    const Parameter fields[] = {parameter("seed", "1"), parameter(floor_name, floor)};
    ParameterList parameters = {fields, COUNT_OF(fields)};
    int32_t slices = 0;
    Job job = {.supervisor = {runs_too_long, &slices}};
    Reply reply = body ? service_call(&job, &(Request){preset->operation, body, strlen(body), parameters})
                       : service_call_preset(&job, preset, parameters);
    /* Each byte of a parameter is a step. */
    Result result = {reply, job_steps_spent(&job) - (int64_t)strlen(floor_name)};
    job_free(&job);
    return result;
}

static const char *difference(Result posted, Result kept)
{
    if (posted.reply.status == CALLED_OFF || kept.reply.status == CALLED_OFF) {
        return NULL;
    }
    bool is_past_last_floor = strstr(posted.reply.body, "\"pointer\":\"/only\"") != NULL;
    if (is_past_last_floor ? kept.reply.status != 400 : strcmp(posted.reply.body, kept.reply.body) != 0) {
        return "as a preset it gives another reply";
    }
    /* They would differ too if a seed filled in prepared data, or charged the preset's job. */
    return posted.reply.status != 200 || posted.steps == kept.steps ? NULL
                                                                    : "as a preset it pays other steps";
}

static const char *loaded_fault(const Preset *preset, const char *body)
{
    static const char *const floors[] = {"1", "2", "5"};
    const char *fault = NULL;
    for (int32_t i = 0; !fault && i < COUNT_OF(floors); i++) {
        Result posted = ask(preset, body, floors[i]);
        Result kept = ask(preset, NULL, floors[i]);
        fault = difference(posted, kept);
        reply_free(&posted.reply);
        reply_free(&kept.reply);
    }
    return fault;
}

static const char *refused_fault(const Preset *preset, const char *body, const Reply *problem)
{
    Result posted = ask(preset, body, preset->operation == OPERATION_RUN ? "0" : "1");
    reply_free(&posted.reply);
    return problem->status != CALLED_OFF && posted.reply.status == 200 ? "it is refused only as a preset"
                                                                       : NULL;
}

const char *preset_fault(const Request *request)
{
    static const char *const from_the_url[] = {"seed", "floor", "only", "format"};
    json_t *fields = request_fields(request);
    for (int32_t i = 0; fields && i < COUNT_OF(from_the_url); i++) {
        while (field_of(fields, from_the_url[i])) {
            json_object_del(fields, key_of(fields, from_the_url[i]));
        }
    }
    char *body = fields ? json_dumps(fields, JSON_COMPACT) : NULL;
    json_decref(fields);

    int32_t slices = 0;
    Preset preset = {.job.supervisor = {runs_too_long, &slices}};
    Reply problem;
    const char *fault = NULL;
    if (service_load_preset(&preset, body ? body : request->body, body ? strlen(body) : request->body_length,
                            (Terminal){0}, &problem)) {
        fault = body ? loaded_fault(&preset, body) : "a file that is no JSON object became a preset";
    } else {
        fault = body ? refused_fault(&preset, body, &problem) : NULL;
        reply_free(&problem);
    }
    preset_free(&preset);
    free(body);
    return fault;
}
