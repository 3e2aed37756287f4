/* What an import tells its caller. */
#ifndef IMPORT_OUTCOME_H
#define IMPORT_OUTCOME_H

typedef enum { IMPORT_DONE, IMPORT_REFUSED, IMPORT_SYSTEM_FAILED } ImportStatus;

/* Hears each warning and refusal. A message starts with its file, and may quote any bytes of it. */
typedef void ImportListener(const char *message);

#endif
