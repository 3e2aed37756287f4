/* A dungeon in the formats other than JSON. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "base/buffer.h"
#include "level/dungeon.h"

void render_text(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out);
void render_svg(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out);

/* One map, in Tiled's JSON format and in its XML format. */
void render_tiled(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out);
void render_tmx(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out);

#endif
