#include "dungeon/layout/graph/arrange.h"
#include "dungeon/layout/graph/blame.h"
#include "dungeon/layout/graph/construct.h"
#include "dungeon/layout/graph/search.h"
#include "dungeon/layout/graph/tighten.h"

enum { FIRST_MOVES = 500, MOVES_PER_ROOM = 20, LAST_MOVES = 100000, SHORT_SPAN = 6 };

bool draw_graph(const GraphBrief *brief, const Room *rooms, Drawing *drawing)
{
    int32_t count = brief->graph->node_count;
    int32_t *failures = JOB_ZEROED(brief->job, int32_t, count);
    if (search_drawing(brief, FIRST_MOVES + MOVES_PER_ROOM * count, failures, drawing)) {
        return true;
    }
    if (brief->max_length == NONE) {
        int32_t moves = MOVES_PER_ROOM * count;
        *drawing = construct_drawing(brief);
        tighten_drawing(brief, drawing, brief->min_length + SHORT_SPAN, 3, &moves);
        return true;
    }
    GraphBrief loose = *brief;
    loose.max_length = NONE;
    for (int32_t moves = LAST_MOVES; moves > 0;) {
        moves -= 10 * count;
        if (!search_drawing(&loose, MOVES_PER_ROOM * count, failures, drawing)) {
            *drawing = construct_drawing(brief);
        }
        if (tighten_drawing(brief, drawing, brief->max_length, 30, &moves)) {
            return true;
        }
    }
    return blame_max_length(brief, rooms, failures);
}
