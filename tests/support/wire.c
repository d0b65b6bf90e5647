#include "support/wire.h"

#include <stdlib.h>

#include "base/memory.h"

enum { BITS_PER_BYTE = 10 }; // with its start and stop bits

void wire_put(struct wire *wire, const char *bytes, size_t count, int64_t now_us) {
    if (wire->count + count >= wire->capacity) {
        wire->capacity = 2 * (wire->count + count + 1);
        wire->bytes = memory_resize(wire->bytes, wire->capacity, 1);
        wire->due_us = memory_resize(wire->due_us, wire->capacity, sizeof *wire->due_us);
    }
    if (wire->free_us < now_us)
        wire->free_us = now_us;
    for (size_t i = 0; i < count; i++) {
        wire->free_us += wire->baud ? BITS_PER_BYTE * 1000000 / wire->baud : 0;
        wire->bytes[wire->count] = bytes[i];
        wire->due_us[wire->count++] = wire->free_us + (int64_t)wire->delay_ms * 1000;
    }
    wire->bytes[wire->count] = '\0';
}

size_t wire_take(struct wire *wire, int64_t now_us, const char **bytes) {
    const size_t from = wire->delivered;
    while (wire_next_us(wire) <= now_us)
        wire->delivered++;
    *bytes = wire->bytes ? wire->bytes + from : "";
    return wire->delivered - from;
}

int64_t wire_next_us(const struct wire *wire) {
    return wire->delivered < wire->count ? wire->due_us[wire->delivered] : INT64_MAX;
}

void wire_free(struct wire *wire) {
    free(wire->bytes);
    free(wire->due_us);
}
