#include "service/service.h"

#include "base/crypto.h"
#include "base/limits.h"
#include "codec/letters.h"
#include "codec/replies.h"
#include "run/survey.h"
#include "service/operations.h"
#include "service/preset.h"

#include <stdlib.h>

#define PROBLEM_TYPE "application/problem+json; charset=utf-8"

static const Budget full_budget = {LIMIT_MEMORY_BYTES, LIMIT_STEPS};
static const Budget small_budget = {2 << 20, 250000};

static const struct {
    const char *name, *content_type;
} formats[FORMAT_COUNT] = {
    [FORMAT_JSON] = {"json", JSON_TYPE},
    [FORMAT_TEXT] = {"text", "text/plain; charset=utf-8"},
    [FORMAT_SVG] = {"svg", "image/svg+xml; charset=utf-8"},
    [FORMAT_TILED] = {"tiled", JSON_TYPE},
    [FORMAT_TMX] = {"tmx", "application/xml; charset=utf-8"},
};

/* The reply when there is no memory even for a reply. Never written to. */
static char no_memory[] = "{\"title\":\"Service Unavailable\",\"status\":503,\"code\":\"out_of_memory\","
                          "\"detail\":\"The system has no memory for this request now. Try again.\"}\n";

bool service_init(void)
{
    document_init();
    return crypto_init();
}

void service_adopt_json_allocator(void)
{
    document_adopt_allocator();
}

static bool is_word(const char *bytes, size_t length, const char *word)
{
    size_t i = 0;
    while (i < length && word[i] && ascii_lower(bytes[i]) == word[i]) {
        i++;
    }
    return i == length && !word[i];
}

static bool read_format(Call *call, const Parameter *parameter)
{
    static const char *const choices[FORMAT_COUNT] = {
        [FORMAT_JSON] = "\"json\" for all but a dungeon, a run and a survey",
        [FORMAT_TEXT] = "\"json\" or \"text\"",
        [FORMAT_TMX] = "\"json\", \"text\", \"svg\", \"tiled\" or \"tmx\"",
    };
    Format last = operation_last_format(call->request->operation);
    for (int format = 0; format <= (int)last; format++) {
        if (is_word(parameter->value, parameter->value_length, formats[format].name)) {
            call->format = (Format)format;
            return true;
        }
    }
    return parameter->value_length == 0
           || job_fail(call->job, ERROR_INVALID_VALUE, "/format", "format must be %s.", choices[last]);
}

static bool read_parameters(Call *call)
{
    bool has_format = false;
    for (int32_t i = 0; i < call->request->parameters.count; i++) {
        const Parameter *parameter = &call->request->parameters.at[i];
        bool is_format = is_word(parameter->name, parameter->name_length, "format");
        if (is_format && has_format) {
            return job_fail(call->job, ERROR_DUPLICATE_FIELD, "/format", "format is given twice. Keep one.");
        }
        has_format |= is_format;
        if (!(is_format ? read_format(call, parameter)
                        : document_add(&call->document, parameter, call->job))) {
            return false;
        }
    }
    return true;
}

/* Ends the last line, for the sake of terminals, and the string, for the sake of C. */
static bool finish_body(Buffer *out)
{
    char *cursor = buffer_reserve(out, 2);
    if (out->length == 0 || cursor[-1] != '\n') {
        *cursor++ = '\n';
    }
    *cursor = '\0';
    buffer_commit(out, cursor);
    return true;
}

static bool pass_on_warnings(Call *call)
{
    if (call->format == FORMAT_JSON) {
        append_warnings(&call->out, call->warnings);
    }
    for (int32_t i = 0; call->listener && i < call->warnings.count; i++) {
        call->listener(call->listener_context, &call->warnings.at[i]);
    }
    return true;
}

static bool answer(Job *job, void *context)
{
    Call *call = context;
    size_t limit = operation_body_limit(call->request->operation);
    if (call->request->body_length > limit) {
        return job_fail(job, ERROR_BODY_TOO_LARGE, "",
                        "The body is over the body size limit of %zu bytes. Send less.", limit);
    }
    return document_parse(&call->document, call->request->body, call->request->body_length, job)
           && read_parameters(call) && operation_run(call) && pass_on_warnings(call)
           && finish_body(&call->out);
}

static bool explain(Job *job, void *context)
{
    write_problem(context, &job->error);
    return finish_body(context);
}

static Reply problem_reply(Job *job)
{
    /* The budget may be what ran out. */
    job->budget.memory_bytes = SIZE_MAX;
    job->steps_left = LIMIT_STEPS;
    Buffer out = {.job = job};
    if (job_run(job, explain, &out)) {
        return (Reply){error_kind(job->error.code)->status, PROBLEM_TYPE, out.bytes, out.length, false};
    }
    free(out.bytes);
    return (Reply){503, PROBLEM_TYPE, no_memory, strlen(no_memory), false};
}

static Reply run_call(Job *job, const Request *request, const Preset *preset, Budget budget,
                      Terminal terminal)
{
    job_start(job, budget);
    PresetUse use = preset_use(preset, budget);
    Call call = {.job = job,
                 .request = request,
                 .use = preset ? &use : NULL,
                 .out = {.job = job},
                 .listener = terminal.listener,
                 .listener_context = terminal.context,
                 .crew = terminal.crew};
    bool answered = job_run(job, answer, &call);
    Reply reply = {200, formats[call.format].content_type, call.out.bytes, call.out.length, !call.drew_seed};
    if (!answered) {
        reply_free(&reply);
        reply = problem_reply(job);
    }
    /* Not before the problem is written, whose violations quote the document. */
    document_free(&call.document);
    /* An idle thread should not sit on the memory of its last request. */
    arena_reset(&job->arena);
    return reply;
}

Reply service_call_within(Job *job, const Request *request, Budget budget)
{
    return run_call(job, request, NULL, budget, (Terminal){0});
}

/* A survey holds its seeds to a limit of their own, and needs the usual steps besides. */
static Budget full_budget_for(const Request *request)
{
    Budget budget = full_budget;
    budget.steps += request->operation == OPERATION_SURVEY ? LIMIT_SURVEY_STEPS : 0;
    return budget;
}

Reply service_call_from(Job *job, const Request *request, Terminal terminal)
{
    return run_call(job, request, NULL, full_budget_for(request), terminal);
}

Reply service_call(Job *job, const Request *request)
{
    return service_call_within(job, request, full_budget_for(request));
}

static bool call_if_small(Job *job, const Request *request, const Preset *preset, Reply *reply)
{
    *reply = run_call(job, request, preset, small_budget, (Terminal){0});
    if (job->over_budget) {
        reply_free(reply);
    }
    return !job->over_budget;
}

bool service_call_if_small(Job *job, const Request *request, Reply *reply)
{
    return call_if_small(job, request, NULL, reply);
}

static Request request_for(const Preset *preset, ParameterList parameters)
{
    return (Request){.operation = preset->operation, .parameters = parameters};
}

Reply service_call_preset(Job *job, const Preset *preset, ParameterList parameters)
{
    Request request = request_for(preset, parameters);
    return run_call(job, &request, preset, full_budget, (Terminal){0});
}

bool service_call_preset_if_small(Job *job, const Preset *preset, ParameterList parameters, Reply *reply)
{
    Request request = request_for(preset, parameters);
    return call_if_small(job, &request, preset, reply);
}

/* Some refusals come only from generating, and a few of those depend on the seed. */
static Reply try_seeds(const Preset *preset, Terminal terminal)
{
    Job job = {.supervisor = preset->job.supervisor};
    Reply reply = {.status = 422};
    for (const char *seed = "12345678"; *seed && reply.status == 422; seed++) {
        const Parameter parameters[] = {{"seed", strlen("seed"), seed, 1},
                                        {"floor", strlen("floor"), "0", 1}};
        /* Floor 0 of a run is all of it. */
        Request request =
            request_for(preset, (ParameterList){parameters, 1 + (preset->operation == OPERATION_RUN)});
        reply_free(&reply);
        reply = run_call(&job, &request, preset, full_budget, terminal);
    }
    job_free(&job);
    return reply;
}

bool service_load_preset(Preset *preset, const char *body, size_t length, Terminal terminal, Reply *problem)
{
    *problem = preset_read(preset, body, length) ? try_seeds(preset, terminal) : problem_reply(&preset->job);
    if (problem->status != 200) {
        return false;
    }
    reply_free(problem);
    for (int32_t i = 0; terminal.listener && i < preset->refused_floors.count; i++) {
        terminal.listener(terminal.context, &preset->refused_floors.at[i]);
    }
    return true;
}

Reply service_problem(Job *job, ErrorCode code, const char *detail)
{
    job_start(job, full_budget);
    job_fail(job, code, "", "%s", detail);
    return problem_reply(job);
}

void reply_free(Reply *reply)
{
    reply_free_body(reply->body);
    reply->body = NULL;
}

void reply_free_body(void *body)
{
    if (body != no_memory) {
        free(body);
    }
}
