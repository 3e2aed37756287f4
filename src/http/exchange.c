#include "http/exchange.h"

#include "base/limits.h"
#include "http/large_head.h"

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

typedef struct LargeRequest {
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
    body_free(&exchange->body, &exchange->responder->site->quota);
    answer_free(&exchange->answer);
    Reply problem = service_problem(&exchange->responder->job, code, detail);
    exchange->answer = answer_from_reply(&problem, &exchange->head);
}

static size_t body_limit(const Head *head)
{
    return head->endpoint < OPERATION_COUNT ? operation_body_limit((Operation)head->endpoint)
                                            : LIMIT_BODY_BYTES;
}

static void refuse_large_body(Exchange *exchange)
{
    refuse(exchange, ERROR_BODY_TOO_LARGE, "The body is over the body size limit of %zu bytes. Send less.",
           body_limit(&exchange->head));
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

static ExchangeState send_answer(Exchange *exchange)
{
    Responder *responder = exchange->responder;
    Site *site = responder->site;
    Answer *answer = &exchange->answer;
    body_free(&exchange->body, &site->quota);
    if (answer->free_bytes && quota_take(&site->quota, answer->length)) {
        exchange->quota_bytes = answer->length;
    } else if (answer->free_bytes) {
        refuse_for_quota(exchange);
    }
    const Head *head = &exchange->head;
    if (!answer_send(answer, head, site, exchange->connection, responder->draining)) {
        return EXCHANGE_FAILED;
    }
    return EXCHANGE_ANSWERED;
}

/* Settles the answer if the head alone decides it. */
static void judge_head(Exchange *exchange)
{
    const Head *head = &exchange->head;
    if (head->bytes > LIMIT_HEADER_BYTES) {
        exchange->answer = large_head_answer();
    } else if (head->unclear_length) {
        refuse(exchange, ERROR_MALFORMED_REQUEST,
               "Send either one Content-Length or \"Transfer-Encoding: chunked\".");
    } else if (head->method == METHOD_OPTIONS && (head->endpoint != ENDPOINT_UNKNOWN || head->origin)) {
        /* A page may read the 404 of a wrong path only if the preflight passes. */
        exchange->answer = (Answer){.status = 204};
    } else if (head->endpoint == ENDPOINT_UNKNOWN) {
        refuse(exchange, ERROR_NOT_FOUND, "There is nothing at this path. /openapi.json lists the routes.");
    } else if (!endpoint_takes(head->endpoint, head->method)) {
        refuse(exchange, ERROR_METHOD_NOT_ALLOWED, "This path takes only these methods: %s.",
               endpoint_methods(head->endpoint));
    } else if (endpoint_needs_key(head->endpoint)
               && !api_keys_admit(exchange->responder->site->api_keys, head->authorization)) {
        refuse(exchange, ERROR_UNAUTHORIZED, "Send a valid API key as \"Authorization: Bearer KEY\".");
    } else if (head->content_length > body_limit(head)) {
        refuse_large_body(exchange);
    }
}

static ExchangeState take_head(Exchange *exchange, const char *method)
{
    Head *head = &exchange->head;
    head->method = method_find(method);
    head_read_headers(head, exchange->connection);
    judge_head(exchange);
    /* An answer this early closes the connection, so most refusals wait for the end of the request. */
    bool skip_body =
        head->unclear_length || head->expects_continue || head->content_length > LIMIT_DISCARDED_BYTES;
    return has_answer(exchange) && skip_body ? send_answer(exchange) : EXCHANGE_READING_BODY;
}

static ExchangeState take_body(Exchange *exchange, const char *bytes, size_t length)
{
    exchange->received += length;
    if (has_answer(exchange)) {
        return exchange->received > LIMIT_DISCARDED_BYTES ? EXCHANGE_FAILED : EXCHANGE_READING_BODY;
    }
    if (head_only_reads(&exchange->head)) {
        /* Caches know a GET by its URL alone. */
        refuse(exchange, ERROR_MALFORMED_REQUEST,
               "A GET request takes no body. Use POST, or a query string.");
    } else if (exchange->received > body_limit(&exchange->head)) {
        refuse_large_body(exchange);
    } else if (!body_append(&exchange->body, &exchange->responder->site->quota, bytes, length)) {
        refuse_for_quota(exchange);
    }
    return EXCHANGE_READING_BODY;
}

static ExchangeState keep_for_worker(Exchange *exchange, const Request *request)
{
    LargeRequest *large = malloc(sizeof *large);
    if (!large) {
        refuse_for_memory(exchange);
        return send_answer(exchange);
    }
    large->request = *request;
    large->request.parameters.at =
        memcpy(large->fields, request->parameters.at, (size_t)request->parameters.count * sizeof(Parameter));
    exchange->large = large;
    return EXCHANGE_NEEDS_WORKER;
}

static ExchangeState run_operation(Exchange *exchange)
{
    Parameter fields[LIMIT_QUERY_FIELDS];
    Request request = {(Operation)exchange->head.endpoint,
                       exchange->body.bytes,
                       exchange->body.length,
                       {fields, query_read(exchange->head.query, fields)}};
    Reply reply;
    if (request.parameters.count == NONE) {
        refuse(exchange, ERROR_LIMIT_EXCEEDED, "The query string is over the query fields limit of %d.",
               LIMIT_QUERY_FIELDS);
    } else if (service_call_if_small(&exchange->responder->job, &request, &reply)) {
        exchange->answer = answer_from_reply(&reply, &exchange->head);
        if (++exchange->responder->replies_in_pass > PROMPT_REPLIES && reply.length <= QUOTA_EXEMPT_BYTES) {
            return EXCHANGE_HELD;
        }
    } else {
        return keep_for_worker(exchange, &request);
    }
    return send_answer(exchange);
}

static ExchangeState serve(Exchange *exchange)
{
    static const char healthy[] = "{\"status\":\"ok\"}\n";
    switch (exchange->head.endpoint) {
    case ENDPOINT_HEALTH:
        exchange->answer =
            (Answer){200, "application/json; charset=utf-8", healthy, strlen(healthy), NULL, ""};
        break;
    case ENDPOINT_METRICS:
        if (!exchange->responder->report_metrics(exchange->responder, &exchange->answer)) {
            refuse_for_memory(exchange);
        }
        break;
    case ENDPOINT_ASSET:
        exchange->answer = answer_from_asset(exchange->head.asset);
        break;
    default:
        return run_operation(exchange);
    }
    return send_answer(exchange);
}

void exchange_begin(Exchange *exchange, Responder *responder, struct MHD_Connection *connection, char *target)
{
    *exchange = (Exchange){.responder = responder, .connection = connection};
    exchange->head.endpoint = endpoint_find(target, &exchange->head.asset);
    exchange->head.query = query_take(target);
}

ExchangeState exchange_advance(Exchange *exchange, const char *method, const char *bytes, size_t length)
{
    if (exchange->state == EXCHANGE_READING_HEAD) {
        exchange->state = take_head(exchange, method);
    } else if (exchange->state == EXCHANGE_READING_BODY && length > 0) {
        exchange->state = take_body(exchange, bytes, length);
    } else if (exchange->state != EXCHANGE_ANSWERED && exchange->state != EXCHANGE_FAILED) {
        exchange->state = has_answer(exchange) ? send_answer(exchange) : serve(exchange);
    }
    return exchange->state;
}

void exchange_run_large(Exchange *exchange, Job *job)
{
    Reply reply = service_call(job, &exchange->large->request);
    exchange->answer = answer_from_reply(&reply, &exchange->head);
}

void exchange_refuse_large(Exchange *exchange, const char *reason)
{
    refuse(exchange, ERROR_OVERLOADED, "%s", reason);
}

void exchange_end(Exchange *exchange)
{
    Quota *quota = &exchange->responder->site->quota;
    body_free(&exchange->body, quota);
    answer_free(&exchange->answer);
    quota_give_back(quota, exchange->quota_bytes);
    exchange->quota_bytes = 0;
    free(exchange->large);
    exchange->large = NULL;
}
