#include "layout/packed/neighbours.h"

enum { ROOMS_IN_A_CELL = 9 };

static Box cells_under(const Neighbours *index, Box box)
{
    int32_t side = index->cell_side;
    return run_box((Point){max32(box.x, 0) / side, max32(box.y, 0) / side},
                   (Point){min32((box.x + box.width - 1) / side, index->columns - 1),
                           min32((box.y + box.height - 1) / side, index->rows - 1)});
}

Neighbours neighbours_new(const Packing *packing)
{
    Point canvas = packing->tactics.canvas;
    int32_t count = packing->spec->rooms + packing->spec->secret_rooms;
    int32_t side =
        square_root((int32_t)((int64_t)canvas.x * canvas.y / count)) * square_root(ROOMS_IN_A_CELL) + 1;
    Neighbours index = {.packing = packing,
                        .cell_side = side,
                        .columns = canvas.x / side + 1,
                        .rows = canvas.y / side + 1,
                        .found = JOB_ARRAY(packing->job, int32_t, count)};
    index.first = job_nones(packing->job, (size_t)index.columns * (size_t)index.rows);
    for (int32_t room = 0; room < packing->dungeon->rooms.count; room++) {
        neighbours_add(&index, room);
    }
    return index;
}

void neighbours_add(Neighbours *index, int32_t room)
{
    Job *job = index->packing->job;
    Box cells = cells_under(index, room_box(&index->packing->dungeon->rooms.at[room]));
    job_spend(job, 10 + 4 * cells.width * cells.height);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            int32_t *first = &index->first[y * index->columns + x];
            *LIST_PUSH(job, index->residents) = (Resident){room, *first};
            *first = index->residents.count - 1;
        }
    }
}

IntList neighbours_near(const Neighbours *index, Box box, int32_t reach)
{
    IntList found = {index->found, 0};
    Box cells = cells_under(index, box_grown(box, reach + 1));
    int32_t side = index->cell_side;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            for (int32_t i = index->first[y * index->columns + x]; i != NONE;
                 i = index->residents.at[i].next) {
                int32_t room = index->residents.at[i].room;
                Box other = room_box(&index->packing->dungeon->rooms.at[room]);
                job_spend(index->packing->job, 3);
                /* A room that lies in several cells counts in the first. */
                if ((x == cells.x || other.x >= x * side) && (y == cells.y || other.y >= y * side)
                    && gap_between(box, other) <= reach) {
                    found.at[found.count++] = room;
                }
            }
        }
    }
    return found;
}
