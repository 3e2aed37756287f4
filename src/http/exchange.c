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

/* Compressing this much takes about as long as the largest request that an I/O thread runs itself. */
enum { MOST_BYTES_COMPRESSED_AT_ONCE = 32 << 10 };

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
    } else if (head->endpoint < OPERATION_COUNT && exchange->responder->site->presets_only) {
        refuse(exchange, ERROR_NOT_FOUND, "This daemon serves only presets. /presets lists them.");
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

static bool wants_gzip(const Exchange *exchange)
{
    return exchange->responder->site->compresses && codings_prefer_gzip(exchange->head.codings)
           && answer_is_worth_compressing(&exchange->answer);
}

/* False if that is left to a worker. */
static bool compress_if_small(Exchange *exchange)
{
    if (!wants_gzip(exchange)) {
        return true;
    }
    bool is_small = exchange->answer.length <= MOST_BYTES_COMPRESSED_AT_ONCE;
    if (is_small) {
        answer_compress(&exchange->answer, &exchange->responder->compressor);
    }
    return is_small;
}

static ExchangeState keep_for_worker(Exchange *exchange, const Work *work)
{
    exchange->large = work_keep(work);
    if (!exchange->large) {
        refuse_for_memory(exchange);
        return send_answer(exchange);
    }
    return EXCHANGE_NEEDS_WORKER;
}

/* `work` lacks only its parameters. */
static ExchangeState generate(Exchange *exchange, Work work)
{
    Responder *responder = exchange->responder;
    Parameter fields[LIMIT_QUERY_FIELDS];
    work.request.parameters = (ParameterList){fields, query_read(exchange->head.query, fields)};
    if (work.request.parameters.count == NONE) {
        refuse(exchange, ERROR_LIMIT_EXCEEDED, "The query string is over the query fields limit of %d.",
               LIMIT_QUERY_FIELDS);
        return send_answer(exchange);
    }
    if (!work_answer_if_small(&work, &exchange->head, &responder->job, &exchange->answer)) {
        return keep_for_worker(exchange, &work);
    }
    if (!compress_if_small(exchange)) {
        return EXCHANGE_NEEDS_WORKER;
    }
    bool is_held =
        ++responder->replies_in_pass > PROMPT_REPLIES && exchange->answer.length <= QUOTA_EXEMPT_BYTES;
    return is_held ? EXCHANGE_HELD : send_answer(exchange);
}

static ExchangeState serve_operation(Exchange *exchange)
{
    Request request = {.operation = (Operation)exchange->head.endpoint,
                       .body = exchange->body.bytes,
                       .body_length = exchange->body.length};
    return generate(exchange, (Work){.request = request});
}

static const PresetSet *current_presets(Responder *responder)
{
    shelf_renew(&responder->site->shelf, &responder->presets);
    return &responder->presets->set;
}

static ExchangeState serve_preset(Exchange *exchange)
{
    const NamedPreset *preset =
        preset_set_find(current_presets(exchange->responder), exchange->head.resource.preset);
    if (preset) {
        return generate(exchange, (Work){.preset = preset, .edition = exchange->responder->presets});
    }
    refuse(exchange, ERROR_NOT_FOUND, "There is no preset of this name. /presets lists them.");
    return send_answer(exchange);
}

static ExchangeState serve(Exchange *exchange)
{
    static const char healthy[] = "{\"status\":\"ok\"}\n";
    switch (exchange->head.endpoint) {
    case ENDPOINT_HEALTH:
        exchange->answer =
            (Answer){.status = 200, .content_type = JSON_TYPE, .bytes = healthy, .length = strlen(healthy)};
        break;
    case ENDPOINT_METRICS:
        if (!exchange->responder->report_metrics(exchange->responder, &exchange->answer)) {
            refuse_for_memory(exchange);
        }
        break;
    case ENDPOINT_PRESET_LIST:
        if (!answer_with_preset_list(current_presets(exchange->responder), &exchange->answer)) {
            refuse_for_memory(exchange);
        }
        break;
    case ENDPOINT_PRESET:
        return serve_preset(exchange);
    case ENDPOINT_ASSET:
        exchange->answer = answer_from_asset(exchange->head.resource.asset);
        break;
    default:
        return serve_operation(exchange);
    }
    return compress_if_small(exchange) ? send_answer(exchange) : EXCHANGE_NEEDS_WORKER;
}

void exchange_begin(Exchange *exchange, Responder *responder, struct MHD_Connection *connection, char *target)
{
    *exchange = (Exchange){.responder = responder, .connection = connection};
    exchange->head.endpoint = endpoint_find(target, &exchange->head.resource);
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
    if (exchange->large) {
        exchange->answer = work_answer(exchange->large, &exchange->head, job);
    }
    if (wants_gzip(exchange)) {
        Compressor compressor = {0};
        answer_compress(&exchange->answer, &compressor);
        compressor_free(&compressor);
    }
}

void exchange_refuse_large(Exchange *exchange, const char *reason)
{
    if (exchange->large) {
        refuse(exchange, ERROR_OVERLOADED, "%s", reason);
    }
}

void exchange_end(Exchange *exchange)
{
    Quota *quota = &exchange->responder->site->quota;
    body_free(&exchange->body, quota);
    answer_free(&exchange->answer);
    quota_give_back(quota, exchange->quota_bytes);
    exchange->quota_bytes = 0;
    work_free(exchange->large);
    exchange->large = NULL;
}
