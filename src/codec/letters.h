/* Letter case, spaces and excerpts of users' text, the same in every locale. */
#ifndef CODEC_LETTERS_H
#define CODEC_LETTERS_H

#include "base/ascii.h"
#include "base/job.h"

/* Lowers Latin, Greek and Cyrillic capitals. The set is fixed, since the C library's changes with Unicode. */
const char *text_lower(Job *job, const char *text);

/* Without the spaces around it. */
const char *text_trimmed(Job *job, const char *text);

/* The start of a text, short enough to quote in an error. */
const char *text_excerpt(Job *job, const char *text);

#endif
