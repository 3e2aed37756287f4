/* A priority queue of indexes: the lowest priority first and, among equals, the lowest index. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include "base/job.h"

typedef LIST(int64_t) Heap;

static inline Heap heap_new(Job *job, int32_t capacity)
{
    return (Heap){JOB_ARRAY(job, int64_t, capacity), 0};
}

static inline void heap_push(Heap *heap, int32_t priority, int32_t index)
{
    int64_t key = (int64_t)priority * (INT64_C(1) << 32) + index;
    int32_t at = heap->count++;
    for (; at > 0 && heap->at[(at - 1) / 2] > key; at = (at - 1) / 2) {
        heap->at[at] = heap->at[(at - 1) / 2];
    }
    heap->at[at] = key;
}

/* The priority of the first index, for a heap that has none below 0. */
static inline int32_t heap_lowest(const Heap *heap)
{
    return (int32_t)(heap->at[0] >> 32);
}

static inline int32_t heap_pop(Heap *heap)
{
    int64_t first = heap->at[0];
    int64_t key = heap->at[--heap->count];
    int32_t at = 0;
    for (int32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && heap->at[child + 1] < heap->at[child];
        if (key <= heap->at[child]) {
            break;
        }
        heap->at[at] = heap->at[child];
    }
    heap->at[at] = key;
    return (int32_t)(uint32_t)first;
}

#endif
