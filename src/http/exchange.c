#include "http/exchange.h"

#include "base/limits.h"
#include "http/access_log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* A client that is still writing would get a reset and never see its refusal, so this much is read first. */
enum { LIMIT_DISCARDED_BYTES = 64 << 20 };

/*
 * Later replies of one pass over the connections are held until its end, and then written together. A proxy
 * or client on the same machine is then woken once for all of them, and waking it costs more than a write.
 */
enum { PROMPT_REPLIES = 3 };

/* The exchange is the worker's until it posts MESSAGE_WORK_DONE. */
typedef struct {
    Task task;
    Exchange *exchange;
    Request request;
    Parameter fields[LIMIT_QUERY_FIELDS];
} LargeRequest;

static bool has_answer(const Exchange *exchange)
{
    return exchange->answer.status != 0;
}

PRINTF_LIKE(3) static void refuse(Exchange *exchange, ErrorCode code, const char *format, ...)
{
    char detail[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    body_free(&exchange->body, &exchange->context->shared->quota);
    answer_free(&exchange->answer);
    Reply problem = service_problem(&exchange->context->job, code, detail);
    exchange->answer = answer_from_reply(&problem, &exchange->head);
}

static void refuse_large_body(Exchange *exchange)
{
    refuse(exchange, ERROR_BODY_TOO_LARGE, "The body is over the body size limit of %d bytes. Send less.",
           LIMIT_BODY_BYTES);
}

static void refuse_for_quota(Exchange *exchange)
{
    refuse(exchange, ERROR_OVERLOADED,
           "The buffers for large bodies and replies are full. Try again shortly.");
}

static void refuse_for_memory(Exchange *exchange)
{
    refuse(exchange, ERROR_OUT_OF_MEMORY, "The system has no memory for this request now. Try again.");
}

static Stage send_answer(Exchange *exchange)
{
    Context *context = exchange->context;
    Shared *shared = context->shared;
    Answer *answer = &exchange->answer;
    body_free(&exchange->body, &shared->quota);
    if (answer->free_bytes && quota_take(&shared->quota, answer->length)) {
        exchange->quota_bytes = answer->length;
    } else if (answer->free_bytes) {
        refuse_for_quota(exchange);
    }
    const Head *head = &exchange->head;
    if (!answer_send(answer, head, shared->config, exchange->connection, context->draining)) {
        return STAGE_FAILED;
    }
    exchange->answered = clock_now();
    bool has_body = head->method != METHOD_HEAD && answer->status != 304;
    Outcome outcome = {head->route, head->method, answer->status, has_body ? answer->length : 0,
                       exchange->answered - exchange->started};
    metrics_count(context->counters, &outcome);
    if (shared->config->access_log) {
        access_log_write(&outcome, exchange->connection);
    }
    return STAGE_ANSWERED;
}

/* Settles the answer if the head alone decides it. */
static void judge_head(Exchange *exchange)
{
    const Head *head = &exchange->head;
    if (head->unclear_length) {
        refuse(exchange, ERROR_MALFORMED_REQUEST,
               "Send either one Content-Length or \"Transfer-Encoding: chunked\".");
    } else if (head->method == METHOD_OPTIONS && (head->route != ROUTE_UNKNOWN || head->origin)) {
        /* A page may read the 404 of a wrong path only if the preflight passes. */
        exchange->answer = (Answer){.status = 204};
    } else if (head->route == ROUTE_UNKNOWN) {
        refuse(exchange, ERROR_NOT_FOUND, "There is nothing at this path. /openapi.json lists the routes.");
    } else if (!route_takes(head->route, head->method)) {
        refuse(exchange, ERROR_METHOD_NOT_ALLOWED, "This path takes only these methods: %s.",
               route_methods(head->route));
    } else if (route_needs_key(head->route)
               && !secrets_admit(&exchange->context->shared->secrets, head->authorization)) {
        refuse(exchange, ERROR_UNAUTHORIZED, "Send a valid API key as \"Authorization: Bearer KEY\".");
    } else if (head->content_length > LIMIT_BODY_BYTES) {
        refuse_large_body(exchange);
    }
}

static Stage take_head(Exchange *exchange, const char *method)
{
    Head *head = &exchange->head;
    head->method = method_find(method);
    head_read_headers(head, exchange->connection);
    judge_head(exchange);
    /* An answer this early closes the connection, so most refusals wait for the end of the request. */
    bool skip_body =
        head->unclear_length || head->expects_continue || head->content_length > LIMIT_DISCARDED_BYTES;
    return has_answer(exchange) && skip_body ? send_answer(exchange) : STAGE_BODY;
}

static Stage take_body(Exchange *exchange, const char *bytes, size_t length)
{
    exchange->received += length;
    if (has_answer(exchange)) {
        return exchange->received > LIMIT_DISCARDED_BYTES ? STAGE_FAILED : STAGE_BODY;
    }
    if (head_only_reads(&exchange->head)) {
        /* Caches know a GET by its URL alone. */
        refuse(exchange, ERROR_MALFORMED_REQUEST,
               "A GET request takes no body. Use POST, or a query string.");
    } else if (exchange->received > LIMIT_BODY_BYTES) {
        refuse_large_body(exchange);
    } else if (!body_append(&exchange->body, &exchange->context->shared->quota, bytes, length)) {
        refuse_for_quota(exchange);
    }
    return STAGE_BODY;
}

static void run_large_request(Task *task, Job *job)
{
    LargeRequest *large = (LargeRequest *)task;
    Exchange *exchange = large->exchange;
    Reply reply = service_call(job, &large->request);
    free(large);
    exchange->answer = answer_from_reply(&reply, &exchange->head);
    inbox_post(&exchange->context->inbox,
               &(Message){.kind = MESSAGE_WORK_DONE, .connection = exchange->connection});
}

static Stage hand_to_worker(Exchange *exchange, const Request *request)
{
    LargeRequest *large = malloc(sizeof *large);
    if (!large) {
        refuse_for_memory(exchange);
        return send_answer(exchange);
    }
    *large = (LargeRequest){.task.run = run_large_request, .exchange = exchange, .request = *request};
    large->request.parameters.at =
        memcpy(large->fields, request->parameters.at, (size_t)request->parameters.count * sizeof(Parameter));
    if (pool_submit(&exchange->context->shared->pool, &large->task)) {
        return STAGE_WORKING;
    }
    free(large);
    refuse(exchange, ERROR_OVERLOADED, "The queue for large requests is full. Try again shortly.");
    return send_answer(exchange);
}

static Stage run_operation(Exchange *exchange)
{
    Parameter fields[LIMIT_QUERY_FIELDS];
    Request request = {(Operation)exchange->head.route,
                       exchange->body.bytes,
                       exchange->body.length,
                       {fields, head_read_query(exchange->connection, fields)}};
    Reply reply;
    if (request.parameters.count == NONE) {
        refuse(exchange, ERROR_LIMIT_EXCEEDED, "The query string is over the query fields limit of %d.",
               LIMIT_QUERY_FIELDS);
    } else if (service_call_if_small(&exchange->context->job, &request, &reply)) {
        exchange->answer = answer_from_reply(&reply, &exchange->head);
        if (++exchange->context->replies_in_pass > PROMPT_REPLIES && reply.length <= QUOTA_EXEMPT_BYTES) {
            return STAGE_HELD;
        }
    } else {
        return hand_to_worker(exchange, &request);
    }
    return send_answer(exchange);
}

static Stage serve(Exchange *exchange)
{
    static const char healthy[] = "{\"status\":\"ok\"}\n";
    Shared *shared = exchange->context->shared;
    switch (exchange->head.route) {
    case ROUTE_HEALTH:
        exchange->answer =
            (Answer){200, "application/json; charset=utf-8", healthy, strlen(healthy), NULL, ""};
        break;
    case ROUTE_METRICS:
        if (!metrics_report(shared->counters, shared->config->threads, pool_load(&shared->pool),
                            atomic_load(&shared->quota.held), &exchange->answer)) {
            refuse_for_memory(exchange);
        }
        break;
    case ROUTE_ASSET:
        exchange->answer = answer_from_asset(exchange->head.asset);
        break;
    default:
        return run_operation(exchange);
    }
    return send_answer(exchange);
}

void exchange_begin(Exchange *exchange, Context *context, struct MHD_Connection *connection,
                    const char *target)
{
    *exchange = (Exchange){.context = context, .connection = connection, .started = clock_now()};
    exchange->head.route = routes_find(target, &exchange->head.asset);
}

Stage exchange_advance(Exchange *exchange, const char *method, const char *bytes, size_t length)
{
    if (exchange->stage == STAGE_HEAD) {
        exchange->stage = take_head(exchange, method);
    } else if (exchange->stage == STAGE_BODY && length > 0) {
        exchange->stage = take_body(exchange, bytes, length);
    } else if (exchange->stage != STAGE_ANSWERED && exchange->stage != STAGE_FAILED) {
        exchange->stage = has_answer(exchange) ? send_answer(exchange) : serve(exchange);
    }
    return exchange->stage;
}

void exchange_end(Exchange *exchange)
{
    Quota *quota = &exchange->context->shared->quota;
    body_free(&exchange->body, quota);
    answer_free(&exchange->answer);
    quota_give_back(quota, exchange->quota_bytes);
    exchange->quota_bytes = 0;
}
