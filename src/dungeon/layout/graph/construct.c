#include "dungeon/layout/graph/construct.h"

Drawing construct_drawing(const GraphBrief *brief)
{
    if (brief->graph->edge_count == 0) {
        Pose *pose = JOB_ARRAY(brief->job, Pose, 1);
        *pose = (Pose){choice_draw(&brief->choices[0], brief->rng), {0, 0}};
        return (Drawing){pose, NULL};
    }
    Sketch sketch = sketch_graph(brief);
    Drawing drawing = measure_sketch(brief, &sketch);
    compact_drawing(brief, &drawing);
    return drawing;
}
