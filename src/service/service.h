/* The operations: a name and bytes in, a status and bytes out. Knows nothing of HTTP. */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include "base/job.h"
#include "service/operations.h"

#define JSON_TYPE "application/json; charset=utf-8"

typedef struct {
    int status;
    const char *content_type;
    char *body; /* NUL-terminated beyond `length`; free it with reply_free */
    size_t length;
    bool repeatable; /* a 200 for a request that named its seed */
} Reply;

/* Call before any other; any thread may, and again. False if libsodium cannot start. */
bool service_init(void);

/*
 * Makes jansson allocate from the running job's arena, which is faster and counts against the memory limit.
 * That setting covers the whole process, so it is for programs, and not for the shared library.
 */
void service_adopt_json_allocator(void);

/* Always gives a reply. `job` starts as all zero, serves one call at a time, and ends with job_free. */
Reply service_call(Job *job, const Request *request);

/* What a command adds to a call. Each may be NULL. */
typedef struct {
    WarningListener *listener; /* is told each warning of a 200, whatever its format */
    void *context;             /* for the listener */
    const Crew *crew;
} Terminal;

Reply service_call_from(Job *job, const Request *request, Terminal terminal);

/* Like service_call, with a budget other than the documented limits. */
Reply service_call_within(Job *job, const Request *request, Budget budget);

/*
 * Like service_call, but gives up and returns false once the request proves to need more than about a
 * millisecond. Nothing is left behind, so service_call can then run it elsewhere.
 */
bool service_call_if_small(Job *job, const Request *request, Reply *reply);

/*
 * Reads a preset as preset_read does, and checks it by generating a level. False, with a reply in `problem`,
 * if it is refused. Call preset_free either way.
 */
bool service_load_preset(Preset *preset, const char *body, size_t length, Terminal terminal, Reply *problem);

/* These answer as posting the preset with these parameters would. For a run, `floor` stands for `only`. */
Reply service_call_preset(Job *job, const Preset *preset, ParameterList parameters);
bool service_call_preset_if_small(Job *job, const Preset *preset, ParameterList parameters, Reply *reply);

/* A problem reply for a fault that the caller found itself. */
Reply service_problem(Job *job, ErrorCode code, const char *detail);

void reply_free(Reply *reply);

/* Frees the body of a reply that was handed on without its struct. */
void reply_free_body(void *body);

#endif
