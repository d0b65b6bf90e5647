#include "engine/actions.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void actions_append(struct actions *actions, const action_id *items, size_t count) {
    if (!count)
        return;
    actions->items = memory_grow(actions->items, actions->count + count - 1, &actions->capacity,
                                 sizeof *actions->items);
    memcpy(actions->items + actions->count, items, count * sizeof *items);
    actions->count += count;
}

void actions_free(struct actions *actions) {
    free(actions->items);
    *actions = (struct actions){0};
}
