#include "layout/graph/ports.h"

#include "base/heap.h"
#include "level/doorways.h"

static int32_t clockwise_position(Point point, Side side)
{
    return distance_towards(point, side_turned(side, 1));
}

static bool comes_before(const Port *a, const Port *b)
{
    return a->side != b->side ? a->side < b->side
                              : clockwise_position(a->exit, a->side) < clockwise_position(b->exit, b->side);
}

/* By insertion, since ports arrive nearly in order. */
Ports ports_sorted(Job *job, PortList list)
{
    Ports ports = {list.at, {0}};
    for (int32_t i = 0; i < list.count; i++) {
        Port port = list.at[i];
        int32_t at = i;
        for (; at > 0 && comes_before(&port, &list.at[at - 1]); at--) {
            list.at[at] = list.at[at - 1];
        }
        list.at[at] = port;
        ports.first[port.side + 1]++;
        job_spend(job, 2 + i - at);
    }
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        ports.first[side + 1] += ports.first[side];
    }
    return ports;
}

static Port port_at_spot(const Shape *shape, const DoorSpot *spot, Box *lead)
{
    Point last = {shape->tiles.width - 1, shape->tiles.height - 1};
    Side along = side_along(spot->side);
    int32_t sunk = max32(distance_towards(last, spot->side), 0) - distance_towards(spot->tile, spot->side);
    Point border = point_moved(spot->tile, spot->side, sunk);
    int32_t first = distance_towards(border, along);
    int32_t sidestep = 0;
    for (int32_t i = 0; spot->width > 1 && i < spot->width; i++) {
        sidestep += !spot_has_floor_at(shape, *spot, i);
    }
    *lead = box_union(spot_box(*spot), run_box(border, border));
    return (Port){.exit = point_moved(border, along, (spot->width - 1) / 2),
                  .side = spot->side,
                  .facing = spot->side,
                  .length = spot->depth + sunk + sidestep,
                  .sidestep = sidestep,
                  .width = spot->width,
                  .lead = {lead, 1},
                  .spot = spot,
                  .is_at_corner = first == 0 || first + spot->width > distance_towards(last, along)};
}

Ports ports_at_spots(Job *job, const Shape *shape, SpotList spots)
{
    PortList list = {JOB_ARRAY(job, Port, spots.count), spots.count};
    Box *leads = JOB_ARRAY(job, Box, spots.count);
    for (int32_t i = 0; i < spots.count; i++) {
        list.at[i] = port_at_spot(shape, &spots.at[i], &leads[i]);
    }
    return ports_sorted(job, list);
}

/* Short leads go first, since a long one may cross many. */
Ports ports_spaced(Job *job, const Ports *all)
{
    int32_t count = ports_count(all);
    PortList spaced = {JOB_ARRAY(job, Port, count), 0};
    ArenaMark mark = job_mark(job);
    Heap by_length = heap_new(job, count);
    for (int32_t i = 0; i < count; i++) {
        heap_push(&by_length, all->at[i].length, i);
    }
    bool *is_kept = JOB_ZEROED(job, bool, count);
    LIST(Box) taken = {JOB_ARRAY(job, Box, count), 0};
    while (by_length.count > 0) {
        int32_t port = heap_pop(&by_length);
        int32_t untested = taken.count;
        while (untested > 0 && !leads_touch(taken.at[untested - 1], all->at[port].lead.at[0])) {
            untested--;
        }
        job_spend(job, 8 + taken.count - untested);
        is_kept[port] = untested == 0;
        taken.at[taken.count] = all->at[port].lead.at[0];
        taken.count += is_kept[port];
    }
    for (int32_t i = 0; i < count; i++) {
        if (is_kept[i]) {
            spaced.at[spaced.count++] = all->at[i];
        }
    }
    job_release(job, mark);
    return ports_sorted(job, spaced);
}

const Port *ports_nearest(const Ports *ports, Side side, Point target)
{
    int32_t wanted = clockwise_position(target, side);
    const Port *low = &ports->at[ports->first[side]];
    for (int32_t count = ports_on_side(ports, side); count > 1;) {
        int32_t half = count / 2;
        int32_t between =
            clockwise_position(low[half - 1].exit, side) + clockwise_position(low[half].exit, side);
        bool beyond = 2 * wanted > between;
        low += beyond ? half : 0;
        count = beyond ? count - half : half;
    }
    return low;
}
