/* What a request for a packed floor implies, and what can be refused by counting. */
#ifndef LAYOUT_PACKED_RULES_H
#define LAYOUT_PACKED_RULES_H

#include "layout/packed/packing.h"

bool packing_rules_prepare(const DungeonSpec *spec, Job *job, PackingRules *out);

#endif
