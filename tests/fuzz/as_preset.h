/* A request that is kept as a preset must fare as it does when it is posted. */
#ifndef FUZZ_AS_PRESET_H
#define FUZZ_AS_PRESET_H

#include "fuzz/input.h"

/* What differs, or NULL. The request may be of any quality. */
const char *preset_fault(const Request *request);

#endif
