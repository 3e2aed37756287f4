#include "layout/graph/construct/construct.h"

Floorplan construct_floorplan(const GraphConstraints *constraints)
{
    if (constraints->graph->edge_count == 0) {
        Pose *pose = JOB_ARRAY(constraints->job, Pose, 1);
        *pose = (Pose){pool_draw(&constraints->pools[0], constraints->rng), {0, 0}};
        return (Floorplan){pose, NULL};
    }
    Sketch sketch = sketch_graph(constraints);
    Floorplan floorplan = measure_sketch(constraints, &sketch);
    compact_floorplan(constraints, &floorplan);
    return floorplan;
}
