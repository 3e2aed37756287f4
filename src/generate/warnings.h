/* What a dungeon request says that is legal, and surely a mistake. */
#ifndef GENERATE_WARNINGS_H
#define GENERATE_WARNINGS_H

#include "base/warnings.h"
#include "level/spec.h"

WarningList dungeon_warnings(const DungeonSpec *spec, Job *job);

/* Of those, the fields that can change nothing on this floor. */
void warn_of_idle_fields(const DungeonSpec *spec, WarningList *warnings, Job *job);

void add_legend_markers(const DungeonSpec *spec, Job *job, StringList *markers);

#endif
