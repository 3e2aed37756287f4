#include "layout/graph/construct/construct.h"

Floorplan construct_embedded(const GraphConstraints *constraints, Embedding embedding)
{
    Sketch sketch = sketch_graph(constraints, embedding);
    Floorplan floorplan = measure_sketch(constraints, &sketch);
    compact_floorplan(constraints, &floorplan);
    return floorplan;
}

Floorplan construct_floorplan(const GraphConstraints *constraints)
{
    if (constraints->graph->edge_count == 0) {
        Pose *pose = JOB_ARRAY(constraints->job, Pose, 1);
        *pose = (Pose){pool_draw(&constraints->pools[0], constraints->rng), {0, 0}};
        return (Floorplan){pose, NULL};
    }
    return construct_embedded(constraints, embed_blocks(constraints->job, constraints->rng,
                                                        constraints->graph, &constraints->blocks));
}
