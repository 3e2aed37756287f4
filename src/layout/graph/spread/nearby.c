#include "layout/graph/spread/nearby.h"

enum { LEAST_SHIFT = 8, CELLS_PER_ENTRY = 4 };

static NearbyEntry knot_entry(const Web *web, int32_t index)
{
    const Knot *knot = &web->knots[index];
    return (NearbyEntry){box_grown((Box){knot->at.x, knot->at.y, 1, 1}, knot_reach(web, knot)), index};
}

static NearbyEntry stretch_entry(const Web *web, int32_t index)
{
    Stretch stretch = web->stretches.at[index];
    return (NearbyEntry){run_box(web->knots[stretch.from].at, web->knots[stretch.to].at), index};
}

static int32_t column_of(const NearbyTable *table, int32_t x)
{
    return min32(max32(x - table->corner.x, 0) >> table->shift, table->columns - 1);
}

static int32_t row_of(const NearbyTable *table, int32_t y)
{
    return min32(max32(y - table->corner.y, 0) >> (table->shift + 1), table->rows - 1);
}

static int32_t cell_of(const NearbyTable *table, Box box)
{
    return row_of(table, box.y) * table->columns + column_of(table, box.x);
}

static NearbyTable table_new(Job *job, const NearbyEntry *entries, int32_t count, int32_t capacity)
{
    NearbyTable table = {.entries = JOB_ARRAY(job, NearbyEntry, capacity),
                         .count = count,
                         .shift = LEAST_SHIFT,
                         .found = {JOB_ARRAY(job, int32_t, capacity + 1), 0}};
    Box bounds = count ? entries[0].box : (Box){0};
    for (int32_t i = 0; i < count; i++) {
        Box box = entries[i].box;
        bounds = box_union(bounds, box);
        table.largest = (Point){max32(table.largest.x, box.width), max32(table.largest.y, box.height)};
    }
    table.corner = (Point){bounds.x, bounds.y};
    for (;; table.shift++) {
        table.columns = (bounds.width >> table.shift) + 1;
        table.rows = (bounds.height >> (table.shift + 1)) + 1;
        if ((int64_t)table.columns * table.rows <= 1 + (int64_t)CELLS_PER_ENTRY * count) {
            break;
        }
    }
    int32_t cells = table.columns * table.rows;
    table.first = JOB_ZEROED(job, int32_t, cells + 1);
    for (int32_t i = 0; i < count; i++) {
        table.first[cell_of(&table, entries[i].box)]++;
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        table.first[cell + 1] += table.first[cell];
    }
    for (int32_t i = 0; i < count; i++) {
        table.entries[--table.first[cell_of(&table, entries[i].box)]] = entries[i];
    }
    return table;
}

/* Returns the entries that it looked at. */
static inline int32_t scan(NearbyTable *table, int32_t first, int32_t end, Box window)
{
    int32_t *found = table->found.at + table->found.count;
    for (const NearbyEntry *entry = table->entries + first; entry < table->entries + end; entry++) {
        /* Added and then kept or not, since a branch here is hard to predict. */
        *found = entry->index;
        found += boxes_overlap(entry->box, window);
    }
    table->found.count = (int32_t)(found - table->found.at);
    return end - first;
}

/* Returns the steps that it took. */
static int32_t table_look(NearbyTable *table, Box window)
{
    int32_t left = column_of(table, window.x - table->largest.x);
    int32_t right = column_of(table, window.x + window.width);
    int32_t bottom = row_of(table, window.y + window.height);
    table->found.count = 0;
    int32_t scanned =
        scan(table, table->first[(size_t)table->columns * (size_t)table->rows], table->count, window);
    for (int32_t row = row_of(table, window.y - table->largest.y); row <= bottom; row++) {
        const int32_t *first = &table->first[(size_t)row * (size_t)table->columns];
        scanned += 2 + scan(table, first[left], first[right + 1], window);
    }
    return 4 + scanned / 2;
}

Nearby nearby_new(Web *web)
{
    Job *job = web->whole->job;
    int32_t ungrown = web->whole->graph->node_count - web->rooms;
    web_spend(web, 6 * (int64_t)web->stretches.count);
    Nearby nearby = {.web = web};
    NearbyEntry *entries = JOB_ARRAY(job, NearbyEntry, web->stretches.count + 1);
    int32_t knots = 0;
    for (int32_t knot = 0; knot < web->knot_end; knot = next_knot(web, knot)) {
        entries[knots++] = knot_entry(web, knot);
    }
    nearby.knots = table_new(job, entries, knots, knots + ungrown);
    for (int32_t stretch = 0; stretch < web->stretches.count; stretch++) {
        entries[stretch] = stretch_entry(web, stretch);
    }
    nearby.stretches = table_new(job, entries, web->stretches.count, web->stretches.count + ungrown);
    return nearby;
}

void nearby_add_room(Nearby *nearby)
{
    const Web *web = nearby->web;
    nearby->knots.entries[nearby->knots.count++] = knot_entry(web, web->rooms - 1);
    nearby->stretches.entries[nearby->stretches.count++] = stretch_entry(web, web->stretches.count - 1);
}

void nearby_look(Nearby *nearby, Point at, int32_t radius)
{
    Box window = box_grown((Box){at.x, at.y, 1, 1}, radius);
    web_spend(nearby->web, table_look(&nearby->knots, window) + table_look(&nearby->stretches, window));
}
