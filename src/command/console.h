/* Gives the command on Windows what it has on a POSIX system. windows.manifest makes its names UTF-8. */
#ifndef COMMAND_CONSOLE_H
#define COMMAND_CONSOLE_H

#include "base/types.h"

#include <stdio.h>

/* Call first. Makes the standard streams plain bytes, which a terminal shows as UTF-8. */
void console_start(void);

/* Expands * and ? in file names where no shell has done so. False if memory ran out. */
bool console_expand_wildcards(StringList *paths);

bool console_is_terminal(FILE *stream);

#endif
