#include "layout/grid/constraints.h"

GridConstraints constraints_new(const DungeonSpec *spec, int32_t cell_tiles)
{
    DoorRule any = door_rule_even(EVERY_DOOR_SET);
    return (GridConstraints){.spec = spec, .cell_tiles = cell_tiles, .rules = {any, any, any}};
}

bool needs_steering(const DungeonSpec *spec)
{
    return spec->loops || spec->locks || spec->secret_rooms || dead_end_specials(spec);
}
