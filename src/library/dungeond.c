#include "dungeond.h"

#include "base/c_locale.h"
#include "service/service.h"

typedef struct {
    Job *job;
    const Request *request;
    Reply reply;
} Exchange;

static void call_service(void *context)
{
    Exchange *exchange = context;
    exchange->reply = service_call(exchange->job, exchange->request);
}

static Reply answer(Job *job, const char *operation, const char *format, Request request)
{
    /* jansson keeps its own allocator here: the setting covers the process, which belongs to the host. */
    if (!service_init()) {
        return service_problem(job, ERROR_OVERLOADED, "libsodium cannot start.");
    }
    if (!operation || !operation_find(operation, &request.operation)) {
        return service_problem(
            job, ERROR_NOT_FOUND,
            "There is no such operation. Use dungeon, run, survey, placements, loot, deck, "
            "deck/replay, deck/play or graph/validate.");
    }
    const Parameter parameter = {"format", strlen("format"), format, format ? strlen(format) : 0};
    request.parameters = (ParameterList){&parameter, format ? 1 : 0};
    /* jansson and printf follow the thread's decimal point, and the host may have chosen any. */
    Exchange exchange = {.job = job, .request = &request};
    return c_locale_run(call_service, &exchange)
               ? exchange.reply
               : service_problem(job, ERROR_OUT_OF_MEMORY,
                                 "The system has no memory for this request now. Try again.");
}

int dungeond_call(const char *operation, const char *format, const char *request, size_t request_length,
                  char **reply, size_t *reply_length)
{
    Job job = {0};
    Reply result = answer(&job, operation, format,
                          (Request){.body = request, .body_length = request ? request_length : 0});
    job_free(&job);
    *reply = result.body;
    if (reply_length) {
        *reply_length = result.length;
    }
    return result.status;
}

void dungeond_free(char *reply)
{
    reply_free_body(reply);
}
