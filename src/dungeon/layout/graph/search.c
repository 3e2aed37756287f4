#include "dungeon/layout/graph/search.h"

#include "dungeon/layout/graph/heap.h"
#include "dungeon/layout/graph/place.h"

typedef struct {
    Draft draft;
    Heap unplaced; /* by rank */
    int32_t *stack;
} Attempt;

/* Lifts a room, and every later room that is linked to a lifted one. */
static void lift_with_dependents(Attempt *attempt, int32_t first)
{
    Draft *draft = &attempt->draft;
    const Graph *graph = draft->brief->graph;
    const Turn *turns = draft->order.turns;
    draft_lift(draft, first);
    attempt->stack[0] = first;
    for (int32_t count = 1; count > 0;) {
        int32_t room = attempt->stack[--count];
        heap_push(&attempt->unplaced, turns[room].rank, room);
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            int32_t other = graph->arcs[a].to;
            if (is_placed(draft, other) && turns[other].rank > turns[room].rank) {
                draft_lift(draft, other);
                attempt->stack[count++] = other;
            }
        }
    }
}

static bool can_move(const Draft *draft, int32_t room)
{
    const Graph *graph = draft->brief->graph;
    const Turn *turns = draft->order.turns;
    bool ready = turns[room].ear_end == NONE || is_placed(draft, turns[room].ear_end);
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        ready &= turns[graph->arcs[a].to].rank > turns[room].rank || is_placed(draft, graph->arcs[a].to);
    }
    return ready;
}

/* One of the room's earlier neighbours, or the room itself if it is the first. */
static int32_t earlier_neighbour(const Draft *draft, int32_t room)
{
    const Graph *graph = draft->brief->graph;
    const Turn *turns = draft->order.turns;
    int32_t other =
        graph->arcs[graph->first[room] + rng_below(draft->brief->rng, graph_degree(graph, room))].to;
    bool earlier = turns[other].rank < turns[room].rank && rng_below(draft->brief->rng, 2) == 0;
    return earlier ? other : turns[room].anchor.to == NONE ? room : turns[room].anchor.to;
}

/* Makes way for a room that found no place. The more often that happens, the more is undone. */
static void make_way(Attempt *attempt, int32_t room)
{
    Draft *draft = &attempt->draft;
    Rng *rng = draft->brief->rng;
    int32_t heat = ++draft->heat[room];
    int32_t lifted = draft->blocker;
    if (lifted == NONE || draft->order.turns[lifted].load > (draft->order.turns[room].load + heat) * (2) / 2
        || rng_below(rng, 3) == 0) {
        lifted = earlier_neighbour(draft, room);
        while (rng_below(rng, 3 + heat) >= 3 && rng_below(rng, 4) > 0) {
            draft->heat[lifted]++;
            lifted = earlier_neighbour(draft, lifted);
        }
        draft->heat[lifted]++;
    }
    lift_with_dependents(attempt, lifted);
}

/* Ends when the moves run out, or when it has long placed no more rooms than it had before. */
static bool run_attempt(const Brief *brief, Drawing drawing, int32_t *moves, int32_t *failures)
{
    int32_t rooms = brief->graph->node_count;
    Attempt attempt = {draft_new(brief, drawing), heap_new(brief->job, rooms),
                       JOB_ARRAY(brief->job, int32_t, rooms)};
    Draft *draft = &attempt.draft;
    for (int32_t rank = 0; rank < rooms; rank++) {
        heap_push(&attempt.unplaced, rank, draft->order.rooms.at[rank]);
    }
    int32_t most_placed = 0;
    int32_t stalled = 0;
    int32_t room = NONE;
    for (*moves -= rooms / 4; draft->placed<rooms && * moves> 0 && stalled < 40 + (4) * most_placed;
         --*moves) {
        room = room == NONE ? heap_pop(&attempt.unplaced) : room;
        if (draft_place(draft, room)) {
            room = NONE;
        } else {
            failures[room]++;
            make_way(&attempt, room);
            if (!can_move(draft, room)) {
                heap_push(&attempt.unplaced, draft->order.turns[room].rank, room);
                room = NONE;
            }
        }
        stalled = draft->placed > most_placed ? 0 : stalled + 1;
        most_placed = max32(most_placed, draft->placed);
    }
    return draft->placed == rooms;
}

bool search_drawing(const Brief *brief, int32_t moves, int32_t *failures, Drawing *drawing)
{
    Job *job = brief->job;
    const Graph *graph = brief->graph;
    *drawing = (Drawing){JOB_ARRAY(job, Pose, graph->node_count), JOB_ARRAY(job, Route, graph->edge_count)};
    Point *points = JOB_ARRAY(job, Point, SHORT_ROUTE_POINTS * graph->edge_count);
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        drawing->routes[edge].points.at = &points[SHORT_ROUTE_POINTS * edge];
    }
    bool found = false;
    while (!found && moves > 0) {
        ArenaMark mark = job_mark(job);
        found = run_attempt(brief, *drawing, &moves, failures);
        job_release(job, mark);
    }
    return found;
}
