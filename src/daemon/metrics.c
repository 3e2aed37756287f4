#include "daemon/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The last of each takes whatever the others do not. */
static const int statuses[STATUS_COUNT] = {200, 204, 304, 400, 401, 404, 405, 413, 422, 431, 503, 500};
static const Microseconds bucket_ends[BUCKET_COUNT] = {
    50, 100, 250, 500, 1000, 2500, 10000, 25000, 100000, 250000, 1000000, 5000000, INT64_MAX};

void metrics_count(Counters *counters, const ReplyRecord *record)
{
    int32_t status = 0;
    while (status < STATUS_COUNT - 1 && statuses[status] != record->status) {
        status++;
    }
    int32_t bucket = 0;
    while (record->duration > bucket_ends[bucket]) {
        bucket++;
    }
    EndpointCounters *endpoint = &counters->endpoints[record->endpoint];
    counter_add(&endpoint->by_status[status], 1);
    counter_add(&endpoint->by_duration[bucket], 1);
    counter_add(&endpoint->microseconds, record->duration);
    counter_add(&endpoint->bytes, (int64_t)record->bytes);
}

static void add_all(Counter *totals, const Counter *counters, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        counter_add(&totals[i], counter_value(&counters[i]));
    }
}

static void add_thread(Counters *total, const Counters *thread)
{
    for (Endpoint endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        add_all(total->endpoints[endpoint].by_status, thread->endpoints[endpoint].by_status, STATUS_COUNT);
        add_all(total->endpoints[endpoint].by_duration, thread->endpoints[endpoint].by_duration,
                BUCKET_COUNT);
        add_all(&total->endpoints[endpoint].microseconds, &thread->endpoints[endpoint].microseconds, 1);
        add_all(&total->endpoints[endpoint].bytes, &thread->endpoints[endpoint].bytes, 1);
    }
    add_all(&total->connections, &thread->connections, 1);
    add_all(total->dropped, thread->dropped, DROP_REASON_COUNT);
}

static double in_seconds(Microseconds time)
{
    return (double)time / SECOND;
}

/* Returns the name. */
static const char *declare(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
    return name;
}

static void write_gauge(FILE *out, const char *name, const char *help, int64_t value)
{
    fprintf(out, "%s %" PRId64 "\n", declare(out, name, "gauge", help), value);
}

static void write_replies(FILE *out, const Counters *total)
{
    const char *name = declare(out, "dungeond_requests_total", "counter", "Requests answered.");
    for (Endpoint endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        for (int32_t status = 0; status < STATUS_COUNT; status++) {
            int64_t count = counter_value(&total->endpoints[endpoint].by_status[status]);
            if (count > 0) {
                fprintf(out, "%s{route=\"%s\",status=\"%d\"} %" PRId64 "\n", name, endpoint_label(endpoint),
                        statuses[status], count);
            }
        }
    }
    name = declare(out, "dungeond_response_bytes_total", "counter", "Bytes in the bodies of replies.");
    for (Endpoint endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        fprintf(out, "%s{route=\"%s\"} %" PRId64 "\n", name, endpoint_label(endpoint),
                counter_value(&total->endpoints[endpoint].bytes));
    }
}

static void write_durations(FILE *out, const Counters *total)
{
    const char *name = declare(out, "dungeond_request_duration_seconds", "histogram",
                               "Time from a request's first line until its reply is ready to send.");
    for (Endpoint endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        const char *label = endpoint_label(endpoint);
        int64_t count = 0;
        for (int32_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
            char end[16] = "+Inf";
            if (bucket < BUCKET_COUNT - 1) {
                snprintf(end, sizeof end, "%g", in_seconds(bucket_ends[bucket]));
            }
            count += counter_value(&total->endpoints[endpoint].by_duration[bucket]);
            fprintf(out, "%s_bucket{route=\"%s\",le=\"%s\"} %" PRId64 "\n", name, label, end, count);
        }
        fprintf(out, "%s_sum{route=\"%s\"} %.6f\n", name, label,
                in_seconds(counter_value(&total->endpoints[endpoint].microseconds)));
        fprintf(out, "%s_count{route=\"%s\"} %" PRId64 "\n", name, label, count);
    }
}

static void write_connections(FILE *out, const Counters *total)
{
    static const char *const reasons[DROP_REASON_COUNT] = {"idle", "slow_request", "slow_reader", "evicted"};
    write_gauge(out, "dungeond_connections", "Open connections.", counter_value(&total->connections));
    const char *name = declare(out, "dungeond_connections_dropped_total", "counter",
                               "Connections closed at a deadline, or to make room for another.");
    for (int32_t reason = 0; reason < DROP_REASON_COUNT; reason++) {
        fprintf(out, "%s{reason=\"%s\"} %" PRId64 "\n", name, reasons[reason],
                counter_value(&total->dropped[reason]));
    }
}

static void write_presets(FILE *out, const ReloadCounters *reloads)
{
    write_gauge(out, "dungeond_presets", "Presets in use.", counter_value(&reloads->presets));
    const char *name =
        declare(out, "dungeond_preset_reloads_total", "counter", "Readings of the presets at SIGHUP.");
    fprintf(out, "%s{result=\"done\"} %" PRId64 "\n", name, counter_value(&reloads->done));
    fprintf(out, "%s{result=\"refused\"} %" PRId64 "\n", name, counter_value(&reloads->refused));
}

static void write_process(FILE *out)
{
    const char *name = declare(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    fprintf(out, "%s %.6f\n", name, in_seconds(clock_read(CLOCK_PROCESS_CPUTIME_ID)));
    name = declare(out, "dungeond_build_info", "gauge", "Always 1; the label holds the release.");
    fprintf(out, "%s{version=\"%s\"} 1\n", name, PACKAGE_VERSION);
}

bool metrics_report(const Counters *threads, int32_t thread_count, PoolLoad load, size_t buffered_bytes,
                    const ReloadCounters *reloads, Answer *answer)
{
    Counters total = {0};
    for (int32_t i = 0; i < thread_count; i++) {
        add_thread(&total, &threads[i]);
    }
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out) {
        return false;
    }
    write_replies(out, &total);
    write_durations(out, &total);
    write_connections(out, &total);
    write_gauge(out, "dungeond_queued_requests", "Large requests waiting for a worker.", load.waiting);
    write_gauge(out, "dungeond_busy_workers", "Workers running a large request.", load.running);
    write_gauge(out, "dungeond_buffered_bytes", "Bytes of large bodies and replies in transit.",
                (int64_t)buffered_bytes);
    write_presets(out, reloads);
    write_process(out);
    bool written = !ferror(out);
    if (fclose(out) != 0 || !written) {
        free(text);
        return false;
    }
    *answer = (Answer){.status = 200,
                       .content_type = "text/plain; version=0.0.4; charset=utf-8",
                       .bytes = text,
                       .length = length,
                       .free_bytes = free};
    return true;
}
