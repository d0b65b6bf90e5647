#include "screens/editor/history.h"

#include <string.h>

#include "base/memory.h"
#include "store/level_buffer.h"

// Sixteen whole copies of the largest maze. Single tiles are never forgotten for their own size.
enum { BYTE_LIMIT = 256 << 20 };

static size_t bytes_of(const struct change *change) {
    return change->value ? grid_area(change->value->map.size) : 0;
}

static void release(struct history *history, size_t from, size_t to) {
    for (size_t i = from; i < to; i++) {
        struct change *change = &history->changes[i];
        history->bytes -= bytes_of(change);
        if (change->value)
            value_free(change->value);
        free(change->value);
    }
}

void history_free(struct history *history) {
    release(history, 0, history->count);
    free(history->changes);
}

void history_begin(struct history *history) {
    history->step++;
}

static void swap(struct history *history, struct change *change) {
    struct value *live = &history->settings->values[change->option];
    history->revision++;
    if (change->value) {
        const struct value displaced = *live;
        history->bytes += grid_area(displaced.map.size) - bytes_of(change);
        *live = *change->value;
        *change->value = displaced;
    } else {
        const char displaced = live->map.tiles[change->tile_index];
        live->map.tiles[change->tile_index] = change->tile;
        change->tile = displaced;
    }
}

static void forget_oldest_step(struct history *history) {
    history->forgotten_step = history->changes[0].step;
    size_t count = 0;
    while (history->changes[count].step == history->forgotten_step)
        count++;
    release(history, 0, count);
    history->done = history->count -= count;
    memmove(history->changes, history->changes + count, history->count * sizeof *history->changes);
}

static void record(struct history *history, struct change change) {
    release(history, history->done, history->count);
    history->changes =
        memory_grow(history->changes, history->done, &history->capacity, sizeof change);
    change.step = history->step;
    history->bytes += bytes_of(&change);
    swap(history, &change);
    history->changes[history->done++] = change;
    history->count = history->done;
    while (history->bytes > BYTE_LIMIT && history->changes[0].step != history->step)
        forget_oldest_step(history);
}

void history_set(struct history *history, int option, struct value value) {
    if (level_buffer_values_equal(&value, &history->settings->values[option]))
        value_free(&value);
    else
        record(history, (struct change){option, -1, .value = memory_copy(&value, 1, sizeof value)});
}

void history_set_tile(struct history *history, int option, struct point at, char tile) {
    const struct map *map = &history->settings->values[option].map;
    if (grid_contains(map->size, at) && map_tile(map, at) != tile)
        record(history, (struct change){option, grid_index(map->size, at), tile});
}

bool history_undo(struct history *history) {
    if (history->done == 0)
        return false;
    const uint64_t step = history_position(history);
    while (history->done > 0 && history_position(history) == step)
        swap(history, &history->changes[--history->done]);
    history_begin(history);
    return true;
}

bool history_redo(struct history *history) {
    if (history->done == history->count)
        return false;
    const uint64_t step = history->changes[history->done].step;
    while (history->done < history->count && history->changes[history->done].step == step)
        swap(history, &history->changes[history->done++]);
    history_begin(history);
    return true;
}

uint64_t history_position(const struct history *history) {
    return history->done ? history->changes[history->done - 1].step : history->forgotten_step;
}
