/* What a request asks of the service, in a form that can wait for a worker. */
#ifndef HTTP_WORK_H
#define HTTP_WORK_H

#include "http/answer.h"

typedef struct {
    Request request;           /* of a preset, only the parameters */
    const NamedPreset *preset; /* or NULL */
    Edition *edition;          /* that has the preset */
} Work;

/* False, and no answer, if it is too large for an I/O thread. */
bool work_answer_if_small(const Work *work, const Head *head, Job *job, Answer *answer);

Answer work_answer(const Work *work, const Head *head, Job *job);

/* A copy with its own list of parameters, which keeps its preset through a reload. NULL if memory ran out. */
Work *work_keep(const Work *work);

/* For such a copy, or NULL. */
void work_free(Work *kept);

#endif
