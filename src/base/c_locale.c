#include "base/c_locale.h"

#include <locale.h>

#ifdef _WIN32
#include <stdlib.h>
#include <string.h>

bool c_locale_run(void (*work)(void *context), void *context)
{
    int own_mode = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    /* Only numbers matter. Wine would give the name of LC_ALL in one buffer for all threads. */
    char *own = _strdup(setlocale(LC_NUMERIC, NULL));
    bool switched = own && setlocale(LC_NUMERIC, "C");
    if (switched) {
        work(context);
        setlocale(LC_NUMERIC, own);
    }
    free(own);
    _configthreadlocale(own_mode);
    return switched;
}
#else
#ifdef __APPLE__
#include <xlocale.h>
#endif

bool c_locale_run(void (*work)(void *context), void *context)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        return false;
    }
    locale_t own = uselocale(plain);
    work(context);
    uselocale(own);
    freelocale(plain);
    return true;
}
#endif
