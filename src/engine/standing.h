// How a game stands: the little that the rest of the program needs to know about any state.
#pragma once

#include <stdbool.h>

enum outcome {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_DRAWN,
    OUTCOME_UNSOLVABLE,
    OUTCOME_STALLED, // the AI makes no more progress
    OUTCOME_COUNT,
};

enum { STAR_LIMIT = 3 };

struct standing {
    enum outcome outcome; // as the person playing sees it
    const char *reason;   // once it is over, a sentence that says why; it outlives the state
    const char *headline; // optional, where "You won!" or "Game over" would be wrong: "White wins"
    int score;
    int stars; // up to STAR_LIMIT, once it is over

    bool real_time; // it moves by itself, every `move_ms`
    int move_ms;    // otherwise, a pace at which the AI is pleasant to watch

    bool opponents_turn; // the computer moves next even when a person is playing
    bool second_side;    // `outcome` is that of the side that did not move first
    bool enough;         // an endless game has gone far enough for `solve` to call it won
};

const char *outcome_name(enum outcome outcome);
