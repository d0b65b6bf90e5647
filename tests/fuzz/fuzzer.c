// The entry point for libFuzzer. $FUZZ_TARGET names the parser; see `make fuzz`.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    const struct fuzz_target *target = fuzz_targets;
    while (name && target->name && strcmp(target->name, name) != 0)
        target++;
    if (!name || !target->name)
        abort();
    char *text = memcpy(memory_zeroed(size + 1, 1), data, size);
    target->run(text, size);
    free(text);
    return 0;
}
