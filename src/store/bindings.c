#include "store/bindings.h"

#include "base/memory.h"
#include "engine/preferences.h"
#include "store/wording.h"

static const struct option *option_of(int command) {
    return &preference_options[PREFER_KEYS].members[command];
}

static uint32_t key_at(const struct value *command, int index) {
    return preference_key_character(command->items[index].text);
}

static bool has_key(const struct value *command, uint32_t character) {
    for (int i = 0; i < command->count; i++)
        if (key_at(command, i) == character)
            return true;
    return false;
}

static void remove_key(struct value *command, uint32_t character) {
    int kept = 0;
    for (int i = 0; i < command->count; i++) {
        if (key_at(command, i) == character)
            value_free(&command->items[i]);
        else
            command->items[kept++] = command->items[i];
    }
    command->count = kept;
}

static void remove_keys(struct value *loser, const struct value *winner) {
    for (int i = 0; winner != loser && winner->given && i < winner->count; i++)
        remove_key(loser, key_at(winner, i));
}

int bindings_find(const struct value *keys, uint32_t character) {
    for (int command = 0; command < keys->count; command++)
        if (has_key(&keys->items[command], character))
            return command;
    return -1;
}

void bindings_claim(struct value *keys, int command) {
    for (int i = 0; i < keys->count; i++)
        remove_keys(&keys->items[i], &keys->items[command]);
    for (int i = 0; i < keys->count; i++) {
        if (keys->items[i].given)
            continue;
        value_free(&keys->items[i]);
        keys->items[i] = value_default(option_of(i));
        for (int other = 0; other < keys->count; other++)
            remove_keys(&keys->items[i], &keys->items[other]);
    }
}

struct value bindings_toggled(const struct value *command, const char *word) {
    struct value toggled = value_copy(command);
    toggled.given = true;
    remove_key(&toggled, preference_key_character(word));
    if (toggled.count == command->count) {
        toggled.items = memory_resize(toggled.items, (size_t)toggled.count + 1, sizeof toggled);
        toggled.items[toggled.count++] = (struct value){.text = text_copy(word)};
    }
    return toggled;
}

bool bindings_check(const struct value *keys, struct problem *problem) {
    for (int a = 0; a < keys->count; a++) {
        const struct value *command = &keys->items[a];
        for (int i = 0; command->given && i < command->count; i++)
            for (int b = 0; b < a; b++)
                if (keys->items[b].given && has_key(&keys->items[b], key_at(command, i)))
                    return problem_at(problem, command->items[i].place,
                                      "%s is bound to both %s and %s; a key can do only one thing",
                                      wording_quote(command->items[i].text).text, option_of(b)->key,
                                      option_of(a)->key);
    }
    return true;
}
