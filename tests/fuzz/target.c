/* The libFuzzer target. $FUZZ_OPERATION names the operation; tests/fuzz/run sets it. */
#include "fuzz/exercise.h"
#include "fuzz/mutate.h"
#include "support/graphs.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static Operation fuzzed_operation(void)
{
    static Operation operation = OPERATION_COUNT;
    if (operation == OPERATION_COUNT) {
        const char *name = getenv("FUZZ_OPERATION");
        if (!name || !operation_find(name, &operation) || !service_init() || !load_schemas()) {
            fputs("Set FUZZ_OPERATION to an operation, and SOURCE_DIR to the source tree.\n", stderr);
            abort();
        }
    }
    return operation;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *fault = exercise(fuzzed_operation(), (const char *)data, size).fault;
    if (fault) {
        fprintf(stderr, "FAULT: %s\n", fault);
        abort();
    }
    return 0;
}

/* Mutated bytes test the reader, and mutated fields what lies behind it. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    Operation operation = fuzzed_operation();
    Rng *rng = test_rng((int32_t)(seed >> 1));
    size_t length = one_in(rng, 3) ? 0 : mutate_input(rng, operation, (char *)data, size, capacity);
    return length > 0 ? length : LLVMFuzzerMutate(data, size, capacity);
}
