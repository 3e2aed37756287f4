/* Finds the word that a user meant, when what they typed is a near miss of it. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/job.h"

/* Start with {.typed = word}, and offer each known word to spelling_consider. */
typedef struct {
    const char *typed;
    const char *meant; /* the nearest word so far, and the first of equals; NULL if none is a near miss */
    int32_t cost;
} Spelling;

/*
 * A near miss is a plural or singular, or has one letter added, dropped, changed or swapped; a long word may
 * have two such slips. ASCII case, underscores, hyphens and spaces do not count. Both words are UTF-8. The
 * time is linear in their length, and the caller pays for it.
 */
void spelling_consider(Spelling *spelling, const char *known);

/* A sentence to append to a message, ` Did you mean "rooms"?`, or "" if no word was a near miss. */
const char *spelling_hint(const Spelling *spelling, Job *job);

#endif
