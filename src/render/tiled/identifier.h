/* Property names made from users' ids. Godot drops a property whose name is not an identifier. */
#ifndef RENDER_TILED_IDENTIFIER_H
#define RENDER_TILED_IDENTIFIER_H

#include "base/job.h"

/*
 * The prefix, then the id in percent-encoding with __ for the percent sign: "iron key" is iron__20key.
 * Letters, digits and underscores stay, except an underscore that would run into another. No two ids share a
 * name.
 */
const char *identifier_for(Job *job, const char *prefix, const char *id);

#endif
