#include "base/c_locale.h"

#include <locale.h>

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
