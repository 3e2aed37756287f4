#include "layout/graph/prefabs.h"

PrefabPool pool_new(Job *job, int32_t capacity)
{
    return (PrefabPool){JOB_ARRAY(job, const Prefab *, capacity), JOB_ARRAY(job, int64_t, capacity), 0};
}

void pool_add(PrefabPool *pool, const Prefab *prefab, int64_t weight)
{
    pool->prefabs[pool->count] = prefab;
    pool->weights_so_far[pool->count] = weight + (pool->count ? pool->weights_so_far[pool->count - 1] : 0);
    pool->count++;
}

const Prefab *pool_draw(const PrefabPool *pool, Rng *rng)
{
    int32_t low = 0;
    int32_t high = pool->count - 1;
    int64_t rank = high ? rng_below_wide(rng, pool->weights_so_far[high]) : 0;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (rank < pool->weights_so_far[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return pool->prefabs[low];
}
