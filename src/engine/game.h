// The interface between a game and everything else. A game is one constant `struct game`; menu,
// demo, `solve`, `check`, saves, replays and scores then work for it untouched.
//
//     key ──► view.press ──┐
//                          ├──► action ──► rules.update ──► state ──► view.draw
//     state ──► ai.think ──┘       └──► record
//
// Games use no terminal, files, clock, threads or globals.
#pragma once

#include "engine/canvas.h"
#include "engine/input.h"
#include "engine/plan.h"
#include "engine/report.h"
#include "engine/scene.h"
#include "engine/standing.h"

struct word {
    char text[16];
};

// The `spell` of a game whose actions are the four directions.
static inline struct word spell_direction(action_id action) {
    return (struct word){{direction_letter((enum direction)action)}};
}

// Stored records depend on `init`, `update` and `spell`: given the same level, random stream and
// actions, they must give the same game for ever. They never read the AI's or the view's options.
//
// The random stream is kept outside the state, so an AI cannot see where the next apple falls.
struct rules {
    // Optional. Writes whatever the level leaves to chance, such as a maze, into the level.
    void (*generate)(struct level *level, struct rng *rng);

    // Returns a new state, or NULL and the problem. The level outlives the state and its copies,
    // so they may point into it.
    void *(*init)(const struct level *level, struct rng *rng, struct problem *problem);

    // Optional. For `check` and the editor: false if this new state starts but cannot be won.
    bool (*inspect)(const void *state, struct problem *problem);

    // Plays any number below `action_count`. False, with the state and the stream unchanged, if
    // it is illegal or the game is over.
    bool (*update)(void *state, action_id action, struct rng *rng);

    // Quick: it may be asked after every action.
    struct standing (*standing)(const void *state);

    void *(*copy)(const void *state);
    void (*destroy)(void *state);

    // An action's name in records and traces, in letters and digits: "U", "h8", "PD".
    struct word (*spell)(action_id action);
    int action_count;
};

// `think` may run on another thread, on a copy of the state. Its budget is counted in work, not
// time, so that a seed is the same game everywhere.
struct ai {
    // `*mind` is its memory between calls: NULL at first, and again whenever anything but its own
    // plans, played in full, has changed the state. It may not point into `state`.
    void (*think)(void **mind, const void *state, const struct request *request, struct plan *plan);

    // Needed only if `think` makes a mind.
    void (*forget)(void *mind);
};

// `memory` is `memory_size` bytes, zero when the game is put on screen and never recorded: a
// cursor, queued turns, a camera, sparks. It lasts through undo, and owns no pointers.
struct view {
    size_t memory_size;

    // Turns input into actions. Returns false to leave the key to the arcade (pause, undo, ...).
    // Keys also arrive while the AI plays or after the end; their actions are then dropped.
    bool (*press)(void *memory, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions);

    // Paints the board, with its own frame, from the top left of a blank canvas, as large as suits
    // it. The arcade centres it. The room is 60x22 on an 80x24 terminal and 40x17 on 40x20.
    struct drawing (*draw)(void *memory, const void *state, const struct scene *scene,
                           struct canvas *canvas);

    void (*describe)(const void *memory, const void *state, const struct scene *scene,
                     struct panel *panel);

    const struct key_hint *keys; // the game's own, most important first

    // This much of the start of `memory` is the player's choice of view, and outlasts a restart.
    size_t lasting_size;

    // Optional. Whether a command's letter may instead begin a name such as "i9". The key then
    // waits a moment, and arrives as INPUT_CHARACTER if a digit follows.
    bool (*awaits_digit)(const void *memory, const void *state, const struct input *input,
                         const struct scene *scene);
};

struct game {
    const char *id;      // "river"
    const char *title;   // "Priests and Devils"
    const char *summary; // one line for the menu
    const char *help;    // a paragraph on how to play

    const char *score_unit; // "apples"
    bool fewer_is_better;   // then only a win has a score worth keeping

    const struct option *options;
    const struct rules *rules;
    const struct ai *ai;
    const struct view *view;

    // Optional. Turns a default level into the daily one, where a new seed alone changes too
    // little.
    void (*vary)(struct level *level, struct rng *rng);

    // Adds the game's own fields to the output of `solve`. With `--trace` there is a record too.
    void (*report)(struct report *report, const void *state, const struct record *trace);
};
