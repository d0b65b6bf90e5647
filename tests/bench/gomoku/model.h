// The network of brain/network.c in floating point, with its gradient. Only train.c includes this.
#pragma once

#include "support/gomoku_lab.h"

#include <math.h>
#include <string.h>

union model {
    _Alignas(64) float all[WEIGHT_COUNT];
    WEIGHT_LAYERS(float);
};

// A position to learn from.
struct lesson {
    const struct position *position;
    int recent[NETWORK_RECENT];
    int best;
    float result; // the expected one for the side to move, from 0 to 1
};

struct losses {
    double value, policy, hits, count;
};

// Everything that the forward pass leaves for the backward one. Names with `_slope` hold the
// derivative of the loss.
struct pass {
    int count;                                       // of empty points
    uint16_t slots[GOBAN_CELLS];                     // which of them a cell is
    uint16_t views[GOBAN_MAX_POINTS][GOBAN_AXES][2]; // the side to move's first
    _Alignas(64) float features[GOBAN_MAX_POINTS][NETWORK_WIDTH];
    float pool[NETWORK_WIDTH], pool_slope[NETWORK_WIDTH];
    float hidden[NETWORK_HIDDEN], hidden_slope[NETWORK_HIDDEN];
    float taste[NETWORK_WIDTH], taste_slope[NETWORK_WIDTH];
    float policy_slope[GOBAN_MAX_POINTS];
    uint16_t pattern_views[PATTERN_COUNT][2];
};

static const float feature_limit = (float)NETWORK_FEATURE_LIMIT / WEIGHT_ONE;
static const float weight_limit = (float)WEIGHT_LIMIT / WEIGHT_ONE;

static inline float clipped(float value, float low, float high) {
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

static inline float sigmoid(float log_odds) {
    return 1 / (1 + expf(-clipped(log_odds, -15, 15)));
}

static inline float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict sum, const float *terms, float scale, int count) {
    for (int i = 0; i < count; i++)
        sum[i] += scale * terms[i];
}

static inline void forward_point(const union model *model, const struct spot *spot, enum stone us,
                                 struct pass *pass) {
    float sums[NETWORK_WIDTH] = {0};
    for (int axis = 0; axis < GOBAN_AXES; axis++) {
        uint16_t *views = pass->views[pass->count][axis];
        views[0] = pass->pattern_views[spot->patterns[axis]][us];
        views[1] = pass->pattern_views[spot->patterns[axis]][stone_other(us)];
        const float *ours = model->views[views[0]];
        const float *theirs = model->views[views[1]];
        for (int i = 0; i < NETWORK_HALF; i++) {
            sums[i] += ours[i] + theirs[NETWORK_HALF + i];
            sums[NETWORK_HALF + i] += theirs[i] + ours[NETWORK_HALF + i];
        }
    }
    float *features = pass->features[pass->count++];
    for (int i = 0; i < NETWORK_WIDTH; i++)
        features[i] = clipped(sums[i], 0, feature_limit);
    add_scaled(pass->pool, features, 1.0F / NETWORK_POOL_DIVISOR, NETWORK_WIDTH);
}

static inline void forward(const union model *model, const struct position *position,
                           struct pass *pass) {
    pass->count = 0;
    memset(pass->pool, 0, sizeof pass->pool);
    for (int cell = 0; cell < position->words * 64; cell++) {
        if (position_is_empty(position, cell)) {
            pass->slots[cell] = (uint16_t)pass->count;
            forward_point(model, &position->spots[cell], position->goban.to_move, pass);
        }
    }
    for (int i = 0; i < NETWORK_WIDTH; i++)
        pass->pool[i] = clipped(pass->pool[i], 0,
                                (float)NETWORK_POOL_LIMIT / WEIGHT_ONE / NETWORK_POOL_DIVISOR);
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++)
        pass->hidden[unit] =
            clipped(dot(pass->pool, model->hidden[unit], NETWORK_WIDTH) + model->hidden_bias[unit],
                    0, weight_limit);
    for (int i = 0; i < NETWORK_WIDTH; i++)
        pass->taste[i] =
            model->policy_bias[i] +
            dot(pass->hidden, model->policy[i], NETWORK_HIDDEN) / NETWORK_POLICY_DIVISOR;
}

// Cross-entropy of the score against the result. It starts `hidden_slope`.
static inline void learn_value(const union model *model, const struct lesson *lesson,
                               struct pass *pass, union model *gradient, struct losses *losses) {
    const float emphasis = 4;
    const float chance =
        sigmoid(dot(pass->hidden, model->value, NETWORK_HIDDEN) + model->value_bias);
    const float slope = emphasis * (chance - lesson->result);
    losses->value -= lesson->result * logf(chance) + (1 - lesson->result) * logf(1 - chance);
    gradient->value_bias += slope;
    add_scaled(gradient->value, pass->hidden, slope, NETWORK_HIDDEN);
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++)
        pass->hidden_slope[unit] = slope * model->value[unit];
}

// Cross-entropy of the policy against the best move, over the moves that the search would list.
static inline void learn_policy(const union model *model, const struct lesson *lesson,
                                struct pass *pass, union model *gradient, struct losses *losses) {
    struct moves moves;
    moves_list(lesson->position, &moves);
    float odds[GOBAN_MAX_POINTS];
    float most = -1e9F;
    bool listed = false;
    for (int n = 0; n < moves.count; n++) {
        odds[n] = dot(pass->features[pass->slots[moves.cells[n]]], pass->taste, NETWORK_WIDTH);
        for (int back = 0; back < NETWORK_RECENT; back++)
            odds[n] += model->nearby[back][network_nearby(moves.cells[n] - lesson->recent[back])];
        most = odds[n] > most ? odds[n] : most;
        listed |= moves.cells[n] == lesson->best;
    }
    memset(pass->policy_slope, 0, sizeof pass->policy_slope);
    memset(pass->taste_slope, 0, sizeof pass->taste_slope);
    if (!listed)
        return;
    float total = 0;
    for (int n = 0; n < moves.count; n++) {
        odds[n] = exp2f(clipped(odds[n] - most, -40, 0));
        total += odds[n];
    }
    for (int n = 0; n < moves.count; n++) {
        const int cell = moves.cells[n];
        const float slope = odds[n] / total - (float)(cell == lesson->best);
        if (cell == lesson->best) {
            losses->policy -= logf(odds[n] / total);
            losses->hits += odds[n] >= 1;
        }
        pass->policy_slope[pass->slots[cell]] = slope;
        add_scaled(pass->taste_slope, pass->features[pass->slots[cell]], slope, NETWORK_WIDTH);
        for (int back = 0; back < NETWORK_RECENT; back++)
            gradient->nearby[back][network_nearby(cell - lesson->recent[back])] += slope;
    }
}

static inline void backward_layers(const union model *model, struct pass *pass,
                                   union model *gradient) {
    for (int i = 0; i < NETWORK_WIDTH; i++) {
        const float slope = pass->taste_slope[i] / NETWORK_POLICY_DIVISOR;
        gradient->policy_bias[i] += pass->taste_slope[i];
        add_scaled(gradient->policy[i], pass->hidden, slope, NETWORK_HIDDEN);
        add_scaled(pass->hidden_slope, model->policy[i], slope, NETWORK_HIDDEN);
    }
    memset(pass->pool_slope, 0, sizeof pass->pool_slope);
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        // A clipped unit still learns a little, or it could never come back.
        const bool active = pass->hidden[unit] > 0 && pass->hidden[unit] < weight_limit;
        const float slope = pass->hidden_slope[unit];
        if (!active && (slope < 0) != (pass->hidden[unit] <= 0))
            continue;
        const float passed = active ? slope : slope / 100;
        gradient->hidden_bias[unit] += passed;
        add_scaled(gradient->hidden[unit], pass->pool, passed, NETWORK_WIDTH);
        add_scaled(pass->pool_slope, model->hidden[unit], passed / NETWORK_POOL_DIVISOR,
                   NETWORK_WIDTH);
    }
}

static inline void backward_points(const struct pass *pass, union model *gradient) {
    for (int point = 0; point < pass->count; point++) {
        const float *features = pass->features[point];
        float slopes[NETWORK_WIDTH];
        for (int i = 0; i < NETWORK_WIDTH; i++) {
            const float slope = pass->pool_slope[i] + pass->policy_slope[point] * pass->taste[i];
            slopes[i] = ((features[i] > 0) & (features[i] < feature_limit)) ? slope : 0;
        }
        for (int axis = 0; axis < GOBAN_AXES; axis++) {
            float *ours = gradient->views[pass->views[point][axis][0]];
            float *theirs = gradient->views[pass->views[point][axis][1]];
            add_scaled(ours, slopes, 1, NETWORK_WIDTH);
            add_scaled(theirs, &slopes[NETWORK_HALF], 1, NETWORK_HALF);
            add_scaled(&theirs[NETWORK_HALF], slopes, 1, NETWORK_HALF);
        }
    }
}

// Adds one lesson's losses, and their gradient.
static inline void model_learn(const union model *model, const struct lesson *lesson,
                               struct pass *pass, union model *gradient, struct losses *losses) {
    forward(model, lesson->position, pass);
    learn_value(model, lesson, pass, gradient, losses);
    learn_policy(model, lesson, pass, gradient, losses);
    backward_layers(model, pass, gradient);
    backward_points(pass, gradient);
    losses->count++;
}
