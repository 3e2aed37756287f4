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
    return pool->prefabs[pool->count > 1 ? rng_by_totals(rng, pool->weights_so_far, pool->count) : 0];
}
