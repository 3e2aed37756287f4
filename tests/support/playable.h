/* Calls the service and checks the guarantees. As in call.h, ' stands for " in requests. */
#ifndef SUPPORT_PLAYABLE_H
#define SUPPORT_PLAYABLE_H

#include "support/call.h"

/* Fails the test unless the reply is a 200 that keeps every guarantee. Release the result with json_decref.
 */
json_t *call_checked(Operation operation, const char *format, ...) PRINTF_LIKE(2);

/* The same for a dungeon, with the reply dropped. */
void expect_playable(const char *format, ...) PRINTF_LIKE(1);

/* Like expect_playable, but a 422 is no failure. Returns whether there was a dungeon. */
bool playable_unless_unmet(const char *format, ...) PRINTF_LIKE(1);

#endif
