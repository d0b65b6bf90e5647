#include "games/gomoku/brain/brain.h"

#include "base/memory.h"
#include "games/gomoku/brain/textbook.h"

struct brain {
    size_t memory;
};

struct brain *brain_create(size_t memory) {
    return memory_copy(&(struct brain){memory}, 1, sizeof(struct brain));
}

void brain_destroy(struct brain *brain) {
    free(brain);
}

const char *brain_strength_name(int strength) {
    static const char *const names[] = {"Textbook", "Novice", "Learner", "Casual",      "Keen",
                                        "Club",     "Expert", "Master",  "Grandmaster", "Champion"};
    return names[strength - BRAIN_WEAKEST];
}

bool brain_choose(struct brain *brain, const struct goban *goban, int strength, struct rng *rng,
                  struct brain_limits limits, struct brain_choice *choice) {
    (void)brain, (void)strength, (void)limits;
    *choice = (struct brain_choice){.chances = 500, .line_length = 1};
    const bool found = textbook_choose(goban, rng, &choice->move);
    choice->line[0] = choice->move;
    return found;
}

bool brain_prove(struct brain *brain, const struct goban *goban, int max_moves,
                 struct brain_limits limits, struct brain_choice *choice) {
    (void)brain, (void)goban, (void)max_moves, (void)limits, (void)choice;
    return false;
}
