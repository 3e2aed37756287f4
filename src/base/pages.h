/* Hints to the system about large allocations. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stddef.h>

/* Asks for huge pages if the memory is large. Faulting it in page by page takes longer than filling it. */
void pages_prefer_huge(void *memory, size_t size);

#endif
