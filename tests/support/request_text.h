/* Requests as tests write them: with printf's formats, and ' for ". */
#ifndef SUPPORT_REQUEST_TEXT_H
#define SUPPORT_REQUEST_TEXT_H

#include <stdarg.h>

/* The caller frees the result. */
__attribute__((format(printf, 1, 0))) char *request_text(const char *format, va_list arguments);

#endif
