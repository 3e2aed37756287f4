#include "support/request_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *request_text(const char *format, va_list arguments)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream) {
        abort();
    }
    vfprintf(stream, format, arguments);
    fclose(stream);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return text;
}
