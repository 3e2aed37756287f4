#include "daemon/complain.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool complain(const char *format, ...)
{
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *at = line; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    fprintf(stderr, "dungeond: %s\n", line);
    return false;
}
