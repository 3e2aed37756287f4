#include "layout/graph/search/search.h"

#include "base/heap.h"
#include "layout/graph/search/place.h"

/* Patience is capped, so that a large graph has moves left to start again. */
enum { PATIENCE = 40, PATIENCE_PER_ROOM = 4, MOST_PATIENCE = 300 };

/* Each is the n of a chance of one in n. */
enum { NEIGHBOUR_ODDS = 2, SPARE_BLOCKER_ODDS = 3, STOP_ODDS = 4 };

/* At this heat, it is as likely as not that more than a neighbour is lifted. */
enum { EVEN_HEAT = 3 };

typedef struct {
    Placing placing;
    Heap unplaced; /* by rank */
    int32_t *stack;
} SearchRun;

/* Lifts a room, and every later room that is linked to a lifted one. */
static void lift_with_dependents(SearchRun *run, int32_t first)
{
    Placing *placing = &run->placing;
    const Graph *graph = placing->constraints->graph;
    const PlacingTurn *turns = placing->order.turns;
    placing_lift(placing, first);
    run->stack[0] = first;
    for (int32_t count = 1; count > 0;) {
        int32_t room = run->stack[--count];
        heap_push(&run->unplaced, turns[room].rank, room);
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            int32_t other = graph->arcs[a].to;
            if (is_placed(placing, other) && turns[other].rank > turns[room].rank) {
                placing_lift(placing, other);
                run->stack[count++] = other;
            }
        }
    }
}

static bool can_move(const Placing *placing, int32_t room)
{
    const Graph *graph = placing->constraints->graph;
    const PlacingTurn *turns = placing->order.turns;
    bool ready = turns[room].ear_end == NONE || is_placed(placing, turns[room].ear_end);
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        ready &= turns[graph->arcs[a].to].rank > turns[room].rank || is_placed(placing, graph->arcs[a].to);
    }
    return ready;
}

/* One of the room's earlier neighbours, or the room itself if it is the first. */
static int32_t earlier_neighbour(const Placing *placing, int32_t room)
{
    const Graph *graph = placing->constraints->graph;
    const PlacingTurn *turns = placing->order.turns;
    int32_t other =
        graph->arcs[graph->first[room] + rng_below(placing->constraints->rng, graph_degree(graph, room))].to;
    bool earlier =
        turns[other].rank < turns[room].rank && rng_below(placing->constraints->rng, NEIGHBOUR_ODDS) == 0;
    return earlier ? other : turns[room].anchor.to == NONE ? room : turns[room].anchor.to;
}

/* Makes way for a room that found no place. The more often that happens, the more is undone. */
static void make_way(SearchRun *run, int32_t room)
{
    Placing *placing = &run->placing;
    Rng *rng = placing->constraints->rng;
    int32_t heat = ++placing->heat[room];
    int32_t lifted = placing->blocker;
    if (lifted == NONE || placing->order.turns[lifted].load > placing->order.turns[room].load + heat
        || rng_below(rng, SPARE_BLOCKER_ODDS) == 0) {
        lifted = earlier_neighbour(placing, room);
        while (rng_below(rng, EVEN_HEAT + heat) >= EVEN_HEAT && rng_below(rng, STOP_ODDS) > 0) {
            placing->heat[lifted]++;
            lifted = earlier_neighbour(placing, lifted);
        }
    }
    placing->heat[lifted]++;
    lift_with_dependents(run, lifted);
}

/* Ends when the moves run out, or when it has long placed no more rooms than it had before. */
static bool search_once(const GraphConstraints *constraints, Floorplan floorplan, int32_t *moves)
{
    int32_t rooms = constraints->graph->node_count;
    SearchRun run = {placing_new(constraints, floorplan), heap_new(constraints->job, rooms),
                     JOB_ARRAY(constraints->job, int32_t, rooms)};
    Placing *placing = &run.placing;
    for (int32_t rank = 0; rank < rooms; rank++) {
        heap_push(&run.unplaced, rank, placing->order.rooms.at[rank]);
    }
    int32_t most_placed = 0;
    int32_t stalled = 0;
    int32_t room = NONE;
    *moves -= rooms / 4;
    while (*moves > 0 && placing->placed < rooms
           && stalled < min32(PATIENCE + PATIENCE_PER_ROOM * most_placed, MOST_PATIENCE)) {
        --*moves;
        room = room == NONE ? heap_pop(&run.unplaced) : room;
        if (placing_add(placing, room)) {
            room = NONE;
        } else {
            make_way(&run, room);
            if (!can_move(placing, room)) {
                heap_push(&run.unplaced, placing->order.turns[room].rank, room);
                room = NONE;
            }
        }
        stalled = placing->placed > most_placed ? 0 : stalled + 1;
        most_placed = max32(most_placed, placing->placed);
    }
    return placing->placed == rooms;
}

bool search_floorplan(const GraphConstraints *constraints, int32_t moves, Floorplan *floorplan)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    *floorplan = (Floorplan){JOB_ARRAY(job, Pose, graph->node_count), short_routes(job, graph->edge_count)};
    bool found = false;
    while (!found && moves > 0) {
        ArenaMark mark = job_mark(job);
        found = search_once(constraints, *floorplan, &moves);
        job_release(job, mark);
    }
    return found;
}
