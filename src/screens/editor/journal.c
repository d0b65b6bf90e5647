#include "screens/editor/journal.h"

#include <string.h>

#include "base/memory.h"
#include "store/sheet.h"

// Sixteen whole copies of the largest maze. Single tiles are never forgotten for their own size.
enum { BYTE_LIMIT = 256 << 20 };

static size_t bytes_of(const struct change *change) {
    return change->value ? grid_area(change->value->map.size) : 0;
}

static void release(struct journal *journal, size_t from, size_t to) {
    for (size_t i = from; i < to; i++) {
        struct change *change = &journal->changes[i];
        journal->bytes -= bytes_of(change);
        if (change->value)
            value_free(change->value);
        free(change->value);
    }
}

void journal_free(struct journal *journal) {
    release(journal, 0, journal->count);
    free(journal->changes);
}

void journal_begin(struct journal *journal) {
    journal->step++;
}

static void swap(struct journal *journal, struct change *change) {
    struct value *live = &journal->settings->values[change->option];
    journal->revision++;
    if (change->value) {
        const struct value displaced = *live;
        journal->bytes += grid_area(displaced.map.size) - bytes_of(change);
        *live = *change->value;
        *change->value = displaced;
    } else {
        const char displaced = live->map.tiles[change->tile_index];
        live->map.tiles[change->tile_index] = change->tile;
        change->tile = displaced;
    }
}

static void forget_oldest_step(struct journal *journal) {
    journal->forgotten_step = journal->changes[0].step;
    size_t count = 0;
    while (journal->changes[count].step == journal->forgotten_step)
        count++;
    release(journal, 0, count);
    journal->done = journal->count -= count;
    memmove(journal->changes, journal->changes + count, journal->count * sizeof *journal->changes);
}

static void record(struct journal *journal, struct change change) {
    release(journal, journal->done, journal->count);
    journal->changes =
        memory_grow(journal->changes, journal->done, &journal->capacity, sizeof change);
    change.step = journal->step;
    journal->bytes += bytes_of(&change);
    swap(journal, &change);
    journal->changes[journal->done++] = change;
    journal->count = journal->done;
    while (journal->bytes > BYTE_LIMIT && journal->changes[0].step != journal->step)
        forget_oldest_step(journal);
}

void journal_set(struct journal *journal, int option, struct value value) {
    if (sheet_values_equal(&value, &journal->settings->values[option]))
        value_free(&value);
    else
        record(journal, (struct change){option, -1, .value = memory_copy(&value, 1, sizeof value)});
}

void journal_set_tile(struct journal *journal, int option, struct point at, char tile) {
    const struct map *map = &journal->settings->values[option].map;
    if (grid_contains(map->size, at) && map_tile(map, at) != tile)
        record(journal, (struct change){option, grid_index(map->size, at), tile});
}

bool journal_undo(struct journal *journal) {
    if (journal->done == 0)
        return false;
    const uint64_t step = journal_position(journal);
    while (journal->done > 0 && journal_position(journal) == step)
        swap(journal, &journal->changes[--journal->done]);
    journal_begin(journal);
    return true;
}

bool journal_redo(struct journal *journal) {
    if (journal->done == journal->count)
        return false;
    const uint64_t step = journal->changes[journal->done].step;
    while (journal->done < journal->count && journal->changes[journal->done].step == step)
        swap(journal, &journal->changes[journal->done++]);
    journal_begin(journal);
    return true;
}

uint64_t journal_position(const struct journal *journal) {
    return journal->done ? journal->changes[journal->done - 1].step : journal->forgotten_step;
}
