/* A dungeon as items see it. */
#ifndef GENERATE_SITE_OF_H
#define GENERATE_SITE_OF_H

#include "level/dungeon.h"

Site site_of(const DungeonSpec *spec, const Dungeon *dungeon, bool with_corridors, Job *job);

#endif
