#include "games/gomoku/brain/table.h"

#include "base/memory.h"

#include <stdlib.h>

// A key's entry is in one of two neighbouring slots.
enum {
    SLOTS = 2,
};

void table_init(struct table *table, size_t bytes) {
    size_t count = SLOTS;
    while (count * 2 * sizeof(struct entry) <= bytes)
        count *= 2;
    *table = (struct table){memory_zeroed(count, sizeof(struct entry)), count - SLOTS, 0};
}

void table_release(struct table *table) {
    free(table->entries);
}

const struct entry *table_find(const struct table *table, uint64_t key) {
    const struct entry *slots = &table->entries[key & table->mask];
    if (slots[0].key == key)
        return &slots[0];
    return slots[1].key == key ? &slots[1] : NULL;
}

// The first slot keeps the deepest result of this search, and the second the latest of the rest.
void table_store(struct table *table, struct entry entry) {
    struct entry *slots = &table->entries[entry.key & table->mask];
    const struct entry *known = table_find(table, entry.key);
    if (known && !entry.move)
        entry.move = known->move;
    entry.age = table->age;
    if (known == &slots[0]) {
        slots[0] = entry;
    } else if (slots[0].age != table->age || slots[0].depth <= entry.depth) {
        slots[1] = slots[0];
        slots[0] = entry;
    } else {
        slots[1] = entry;
    }
}
