#include "mission/supply.h"

Supply supply_new(const Regions *regions)
{
    const Graph *graph = &regions->graph;
    Job *job = regions->game->job;
    Supply supply = {.regions = regions,
                     .tree = graph_search(job, graph, regions->of_room[regions->game->plan->entrance]),
                     .demands = JOB_ARRAY(job, Demand, graph->node_count),
                     .is_behind = JOB_ARRAY(job, bool, graph->node_count)};
    supply.is_bridge = supply.tree.order.count == graph->node_count
                           ? graph_bridges(job, graph, &supply.tree)
                           : JOB_ZEROED(job, bool, graph->edge_count);
    return supply;
}

static int32_t amount_of(KeyCounts keys, int32_t type)
{
    for (int32_t i = 0; i < keys.count; i++) {
        if (keys.at[i].type == type) {
            return (int32_t)keys.at[i].amount;
        }
    }
    return 0;
}

static int32_t price_of(const Regions *regions, const Word *state, int32_t edge, int32_t type)
{
    const Door *door = &regions->game->doors[regions->doors[edge]];
    return door_is_shut(door, state) ? amount_of(door->needs, type) : 0;
}

static int32_t keys_left_in(const Regions *regions, const Word *state, int32_t region, int32_t type)
{
    int32_t count = 0;
    for (int32_t room = regions->first_stash[region]; room != NONE; room = regions->next_stash[room]) {
        game_spend(regions->game, 1);
        if (has_untaken_keys(regions->game, state, room)) {
            count += amount_of(regions->game->stashes[room].keys, type);
        }
    }
    return count;
}

/* The demand of a bridge and all beyond it. Whoever crosses it finds `refund` keys before any other door. */
static Demand across_bridge(Demand beyond, int32_t price, int32_t refund)
{
    int32_t peak = price + max32(0, beyond.loss + beyond.advance - refund);
    int32_t loss = max32(0, price + beyond.loss - refund);
    return (Demand){loss, peak - loss};
}

bool is_plentiful(const Supply *supply, const Word *state, const KeyCount *keys, bool ends_at_boss)
{
    const Regions *regions = supply->regions;
    const Graph *graph = &regions->graph;
    Demand *demands = supply->demands;
    game_spend(regions->game, 2 * ((int64_t)graph->node_count + graph->edge_count));
    memset(demands, 0, (size_t)graph->node_count * sizeof *demands);
    memset(supply->is_behind, 0, (size_t)graph->node_count * sizeof *supply->is_behind);
    for (int32_t at = regions->of_room[state_room(state)]; at != NONE; at = supply->tree.parent[at].to) {
        supply->is_behind[at] = true;
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        if (!supply->is_bridge[edge]) {
            demands[graph->edges[edge].from].loss += price_of(regions, state, edge, keys->type);
        }
    }
    for (int32_t i = supply->tree.order.count - 1; i > 0; i--) {
        int32_t region = supply->tree.order.at[i];
        Arc up = supply->tree.parent[region];
        Demand demand = demands[region];
        if (supply->is_bridge[up.edge]) {
            int32_t price = price_of(regions, state, up.edge, keys->type);
            if (supply->is_behind[region]) {
                demand.loss += price;
            } else if (ends_at_boss && regions->leads_to_boss[region]) {
                demand = (Demand){0, price};
            } else {
                demand = across_bridge(demand, price, keys_left_in(regions, state, region, keys->type));
            }
        }
        demands[up.to].loss += demand.loss;
        demands[up.to].advance = max32(demands[up.to].advance, demand.advance);
    }
    Demand all = demands[supply->tree.order.at[0]];
    return state[keys->word] >= (Word)(all.loss + all.advance);
}
