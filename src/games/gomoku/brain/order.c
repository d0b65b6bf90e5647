#include "games/gomoku/brain/order.h"

#include "base/numbers.h"

enum {
    CELL_RANGE = 2048,
    POLICY_LIMIT = 1 << 18, // added to a policy, so that ranks are positive
    SUCCESS_LIMIT = 1 << 14,
    LIKELIEST_BITS = 16,
};

// A move's odds, where the likeliest has 2 to the power LIKELIEST_BITS and this one `gap` less
// policy.
static unsigned odds_of(int gap) {
    const unsigned bits = (unsigned)min_int(gap, (LIKELIEST_BITS + 1) * NETWORK_POLICY_BIT);
    const unsigned mantissa = 2 * NETWORK_POLICY_BIT - bits % NETWORK_POLICY_BIT;
    return mantissa * ((1U << LIKELIEST_BITS) / (2 * NETWORK_POLICY_BIT)) >>
           bits / NETWORK_POLICY_BIT;
}

void order_start(struct order *order, const struct moves *moves, const struct position *position,
                 const struct history *history, const struct tuning *tuning) {
    const enum stone us = position->goban.to_move;
    const int16_t *success = history->success[us][moves_must_defend(position)];
    const int counter = history->counters[us][position_last_move(position, 0)];
    const int killer = history->killers[position->ply];
    const struct tuning weights = *tuning;
    const int count = moves->count;
    int best = 0;
    for (int i = 0; i < count; i++) {
        const int cell = moves->cells[i];
        const int policy =
            order->ranks[i] + success[cell] * weights.history_weight / SUCCESS_LIMIT +
            (cell == counter) * weights.counter_bonus + (cell == killer) * weights.killer_bonus;
        const int raised = clamp_int(policy + POLICY_LIMIT, 0, 2 * POLICY_LIMIT);
        order->ranks[i] = raised * CELL_RANGE + cell;
        best = max_int(best, raised);
    }
    unsigned total = 1;
    for (int i = 0; i < count; i++)
        total += odds_of(best - (int)((unsigned)order->ranks[i] / CELL_RANGE));
    order->count = count;
    order->taken = 0;
    order->certainty = best + order_log2(total) - LIKELIEST_BITS * NETWORK_POLICY_BIT;
}

// Most nodes want only a few moves, so this selects them one at a time rather than sorting.
bool order_next(struct order *order, struct candidate *next) {
    if (order->taken == order->count)
        return false;
    int *rest = &order->ranks[order->taken];
    const int count = order->count - order->taken++;
    int best = 0;
    for (int i = 0; i < count; i++)
        best = max_int(best, rest[i]);
    int place = 0;
    while (rest[place] != best)
        place++;
    rest[place] = rest[0];
    rest[0] = best;
    *next = (struct candidate){best % CELL_RANGE, order->certainty - best / CELL_RANGE};
    return true;
}

// Moves a record part of the way to its limit, so that old results fade.
static void nudge(int16_t *success, int target, int rate) {
    *success = (int16_t)(*success + (target - *success) * rate / 1024);
}

void order_reward(const struct order *order, int best, int plies, const struct position *position,
                  struct history *history, const struct tuning *tuning) {
    const enum stone us = position->goban.to_move;
    int16_t *success = history->success[us][moves_must_defend(position)];
    const int rate = clamp_int(plies * tuning->history_rate, 0, 512);
    nudge(&success[best], SUCCESS_LIMIT, rate);
    for (int i = 0; i < order->taken; i++)
        if (order->ranks[i] % CELL_RANGE != best)
            nudge(&success[order->ranks[i] % CELL_RANGE], -SUCCESS_LIMIT, rate);
    history->counters[us][position_last_move(position, 0)] = (uint16_t)best;
    history->killers[position->ply] = (uint16_t)best;
}

int order_sample(const struct moves *moves, const int *policy, int temperature, struct rng *rng) {
    int best = policy[0];
    for (int i = 1; i < moves->count; i++)
        best = max_int(best, policy[i]);
    int chosen = 0;
    int total = 0;
    for (int i = 0; i < moves->count; i++) {
        const int odds = (int)odds_of((best - policy[i]) * 100 / temperature);
        total += odds;
        if (odds && rng_below(rng, total) < odds)
            chosen = i;
    }
    return moves->cells[chosen];
}
