#include "layout/grid/door_rule.h"

DoorRule door_rule_even(DoorSets fits)
{
    DoorRule rule = {.fits = fits};
    for (Sides doors = 0; doors <= ALL_SIDES; doors++) {
        rule.weights[doors] = door_sets_have(fits, doors);
    }
    return rule;
}

int32_t closing_cost(const ClosingCosts *costs, Sides doors)
{
    int32_t rooms = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        rooms += doors & side_bit(side) ? costs->rooms[side] : 0;
    }
    return rooms;
}

int32_t fitting_cost(const ClosingCosts *costs, const DoorRule *rule, Sides doors)
{
    int32_t least = NEVER_CLOSES;
    for (DoorSets sets = door_rule_including(rule, doors); sets && least > 0; sets &= sets - 1) {
        least = min32(least, closing_cost(costs, bits_first(sets) & ~doors));
    }
    return least;
}

ClosingCosts closing_costs(const DoorRule *normal)
{
    ClosingCosts costs = {{NEVER_CLOSES, NEVER_CLOSES, NEVER_CLOSES, NEVER_CLOSES}};
    /* The cheapest way to close a side never needs that side again, so each round settles one more. */
    for (int32_t round = 0; round < SIDE_COUNT; round++) {
        for (Side side = NORTH; side <= WEST; side++) {
            int32_t rooms = 1 + fitting_cost(&costs, normal, side_bit(side_opposite(side)));
            costs.rooms[side] = min32(costs.rooms[side], rooms);
        }
    }
    return costs;
}
