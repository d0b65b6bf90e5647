// An action is one move in a game, numbered by that game. Keys, AIs and records all speak in them.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint16_t action_id;

// A growing list. All zeros is empty.
struct actions {
    action_id *items;
    size_t count, capacity;
};

void actions_append(struct actions *actions, const action_id *items, size_t count);
void actions_free(struct actions *actions);

static inline void actions_add(struct actions *actions, int action) {
    const action_id item = (action_id)action;
    if (actions->count < actions->capacity)
        actions->items[actions->count++] = item;
    else
        actions_append(actions, &item, 1);
}
