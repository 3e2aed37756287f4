/* Rooms that hang off the others by one free link each, and so bypass nothing. */
#ifndef MISSION_SIDE_ROOMS_H
#define MISSION_SIDE_ROOMS_H

#include "mission/options.h"
#include "mission/selection.h"
#include "rng/rng.h"

/* The most doors that rooms can have. */
typedef struct {
    int32_t *of_node;   /* by node */
    int32_t *of_strung; /* by edge */
    int32_t of_side_room;
} DoorLimits;

/* False if some seed would have too few doors for the side rooms. */
bool find_door_limits(const Blueprint *blueprint, MissionOptions options, Job *job, DoorLimits *out);

/*
 * The plan has space for them. None hangs off the boss room. With `stay_shallow`, none is deeper than the
 * boss room while there is another place.
 */
void hang_side_rooms(FloorPlan *plan, int32_t count, const DoorLimits *limits, bool stay_shallow, Rng *rng,
                     Job *job);

#endif
