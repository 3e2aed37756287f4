/* The command line of dungeongen. */
#ifndef COMMAND_ARGUMENTS_H
#define COMMAND_ARGUMENTS_H

#include "service/service.h"

typedef enum { ACTION_CALL, ACTION_IMPORT, ACTION_PRESETS, ACTION_HELP, ACTION_VERSION } Action;

/* Far more than any request has scalar fields. */
enum { MOST_FLAGS = 64 };

typedef struct {
    Action action;
    Operation operation;
    bool operation_named;
    const char *file;                /* "-" for standard input, or NULL if not given */
    Parameter flags[MOST_FLAGS + 1]; /* and a survey's usual format */
    int32_t flag_count;
    int32_t threads;       /* 0 if not given */
    StringList room_files; /* to import */
    const char *folder;    /* of presets */
    const char *complaint; /* why parsing failed */
    const char *culprit;   /* the word that it failed at */
} Arguments;

/* `words` ends in NULL. They are rewritten in place, and `out` points into them. */
bool arguments_parse(char **words, Arguments *out);

/* Whether any flag sets a field of the request, which --format does not. */
bool arguments_set_fields(const Arguments *arguments);

#endif
