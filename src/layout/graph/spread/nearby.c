#include "layout/graph/spread/nearby.h"

enum { CELL_SHIFT = 9 };

static NearbyTable table_new(Job *job, int32_t expected, int32_t capacity)
{
    int32_t side = 4;
    while (side * side < expected) {
        side *= 2;
    }
    job_spend(job, side * side / 8 + expected);
    return (NearbyTable){.cells = job_nones(job, (size_t)side * (size_t)side),
                         .entries = JOB_ARRAY(job, NearbyEntry, capacity),
                         .side = side,
                         .found = {JOB_ARRAY(job, int32_t, capacity + 1), 0}};
}

static uint32_t cell_along(int32_t coordinate)
{
    return ((uint32_t)coordinate + (UINT32_C(1) << 31)) >> CELL_SHIFT;
}

static int32_t *cell_at(const NearbyTable *table, uint32_t x, uint32_t y)
{
    uint32_t side = (uint32_t)table->side;
    return &table->cells[(y & (side - 1)) * side + (x & (side - 1))];
}

static void table_add(NearbyTable *table, int32_t index, Box box)
{
    int32_t *cell = cell_at(table, cell_along(box.x), cell_along(box.y));
    table->entries[table->count] = (NearbyEntry){box, index, *cell};
    *cell = table->count++;
    table->largest = (Point){max32(table->largest.x, box.width), max32(table->largest.y, box.height)};
}

/* Returns the steps that it took. */
static int32_t table_look(NearbyTable *table, Box window)
{
    uint32_t left = cell_along(window.x - table->largest.x);
    uint32_t top = cell_along(window.y - table->largest.y);
    int32_t columns = min32((int32_t)(cell_along(window.x + window.width) - left) + 1, table->side);
    int32_t rows = min32((int32_t)(cell_along(window.y + window.height) - top) + 1, table->side);
    int32_t steps = rows * columns / 2;
    int32_t *found = table->found.at;
    for (uint32_t y = top; y < top + (uint32_t)rows; y++) {
        for (uint32_t x = left; x < left + (uint32_t)columns; x++) {
            for (int32_t i = *cell_at(table, x, y); i != NONE; i = table->entries[i].next, steps++) {
                *found = table->entries[i].index;
                found += boxes_overlap(table->entries[i].box, window);
            }
        }
    }
    table->found.count = (int32_t)(found - table->found.at);
    return steps;
}

Nearby nearby_new(Web *web)
{
    const Graph *graph = web->whole->graph;
    Job *job = web->whole->job;
    Nearby nearby = {
        web, table_new(job, web->stretches.count, web->knot_end),
        table_new(job, web->stretches.count, web->knot_end - graph->node_count + graph->edge_count)};
    for (int32_t stretch = 0; stretch < web->stretches.count; stretch++) {
        nearby_add_stretch(&nearby, stretch);
    }
    return nearby;
}

void nearby_add_knot(Nearby *nearby, int32_t knot)
{
    const Knot *added = &nearby->web->knots[knot];
    table_add(&nearby->knots, knot,
              box_grown((Box){added->at.x, added->at.y, 1, 1}, knot_reach(nearby->web, added)));
}

void nearby_add_stretch(Nearby *nearby, int32_t stretch)
{
    const Web *web = nearby->web;
    Stretch added = web->stretches.at[stretch];
    table_add(&nearby->stretches, stretch, run_box(web->knots[added.from].at, web->knots[added.to].at));
}

void nearby_look(Nearby *nearby, Point at, int32_t radius)
{
    Box window = box_grown((Box){at.x, at.y, 1, 1}, radius);
    web_spend(nearby->web, 8 + table_look(&nearby->knots, window) + table_look(&nearby->stretches, window));
}
