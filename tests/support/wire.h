// One direction of a serial line, behind buffers as deep as those of an SSH link.
#pragma once

#include <stddef.h>
#include <stdint.h>

// All zeros is a line that is instant.
struct wire {
    int baud, delay_ms;

    char *bytes; // all that was ever put on it, and a zero
    int64_t *due_us;
    size_t count, delivered, capacity;
    int64_t free_us; // when the last byte has been sent
};

void wire_put(struct wire *wire, const char *bytes, size_t count, int64_t now_us);

// Takes off what has arrived by now, and returns how much that is.
size_t wire_take(struct wire *wire, int64_t now_us, const char **bytes);

// When the next byte arrives, or INT64_MAX.
int64_t wire_next_us(const struct wire *wire);

void wire_free(struct wire *wire);
