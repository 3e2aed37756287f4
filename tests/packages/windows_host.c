/* A game on Windows: calls dungeond.dll from threads that have other locales, and prints the reply they
 * share. */
#include "dungeond.h"

#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include "command/threads.h"

#include <stdatomic.h>

enum { THREADS = 4, ROUNDS = 50 };

typedef struct {
    const char *request;
    _Atomic(char *) first_reply;
    atomic_int started, right_calls;
} Trial;

static bool gets_the_same_reply(Trial *trial)
{
    char *reply = NULL;
    dungeond_call("dungeon", NULL, trial->request, strlen(trial->request), &reply, NULL);
    char *first = NULL;
    if (atomic_compare_exchange_strong(&trial->first_reply, &first, reply)) {
        return true;
    }
    bool same = strcmp(reply, first) == 0;
    dungeond_free(reply);
    return same;
}

/* Every other thread follows the process, and the rest have a locale of their own. */
static void call_often(void *context)
{
    Trial *trial = context;
    int mode = trial->started++ % 2 ? _ENABLE_PER_THREAD_LOCALE : _DISABLE_PER_THREAD_LOCALE;
    _configthreadlocale(mode);
    const char *language = mode == _ENABLE_PER_THREAD_LOCALE ? "French" : "German";
    if (mode == _ENABLE_PER_THREAD_LOCALE) {
        setlocale(LC_ALL, language);
    }
    for (int round = 0; round < ROUNDS; round++) {
        trial->right_calls += gets_the_same_reply(trial) && _configthreadlocale(0) == mode
                              && strstr(setlocale(LC_NUMERIC, NULL), language) && strtod("0,5", NULL) == 0.5;
    }
}

int main(int argc, char **argv)
{
    if (argc != 2 || !setlocale(LC_ALL, "German")) {
        return EXIT_FAILURE;
    }
    Trial trial = {.request = argv[1]};
    threads_run(THREADS, call_often, &trial);
    fputs(trial.first_reply, stdout);
    return trial.right_calls == THREADS * ROUNDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
#endif
