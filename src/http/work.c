#include "http/work.h"

#include <stdlib.h>

typedef struct {
    Work work; /* first, so that freeing it frees the fields */
    Parameter fields[LIMIT_QUERY_FIELDS];
} KeptWork;

static bool holds_text(const char *bytes, size_t length, const char *text)
{
    return length == strlen(text) && memcmp(bytes, text, length) == 0;
}

static bool names_revision(const Work *work)
{
    ParameterList fields = work->request.parameters;
    for (const Parameter *field = fields.at; field < fields.at + fields.count; field++) {
        if (holds_text(field->name, field->name_length, "revision")) {
            return holds_text(field->value, field->value_length, work->preset->revision);
        }
    }
    return false;
}

static Answer answer_from(const Work *work, const Reply *reply, const Head *head)
{
    return work->preset ? answer_from_preset(reply, work->preset, names_revision(work))
                        : answer_from_reply(reply, head);
}

bool work_answer_if_small(const Work *work, const Head *head, Job *job, Answer *answer)
{
    Reply reply;
    bool is_small = work->preset ? service_call_preset_if_small(job, work->preset->preset,
                                                                work->request.parameters, &reply)
                                 : service_call_if_small(job, &work->request, &reply);
    if (is_small) {
        *answer = answer_from(work, &reply, head);
    }
    return is_small;
}

Answer work_answer(const Work *work, const Head *head, Job *job)
{
    Reply reply = work->preset ? service_call_preset(job, work->preset->preset, work->request.parameters)
                               : service_call(job, &work->request);
    return answer_from(work, &reply, head);
}

Work *work_keep(const Work *work)
{
    KeptWork *kept = malloc(sizeof *kept);
    if (!kept) {
        return NULL;
    }
    ParameterList fields = work->request.parameters;
    kept->work = *work;
    kept->work.request.parameters.at =
        memcpy(kept->fields, fields.at, (size_t)fields.count * sizeof *fields.at);
    edition_hold(work->edition);
    return &kept->work;
}

void work_free(Work *kept)
{
    if (kept) {
        edition_release(kept->edition);
        free(kept);
    }
}
