/*
 * Runs each of the fuzzer's seed requests out of memory or steps at one point after another. Each time it
 * must give the right reply or a clean refusal, leak nothing, and leave its job fit for the next request.
 */
#include "fuzz/exercise.h"
#include "support/suite.h"

#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { SWEEP_POINTS = 150 };

static struct {
    int64_t calls, live;
    int64_t first_failure, last_failure; /* calls count from 1, so that 0 fails none */
} heap;

static bool allocation_fails(void)
{
    heap.calls++;
    return heap.calls >= heap.first_failure && heap.calls <= heap.last_failure;
}

/* The linker's --wrap sends the allocations of the program's own code to these. */
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *wrapped_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *wrapped_malloc(size_t size) __asm__("__wrap_malloc");
void *wrapped_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void wrapped_free(void *block) __asm__("__wrap_free");

void *wrapped_realloc(void *block, size_t size)
{
    if (allocation_fails()) {
        errno = ENOMEM;
        return NULL;
    }
    heap.live += !block;
    return real_realloc(block, size);
}

void *wrapped_malloc(size_t size)
{
    return wrapped_realloc(NULL, size);
}

void *wrapped_calloc(size_t count, size_t size)
{
    void *block = wrapped_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void wrapped_free(void *block)
{
    heap.live -= block != NULL;
    real_free(block);
}

typedef struct {
    const char *path;
    Request request;
    Reply right;
} Sample;

static bool is_right(const Sample *sample, const Reply *reply)
{
    return reply->status == 200 && strcmp(reply->body, sample->right.body) == 0;
}

/* Returns whether the request was refused, which it may be with that status alone. */
static bool survives(const Sample *sample, Budget budget, int64_t first_failure, int64_t last_failure,
                     int refusal)
{
    int64_t live = heap.live;
    Job job = {0};
    heap.calls = 0;
    heap.first_failure = first_failure;
    heap.last_failure = last_failure;
    Reply reply = service_call_within(&job, &sample->request, budget);
    heap.last_failure = 0;
    bool refused = reply.status == refusal && !problem_fault(&reply);
    Reply next = service_call(&job, &sample->request);
    if (!(refused || is_right(sample, &reply)) || !is_right(sample, &next)) {
        ck_abort_msg("%s with allocation %lld failing, %zu bytes and %lld steps gave %.300s and then %.100s",
                     sample->path, (long long)first_failure, budget.memory_bytes, (long long)budget.steps,
                     reply.body, next.body);
    }
    reply_free(&reply);
    reply_free(&next);
    job_free(&job);
    if (heap.live != live) {
        ck_abort_msg("%s leaks with allocation %lld failing", sample->path, (long long)first_failure);
    }
    return refused;
}

static void fail_each_allocation(const Sample *sample)
{
    heap.calls = 0;
    Reply reply = call_request(&sample->request, FUZZ_BUDGET);
    int64_t count = heap.calls;
    reply_free(&reply);
    int64_t refusals = 0;
    for (int64_t failure = 1; failure <= count; failure++) {
        refusals += survives(sample, FUZZ_BUDGET, failure, failure, 503);
        refusals += survives(sample, FUZZ_BUDGET, failure, INT64_MAX, 503);
    }
    ck_assert_int_gt(refusals, count);
}

static void sweep_budgets(const Sample *sample)
{
    Job job = {0};
    Reply reply = service_call_within(&job, &sample->request, FUZZ_BUDGET);
    int64_t steps = FUZZ_BUDGET.steps - job.steps_left;
    reply_free(&reply);
    job_free(&job);
    for (int32_t point = 0; point < SWEEP_POINTS; point++) {
        Budget few_steps = {FUZZ_BUDGET.memory_bytes, steps * point / SWEEP_POINTS};
        ck_assert(survives(sample, few_steps, 0, 0, 413));
    }
    Budget few_bytes = {0, FUZZ_BUDGET.steps};
    while (survives(sample, few_bytes, 0, 0, 413)) {
        few_bytes.memory_bytes += 64 + few_bytes.memory_bytes / 64;
    }
    ck_assert_uint_gt(few_bytes.memory_bytes, 0);
}

static void for_each_sample(Operation operation, void (*test)(const Sample *sample))
{
    const char *source = getenv("SOURCE_DIR");
    char folder[32];
    snprintf(folder, sizeof folder, "%s", operation_name(operation));
    char *slash = strchr(folder, '/');
    if (slash) {
        *slash = '-';
    }
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/tests/fuzz/seeds/%s/*", source ? source : ".", folder);
    glob_t files;
    ck_assert_int_eq(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char input[4096];
        FILE *file = fopen(files.gl_pathv[i], "rb");
        ck_assert_ptr_nonnull(file);
        size_t length = fread(input, 1, sizeof input, file);
        fclose(file);
        Parameter parameters[MOST_PARAMETERS];
        Sample sample = {files.gl_pathv[i], request_from_input(operation, input, length, parameters), {0}};
        sample.right = call_request(&sample.request, FUZZ_BUDGET);
        ck_assert_msg(sample.right.status == 200, "%s gave %.300s", sample.path, sample.right.body);
        test(&sample);
        reply_free(&sample.right);
    }
    globfree(&files);
}

START_TEST(each_allocation_fails_in_the_library)
{
    json_set_alloc_funcs(wrapped_malloc, wrapped_free);
    for_each_sample((Operation)_i, fail_each_allocation);
}
END_TEST

START_TEST(each_allocation_fails_in_the_programs)
{
    service_adopt_json_allocator();
    for_each_sample((Operation)_i, fail_each_allocation);
}
END_TEST

START_TEST(budgets_run_out_in_the_library)
{
    json_set_alloc_funcs(wrapped_malloc, wrapped_free);
    for_each_sample((Operation)_i, sweep_budgets);
}
END_TEST

START_TEST(budgets_run_out_in_the_programs)
{
    service_adopt_json_allocator();
    for_each_sample((Operation)_i, sweep_budgets);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_allocation_fails_in_the_library, 0, OPERATION_COUNT);
    tcase_add_loop_test(tests, each_allocation_fails_in_the_programs, 0, OPERATION_COUNT);
    tcase_add_loop_test(tests, budgets_run_out_in_the_library, 0, OPERATION_COUNT);
    tcase_add_loop_test(tests, budgets_run_out_in_the_programs, 0, OPERATION_COUNT);
}
