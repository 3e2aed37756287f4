#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for madvise */
#include "base/pages.h"

#ifdef __linux__
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGE_BYTES = 2 << 20 };

void pages_prefer_huge(void *memory, size_t size)
{
    if (size >= LARGE_BYTES) {
        size_t offset = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
        madvise((char *)memory - offset, size + offset, MADV_HUGEPAGE);
    }
}
#else
void pages_prefer_huge(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}
#endif
