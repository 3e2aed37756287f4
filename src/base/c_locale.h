/* Puts the calling thread in the "C" locale for a while. The only code that knows how a platform does that.
 */
#ifndef BASE_C_LOCALE_H
#define BASE_C_LOCALE_H

#include <stdbool.h>

/* Runs `work`, and gives the thread its own locale back. False, with no work done, if memory ran out. */
bool c_locale_run(void (*work)(void *context), void *context);

#endif
